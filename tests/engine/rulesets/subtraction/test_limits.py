"""Huge numbers, what is not known, progress, cancelling and the cache."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from laststone.engine import (
    Move,
    NotKnownError,
    Outcome,
    Period,
    Rules,
    losing_positions,
    nim_period,
    nim_values,
    outcome_period,
    solve,
)
from laststone.engine.core.work import no_progress
from laststone.engine.rulesets.subtraction.values import search
from laststone.engine.rulesets.subtraction.values.cache import RUNS, TABLES, TableCache
from laststone.engine.rulesets.subtraction.values.source import find_values, instant_values
from laststone.engine.rulesets.subtraction.values.tabulated import TabulatedValues
from tests.oracle import Oracle


@pytest.fixture(autouse=True)
def _empty_cache():
    TABLES.clear()
    RUNS.clear()


@pytest.mark.parametrize("pile", [2**31, 2**63, 10**30, 10**100])
def test_a_proved_period_answers_any_pile(pile):
    twin = 70 + pile % 7
    moves = solve(Rules("1,3,4"), (pile,)).winning_moves
    assert [(0, move.take) for move in moves] == Oracle([1, 3, 4]).winning_moves((twin,))


@pytest.mark.parametrize("nim", [False, True])
@pytest.mark.parametrize(
    "typed", ["1,3,4", "2,4,7", "squares", "primes", "fibonacci", "1,primes", "1,8,31,38,39"]
)
def test_classroom_sizes_are_instant(typed, nim):
    assert instant_values(Rules(typed).takes, 600, nim=nim).reaches(600)


@pytest.mark.parametrize("nim", [False, True])
@pytest.mark.parametrize("pile", [0, 3, 500])
def test_instant_values_carry_a_cheap_period(pile, nim):
    assert instant_values(Rules("2,4,7").takes, pile, nim=nim).outcome_period == Period(4, 3)


def test_takes_larger_than_the_pile_are_left_out():
    rules = Rules("1,3,4,10^18")
    solver = rules.instant_solver((10**17,))
    assert (str(solver.values.takes), solver.values.reach) == ("1,3,4", 10**18 - 1)
    assert solver.is_losing((10**17,)) == (10**17 % 7 in (0, 2))
    assert not solver.covers((10**18,))
    assert "too large to matter" in str(solve(rules, (10**17,)).reason)
    assert find_values(Rules("1,3,4").takes, 10**100, nim=False).reach is None


def test_no_take_fits():
    assert solve(Rules("10^18,10^19+1"), (10**17,)).outcome is Outcome.LOSS
    assert solve(Rules("10^18,10^19+1", misere=True), (10**17, 5)).outcome is Outcome.WIN


def test_a_sparse_endless_set_beyond_the_tables():
    moves = solve(Rules("3,4,powers of 10^20"), (10**19,)).winning_moves
    assert list(moves) == list(solve(Rules("1,3,4"), (10**19,)).winning_moves)


def test_huge_ranges():
    assert nim_period(Rules("1..10^6,3*10^6")) == Period(0, 10**6 + 1)
    assert list(solve(Rules("1..10^6,3*10^6"), (10**18,)).winning_moves) == [Move(0, 10**6)]
    rules = Rules("1,5..10^18")
    assert list(losing_positions(rules, 0, 10**18 + 7)) == [0, 2, 4, 10**18 + 5, 10**18 + 7]
    assert list(solve(rules, (10**17,)).winning_moves) == [Move(0, 10**17 - left) for left in (4, 2, 0)]
    assert outcome_period(rules) == Period(0, 10**18 + 5)
    assert list(losing_positions(Rules("1..10^30"), 1, 3 * 10**30)) == [10**30 + 1, 2 * 10**30 + 2]


def test_runs_answer_the_piles_that_they_pass_without_a_period():
    """These takes are beyond the proof by breaks."""
    takes = [2 * 10**12 + 1, 5 * 10**12 + 1, 7 * 10**12]
    solver, oracle = Rules(takes).solver((3 * 10**13,)), Oracle(takes)
    assert solver.outcome_period is None
    for pile in range(10**13, 3 * 10**13, 10**12 + 1):
        assert solver.is_losing((pile,)) == oracle.is_losing((pile, 0))


def test_a_thousand_listed_takes():
    takes = Random(1).sample(range(1, 3000), 1000)
    assert list(nim_values(Rules(takes), 0, 3500)) == Oracle(takes).nim_values(3500)


@pytest.mark.parametrize(
    ("typed", "position", "cause"),
    [
        ("squares", (10**7 + 1,), "no proved period, and tables stop at 10,000,000"),
        ("primes", (10**100,), "no proved period"),
        ("squares", (10**6 + 1, 5), "nim values are worked out only up to 1,000,000"),
        ("1,4,10^9,10^18+7", (10**30,), "too large for a period"),
    ],
)
def test_not_known_says_why(typed, position, cause):
    with pytest.raises(NotKnownError, match=cause):
        solve(Rules(typed), position)


def test_a_search_that_finds_no_period_guesses_none(monkeypatch):
    monkeypatch.setattr(search, "_PERIOD_SEARCH", 10**7)
    with pytest.raises(NotKnownError, match="proved no period"):
        solve(Rules("26,104,313,417"), (10**18,))
    with pytest.raises(NotKnownError, match="too long to prove"):
        outcome_period(Rules("26,104,313,417"))


def test_a_table_that_is_too_much_work_is_refused():
    takes = ",".join(["1..10^6", *(str(10**6 + step * step) for step in range(1, 999))])
    with pytest.raises(NotKnownError, match="too much work"):
        solve(Rules(takes + ",9*10^6..10^7"), (10**7, 5))


@pytest.mark.parametrize("typed", ["squares", "26,104,313,417", "1..3000,6002"])
def test_progress_rises_and_raising_from_it_cancels(typed):
    def cancel(fraction):
        if fraction > 0.1:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        solve(Rules(typed), (60_000, 9), progress=cancel)
    fractions = []
    values = list(nim_values(Rules(typed), 0, 60_000, progress=fractions.append))
    assert fractions == sorted(fractions)
    assert 0 <= fractions[0] < fractions[-1] <= 1
    TABLES.clear()
    assert values == list(nim_values(Rules(typed), 0, 60_000))


def test_threads_share_the_cache():
    def last_values(seed):
        takes = [1 + seed % 40, 45, 47 + seed % 3]
        return list(nim_values(Rules(takes), 290, 300)) == Oracle(takes).nim_values(300)[290:]

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(last_values, range(160)))


def test_the_cache_is_bounded_and_keeps_the_longer_table():
    def table(typed, size):
        return TabulatedValues(Rules(typed).takes, size, nim=False, progress=no_progress)

    cache = TableCache(most_tables=2, most_bytes=10_000)
    long, second, third = table("squares", 500), table("primes", 50), table("fibonacci", 50)
    for each in (long, table("squares", 100), second):
        cache.add(each)
    assert cache.get(long.takes, nim=False) is long
    cache.add(third)
    assert cache.get(second.takes, nim=False) is None
    cache.add(table("factorials", 9_900))
    assert cache.get(long.takes, nim=False) is None
