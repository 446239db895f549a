import contextlib
from math import isqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laststone.engine import InputError, Rules, parse_number, solve
from laststone.engine.parsing.numbers import parse_number_list
from laststone.engine.parsing.takes import TakesFamily, parse_takes
from laststone.engine.takes.primes import is_prime, primes_up_to


@pytest.mark.parametrize(
    "text",
    [
        *["1000000", "1,000,000", "1 000 000", "1\u202f000\u00a0000", "1_000_000", "1e6", "1E+6", "0.1e7"],
        *["10^6", "10**6", " 10 ^ 6 ", "１０＾６", "2*5*10^5", "2×500,000", "10^7-9e6", "(9+1)^(2*3)"],
    ],
)
def test_forms_of_a_million(text):
    assert parse_number(text) == 1_000_000


def test_numbers_are_exact_up_to_the_limit():
    assert parse_number("1e30") == 10**30
    assert parse_number("10^100") == parse_number(f"{10**100:,}") == 10**100
    assert parse_number("2^3^2") == 512


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[
            (text, "not a whole number")
            for text in ["2.5", "1,5", "1.000", "0,500", "1,0000", "1e-1", "2^(1-2)"]
        ],
        *[(text, "too large") for text in ["9^9^9", "10^100+1", "1e101", "1e99999999", "9" * 9000]],
        *[(text, "negative") for text in ["-3", "2-3", "−1"]],
        ("2·5", "does not belong"),
        ("10⁶", "superscript"),
        ("", "Type a number"),
        ("ten", "not a number"),
        ("12 34", "“34” at character 4"),
        ("10^", "missing at the end"),
        ("½", "not a number"),
        ("(" * 1000 + "1" + ")" * 1000, "nested"),
        ("1^" * 1000 + "1", "nested"),
        ("1+" * 200_000, "longer than"),
    ],
    ids=lambda value: value[:20],
)
def test_refused_numbers_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_number(text)


@pytest.mark.parametrize(
    ("texts", "canonical"),
    [
        (["1,2,7", "{1, 2, 7}", "[1,2,7]", "1 2 7", "1;2;7", "1、2、7", "７，２，１，１", "1-2 7"], "1,2,7"),
        (["1..10", "1-10", "1 - 10", "1–10", "1 TO 10", "1..4,3..10", "1..11-1"], "1..10"),
        (["1,2,10^9", "1,2,10^9+1-1"], "1,2,1000000000"),
        (["10^9-1"], "999999999"),
        (["ANY", "3,any,primes"], "any"),
        (["1,primes", "Primes 2 3 1"], "1..3,primes"),
        (["powers of 2", "1,2,powers of 2", "powers of 4, powers of 2"], "powers of 2"),
    ],
)
def test_forms_of_takes(texts, canonical):
    expected = parse_takes(canonical)
    for text in texts:
        assert parse_takes(text) == expected
    assert parse_takes(str(expected)) == expected


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("squares", [1, 4, 9, 16, 25]),
        ("primes", [2, 3, 5, 7, 11]),
        ("fibonacci", [1, 2, 3, 5, 8]),
        ("factorials", [1, 2, 6, 24, 120]),
        ("powers of 3", [1, 3, 9, 27, 81]),
        ("4,squares,primes", [1, 2, 3, 4, 5]),
    ],
)
def test_endless_sets(text, first):
    takes = parse_takes(text)
    assert takes.first(5) == first
    assert [take for take in range(-2, first[-1] + 1) if take in takes] == first
    assert [take for a, b in takes.spans_up_to(first[-1]) for take in range(a, b + 1)] == first
    assert takes.at_most(first[-1] - 1) == first[-2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0,1", "take of 0"),
        ("3..1", "backwards"),
        ("1,2,1,000", "starts with a zero"),
        ("1..1,000", "starts with a zero"),
        ("1, -2", "negative"),
        ("1 -2", "negative"),
        ("1,2.5", "not a whole number"),
        (" ", "at least one take"),
        ("{1,2", "“}” is missing"),
        ("1..", "missing at the end"),
        ("1..2..3", "does not belong"),
        ("cakes", "“cakes” is not a take"),
        ("powers of 1", "base of 2"),
        ("1,2,k", "k has no value"),
        (",".join(map(str, range(1, 1002))), "At most 1000"),
    ],
    ids=lambda value: value[:20],
)
def test_refused_takes_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_takes(text)


@pytest.mark.parametrize(
    ("text", "at_five"),
    [("1,2,k", "1,2,5"), ("1..k", "1..5"), ("k,k+1,2k", "5,6,10"), ("k-1,k", "4,5"), ("2 k", "2,5")],
)
def test_takes_with_k(text, at_five):
    assert TakesFamily(text).at(5) == parse_takes(at_five)


def test_a_comma_separates_piles():
    assert parse_number_list("3,4 10^18") == (3, 4, 10**18)
    with pytest.raises(InputError, match="starts with a zero"):
        parse_number_list("1,000")


@pytest.mark.parametrize("takes", [[], [0], [1.5], [10**100 + 1], range(1, 10**9, 2), range(5)])
def test_rules_refuse_bad_takes(takes):
    with pytest.raises(InputError):
        Rules(takes)


PIECES = [*"0123456789 ,;.-+*^_(){}[]ek–²½٣İ", "..", "10", "any", "powers of", "primes", " to ", "1e99"]


@settings(max_examples=600)
@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=12).map("".join)))
def test_any_text_is_answered_or_refused_with_the_engines_error(text):
    with contextlib.suppress(InputError):
        assert 0 <= parse_number(text) <= 10**100
    with contextlib.suppress(InputError):
        assert min(parse_number_list(text)) >= 0
    with contextlib.suppress(InputError):
        assert TakesFamily(text).at(4).smallest >= 1


@pytest.mark.parametrize(
    "call",
    [lambda: Rules(3), lambda: Rules(b"1,2"), lambda: solve("1..3", (4,)), lambda: solve(Rules("1"), b"14")],
)
def test_arguments_of_the_wrong_kind_are_refused(call):
    with pytest.raises(InputError):
        call()


def test_the_sieve_agrees_with_trial_division():
    for limit in (0, 2, 7, 8, 9, 2047, 2048, 9000):
        expected = [n for n in range(2, limit + 1) if all(n % d for d in range(2, isqrt(n) + 1))]
        assert list(primes_up_to(limit)) == list(filter(is_prime, range(limit + 1))) == expected
