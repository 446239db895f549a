import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from laststone.engine import InputError
from laststone.engine.batch import piles
from laststone.engine.batch.piles import read_position, read_positions
from tests.engine.batch.test_queries import TEXTS


def positions_in(source, counted=False):
    queries = read_positions(source, counted=counted)
    return [queries.position(index) for index in range(len(queries.lines))]


@pytest.mark.parametrize(
    ("text", "counted"),
    [
        ("3 100 1500\n7 7\n", False),
        ("Week 3\r\n\r\n3 100\t1500\r\n# even\r\n7  7", False),
        ("a,b,c\n3,100,1500\n7,7,\n", False),
        ("3,0;100,0;1 500\n;;\n7;7;", False),
        ('"3","100","1,500"\n7.0, 7.0', False),
        ("3\t100\t1,500\n7\t7\t", False),
        ("2\n3\n3 100 1500\n2\n7 7\n", True),
        ("2 3 3\n100 1500 2 7\n7", True),
        ("Input\n2,,\n3,,\n3,100,1.5e3\n2,,\n7,7,", True),
    ],
)
def test_forms_of_the_same_positions(text, counted):
    assert positions_in(text, counted) == [(3, 100, 1500), (7, 7)]


@pytest.mark.parametrize(
    ("text", "counted", "cause"),
    [
        ("2\n1\n5\n4\n1 2", True, "Line 4: The count of piles is 4, but the input ends after 2"),
        ("2\n1\n5", True, "count on line 1 is 2, but the number of queries is 1"),
        ("1\n0", True, "Line 2: A position needs at least one pile"),
        ("1 2\n1,000", False, "Line 2: “000” starts with a zero"),
        ("1 2\n3 1,500", False, "Line 2: .* mixes commas and spaces"),
        ("id,a,b\n1,2,3", False, "Line 1: The column “id”"),
        ("four,3\n1,2", False, "Line 1: “four” is not a number"),
        (f"1 {10**100 + 1}", False, "too large"),
        (" \n", False, "no queries"),
    ],
)
def test_refusals(text, counted, cause):
    with pytest.raises(InputError, match=cause):
        positions_in(text, counted)


@pytest.mark.parametrize("limit", ["MAX_PILES", "MAX_FILE_NUMBERS"])
@pytest.mark.parametrize("read", [read_position, read_positions, lambda text: positions_in(text, True)])
def test_too_many_piles_are_refused(monkeypatch, limit, read):
    monkeypatch.setattr(piles, limit, 3)
    with pytest.raises(InputError, match="limit of 3"):
        read("1 4 1 1 1 1")


@given(TEXTS, st.booleans())
def test_any_text_is_read_the_same_under_a_comment_or_refused(text, counted):
    with contextlib.suppress(InputError):
        found = positions_in(text, counted)
        assert found == positions_in(f"# slow path\n{text}", counted)
