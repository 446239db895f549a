from random import Random

import pytest

from laststone.engine import Move, Rules, solve
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.period import Period
from laststone.engine.parsing.takes import parse_takes
from laststone.engine.rulesets.subtraction.proofs.budget import SET_WORK, ProofBudget
from laststone.engine.rulesets.subtraction.proofs.values import break_values, prove_set
from laststone.engine.takes.sets import Takes
from tests.engine.rulesets.subtraction.proofs.brute import least_period, nim_values


def random_takes(random):
    k, width = random.randint(20, 150), random.choice([0, 0, 0, 3, 30])
    listed = [*random.sample(range(1, 8), random.randint(0, 2)), random.choice([k, k + 1, 2 * k + 1])]
    return Takes.of([(k, k + width), *((take, take) for take in listed)])


@pytest.mark.parametrize("nim", [False, True])
def test_values_and_moves_agree_with_brute_force(nim):
    random = Random(1)
    for _ in range(40):
        takes = random_takes(random)
        values = break_values(takes, nim=nim)
        truth = [value if nim else min(value, 1) for value in nim_values(list(takes), 2500)]
        assert list(values.segment(0, 2500)) == truth, takes
        for pile in random.sample(range(2500), 10):
            assert list(values.losing(pile, 2500)) == [n for n in range(pile, 2500) if truth[n] == 0]
            assert list(values.segment(pile, 2500)) == truth[pile:]
            for value in range(3):
                spans = values.takes_leaving(pile, value)
                expected = [take for take in takes if take <= pile and truth[pile - take] == value]
                assert [take for first, last in spans for take in range(first, last + 1)] == expected
                assert values.count_leaving(pile, value) == len(expected)


@pytest.mark.parametrize(
    "text", ["2,4,7", "4,6,11,14", "1,2,30", "1,4,300", "2,5,401", "3,200..260", "1,3,501"]
)
def test_periods_are_the_least(text):
    takes = parse_takes(text)
    values, truth = break_values(takes, nim=True), nim_values(list(takes), 8000)
    assert values.nim_period == Period(*least_period(truth))
    assert values.outcome_period == Period(*least_period([value > 0 for value in truth]))


@pytest.mark.parametrize("text", ["3,301,603", "200,202,403", "201,203,405"])
def test_jumps_agree_with_brute_force(text):
    takes = parse_takes(text)
    assert prove_set(takes, ProofBudget(SET_WORK)).has_jumps
    values, truth = break_values(takes, nim=False), [min(v, 1) for v in nim_values(list(takes), 300_000)]
    assert list(values.losing(0, 300_000)) == [n for n, value in enumerate(truth) if value == 0]
    assert all(values.value(n) == truth[n] for n in range(0, 300_000, 37))
    assert values.outcome_period == Period(*least_period(bytes(truth)))


def test_small_takes_beside_a_huge_one_are_instant():
    values = break_values(parse_takes("1,4,10^9"), nim=True, instant=True)
    assert values.outcome_period == Period(10**9 + 1, 10**9 + 1)
    assert list(values.takes_leaving(10**18, 0)) == [(10**9, 10**9)]


def test_scattered_winning_moves_are_counted_without_being_listed():
    """Below 10^9 the even piles lose, and the range reaches each of them."""
    solution = solve(Rules("1,10^9..2*10^9"), (2 * 10**9,))
    assert solution.winning_moves.count == 10**9 // 2
    assert next(iter(solution.winning_moves)) == Move(0, 10**9 + 2)


def test_far_apart_losing_piles_are_not_walked_to():
    values = break_values(parse_takes("1..10^12,3*10^12"), nim=False)
    assert list(values.losing(0, 3 * 10**12)) == [0, 10**12 + 1, 2 * 10**12 + 2]


@pytest.mark.parametrize("text", ["squares", "1,10^9,10^18+7"])
def test_what_is_out_of_reach_is_not_known(text):
    with pytest.raises(NotKnownError):
        break_values(parse_takes(text), nim=True, instant=True)


def test_progress_cancels():
    def cancel(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        break_values(parse_takes("1,4,10^9"), nim=False, progress=cancel)
