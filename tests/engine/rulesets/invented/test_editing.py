"""Other games, written as moves so that they can be changed."""

import pytest

from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue import OWN_GAME
from laststone.engine.rulesets.catalogue.invented_games import KNIGHT, WRITTEN_GAMES
from laststone.engine.rulesets.invented.editing import as_invention

TWISTS = ("none", "overshoot", "rows", "no-repeat")
GAMES = [
    *((takes, twist) for takes in ("1, 3, 4", "2..5") for twist in TWISTS),
    *((takes, "none") for takes in ("squares", "odd", "powers of 2", "any")),
    *((takes, "none") for takes in ("1..n/2", "1, n-1", "divisors", "proper divisors")),
]


def own_game(takes, twist, piles, ending="normal"):
    settings = {Setting.TAKES: takes, Setting.TWIST: twist, Setting.PILES: piles, Setting.ENDING: ending}
    return OWN_GAME.set_up(settings)


def is_trap(setup):
    return setup.rules.solver(setup.start, None).is_losing(setup.start)


@pytest.mark.parametrize("ending", ["normal", "misere"])
@pytest.mark.parametrize(("takes", "twist"), GAMES)
def test_your_own_game_has_the_same_traps_as_written_moves(takes, twist, ending):
    games = [own_game(takes, twist, str(pile), ending) for pile in range(12)]
    assert [is_trap(as_invention(game)) for game in games] == [*map(is_trap, games)]


@pytest.mark.parametrize(
    "game", [("1, 2", "ring", "9"), ("1, 2 | 3", "none", "4, 5"), ("1, 2", "no-repeat", "4, 5")]
)
def test_a_game_that_moves_cannot_say_is_not_written(game):
    assert as_invention(own_game(*game)) is None


@pytest.mark.parametrize("variant", [KNIGHT, *WRITTEN_GAMES], ids=lambda variant: variant.id)
def test_a_named_game_keeps_its_rules_and_start(variant):
    named = variant.set_up()
    invented = as_invention(named)
    assert (invented.rules, invented.start) == (named.rules, named.start)
