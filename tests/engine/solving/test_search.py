from itertools import product

import pytest

from laststone.engine import NotKnownError, Rules
from laststone.engine.core.budget import Budget
from laststone.engine.solving.search import as_it_stands, in_any_order, search


@pytest.mark.parametrize("key", [as_it_stands, in_any_order])
@pytest.mark.parametrize("misere", [False, True])
def test_a_search_agrees_with_nim_values(misere, key):
    rules = Rules("1,3,4", misere=misere)
    searched, computed = search(rules, (9, 8, 3), Budget(), key=key), rules.solver((9, 8, 3))
    for position in product(range(10), range(9), range(4)):
        assert searched.is_losing(position) == computed.is_losing(position)
        assert list(searched.winning_moves(position)) == list(computed.winning_moves(position))
    assert not searched.covers((10, 8, 3))


def test_a_long_game_needs_no_deep_stack():
    assert search(Rules("1"), (20_000,), Budget()).length((20_000,)) == 20_000


def test_a_search_stops_at_its_limit():
    with pytest.raises(NotKnownError, match="stops after 4000 moves"):
        search(Rules("any"), (10**30, 7), Budget(instant=True))
