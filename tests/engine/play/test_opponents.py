from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from laststone.engine import Move, Rules
from laststone.engine.play.opponents import Level, choose_move
from tests.oracle import Oracle


def takes_chosen(rules, pile, level):
    solver, random = rules.solver((pile,)), Random(1)
    return {choose_move(solver, (pile,), level, random).take for _ in range(60)}


@given(
    st.sets(st.integers(1, 9), min_size=1, max_size=4),
    st.booleans(),
    st.lists(st.integers(0, 12), max_size=2),
    st.integers(9, 24),
)
def test_every_level_moves_legally_and_perfect_never_misses(takes, misere, others, pile):
    rules, oracle, position = Rules(takes, misere=misere), Oracle(takes, misere), (pile, *others)
    solver, random = rules.solver(position), Random(pile)
    moves = {level: choose_move(solver, position, level, random) for level in Level}
    assert all((move.pile, move.take) in oracle.moves(position) for move in moves.values())
    perfect = moves[Level.PERFECT].pile, moves[Level.PERFECT].take
    assert oracle.is_losing(position) or perfect in oracle.winning_moves(position)
    if not others:
        assert oracle.length(oracle.after(position, perfect)) == oracle.length(position) - 1


@pytest.mark.parametrize("pile", [12, 10**18])
def test_perfect_varies_its_play_when_lost(pile):
    assert takes_chosen(Rules("1..3"), pile, Level.PERFECT) == {1, 2, 3}


@pytest.mark.parametrize(("level", "sees_from"), [(Level.EASY, 3), (Level.MEDIUM, 11)])
def test_lower_levels_play_perfectly_only_near_the_end(level, sees_from):
    for pile in (each for each in range(1, 30) if each % 4):
        expected = {pile % 4} if pile <= sees_from else {1, 2, 3}
        assert takes_chosen(Rules("1..3"), pile, level) == expected


@pytest.mark.parametrize("takes", ["1..10^18", "1,2,10^9", "any", "powers of 2"])
@pytest.mark.parametrize("level", Level)
def test_huge_games_get_a_legal_move(takes, level):
    rules, position = Rules(takes), (10**30, 3)
    move = choose_move(rules.solver(position), position, level, Random(2))
    assert isinstance(move, Move)
    assert rules.is_legal(position, move)
