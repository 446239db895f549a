from random import Random

import pytest

from laststone.engine import InputError
from laststone.engine.exercises.levels import LEVELS, level_sizes
from laststone.engine.exercises.picker import Picker
from laststone.engine.rulesets.catalogue import VARIANTS
from tests.engine.exercises.test_exercises import LARGE_GAMES, game, random_game


@pytest.mark.parametrize("seed", range(40))
def test_what_is_picked_is_new_and_has_the_outcome_that_exhaustive_search_finds(seed):
    setup, oracle, levels = random_game(seed)
    picker, picked = Picker(setup, Random(seed)), []
    for size in level_sizes(picker)[:levels]:
        for winnable in (True, False):
            if position := picker.pick(size, winnable=winnable):
                assert oracle.moves(position)
                assert (oracle.is_losing(position), max(position) <= size) == (not winnable, True)
                picked.append(position)
    assert 0 < len(picked) == len(set(picked))


@pytest.mark.parametrize("setup", [*(variant.set_up() for variant in VARIANTS.values()), *LARGE_GAMES])
def test_levels_get_harder_and_each_has_both_outcomes(setup):
    picker = Picker(setup, Random(1))
    sizes = level_sizes(picker)
    assert (sizes, len(sizes)) == (sorted(sizes), LEVELS)
    assert sizes[0] < sizes[-1]
    assert setup not in LARGE_GAMES or sizes[-1] >= picker.own_size
    for size in sizes:
        picker.allow_repeats()
        assert all(picker.pick(size, winnable=winnable) for winnable in (True, False))


def test_sizes_stop_where_knowledge_does_and_nothing_above_a_failure_is_searched(monkeypatch):
    picker, searched = Picker(game("subtract-a-square", pile="10^18"), Random(1)), []
    assert picker.within_reach(10**18) == 100
    monkeypatch.setattr(type(picker.rules), "solver_within", lambda *given: searched.append(given))
    assert (picker.within_reach(10**19), searched) == (100, [])


def test_a_count_without_a_move_has_no_levels():
    with pytest.raises(InputError, match="no move"):
        level_sizes(Picker(game("count-to-100", pile=0), Random(1)))
