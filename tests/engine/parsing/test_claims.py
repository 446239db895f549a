"""Typed rules: their meaning against Python's own, their mistakes, and the `check` command."""

import json
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from laststone.engine import Rules
from laststone.engine.cli.main import main
from laststone.engine.core.errors import TextError
from laststone.engine.explore.checking import check
from laststone.engine.explore.layout import Scope
from laststone.engine.parsing.claims import parse_claim
from laststone.engine.parsing.k_values import parse_k_values, size_of
from laststone.engine.parsing.rules.many_numbers import ManyNumbers, OneAtATime
from laststone.engine.pictures.pile import STONES
from laststone.engine.rulesets.findings import findings_for
from laststone.engine.rulesets.pictures import picture_for
from tests.engine.explore.counterexamples import check_game
from tests.oracle import Oracle

RIGHT_RULE = "(k mod 3 != 0 and n mod 3 = 0) or (k mod 3 = 0 and n mod (k+1) mod 3 = 0 and n mod (k+1) != k)"


def spaced(*parts):
    return st.tuples(*parts).map(" ".join)


SUMS = st.recursive(
    st.sampled_from(["n", "n", "k", "0", "1", "2", "7", str(2**31), str(2**61), str(10**19)]),
    lambda inner: (
        spaced(inner, st.sampled_from(["+", "-", "*", "//", "%"]), inner)
        | inner.map("({})".format)
        | inner.map("-{}".format)
        | inner.map("({})**2".format)
    ),
    max_leaves=4,
)
COMPARISON = st.sampled_from(["==", "!=", "<", "<=", ">", ">="])
CONDITIONS = st.recursive(
    spaced(SUMS, COMPARISON, SUMS)
    | spaced(SUMS, COMPARISON, SUMS, COMPARISON, SUMS)
    | spaced(SUMS, st.sampled_from(["in {0, 2}", "not in {1, k}"])),
    lambda inner: (
        spaced(inner, st.sampled_from(["and", "or"]), inner)
        | inner.map("({})".format)
        | inner.map("not {}".format)
    ),
    max_leaves=3,
)


@settings(max_examples=150)
@given(CONDITIONS)
def test_a_rule_means_what_python_means_one_at_a_time_and_all_at_once(text):
    try:
        claim = parse_claim(text, ("n", "k"))
    except TextError as error:
        if "divides by zero" in str(error) or "too large" in str(error):
            reject()
        raise
    answers = []
    for n in range(12):
        try:
            answers.append(eval(text, {"n": n, "k": 5}))
        except ZeroDivisionError:
            with pytest.raises(TextError, match="divides by zero"):
                claim({"n": n, "k": 5})
            answers.append(None)
        else:
            assert claim({"n": n, "k": 5}) is answers[-1]
    # Where NumPy might be wrong it may decline. The next test shows that it does not always.
    with suppress(OneAtATime):
        assert all_at_once(claim) == answers


def all_at_once(claim):
    said = claim({"n": ManyNumbers.of(range(12)), "k": 5})
    return np.broadcast_to(getattr(said, "values", said), 12).tolist()


@pytest.mark.parametrize(
    "text",
    [
        "n % 3 == 0",
        "n * n // 7 > k",
        "n**2 < 50",
        "2 < n <= k",
        "n in {1, k}",
        "not n > 3 or n > 8 and n != 10",
    ],
)
def test_ordinary_rules_are_worked_out_all_at_once(text):
    assert all_at_once(parse_claim(text, ("n", "k"))) == [eval(text, {"n": n, "k": 5}) for n in range(12)]


@pytest.mark.parametrize(
    "text",
    [
        "N MOD 3 = 0",
        "ｎ％３＝０",
        "n div 3 * 3 = n",
        "n mod 3 ≠ 1 && n mod 3 ≠ 2",
        "n = 0 || n mod 3 ≤ 0",
        "2n mod 6 = 0",
        "n -3*(n//3) = 0",
        "n^3 mod 9 = 0",
        "(2^n - 1) mod 7 = 0",
        "(n + 10^150 - 1) mod 3 = 0",
        "n = 0 or n^40 mod 3 = 0 div n",
        "(" * 49 + "n" + ")" * 49 + " mod 3 = 0",
    ],
)
def test_ways_to_write_one_rule(text):
    claim = parse_claim(text, ("n",))
    assert check_game(claim, Rules("1,2"), 200, STONES) is None
    assert check_game(claim, Rules("1,2,30"), 200, STONES).spot.numbers == (30,)


@pytest.mark.parametrize(
    ("text", "cause", "offset"),
    [
        ("", "Type a rule", 0),
        ("n mod", "missing at the end", 5),
        ("n mod 3", "not a condition", 0),
        ("n mod 3 = 0 or 1", "“1” is a number", 15),
        ("not n", "not a condition", 4),
        ("print(n)", "“print” has no value", 0),
        ("n = k", "can use n.", 4),
        ("n / 2 = 1", "div or mod", 2),
        ("n in {1, 2", "“}” is missing", 10),
        ("n = = 2", "does not belong", 4),
        ("n = 2.5", "not a whole number", 4),
        ("n < 0 and n = 9^9^9", "10^200", 14),
        ("n = 1 div 0", "divides by zero", 4),
        ("(" * 900 + "n=1" + ")" * 900, "nested more than 50", 50),
        ("-" * 900 + "n=1", "nested more than 50", 50),
        ("n=1 or " * 400 + "n=2", "at most 2000 characters", 2000),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_pointed_at(text, cause, offset):
    with pytest.raises(TextError) as caught:
        parse_claim(text, ("n",))
    assert cause in str(caught.value)
    assert caught.value.offset == offset


@settings(max_examples=40)
@given(
    st.sets(st.integers(1, 9), min_size=1, max_size=3), st.booleans(), st.integers(2, 6), st.integers(0, 1)
)
def test_the_first_counterexample_agrees_with_search(takes, misere, modulus, remainder):
    rules, oracle = Rules(takes, misere=misere), Oracle(takes, misere)
    found = check_game(parse_claim(f"n mod {modulus} = {remainder}", ("n",)), rules, 90, STONES)
    wrong = [(n,) for n in range(91) if oracle.is_losing((n,)) != (n % modulus == remainder)]
    assert ([found.spot.numbers] if found else []) == wrong[:1]
    claim = parse_claim(f"(a - b) mod {modulus} = 0", ("a", "b"))
    found = check(claim, Scope(findings_for(rules), STONES, ("a", "b")), 12, lambda _: None).counterexample
    pairs = [(a, b) for b in range(13) for a in range(13)]
    wrong = [(a, b) for a, b in pairs if oracle.is_losing((a, b)) != ((a - b) % modulus == 0)]
    assert ([found.spot.numbers] if found else []) == wrong[:1]


def test_in_a_counting_game_n_is_the_count():
    claim = parse_claim("n mod 11 = 1", ("n",))
    assert check_game(claim, Rules("1..10"), 100, picture_for("count", (100,))) is None


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("7", [7]),
        ("3..5", [3, 4, 5]),
        ("3-5", [3, 4, 5]),
        ("10 TO 21 Step 5", [10, 15, 20]),
        ("1,000", [1000]),
    ],
)
def test_values_of_k(text, values):
    assert list(parse_k_values(text)) == values
    assert size_of(parse_k_values(text)) == len(values)


def run_check(capsys, *arguments):
    status = main(["check", *arguments])
    return status, *capsys.readouterr()


def test_check_answers_in_json_and_in_words(capsys):
    wrong = "n mod 3 = 0", "--take", "1,2,k", "--k", "3..100"
    status, out, _ = run_check(capsys, *wrong, "--json")
    assert (status, json.loads(out)) == (
        1,
        {"holds": False, "counterexample": {"k": 3, "n": 3, "outcome": "win"}, "read_as": "n mod 3 is 0"},
    )
    assert "k = 3, n = 3: your rule says losing, but it is winning. Take 3" in run_check(capsys, *wrong)[1]
    assert run_check(capsys, RIGHT_RULE, "--take", "1,2,k", "--k", "1..100")[1].splitlines()[::2] == [
        "Takes: 1,2 at k = 1; 1,2,100 at k = 100.",
        "It holds for the range checked: n from 0 to 10,000, and k from 1 to 100.",
    ]
    status, out, _ = run_check(capsys, "n mod 3 = 1", "--take", "1,2", "--misere", "--to", "50", "--json")
    assert (status, json.loads(out)["checked"]) == (0, {"n": {"from": 0, "to": 50}})
    status, out, _ = run_check(capsys, "n mod 3 = 0", "--take", "1,2,300000", "--to", "10^6", "--json")
    assert json.loads(out)["counterexample"] == {"n": 300_000, "outcome": "win"}


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["6 mod n = 0", "--take", "1"], 2, "At n = 0: “6 mod n” divides by zero"),
        (["n = 0", "--take", "1,k"], 2, "k has no value"),
        (["n = 0", "--take", "k-1", "--k", "1..3"], 2, "At k = 1: “k-1” allows a take of 0"),
        (["n = 0", "--take", "k", "--k", "5..3"], 2, "runs backwards"),
        (["n = 0", "--take", "k", "--k", "3..5 step 0"], 2, "step must be at least 1"),
        (["n = 0", "--take", "1", "--to", "10^18"], 3, "at most 200,000,000 positions"),
        (["n = 0", "--take", "k", "--k", "1..10^6", "--to", "1"], 3, "at most 100,000 values of k"),
    ],
)
def test_check_refuses_by_cause(capsys, arguments, status, cause):
    answer = run_check(capsys, *arguments)
    assert answer[:2] == (status, "")
    assert cause in answer[2]


def test_an_implied_product_binds_before_mod():
    assert main(["check", "n mod 2k < k", "--take", "k", "--k", "1..20"]) == 0
