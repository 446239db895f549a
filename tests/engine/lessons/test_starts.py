from itertools import product

import pytest

from laststone.engine.core.settings import Setting
from laststone.engine.lessons.starts import is_won_at_once, with_solvers
from laststone.engine.rulesets.catalogue import VARIANTS
from tests.oracle import loses


def own_rules(twist, ending):
    settings = {Setting.PILES: "2, 3, 4", Setting.TWIST: twist, Setting.ENDING: ending}
    return VARIANTS["own"].set_up(settings).rules


@pytest.mark.parametrize("ending", ["normal", "misere"])
@pytest.mark.parametrize("twist", ["none", "no-repeat", "overshoot", "rows", "ring"])
def test_small_starts_share_a_search_and_agree_with_an_exhaustive_one(twist, ending):
    rules = own_rules(twist, ending)
    solvers = dict(with_solvers(rules, product(range(3), range(4), range(5))))
    assert len({id(solver) for solver in solvers.values()}) <= 2
    for start, solver in solvers.items():
        assert solver.is_losing(start) == loses(rules, start)
        sequels = [rules.after(start, move) for move in rules.moves(start)]
        ends_in_a_win = any(loses(rules, each) and not rules.has_moves(each) for each in sequels)
        assert is_won_at_once(rules, start) == ends_in_a_win
