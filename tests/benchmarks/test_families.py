"""Each family's formula or period at 10^100, with its winning moves and its reason, against 10 ms."""

import pytest

from laststone.engine.answers.solution import solution_of
from laststone.engine.core.settings import Setting
from laststone.engine.pictures.pile import Pile
from laststone.engine.rulesets.catalogue import OWN_GAME, VARIANTS
from tests.benchmarks.timing import best_time


@pytest.mark.parametrize(
    "game", ["fibonacci-nim", "at-most-half", "dudeney-37", "reach-100", "dont-say-21", "each-pile"]
)
def test_a_huge_position_is_answered_at_once(report, game):
    setup = VARIANTS[game].set_up()
    piles = tuple(10**100 - 7 * pile - 1 for pile in range(len(setup.start)))
    seconds, _ = best_time(lambda: list(solution_of(setup.rules, piles, Pile(), None).winning_moves))
    report(f"{game} at 10^100 / 10 ms", seconds, 0.01, at_most=1)


@pytest.mark.parametrize("takes", ["1..n/3", "divisors, 7"])
def test_takes_that_depend_on_the_pile(report, takes):
    rules = OWN_GAME.set_up({Setting.TAKES: takes}).rules
    small, large = (best_time(lambda pile=pile: rules.solver((pile,)), 1)[0] for pile in (10**4, 10**5))
    report(f"table of {takes} to 10^5 / to 10^4", large, small)
