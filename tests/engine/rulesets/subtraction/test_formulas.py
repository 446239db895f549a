import pytest

from laststone.engine import Move, Outcome, Rules, solve
from laststone.engine.rulesets.subtraction.values.formulas import find_formula
from tests.oracle import Oracle

LAST = 70
FORMULA_SETS = [
    *(list(range(low, high + 1)) for low in range(1, 7) for high in range(low, 12)),
    *([1, 2, k] for k in range(1, 34)),
    [1, 2, 4, 5, 7, 20],
]
ENDLESS_SETS = {"any": range(1, LAST + 1), "powers of 2": [1, 2, 4, 8, 16, 32, 64]}
CASES = [*((takes, takes) for takes in FORMULA_SETS), *ENDLESS_SETS.items()]


def pairs(moves):
    return [(move.pile, move.take) for move in moves]


@pytest.mark.parametrize("misere", [False, True])
def test_one_pile_agrees_with_exhaustive_search(misere):
    for typed, listed in CASES:
        rules, oracle = Rules(typed, misere=misere), Oracle(listed, misere)
        for pile in range(LAST + 1):
            solution = solve(rules, (pile,))
            assert (solution.outcome is Outcome.LOSS) == oracle.is_losing((pile,)), (typed, pile)
            assert pairs(solution.winning_moves) == oracle.winning_moves((pile,)), (typed, pile)
            assert solution.length == oracle.length((pile,)), (typed, pile)


def test_nim_values_and_the_takes_to_each_value_agree_with_exhaustive_search():
    for typed, listed in CASES:
        formula, expected = find_formula(Rules(typed).takes), Oracle(listed).nim_values(LAST)
        assert [formula.value(pile) for pile in range(LAST + 1)] == expected
        for pile in range(0, LAST, 3):
            for value in range(14):
                found = [take for a, b in formula.takes_leaving(pile, value) for take in range(a, b + 1)]
                assert found == sorted({t for t in listed if t <= pile and expected[pile - t] == value})


def test_the_rule_in_circulation_for_one_two_k_is_wrong():
    assert list(solve(Rules([1, 2, 3]), (3,)).winning_moves) == [Move(0, 3)]
    formulas = [find_formula(Rules([1, 2, k]).takes) for k in range(3, 101)]
    wrong = sum((formula.value(n) == 0) != (n % 3 == 0) for formula in formulas for n in range(1001))
    assert wrong == 14_167


@pytest.mark.parametrize("pile", [2**31, 2**63, 10**30, 10**100])
def test_huge_piles_are_exact(pile):
    assert list(solve(Rules("1..6"), (pile,)).winning_moves) == [Move(0, pile % 7)]
    assert solve(Rules("1..6"), (pile - pile % 7,)).outcome is Outcome.LOSS
    assert solve(Rules("1..6", misere=True), (pile - pile % 7 - 6,)).outcome is Outcome.LOSS


def test_winning_moves_are_counted_without_being_listed():
    moves = solve(Rules("10^30..3*10^30"), (2 * 10**30,)).winning_moves
    assert moves.count == 10**30
    assert next(iter(moves)) == Move(0, 10**30 + 1)
    assert Move(0, 2 * 10**30) in moves
    assert Move(0, 10**30) not in moves
    assert not hasattr(moves, "__len__")
