"""The quick ways to fill a map, and Work it out, against a search that knows only the moves."""

from functools import cache
from itertools import count, product

import pytest

from laststone.engine.charts.codes import NOT_KNOWN
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting
from laststone.engine.core.work import no_progress
from laststone.engine.explore.cells import Area, Cell
from laststone.engine.explore.marks import Mark
from laststone.engine.explore.pairs import Pairs
from laststone.engine.explore.trap_lists import first_traps
from laststone.engine.explore.walkthrough import Reasoning, work_out
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.findings import findings_for
from tests.engine.explore.test_layouts import worked_out
from tests.staircase import STAIRCASES

ROWS = {**VARIANTS, **STAIRCASES}
SIDE = range(7)


def sequels(rules, position):
    return [rules.after(position, move) for move in rules.moves(position)]


@cache
def loses(rules, position):
    afters = sequels(rules, position)
    return not any(loses(rules, after) for after in afters) if afters else not rules.misere


@cache
def value(rules, position):
    seen = {value(rules, after) for after in sequels(rules, position)}
    return next(each for each in count() if each not in seen)


def pairs_of(name, ending="normal", others=()):
    setup = ROWS[name].set_up({Setting.ENDING: ending})
    return Pairs(findings_for(setup.rules), setup.picture, others), setup.rules


SEVERAL = [("wythoff", ()), ("each-pile", ()), ("kayles", (2,)), ("daisy", ()), ("staircase-pile", (2,))]


@pytest.mark.parametrize("ending", ["normal", "misere"])
@pytest.mark.parametrize(("name", "others"), SEVERAL)
def test_traps_values_and_moves_agree_with_search(name, others, ending):
    pairs, rules = pairs_of(name, ending, others)
    side = SIDE[:4] if name in ("kayles", "daisy") else SIDE
    nim, area = pairs.findings.has_nim_values and not rules.misere, Area(side[1:], side)
    positions = [[(a, b, *others) for a in area.columns] for b in area.rows]
    expected = [[2 * (nim and value(rules, each)) + loses(rules, each) for each in row] for row in positions]
    assert worked_out(pairs, area, nim).tolist() == expected


@pytest.mark.parametrize(("name", "others"), [("wythoff", ()), ("staircase-pile", (2,)), ("nim", (3,))])
@pytest.mark.parametrize("area", [Area(SIDE, SIDE), Area(SIDE[1:3], SIDE[2:]), Area(SIDE[4:], SIDE[:2])])
def test_moves_lead_where_the_rules_say(name, others, area):
    pairs, rules = pairs_of(name, others=others)
    for a, b in product(SIDE, repeat=2):
        drawn = {cell for part in pairs.moves_from(Cell(b, a), area) for cell in product(*part.within(area))}
        cells = [Cell(after[1], after[0]) for after in sequels(rules, (a, b, *others)) if after[2:] == others]
        assert drawn == set(filter(area.holds, cells))


def test_each_trap_of_the_queen_strikes_out_all_that_can_reach_it():
    pairs, rules = pairs_of("wythoff")
    walk = work_out(pairs.findings, pairs.picture, (11, 9), no_progress)
    strikes = [step for step in walk.steps if step.reasoning is Reasoning.STRIKES_OUT]
    assert [step.spot.numbers for step in strikes[:4]] == [(0, 0), (1, 2), (2, 1), (3, 5)]
    board = list(product(range(32), repeat=2))
    assert set(strikes[3].struck_out) == {each for each in board if (3, 5) in sequels(rules, each)}
    marks = walk.stepped_on(10_000).marks_on(pairs)
    assert [marks[Cell(b, a)] is Mark.TRAP for a, b in board] == [loses(rules, each) for each in board]


def test_the_queen_has_traps_everywhere_and_values_as_far_as_its_table():
    pairs, rules = pairs_of("wythoff")
    far = Area(range(10**18, 10**18 + 9), range(1_618_033_988_749_894_840, 1_618_033_988_749_894_870))
    solver = rules.solver((1, 1))
    expected = [[solver.is_losing((a, b)) for a in far.columns] for b in far.rows]
    assert any(map(any, expected))
    assert worked_out(pairs, far, False).tolist() == expected
    assert worked_out(pairs, far, True).tolist() == [[each or NOT_KNOWN for each in row] for row in expected]
    assert first_traps(pairs.spot(Cell(0, 0)), no_progress)[:4] == [(0, 0), (1, 2), (3, 5), (4, 7)]


def test_work_it_out_searches_a_slow_game_once_and_not_for_each_position(monkeypatch):
    setup = VARIANTS["kayles"].set_up({Setting.ENDING: "misere"})
    asked, solver = [], Ruleset.solver
    monkeypatch.setattr(Ruleset, "solver", lambda *given: asked.append(given[1]) or solver(*given))
    walk = work_out(findings_for(setup.rules), setup.picture, setup.start, no_progress)
    assert asked == [(300,), (150,), (75,), (37,)]
    assert walk.steps[-1].spot.numbers == (37,)


def test_a_region_that_is_too_far_is_given_up_after_two_searches(monkeypatch):
    def refuse(rules, position, progress):
        asked.append(position)
        raise NotKnownError("Too far.")

    asked, rules = [], STAIRCASES["staircase-pile"].set_up().rules
    monkeypatch.setattr(Ruleset, "solver", refuse)
    region = (range(90, 100),) * 3
    assert (
        findings_for(rules).with_region_solved(region, False, no_progress).codes(region, False) == NOT_KNOWN
    ).all()
    assert asked == [(99, 99, 99), (90, 90, 90)]
