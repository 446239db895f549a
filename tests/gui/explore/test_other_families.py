"""Explore with rulesets that it has never heard of, which give it nothing but the two protocols."""

from dataclasses import dataclass, replace
from functools import cache
from math import isqrt

import pytest
from PySide6.QtCore import Qt

from laststone.engine.charts.codes import NOT_KNOWN, PENDING
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.messages import Message
from laststone.engine.core.positions import PositionWithMemory, memory_of
from laststone.engine.core.ruleset import Ruleset, Solver
from laststone.engine.explore.cells import Area, Cell
from laststone.engine.explore.chart import Chart
from laststone.engine.explore.marks import Mark
from laststone.engine.explore.pairs import Pairs
from laststone.engine.explore.views import View
from laststone.engine.explore.wording import spot_in_words
from laststone.engine.parsing.claims import parse_claim
from laststone.engine.pictures.pile import STONES
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.findings import findings_for
from laststone.engine.take_games.rules import TakeRules
from laststone.engine.take_games.take import Take
from laststone.engine.takes.offer import Offer
from laststone.engine.takes.sets import ANY, Takes
from laststone.gui.explore.export import Format
from laststone.gui.explore.tab import ExploreTab
from tests.engine.explore.counterexamples import check_game
from tests.engine.explore.test_layouts import worked_out
from tests.gui.explore.test_explore import looks, traps_in_view
from tests.staircase import STAIRCASES


@dataclass(frozen=True)
class Search(Solver):
    rules: Ruleset

    def covers(self, position):
        return max(position, default=0) <= self.rules.limit

    def is_losing(self, position):
        return loses(self.rules, position)

    def reason(self, position, move, picture):
        raise NotImplementedError


@cache
def loses(rules, position):
    return not any(loses(rules, rules.after(position, move)) for move in rules.moves(position))


@dataclass(frozen=True)
class Toy(TakeRules):
    limit: int
    misere = False

    @property
    def written(self):
        return {}

    def in_words(self, words, piles):
        return Message(type(self).__name__)

    def solver_within(self, position, budget):
        if budget.is_instant or max(position) > self.limit:
            raise NotKnownError("Too large for a toy.")
        return Search(self)


class NoRepeat(Toy):
    """Take 1 to 5, but not what was just taken."""

    def offer(self, position, pile):
        takes = Takes.of((take, take) for take in range(1, 6) if take not in memory_of(position))
        return Offer(takes, position[pile])

    def after(self, position, move):
        return PositionWithMemory(super().after(position, move), [move.take])


class Splitting(Toy):
    """Grundy's game: split a pile into two of different sizes."""

    def offer(self, position, pile):
        return Offer(ANY, max(position[pile] - 1, 0) // 2)

    def after(self, position, move):
        return tuple(sorted((*super().after(position, move), move.take)))


@dataclass(frozen=True)
class FromBoth(Take):
    pass


class Wythoff(Toy):
    pile_count = 2

    def offer(self, position, pile):
        return Offer(ANY, position[pile])

    def moves_taking(self, position, pile, take):
        return [Take(pile, take)] + [FromBoth(0, take)] * (pile == 0 and take <= position[1])

    def after(self, position, move):
        both = isinstance(move, FromBoth)
        return tuple(pile - move.take for pile in position) if both else super().after(position, move)


def test_rows_that_split_are_charted_as_far_as_they_are_solved():
    chart = Chart(findings_for(Splitting(14)), STONES, 20)
    before, area = chart.findings, Area(range(1), range(20))
    codes = worked_out(chart, area, False)[0].tolist()
    assert codes == [n in (0, 1, 2, 4, 7, 10) for n in range(15)] + [NOT_KNOWN] * 5
    assert (before.codes((range(20),), False) == PENDING).all()
    assert str(spot_in_words(chart.spot(Cell(0, 3)), False)).startswith(
        "3 is no trap. A winning move: Take 1"
    )
    assert str(spot_in_words(chart.spot(Cell(0, 15)), False)) == "At 15: Too large for a toy."
    assert chart.moves_from(Cell(0, 7), area) == []
    assert check_game(
        parse_claim("n mod 3 = 1 or n < 3", ("n",)), Splitting(14), 14, STONES
    ).spot.numbers == (13,)
    with pytest.raises(NotKnownError, match="toy"):
        check_game(parse_claim("n in {0, 1, 2, 4, 7, 10}", ("n",)), Splitting(14), 20, STONES)


def test_wythoffs_game_has_its_pairs_and_its_diagonal_moves():
    pairs, area = Pairs(findings_for(Wythoff(20)), STONES), Area(range(21), range(21))
    cold = {((i + isqrt(5 * i * i)) // 2, (3 * i + isqrt(5 * i * i)) // 2) for i in range(20)}
    expected = [[(min(a, b), max(a, b)) in cold for a in range(21)] for b in range(21)]
    assert worked_out(pairs, area, False).tolist() == expected
    assert set(pairs.moves_from(Cell(1, 1), area)) == {
        Area.of(Cell(*cell)) for cell in [(0, 0), (0, 1), (1, 0)]
    }


@pytest.fixture
def show(qtbot):
    def shown(rules, like, **changes):
        tab = ExploreTab(replace(VARIANTS[like].set_up(), rules=rules, **changes))
        qtbot.addWidget(tab)
        tab.resize(1100, 700)
        tab.show()
        tab.controller.reveal(True)
        qtbot.waitUntil(lambda: not tab.controller.busy and Mark.PENDING not in looks(tab))
        return tab

    return shown


def answer_to(qtbot, tab, rule):
    tab.rules.set_open(True)
    tab.table.rule_card.tester.rule.setText(rule)
    tab.table.rule_card.tester.check.click()
    qtbot.waitUntil(lambda: tab.rules.test.answer is not None)
    return tab.table.rule_card.tester.answer.text()


def test_a_remembered_take_gets_the_whole_tab(qtbot, show):
    tab = show(NoRepeat(300), "bash")
    codes = tab.map.drawing().codes.ravel().tolist()
    assert codes == [n % 13 in (0, 7) for n in range(len(codes))]
    assert not tab.table.views[View.VALUES].isVisible()
    tab.controller.go_to((37,))
    assert tab.table.sentence.text() == "37 is no trap. A winning move: Take 4 and leave 33."
    tab.table.rule_card.tester.last.setText("300")
    assert answer_to(qtbot, tab, "n mod 13 in {0, 7}") == "It holds for the range checked: n from 0 to 300."
    assert answer_to(qtbot, tab, "n mod 6 = 0").startswith("Your rule first goes wrong at 6")
    assert "\n7,loss\n8,win\n" in tab.page().csv(",")
    assert b"NoRepeat" in tab.page().data(Format.SVG)
    tab.controller.walk_through(True)
    for _ in range(8):
        qtbot.keyClick(tab, Qt.Key.Key_Right)
    assert tab.table.sentence.text().startswith("7 is a trap")
    assert looks(tab)[:9] == [Mark.TRAP, *[Mark.STRUCK_OUT] * 6, Mark.TRAP, Mark.PLAIN]


def test_moves_that_add_stones_get_a_slice_and_a_cloud(show):
    stairs = STAIRCASES["staircase-pile"].set_up()
    tab = show(stairs.rules, "nim", start=stairs.start)
    assert {(a, c) for a, _, c in traps_in_view(tab)} == {(4, 4)}
    assert tab.table.sentence.text() == "From 2, 3, 4 you can reach the trap at 4, 1, 4."
    assert tab.map.drawing().look_of(Cell(2, 3)) == Mark.REACHED
    assert all(a == c for a, _, c in tab.controller.snapshot.cube.traps)
