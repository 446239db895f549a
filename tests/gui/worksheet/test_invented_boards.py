"""Paper boards for a piece that is not the queen, and for piles that change."""

import pytest

from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.art.pebbles import Stone
from laststone.gui.worksheet.output import Paper, size_of
from laststone.gui.worksheet.play_board import NoBoardError, lay_out_board

pytestmark = pytest.mark.usefixtures("application")


def places(name, **settings):
    setup = VARIANTS[name].set_up({Setting(setting): text for setting, text in settings.items()})
    return lay_out_board(setup, "", size_of(Paper.A4)).places


@pytest.mark.parametrize(("ending", "prize"), [("normal", Stone.GOLD), ("misere", Stone.POISON)])
def test_the_knight_has_every_square_that_it_can_reach_and_four_to_end_on(ending, prize):
    squares = places("knight", piles="4, 3", ending=ending)
    # From 4, 3 it can jump to 5, 1, and by way of 2, 4 to 0, 5.
    assert len(squares) == 6 * 6
    assert [square.prize for square in squares if square.prize is not Stone.PLAIN] == [prize] * 4


def test_each_pile_has_a_plate_with_its_start():
    assert [place.number for place in places("three-stairs")] == [2, 3, 4]


def test_a_pile_that_outgrows_the_counters_is_refused():
    with pytest.raises(NoBoardError, match="too many for counters"):
        places("multiply")
