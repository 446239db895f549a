"""Each family's formula or period at 10^100, with its winning moves and its reason, against 10 ms."""

from itertools import islice

import pytest

from laststone.engine.core.budget import Budget
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue import OWN_GAME, VARIANTS
from laststone.engine.rulesets.pictures import picture_for_any_start
from laststone.engine.solving.solution import solution_of
from tests.benchmarks.timing import best_time

PILE_GAMES = ["fibonacci-nim", "at-most-half", "dudeney-37", "reach-100", "dont-say-21", "each-pile"]


@pytest.mark.parametrize("game", [*PILE_GAMES, "wythoff", "daisy", "kayles", "dawsons-kayles"])
def test_a_huge_position_is_answered_at_once(report, game):
    setup = VARIANTS[game].set_up()
    piles = tuple(10**100 - 7 * pile - 1 for pile in range(len(setup.start)))
    picture = picture_for_any_start(setup.picture.name)
    seconds, _ = best_time(
        lambda: list(islice(solution_of(setup.rules, piles, picture, None).winning_moves, 20))
    )
    report(f"{game} at 10^100 / 10 ms", seconds, 0.01, at_most=1)


@pytest.mark.parametrize("takes", ["1..n/3", "divisors, 7"])
def test_takes_that_depend_on_the_pile(report, takes):
    rules = OWN_GAME.set_up({Setting.TAKES: takes}).rules
    small, large = (best_time(lambda pile=pile: rules.solver((pile,)), 1)[0] for pile in (10**4, 10**5))
    report(f"table of {takes} to 10^5 / to 10^4", large, small)


@pytest.mark.parametrize("takes", ["3", "1..3", "2..1000"])
def test_rows_without_a_period(report, takes):
    rules = OWN_GAME.set_up({Setting.TAKES: takes, Setting.TWIST: "rows"}).rules
    seconds, values = best_time(lambda: rules.values(10**4, Budget()))
    assert len(values.table) > 10**4
    report(f"table of rows with {takes} to 10^4 / 2 s", seconds, 2, at_most=1)
