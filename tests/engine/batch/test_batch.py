from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from laststone.engine import InputError, Outcome
from laststone.engine.batch.answers import Answer, answer_queries, answer_rows
from laststone.engine.batch.piles import read_positions
from laststone.engine.batch.queries import read_queries
from laststone.engine.core.moves import WrittenMove
from laststone.engine.formats.csv_writing import csv_text
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.by_k import typed_rules
from tests.oracle import Oracle


def answers(typed, text, misere=False, **options):
    family = typed_rules(typed, misere=misere)
    return answer_queries(family, read_queries(text, pairs=family.uses_k), **options)


@given(st.lists(st.tuples(st.integers(0, 90), st.integers(1, 12)), min_size=1, max_size=12), st.booleans())
def test_answers_agree_with_exhaustive_search(pairs, misere):
    found = answers("3,k,2k+1", "\n".join(f"{n};{k}" for n, k in pairs), misere=misere)
    for answer, (n, k) in zip(found, pairs, strict=True):
        oracle = Oracle([3, k, 2 * k + 1], misere)
        assert answer == searched(oracle, (n,))


def searched(oracle, position):
    pile, take = min(oracle.winning_moves(position), default=(None, None))
    outcome = Outcome.LOSS if oracle.is_losing(position) else Outcome.WIN
    return Answer(outcome, take and WrittenMove(pile, (take,)), None, take and pile + 1, take)


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("typed", ["1,2,k", "{k, 1..2}", "1..k"])
def test_the_formulas_agree_with_exhaustive_search(typed, misere):
    oracles = {k: Oracle(range(1, k + 1) if typed == "1..k" else [1, 2, k], misere) for k in range(1, 20)}
    pairs = [(n, k) for k in oracles for n in range(70)]
    found = answers(typed, "\n".join(f"{n} {k}" for n, k in pairs), misere=misere)
    assert found == [searched(oracles[k], (n,)) for n, k in pairs]
    with pytest.raises(InputError, match="Line 2"):
        answers(typed, "5 1\n5 0")


@pytest.mark.parametrize("typed", ["1..m", "up to k", "S = {1 to k}", "1, 2 or k", "k; two; 1", "1-2,(k)"])
def test_a_formula_is_found_however_the_takes_are_written(typed):
    game = typed_rules(typed)
    queries = read_queries("\n".join(f"{n} {k}" for n in range(30) for k in range(1, 10)), pairs=True)
    assert game.formula
    assert answer_queries(game, queries) == answer_queries(game._replace(formula=None), queries)


@pytest.mark.parametrize(
    "typed", ["2..k", "1..k+1", "1..2k", "1,k", "1,2,k,9", "1,2,...,k", "1,2,powers of k"]
)
def test_other_takes_get_no_formula(typed):
    assert typed_rules(typed).formula is None


@given(
    st.lists(st.lists(st.integers(0, 9), min_size=1, max_size=3), min_size=1, max_size=6),
    st.sampled_from([[1, 2, 3], [2, 5], [1, 3, 4], [4, 5, 6], range(1, 10)]),
    st.booleans(),
)
def test_several_piles_agree_with_exhaustive_search(positions, takes, misere):
    # A lone first number could be taken for a count.
    positions = [[1, 2], *positions]
    queries = read_positions("\n".join(" ".join(map(str, position)) for position in positions))
    found = answer_queries(typed_rules(",".join(map(str, takes)), misere=misere), queries)
    oracle = Oracle(takes, misere)
    assert found == [searched(oracle, tuple(position)) for position in positions]


@pytest.mark.parametrize("misere", [False, True])
def test_nim_by_formula_agrees_with_exhaustive_search(misere):
    positions = [position for piles in range(1, 5) for position in product(range(5), repeat=piles)]
    queries = read_positions("\n".join(" ".join(map(str, position)) for position in positions))
    game, oracle = typed_rules("any", misere=misere), Oracle(range(1, 5), misere)
    assert game.first_move
    assert answer_queries(game, queries) == [searched(oracle, position) for position in positions]


def test_unknown_rows_keep_their_place_and_their_reason():
    queries = read_queries("10^18\n29\n10^9\n2", pairs=False)
    found = answer_queries(typed_rules("squares"), queries)
    lines = ["n,outcome,winning_take", f"{10**18},unknown,", "29,win,9", f"{10**9},unknown,", "2,loss,"]
    assert csv_text(answer_rows(queries, found)).splitlines() == lines
    assert ["no proved period" in str(answer.reason) for answer in found] == [True, False, True, False]


def test_a_k_that_makes_no_takes_names_its_line():
    with pytest.raises(InputError, match="Line 3: “k-1” allows a take of 0"):
        answers("k-1,k", "n k\n5 2\n5 1")


@pytest.mark.parametrize("typed", ["1,2,k", "1,3,k"])
def test_progress_can_cancel(typed):
    def cancel(fraction):
        if fraction > 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        answers(typed, "\n".join(f"9 {k}" for k in [*range(1, 9)] * 1500), progress=cancel)


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("typed", ["1,4,k", "3,k,k+1", "2..k+1", "3,k,2k+1", "1,k^2"])
def test_many_values_of_k_are_answered_from_a_proof_or_one_by_one(monkeypatch, typed, misere):
    monkeypatch.setattr("laststone.engine.batch.answers._MOST_KS_WITHOUT_PROOF", 50)
    oracles = {k: Oracle(TakesFamily(typed).at(k), misere) for k in range(1, 60)}
    pairs = [(n, k) for k in oracles for n in range(k % 3, 200, 3)]
    found = answers(typed, "\n".join(f"{n} {k}" for n, k in pairs), misere=misere)
    assert found == [searched(oracles[k], (n,)) for n, k in pairs]
