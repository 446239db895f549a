import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laststone.engine import InputError
from laststone.engine.batch import encodings
from laststone.engine.batch.piles import read_positions
from laststone.engine.batch.queries import read_queries

PAIRS = [(23, 2), (1500, 30)]


def pairs_in(source):
    queries = read_queries(source, pairs=True)
    return list(zip(queries.piles, queries.ks, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        *["2\n23 2\n1500 30\n", "23 2\n1500 30", "2 23 2 1500 30", "23,2,1500,30", "2\n23 2 1500 30"],
        *[
            "2\r23 2\r1500 30\r\x1a",
            "\n\n2,\n,\n 23\t2 \n;;\n1500;30;\n\n",
            "23 2; 1500 30",
            "2\n23 2 \n1500 30 \n",
        ],
        *["Homework\n2\n23 2\n1500 30", "Week 3\n\nn,m\n23,2\n1500,30", "2\nn k\n23 2\n1500 30"],
        *["sep=;\nn;k\n23;2\n1500;30", '"n","k"\n"23","2"\n"1,500","30"', '"23" "2"\n"1500" "30"'],
        *[
            "23\t2\n1,500\t30",
            "23;2\n1 500;30",
            "23;2\n1\u00a0500;30",
            "23,2\n1 500,30",
            "２３，２\n１５００　３０",
        ],
        *[
            "23.0,2.0\n1500.00,30.0",
            "23,0;2,0\n1500,00;30,0",
            "2.3E+01 2\n1.5e3 3*10",
            '="23",\'2\n01500,+30',
        ],
        *["k,n\n2,23\n30,1500", "k,stones\n2,23\n30,1500", ",n,k\n0,23,2\n1,1500,30"],
        *[
            "n,k,outcome,winning_take\n23,2,win,2\n1500,30,loss,",
            "| n | k |\n|---|---|\n| 23 | 2 |\n| 1500 | 30 |",
        ],
        *["```\n23 2\n# a comment\n1500 30\n```"],
    ],
)
def test_forms_of_the_same_pairs(text):
    assert pairs_in(text) == pairs_in(text.encode()) == PAIRS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252", "gbk"])
def test_encodings(encoding):
    assert pairs_in("Problème\r\n2\r\n23 2\r\n1500 30\r\n".encode(encoding)) == PAIRS
    assert pairs_in("\ufeff23 2\n1500 30".encode("utf-16-be")) == PAIRS
    assert pairs_in("23 2\n1500 30".encode("utf-16-le")) == PAIRS
    assert pairs_in("“23”;2\n1\xa0500;30".encode("cp1252")) == PAIRS


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("3\n23 2\n4 3\n", "count on line 1 is 3, but the number of queries is 2"),
        ("23 2 4", "count on line 1 is 23"),
        ("2\n23 2\nfour 3\n", "Line 3: “four” is not a number"),
        ("2\nfour 3\n23 2\n", "Line 2: “four” is not a number"),
        ("four,3\n23,2\n", "Line 1: “four” is not a number"),
        ("#N/A,#N/A\n23,2\n", "Line 1: “#N/A” is not a number"),
        ("23 2\n\n\n4\n5 6", "Line 4: There is one number"),
        ("n,k\n2,\n23,2\n4,3", "Line 2: There is one number"),
        ("23,2\n1,500,3\n", "Line 2: There are 3 numbers"),
        ("n,k\n1,500,3\n", "Line 2: There are 3 numbers"),
        ("n,k,note\n1,500,3,x\n", "Line 2: The number of cells is 4"),
        ("23,2\n1,050\n", "Line 2: “050” starts with a zero"),
        ("1,500\n" + "23 2\n" * 1500, "Line 1: “1,500” may be a count or a pair"),
        ("23;2\n1,500;3", "Line 2: The comma in “1,500”"),
        ("23;2\n1.500;3", "Line 2: “1.500” is not a whole number"),
        ("23;2\n1,5;3", "Line 2: “1,5” is not a whole number"),
        ("23,2\n1.23457E+18,3", "Line 2: .* rounded by a spreadsheet"),
        ("23;2\n1,23457E+18;3", "Line 2: .* rounded by a spreadsheet"),
        ("23,2\n1E+18,3", "Line 2: .* rounded by a spreadsheet"),
        ("23,2\n2024-01-02,3", "Line 2: “2024-01-02” is not a number"),
        ("23 2\n-4 3", "Line 2: “-4” is negative"),
        ("23 2\n10⁶ 3", "Line 2: .* superscript"),
        (f"23 2\n{10**100 + 1} 3", "Line 2: .* too large"),
        (f"23 2\n{'9' * 5000} 3", "Line 2: .* too large"),
        ("23 2\n" + "9" * 500_000, "Line 2: .* longer than the limit"),
        ("23.0 2\n1.0.0 3", "Line 2: .* not a"),
        ("23.0 2\n1.000 3", "Line 2: .* not a"),
        ("23,0;2,0\n1,000;3,0", "Line 2: The comma"),
        ("n,k,m\n1,2,3", "Line 1: Two columns"),
        ("n,k\n", "no queries"),
        (b"", "no queries"),
        (b"PK\x03\x04\0", "save the sheet as CSV"),
        ("23 2".encode("utf-16")[:-1], "damaged"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_refusals_name_the_line_and_the_cause(source, cause):
    with pytest.raises(InputError, match=cause):
        pairs_in(source)


@pytest.mark.parametrize(
    "text",
    [
        "3\n1500\n22",
        "n\n3\n1,500\n22",
        "3\n1 500\n22",
        '3,\n"1,500",\n22,',
        "3 1500 22",
        "id;n\n1;3\n2;1500\n3;22",
    ],
)
def test_forms_of_the_same_single_numbers(text):
    assert read_queries(text, pairs=False).piles == [3, 1500, 22]


def test_the_first_single_number_is_a_count_only_when_said():
    assert read_queries("2\n5\n6", pairs=False).piles == [2, 5, 6]
    assert read_queries("2\n5\n6", pairs=False, counted=True).piles == [5, 6]
    assert read_queries("2 5 6", pairs=False, counted=True).piles == [5, 6]
    with pytest.raises(InputError, match="count on line 1 is 3"):
        read_queries("3\n5\n6", pairs=False, counted=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("20 7\n24 7", "Line 1: There are 2 numbers where one"),
        ("20,700\n24,700", "Line 1: “20,700” may be one number or several"),
        ("n,k\n20,700", "Line 1: The columns are pairs"),
    ],
)
def test_pairs_are_not_taken_for_single_numbers(text, cause):
    with pytest.raises(InputError, match=cause):
        read_queries(text, pairs=False)


def test_a_first_pair_that_looks_like_thousands_is_a_pair():
    assert pairs_in("1,500\t500\n23\t2") == [(1500, 500), (23, 2)]


def test_a_title_with_digits_is_noted():
    queries = read_queries("l2 3\n\n23 2\n\n4 3", pairs=True)
    assert list(map(str, queries.notes)) == ["Line 1, “l2 3”, was read as a title."]
    assert list(queries.lines) == [3, 5]


def test_the_last_of_many_titles_with_digits_is_noted_even_above_a_plain_title():
    queries = read_positions("Week 1\n" * 5 + "l2 3\nPiles\n4 3")
    assert str(queries.notes[-1]) == "Line 6, “l2 3”, was read as a title."


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "MAX_FILE_LINES"])
def test_input_past_a_limit_is_refused(monkeypatch, limit):
    monkeypatch.setattr(encodings, limit, 10)
    with pytest.raises(InputError, match="limit"):
        pairs_in("1 2\n" * 11)


@pytest.mark.parametrize(("query", "times"), [("1 2\n", 2_000_001), ("1 2 ", 3_000_000)])
def test_too_many_queries_are_refused(query, times):
    with pytest.raises(InputError, match="limit of 2,000,000 queries"):
        pairs_in(query * times)


NUMBERS = st.integers(0, 2000) | st.integers(0, 10**100)


ROWS = [f"{{}}{end}{mark}{{}}{end}" for mark in " ,;\t" for end in ("", ".0", ".00")] + [
    "{},0;{},00",
    "{}\t{},0",
]


@given(st.lists(st.tuples(NUMBERS, NUMBERS), min_size=2), st.sampled_from(ROWS), st.booleans())
def test_the_fast_and_the_slow_path_read_the_same(pairs, row, counted):
    lines = [str(len(pairs))] * counted + [row.format(*pair) for pair in pairs]
    fast, slow = (read_queries(gap.join(lines), pairs=True) for gap in ("\n", "\n\n"))
    # Only the fast path gives the lines as a range.
    assert (type(fast.lines), type(slow.lines)) == (range, list)
    for queries in (fast, slow):
        assert list(zip(queries.piles, queries.ks, strict=True)) == pairs
    assert [2 * line - 1 for line in fast.lines] == slow.lines


PIECES = [
    *"0123456789 \n\n\r\t,;|\"'=#.-+^eEnkm²٣\u00a0\0",
    "000",
    "sep=;",
    "n,k\n",
    "id,n\n",
    "12 3\n",
    "E+18",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=20).map("".join)


@settings(max_examples=800)
@given(st.binary() | st.text() | TEXTS | st.binary().map(b"\xff\xfe".__add__), st.booleans(), st.booleans())
def test_any_file_is_read_or_refused_with_the_engines_error(source, pairs, counted):
    with contextlib.suppress(InputError):
        queries = read_queries(source, pairs=pairs, counted=counted)
        assert len(queries.piles) == len(queries.lines) == len(queries.ks if pairs else queries.piles)
        assert all(0 <= number <= 10**100 for number in [*queries.piles, *(queries.ks or ())])


def test_a_judges_pairs_are_not_read_as_thousands():
    with pytest.raises(InputError, match="Line 2: “10 100” may be one number or several"):
        read_queries("2\n10 100\n20 300", pairs=False)
