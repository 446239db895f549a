import pytest
from hypothesis import given
from hypothesis import strategies as st

from laststone.engine import InputError, Outcome
from laststone.engine.batch import answer_queries, csv_lines, read_queries
from laststone.engine.parsing.takes import TakesFamily
from tests.oracle import Oracle


def answers(typed, text, **options):
    family = TakesFamily(typed)
    return answer_queries(family, read_queries(text, pairs=family.uses_k), **options)


@given(st.lists(st.tuples(st.integers(0, 90), st.integers(1, 12)), min_size=1, max_size=12), st.booleans())
def test_answers_agree_with_exhaustive_search(pairs, misere):
    found = answers("3,k,2k+1", "\n".join(f"{n};{k}" for n, k in pairs), misere=misere)
    for answer, (n, k) in zip(found, pairs, strict=True):
        oracle = Oracle([3, k, 2 * k + 1], misere)
        take = min((take for _, take in oracle.winning_moves((n,))), default=None)
        assert answer == (n, k, Outcome.LOSS if oracle.is_losing((n,)) else Outcome.WIN, take, None)


def test_unknown_rows_keep_their_place_and_their_reason():
    found = answers("squares", "10^18\n29\n10^9\n2")
    lines = ["n,outcome,winning_take", f"{10**18},unknown,", "29,win,9", f"{10**9},unknown,", "2,loss,"]
    assert list(csv_lines(found, pairs=False)) == lines
    assert ["no proved period" in str(answer.reason) for answer in found] == [True, False, True, False]


def test_a_k_that_makes_no_takes_names_its_line():
    with pytest.raises(InputError, match="Line 3: “k-1” allows a take of 0"):
        answers("k-1,k", "n k\n5 2\n5 1")


def test_progress_can_cancel():
    def cancel(fraction):
        if fraction > 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        answers("1,2,k", "\n".join(f"9 {k}" for k in range(1, 9)), progress=cancel)
