"""What each form of rule means, how it is said to have been read, and the rule of every named game."""

from decimal import Decimal, localcontext
from fractions import Fraction
from itertools import product
from math import floor, gcd

import pytest

from laststone.engine.core.errors import TextError
from laststone.engine.explore.checking import check
from laststone.engine.explore.layout import Scope
from laststone.engine.parsing.claims import letters_for, parse_claim
from laststone.engine.parsing.rules.many_numbers import ManyNumbers
from laststone.engine.parsing.rules.reader import RuleReader
from laststone.engine.parsing.rules.terms import UnclearError
from laststone.engine.parsing.tokens import Tokens
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.findings import findings_for
from tests.oracle import loses

TOP = 50


def members(text, **options):
    claim = parse_claim(text, ("n",), **options)
    return [n for n in range(TOP) if claim({"n": n})]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("the 4 times table|4的倍数|n是4的倍数|4 divides n|!(n & 3)|n & 3 == 0|4 8 12", range(0, TOP, 4)),
        ("start at 1 and add 3|One more than a multiple of 3|it goes up in 3s from 1", range(1, TOP, 3)),
        ("40, 44, 48, ...|40 44 48|start at 40 and add 4|n in {40, 44, 48, …}", [40, 44, 48]),
        ("7, 11, 15, etc.|n is 7, 11, 15 and so on", range(7, TOP, 4)),
        ("4, 8, 12, ..., 20|4, 8, 12 ... 20|20, 16, 12|start at 20 and take away 4", range(0, 21, 4)),
        ("4, 8, 16, ...", [4, 8, 16, 32]),
        ("1, 3, 7, 15|n + 1 is a power of 2|one less than a power of two|2的幂减1", [0, 1, 3, 7, 15, 31]),
        ("n + 1 is a square|n + 1 是平方数", [0, 3, 8, 15, 24, 35, 48]),
        ("n is a prime|primes|2 3 5 7 11", [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47]),
        ("n is a Fibonacci number|1, 1, 2, 3, 5, ...", [0, 1, 2, 3, 5, 8, 13, 21, 34]),
        ("3, 5, 8, 13", [3, 5, 8, 13, 21, 34]),
        ("n divides 12|12 is a multiple of n", [1, 2, 3, 4, 6, 12]),
        ("1 or 2 more than a multiple of 22", [1, 2, 23, 24, 45, 46]),
        ("multiples of 20, and 3 more than those|3, 20, 23, 40", [0, 3, 20, 23, 40, 43]),
        ("!n|n is less than 1|!(n > 0)", [0]),
        ("n = 二十一|n is 21.", [21]),
    ],
)
def test_forms_for_one_number(texts, expected):
    for text in texts.split("|"):
        assert members(text) == list(expected), text


def test_a_list_that_ends_with_the_view_goes_on():
    for text in ("4, 8, 12, ..., 20", "20, 16, 12"):
        assert members(text, last_in_view=20) == members(text, last_in_view=22) == [*range(0, TOP, 4)]
        assert members(text, last_in_view=24) == [*range(0, 21, 4)]


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("a xor b xor c", lambda a, b, c: a ^ b ^ c),
        ("nim sum", lambda a, b, c: a ^ b ^ c),
        ("a + 1 xor b & c - 2", lambda a, b, c: a + 1 ^ b & c - 2),
        ("abs(a - b) + min(a, b, c) * max(b, 3)", lambda a, b, c: abs(a - b) + min(a, b, c) * max(b, 3)),
        ("max(a, b) - 2 min(a, b)", lambda a, b, c: max(a, b) - 2 * min(a, b)),
        ("c mod 3max(b, 1) + 2 abs(a - b)^2", lambda a, b, c: c % (3 * max(b, 1)) + 2 * abs(a - b) ** 2),
        ("gcd(a, b)", lambda a, b, c: gcd(a, b)),
        ("floor(1.1 * (a - 10b) / 3)", lambda a, b, c: floor(Fraction(11, 30) * (a - 10 * b))),
    ],
)
def test_numbers_mean_what_python_means(text, meaning):
    rule = parse_claim(text, letters_for(3), nim_value=True)
    for a, b, c in product(range(7), repeat=3):
        assert rule({"a": a, "b": b, "c": c}) == meaning(a, b, c)


def test_bits_and_sizes_are_worked_out_all_at_once():
    rule = parse_claim("abs(n - 9) xor min(n, 5) & -max(n, 2)", ("n",), nim_value=True)
    said = rule({"n": ManyNumbers.of(range(TOP))})
    assert said.values.tolist() == [abs(n - 9) ^ min(n, 5) & -max(n, 2) for n in range(TOP)]
    assert said.bound >= max(map(abs, said.values))


@pytest.mark.parametrize("n", [0, 1, 55, -55, 10**18 + 7, 10**90])
def test_the_golden_ratio_is_exact(n):
    with localcontext(prec=300):
        phi = (1 + Decimal(5).sqrt()) / 2
        expected = [floor(phi * n), floor(phi * phi * n), floor(n / phi), floor(n - phi)]
    texts = ["floor(phi * n)", "floor(phi^2 * n)", "floor(n / φ)", "floor(n - phi)"]
    assert [parse_claim(text, ("n",), nim_value=True)({"n": n}) for text in texts] == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("4 8 12", "n is one of 0, 4, 8, 12 and so on"),
        ("40, 44, 48, ...", "n is one of 40, 44, 48, 52 and so on"),
        ("比3的倍数多1", "n is 1 more than a multiple of 3"),
        ("n%2k<k", "n mod (2 * k) is less than k"),
        ("n=1 or n>5 and n!=7", "n is 1 or (n is more than 5 and n is not 7)"),
        ("n & 3 == 0", "n & 3 is 0"),
    ],
)
def test_the_reading_is_said_in_words(text, words):
    assert str(parse_claim(text, ("n", "k")).reading) == f"Read as: {words}."


def test_the_longest_rules_can_be_said():
    for text in ("n=1||" * 399 + "n=2", "n+" * 990 + "1=2", "(" * 49 + "n=1" + ")" * 49):
        assert str(parse_claim(text, ("n",)).reading).count("1") >= 1
    with pytest.raises(TextError, match="nested"):
        parse_claim("1 more than " * 160 + "n", ("n",))


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("The 3 times table and one more", [1, 4, 7], [0, 1, 3]),
        ("multiples of 3 + 1", [0, 4, 8], [1, 4, 7]),
    ],
)
def test_two_meanings_are_both_offered_and_can_be_typed_back(text, one, other):
    with pytest.raises(UnclearError) as caught:
        members(text)
    offered = caught.value.message.arguments
    assert (members(offered["one"])[:3], members(offered["other"])[:3]) == (one, other)


@pytest.mark.parametrize(
    ("text", "piles", "cause"),
    [
        ("1.5 3 4.5", 1, "not a whole number"),
        ("phi的幂", 1, "not a whole number"),
        ("n = phi", 1, "inside floor"),
        ("n = floor(phi * n mod 2)", 1, "not a whole number"),
        ("n = floor(phi^1e9)", 1, "too large"),
        ("n = floor(1 / (phi - phi))", 1, "divides by zero"),
        ("n = min(n)", 1, "“,” is missing"),
        ("!n % 3", 1, "not a condition"),
        ("n = 4!", 1, "does not belong"),
        ("0, 2", 1, "not clear how"),
        ("start at 1 and add 0", 1, "not clear how"),
        ("the two piles are the same", 3, "does not belong"),
        ("a xor b xor c = 0", 2, "“c” has no value"),
    ],
)
def test_what_cannot_be_read_is_refused(text, piles, cause):
    with pytest.raises(TextError, match=cause):
        parse_claim(text, letters_for(piles))


def test_any_letters_can_be_read_from_the_middle_of_a_text():
    tokens = Tokens("a - 2s*b, b if s divides a and a>0; and more")
    reader = RuleReader(tokens, ("a", "b", "s"))
    first, _, second, _ = reader.read_number(), tokens.expect(","), reader.read_number(), tokens.expect("if")
    values = {"a": 30, "b": 2, "s": 5}
    assert [term.evaluate(values) for term in (first, second, reader.read_condition())] == [10, 2, True]
    assert tokens.peek().text == ";"


WYTHOFF = "min(a, b) = floor(phi * abs(a - b))"
RULES = {
    "bash": "the 4 times table",
    "bash-misere": "one more than a multiple of 3",
    "count-to-100": "1, 12, 23",
    "dont-say-21": "multiples of 4",
    "race-to-20": "start at 2 and add 3",
    "got-it": "n mod 5 = 3",
    "1-2-k": "0, 3, 7, 10, 14",
    "nim": "a xor b xor c = 0",
    "nim-misere": "a xor b xor c = (1 if max(a, b, c) <= 1 else 0)",
    "wythoff": WYTHOFF,
    "last-biscuit": WYTHOFF,
    "daisy": "n = 0 or n >= 3",
    "kayles": "n = 0",
    "dawsons-kayles": "n in {0, 1, 15, 35} or n mod 34 in {5, 9, 21, 25, 29}",
    "fibonacci-nim": "n is a Fibonacci number",
    "dudeney-37": "4 or 11 more than a multiple of 13",
    "at-most-half": "n + 1 is a power of 2",
    "divisors": "n = 0 or n is odd",
    "reach-100": "n mod 11 in {1, 2}",
    "each-pile": "a mod 3 = (b mod 7 mod 2 if b mod 7 < 4 else 2 + b mod 7 mod 2)",
    "own": "n mod 7 in {0, 2}",
    "knight": "a mod 4 < 2 and b mod 4 < 2",
    "euclid": "a * b = 0 or (a != b and max(a, b) <= floor(phi * min(a, b)))",
    "pass-the-stones": "abs(a - b) <= 1",
    "three-stairs": "a = c",
    "take-or-split": "a = b",
    "multiply": "n = 0 or 4 <= n <= 6 or 56 <= n <= 111 or n >= 1000",
    # Nobody knows a rule for these three, so only their first losing piles can be stated.
    "subtract-a-square": "n in {0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44, 52, 57}",
    "subtract-a-prime": "n in {0, 1, 9, 10, 25, 34, 35, 49, 55}",
    "split-unevenly": "n in {0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53}",
}


@pytest.mark.parametrize("game", [name for name in VARIANTS if name != "invent"])
def test_the_rule_of_every_named_game_can_be_stated(game):
    setup = VARIANTS[game].set_up()
    letters, picture = letters_for(len(setup.start)), setup.picture
    rule, last = parse_claim(RULES[game], letters), {1: 60, 2: 25, 3: 8}[len(letters)]
    scope = Scope(findings_for(setup.rules), picture, letters)
    assert check(rule, scope, last, lambda _: None).counterexample is None
    for position in product(range(10 if len(letters) == 1 else 4), repeat=len(letters)):
        assert rule(dict(zip(letters, map(picture.numbering.shown, position), strict=True))) == loses(
            setup.rules, position
        )
