"""Every source of values, against exhaustive search."""

import re
from itertools import combinations, pairwise, product
from math import isqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laststone.engine import (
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
from laststone.engine.rulesets.subtraction.values import scatter, sieve
from laststone.engine.rulesets.subtraction.values.formulas import find_formula
from laststone.engine.rulesets.subtraction.values.listing import Listing
from laststone.engine.rulesets.subtraction.values.runs import RunValues
from laststone.engine.rulesets.subtraction.values.sliding import slide_nim_values
from laststone.engine.rulesets.subtraction.values.source import find_values
from laststone.engine.rulesets.subtraction.values.tabulated import TabulatedValues
from tests.oracle import Oracle

LAST = 400
ENDLESS = {
    "squares": [root * root for root in range(1, 50)],
    "primes": [n for n in range(2, 2500) if all(n % d for d in range(2, isqrt(n) + 1))],
    "fibonacci": [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377],
    "factorials": [1, 2, 6, 24, 120],
    **{f"powers of {base}": [base**power for power in range(10)] for base in (2, 3, 4, 6)},
}


@st.composite
def sets_of_takes(draw, largest=40, endless=True):
    """A set as it is typed, and its members up to LAST."""
    widths = st.sampled_from([0, 0, 0, 0, 1, 2, 9, largest])
    spans = draw(st.lists(st.tuples(st.integers(1, largest), widths), min_size=1, max_size=5))
    scale = draw(st.sampled_from([1, 1, 1, 2, 3]))
    names = (
        draw(st.lists(st.sampled_from(list(ENDLESS)), max_size=2)) if endless and draw(st.booleans()) else []
    )
    spans = [(first * scale, first * scale + width) for first, width in spans[bool(names) :]]
    listed = [take for first, last in spans for take in range(first, last + 1)]
    typed = ",".join([*(f"{first}..{last}" for first, last in spans), *names])
    return typed, sorted({*listed, *(take for name in names for take in ENDLESS[name])})


def pairs(moves):
    return [(move.pile, move.take) for move in moves]


def assert_agrees(values, listed, last):
    expected = Oracle(listed).nim_values(last)
    if not values.has_nim_values:
        expected = [min(value, 1) for value in expected]
    assert [values.value(pile) for pile in range(last + 1)] == expected
    for start, stop in [(0, last + 1), (last // 2, last), (last, last), (last // 3, last // 3 + 1)]:
        assert list(values.segment(start, stop)) == expected[start:stop]
        assert list(values.losing(start, stop)) == [n for n in range(start, stop) if expected[n] == 0]
    for pile, value in product([0, last // 7, last // 2, last], [0, 1, 2, 3, 7, 256, 10**30]):
        found = [take for a, b in values.takes_leaving(pile, value) for take in range(a, b + 1)]
        assert found == [take for take in listed if take <= pile and expected[pile - take] == value]


@settings(max_examples=250)
@given(sets_of_takes(), st.integers(0, LAST), st.booleans())
def test_values_from_any_source(takes, last, nim):
    values = find_values(Rules(takes[0]).takes, last, nim=nim)
    assert values.reaches(last)
    assert values.has_nim_values or not nim
    assert_agrees(values, takes[1], LAST if values.reaches(LAST) else values.reach)


@settings(max_examples=60)
@given(sets_of_takes(largest=300))
def test_each_way_of_working_out_a_table(takes):
    expected = Oracle(takes[1]).nim_values(LAST)
    listing = Listing.of(Rules(takes[0]).takes, LAST, no_progress)
    assert list(slide_nim_values(listing, LAST + 1, no_progress)) == expected
    for with_numpy, dense in [(False, 0), (True, 0), (True, 10**9)]:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sieve, "_wants_numpy", lambda *_, wanted=with_numpy, **__: wanted)
            patch.setattr(sieve, "_STEP", 5_000)
            patch.setattr(scatter, "_DENSE", dense)
            assert list(sieve.sieve_nim_values(listing, LAST + 1, no_progress)) == expected
            assert list(sieve.sieve_outcomes(listing, LAST + 1, no_progress)) == [min(v, 1) for v in expected]


@settings(max_examples=60)
@given(sets_of_takes(largest=300), st.booleans())
def test_moves_found_among_many_takes_at_once(takes, nim):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("laststone.engine.rulesets.subtraction.values.tabulated._MANY_SINGLES", 0)
        assert_agrees(
            TabulatedValues(Rules(takes[0]).takes, LAST + 1, nim=nim, progress=no_progress), takes[1], LAST
        )


@pytest.mark.parametrize("nim", [False, True])
def test_values_too_large_for_a_byte(nim):
    table = TabulatedValues(Rules("1..300,602").takes, 4000, nim=nim, progress=no_progress)
    assert table.reach is None
    assert_agrees(table, [*range(1, 301), 602], 4500)


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("1,primes", [1, *ENDLESS["primes"]]),
        ("1..7,primes", [*range(1, 8), *ENDLESS["primes"]]),
        ("1..4,6..9,23,powers of 2", [*range(1, 5), *range(6, 10), 23, *ENDLESS["powers of 2"]]),
        ("1,5,9", [1, 5, 9]),
        ("1,10", [1, 10]),
        *((f"powers of {base}", ENDLESS[f"powers of {base}"]) for base in (3, 4, 6)),
    ],
)
def test_further_formulas(typed, listed):
    assert_agrees(find_formula(Rules(typed).takes), sorted(set(listed)), LAST)


@settings(max_examples=250)
@given(sets_of_takes(largest=9), st.lists(st.integers(0, 14), min_size=1, max_size=3), st.booleans())
def test_verdicts_and_all_winning_moves(takes, piles, misere):
    solution, oracle = solve(Rules(takes[0], misere=misere), piles), Oracle(takes[1][:20], misere)
    assert (solution.outcome is Outcome.LOSS) == oracle.is_losing(piles)
    assert pairs(solution.winning_moves) == oracle.winning_moves(piles)
    assert solution.winning_moves.count == len(oracle.winning_moves(piles))
    # The reason advises a move just when one wins, and then a winning one.
    advice = re.search(r"Take (\d+)(?: from pile (\d+))?", str(solution.reason))
    assert bool(advice) == bool(oracle.winning_moves(piles))
    assert not advice or (int(advice[2] or 1) - 1, int(advice[1])) in oracle.winning_moves(piles)


@given(sets_of_takes(), st.integers(0, 150), st.booleans())
def test_one_pile_under_either_ending(takes, pile, misere):
    rules, oracle = Rules(takes[0], misere=misere), Oracle([t for t in takes[1] if t <= 150], misere)
    solution = solve(rules, (pile,))
    assert pairs(solution.winning_moves) == oracle.winning_moves((pile,))
    assert solution.length == oracle.length((pile,))
    piles = range(pile // 3, pile + 1)
    assert list(losing_positions(rules, piles[0], pile)) == [n for n in piles if oracle.is_losing((n,))]
    assert list(nim_values(rules, piles[0], pile)) == oracle.nim_values(pile)[piles[0] :]


def test_the_misere_rule_for_several_piles_on_every_small_set():
    positions = [p for p in product(range(11), repeat=3) if p[0] <= p[1] <= p[2]]
    for takes in (takes for size in (1, 2, 3) for takes in combinations(range(1, 8), size)):
        solver, oracle = Rules(takes, misere=True).solver((10, 10, 10)), Oracle(takes, misere=True)
        for position in positions:
            assert solver.is_losing(position) == oracle.is_losing(position), (takes, position)
            assert pairs(solver.winning_moves(position)) == oracle.winning_moves(position), (takes, position)


def least_period(sequence):
    """By the definition, for a sequence that has long settled by its middle."""
    half = len(sequence) // 2
    period = next(p for p in range(1, half) if sequence[half:] == sequence[half - p : -p])
    breaks = [n for n in range(half) if sequence[n] != sequence[n + period]]
    return Period(max(breaks, default=-1) + 1, period)


@settings(max_examples=80)
@given(sets_of_takes(largest=12, endless=False), st.booleans())
def test_periods_are_the_least(takes, misere):
    rules, oracle = Rules(takes[0], misere=misere), Oracle(takes[1], misere)
    assert nim_period(rules) == least_period(oracle.nim_values(1200))
    assert outcome_period(rules) == least_period([oracle.is_losing((n,)) for n in range(1200)])


@settings(max_examples=150)
@given(sets_of_takes(largest=12, endless=False), st.booleans(), st.sampled_from([30, 10**5]))
def test_runs(takes, nim, events):
    rules = Rules(takes[0])
    runs = RunValues.work_out(rules.takes, events, nim=nim, progress=no_progress)
    assert_agrees(runs, takes[1], LAST if runs.reaches(LAST) else runs.reach)
    assert runs.reach is None or events == 30
    if runs.reach is None:
        assert runs.outcome_period == outcome_period(rules)
        assert runs.nim_period == (nim_period(rules) if nim else None)


@pytest.mark.parametrize(
    ("typed", "outcomes", "values"),
    [
        ("1,2,30", (0, 31), (0, 31)),
        ("2,4,7", (4, 3), (8, 3)),
        ("4,6,11,14", (12, 17), (18, 34)),
        ("2e20,4e20,7e20", (4 * 10**20, 3 * 10**20), (8 * 10**20, 3 * 10**20)),
    ],
)
def test_periods_that_are_easy_to_guess_wrong(typed, outcomes, values):
    assert outcome_period(Rules(typed)) == Period(*outcomes)
    assert nim_period(Rules(typed)) == Period(*values)


@pytest.mark.parametrize("s", [2, 5, 26])
def test_long_periods_of_oeis_a389689(s):
    assert (
        outcome_period(Rules([s, 4 * s, 12 * s + 1, 16 * s + 1])).period == 56 * s**3 + 52 * s**2 + 9 * s + 1
    )


@pytest.mark.parametrize("typed", ["primes", "4,primes", "2..100,primes"])
def test_leaving_out_wasted_strikes_changes_nothing(monkeypatch, typed):
    listing = Listing.of(Rules(typed).takes, 70_000, no_progress)
    monkeypatch.setattr(scatter, "_DENSE", 10**9)
    expected = sieve.sieve_outcomes(listing, 70_001, no_progress)
    monkeypatch.setattr(scatter, "_DENSE", 0)
    assert sieve.sieve_outcomes(listing, 70_001, no_progress) == expected


def test_large_tables_obey_the_definition():
    losing = list(losing_positions(Rules("squares"), 0, 10**6))
    assert all(a < b for a, b in pairwise(losing))
    members = set(losing)
    for pile in [*losing[-20:], *range(10**6 - 200, 10**6)]:
        assert (pile in members) != any(pile - root * root in members for root in range(1, 1001))
    primes = [first for first, _ in Rules("primes").takes.spans_up_to(120_000)] + [3]
    values = list(nim_values(Rules("primes"), 0, 120_000))
    for pile in range(119_960, 120_001):
        reached = {values[pile - prime] for prime in primes if prime <= pile}
        assert values[pile] == min(set(range(len(reached) + 1)) - reached)
