"""What Explore's layouts hold, against exhaustive search."""

import csv
from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from laststone.engine import Rules
from laststone.engine.charts.codes import ABSENT, CEILING, NOT_KNOWN, PENDING
from laststone.engine.core.limits import MAX_TABLE
from laststone.engine.core.period import Period
from laststone.engine.core.work import no_progress
from laststone.engine.explore import family as family_module
from laststone.engine.explore.cells import Area, Cell
from laststone.engine.explore.chart import Chart
from laststone.engine.explore.family import Family
from laststone.engine.explore.marks import Mark
from laststone.engine.explore.pairs import Pairs
from laststone.engine.explore.trap_lists import traps_in_cube
from laststone.engine.explore.walkthrough import work_out
from laststone.engine.explore.wording import spot_in_words, step_in_words
from laststone.engine.formats.csv_writing import csv_text
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.pictures.pile import STONES
from laststone.engine.rulesets.findings import findings_for
from laststone.engine.rulesets.pictures import picture_for
from laststone.engine.rulesets.subtraction.period_words import remainders_of
from laststone.engine.rulesets.subtraction.values.arrays import value_array
from laststone.engine.rulesets.subtraction.values.source import find_values
from laststone.engine.rulesets.subtraction.values.sweep import few_takes, sweep_values
from tests.oracle import Oracle

TAKES = st.one_of(
    st.sets(st.integers(1, 14), min_size=1, max_size=5).map(lambda takes: ",".join(map(str, takes))),
    st.sampled_from(["any", "squares", "primes", "powers of 2", "powers of 4", "3..9", "1,2,12", "4,8,20"]),
)
COUNT_TO_100 = picture_for("count", (100,))


def oracle_for(rules, last):
    takes = [take for first, end in rules.takes.spans_up_to(last) for take in range(first, end + 1)]
    return Oracle(takes, rules.misere)


def family_of(takes, k_values, misere, picture):
    return Family(findings_for(Rules("1", misere=misere)), picture, TakesFamily(takes), k_values)


def adopt_all(layout, study):
    for found in study(no_progress):
        layout.adopt(*found)


def worked_out(layout, area, nim):
    adopt_all(layout, layout.study(area, area, nim))
    assert not layout.lacks(area, nim)
    return layout.codes(area, nim)


def assert_agrees_with_search(layout, area, nim, last):
    codes, searches = worked_out(layout, area, nim), {}
    for cell in map(Cell._make, product(*area)):
        code = codes[cell.row - area.rows.start, cell.column - area.columns.start]
        if (spot := layout.spot(cell)) is None:
            assert code == ABSENT
            continue
        if spot.k not in searches:
            oracle = oracle_for(spot.findings.rules, last)
            searches[spot.k] = oracle, oracle.nim_values(last)
        oracle, values = searches[spot.k]
        total = values[spot.position[0]] ^ (values[spot.position[1]] if len(spot.position) > 1 else 0)
        assert code == total * 2 * nim + oracle.is_losing(spot.position), spot
        assert layout.cell_of(spot.numbers, spot.k) == cell


@settings(max_examples=40)
@given(TAKES, st.booleans(), st.booleans(), st.integers(1, 12), st.integers(0, 3))
def test_a_chart_agrees_with_search(takes, misere, nim, width, top):
    chart = Chart(findings_for(Rules(takes, misere=misere)), STONES, width)
    assert_agrees_with_search(chart, Area(range(top, top + 7), range(width // 3, width)), nim, 120)


def test_a_count_is_a_hundred_square():
    chart = Chart(findings_for(Rules("1..10")), COUNT_TO_100, 10)
    assert_agrees_with_search(chart, chart.whole, True, 100)
    assert [chart.number_in(Cell(row, 0)) for row in range(3)] == [None, 1, 11]
    assert (len(chart.whole.rows), chart.number_in(Cell(10, 9))) == (11, 100)
    assert str(chart.findings.pattern(chart.picture).result) == "Say n exactly when n mod 11 = 1."


@pytest.mark.parametrize(
    "takes", ["1,2,k", "1..k", "k,k+1,2k", "1,4,k", "k,squares", "2,k..k+40", "k+900,999"]
)
@pytest.mark.parametrize(("misere", "nim"), list(product([False, True], repeat=2)))
@pytest.mark.parametrize("picture", [STONES, picture_for("count", (70,))])
def test_a_family_agrees_with_search(takes, misere, nim, picture):
    family = family_of(takes, range(1, 30, 2), misere, picture)
    assert_agrees_with_search(family, Area(range(1, 13), range(3, 60)), nim, 70)


@pytest.mark.parametrize("takes", ["1..k", "2,5,k-3"])
@pytest.mark.parametrize("picture", [STONES, picture_for("count", (400,))])
def test_a_family_stays_right_as_the_view_moves_and_is_coloured(takes, picture):
    family = family_of(takes, range(1, 12), False, picture)
    worked_out(family, Area(range(8), range(400)), False)
    for top, left, nim in [
        (2, 130, False),
        (3, 140, False),
        (3, 250, False),
        (7, 250, False),
        (7, 250, True),
    ]:
        assert_agrees_with_search(family, Area(range(top, top + 4), range(left, left + 20)), nim, 400)


def test_a_family_far_out_agrees_with_the_solver_and_lets_tables_go(monkeypatch):
    monkeypatch.setattr(family_module, "_MOST_TABLE_BYTES", 200)
    family = family_of("2,5,k", range(7, 100, 5), True, STONES)
    area = Area(range(10), range(10**18, 10**18 + 40))
    assert (family.codes(area, False) == PENDING).any()
    for row, codes in enumerate(worked_out(family, area, False)):
        solver = Rules([2, 5, 7 + 5 * row], misere=True).solver((10**19,))
        assert codes.tolist() == [solver.is_losing((n,)) for n in area.columns]
    assert sum(game.bytes_held for game in family.games_in(area.rows).values()) <= 200


def test_a_row_with_no_game_is_empty():
    family = family_of("(k-2)^2", range(1, 4), False, STONES)
    assert_agrees_with_search(family, Area(range(3), range(9)), False, 9)
    assert family.spot(Cell(1, 0)) is None


@settings(max_examples=30)
@given(TAKES, st.booleans(), st.booleans())
def test_two_piles_agree_with_search(takes, misere, nim):
    assert_agrees_with_search(
        Pairs(findings_for(Rules(takes, misere=misere)), STONES), Area(range(14), range(1, 17)), nim, 17
    )


@pytest.mark.parametrize("start", [2**14 - 4, 2**31 - 4, 2**63 - 4, 10**30])
def test_two_huge_piles_of_nim(start):
    run = range(start, start + 8)
    codes = Pairs(findings_for(Rules("any")), STONES).codes(Area(run, run), True)
    assert codes.tolist() == [[min(a ^ b, CEILING) * 2 + (a == b) for a in run] for b in run]


@pytest.mark.parametrize(
    "takes",
    [
        "any",
        "1..3",
        "5..7",
        "1..10^20",
        "10^20..10^21",
        "1,2,10^20-1",
        "1,10^20",
        "1,2,9",
        "1,6",
        "1..4,7",
        "2*10^19,4*10^19,7*10^19",
        "6,12,21",
        "10^19..2*10^19,5*10^19..6*10^19",
        "2,4,7",
    ],
)
@pytest.mark.parametrize("start", [0, 2**31 - 9, 2**63 - 9, 10**20 - 9, 11 * 10**20 - 9, 10**30])
def test_arrays_of_values_are_exact_at_any_size(takes, start):
    values = find_values(Rules(takes).takes, 10**31, nim=True)
    expected = [min(values.value(pile), CEILING) for pile in range(start, start + 40)]
    assert value_array(values, start, 40).tolist() == expected


@settings(max_examples=30)
@given(st.lists(st.sets(st.integers(1, 70), min_size=1, max_size=31), min_size=1, max_size=4), st.booleans())
def test_the_sweep_agrees_with_search(games, nim):
    listed = [few_takes(Rules(takes).takes, 60) for takes in games]
    for takes, row in zip(games, sweep_values(listed, 60, nim=nim), strict=True):
        values = Oracle(takes).nim_values(59)
        assert row.tolist() == (values if nim else [min(value, 1) for value in values])


def test_the_sweep_holds_its_largest_value():
    assert sweep_values([few_takes(Rules("1..31").takes, 99)], 99, nim=True)[0, 30:33].tolist() == [30, 31, 0]
    assert few_takes(Rules("1..32").takes, 99) is None


def test_positions_past_the_tables_are_not_known():
    chart = Chart(findings_for(Rules("squares")), STONES, 10)
    area = Area(range(10**17, 10**17 + 2), range(10))
    assert (worked_out(chart, area, False) == NOT_KNOWN).all()
    assert f"tables stop at {MAX_TABLE:,}" in str(spot_in_words(chart.spot(Cell(10**17, 0)), False))
    assert worked_out(chart, Area(range(1), range(3)), False).tolist() == [[1, 0, 1]]


@settings(max_examples=30)
@given(TAKES, st.booleans(), st.integers(0, 30))
def test_moves_lead_where_search_says(takes, misere, n):
    rules = Rules(takes, misere=misere)
    area = Area(range(31), range(31))
    family = family_of(takes, range(1, 40), misere, STONES)
    for layout, numbers in (
        (Chart(findings_for(rules), STONES, 7), (n,)),
        (family, (n,)),
        (Pairs(findings_for(rules), STONES), (n, 9)),
    ):
        cell, oracle = layout.cell_of(numbers), oracle_for(rules, 31)
        parts = layout.moves_from(cell, area.within(layout.whole))
        reached = {layout.spot(Cell(*each)).position for part in parts for each in product(*part)}
        assert reached == {oracle.after(numbers, move) for move in oracle.moves(numbers)}
        spot = layout.spot(cell)
        spot = spot._replace(findings=spot.findings.solved(numbers, False, no_progress))
        move = spot.findings.winning_move(numbers, spot.findings.solver(numbers, False))
        assert ([(move.pile, move.take)] if move else []) == oracle.winning_moves(numbers)[:1]
        assert ("is a trap" in str(spot_in_words(spot, False))) == oracle.is_losing(numbers)


@settings(max_examples=60)
@given(st.sets(st.integers(1, 12), min_size=1, max_size=4), st.booleans())
def test_the_pattern_and_its_windows_are_true(takes, misere):
    # Takes from 1 up are proved by their replies.
    assume(len(takes) < max(takes))
    found, oracle = (
        findings_for(Rules(takes, misere=misere)).proved(False, no_progress),
        Oracle(takes, misere),
    )
    period = found.periods[False]
    first, second = (
        range(start, start + max(takes)) for start in (period.preperiod, period.preperiod + period.period)
    )
    assert f"window {first[0]} to {first[-1]} matches the window {second[0]} to" in str(
        found.pattern(STONES).proof
    )
    assert [oracle.is_losing((n,)) for n in first] == [oracle.is_losing((n,)) for n in second]
    remainders, later = (
        remainders_of(found.proved_period, STONES),
        range(period.preperiod, period.preperiod + 200),
    )
    assert all(oracle.is_losing((n,)) == (n % period.period in remainders) for n in later)


@pytest.mark.parametrize(
    ("takes", "result", "proof"),
    [
        ("2,4,7", "From 4 on, a trap exactly when n mod 3 = 0.", "4 to 10 matches the window 7 to 13"),
        ("any", "The only trap is 0.", "one move goes straight there"),
        ("1..3", "A trap exactly when n mod 4 = 0. Those are the multiples of 4.", "make it up to 4"),
        (
            "powers of 2",
            "A trap exactly when n mod 3 = 0. Those are the multiples of 3.",
            "no move is a multiple of 3",
        ),
        ("powers of 4", "A trap exactly when n mod 5 = 0 or 2.", "remainder 1 or 4"),
        ("squares", "No period is proved.", "prove nothing"),
    ],
)
def test_the_pattern_in_words(takes, result, proof):
    found = findings_for(Rules(takes)).proved(False, no_progress)
    assert str(found.pattern(STONES).result) == result
    assert proof in str(found.pattern(STONES).proof)


def test_rows_get_the_period_of_what_is_coloured():
    family = family_of("2,4,k", range(7, 8), False, STONES)
    adopt_all(family, family.study_of_periods(Area(range(1), range(9)), True))
    assert family.game(7).periods == {False: Period(4, 3), True: Period(8, 3)}


@settings(max_examples=25)
@given(TAKES, st.booleans())
def test_a_walkthrough_marks_only_the_truth_and_in_the_end_all_of_it(takes, misere):
    rules = Rules(takes, misere=misere)
    picture, oracle = picture_for("count", (40,)), oracle_for(rules, 40)
    chart, walk = (
        Chart(findings_for(rules), picture, 1),
        work_out(findings_for(rules), picture, (40,), no_progress),
    )
    assert walk.marks_on(chart) == {}
    for index, step in enumerate(walk.steps):
        marks = walk.stepped_on(index).marks_on(chart)
        assert all((mark is Mark.TRAP) == oracle.is_losing((40 - cell.row,)) for cell, mark in marks.items())
        assert "losing" not in str(step_in_words(step))
    assert len(marks) == 41


@settings(max_examples=25)
@given(TAKES, st.booleans(), st.lists(st.integers(0, 4), min_size=1, max_size=2))
def test_slices_and_the_cloud_of_more_piles_agree_with_search(takes, misere, others):
    rules, side = Rules(takes, misere=misere), range(8)
    oracle, pairs = oracle_for(rules, 8), Pairs(findings_for(rules), STONES, tuple(others))
    expected = [[oracle.is_losing((a, b, *others)) for a in side] for b in side]
    assert worked_out(pairs, Area(side, side), False).tolist() == expected
    cube = traps_in_cube(findings_for(rules), (), 8, no_progress)
    assert set(map(tuple, cube.traps.tolist())) == set(filter(oracle.is_losing, product(side, repeat=3)))


def test_csv_holds_exact_values_and_periods():
    chart = Chart(findings_for(Rules("any")), STONES, 10)
    assert csv_text(chart.records(Area(range(10**29, 10**29 + 1), range(1)), True)) == (
        f"n,outcome,nim_value\n{10**30},win,{10**30}\n"
    )
    family = family_of("1,2,k", range(3, 5), False, STONES)
    rows = list(csv.DictReader(csv_text(family.records(Area(range(2), range(4)), False)).splitlines()))
    assert rows[3] == {"k": "3", "n": "3", "outcome": "win", "preperiod": "0", "period": "4"}
    assert rows[7] == {"k": "4", "n": "3", "outcome": "loss", "preperiod": "0", "period": "3"}
    assert (
        csv_text(Pairs(findings_for(Rules("any")), STONES).records(Area(range(1, 2), range(2)), False))
        == "a,b,outcome\n0,1,win\n1,1,loss\n"
    )


def test_a_counts_pattern_holds_up_to_its_preperiod():
    found = findings_for(Rules("2,4,7")).proved_at_once(nim=False)
    assert (
        str(found.pattern(picture_for("count", (100,))).result) == "Up to 96, say n exactly when n mod 3 = 1."
    )
    oracle = Oracle([2, 4, 7])
    assert [count for count in range(98) if oracle.is_losing((100 - count,)) != (count % 3 == 1)] == [97]
