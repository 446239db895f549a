"""`check` on several piles and on nim values, and proofs by a game's period."""

import json
import shlex

import pytest

from laststone.engine import Rules
from laststone.engine.cli.main import main
from laststone.engine.parsing.claims import parse_claim
from laststone.engine.rulesets.proved_rules import find_rule_of_game
from tests.oracle import Oracle


def run(capsys, line):
    status = main(shlex.split(line))
    return status, *capsys.readouterr()


def answer(capsys, line):
    return json.loads(run(capsys, f"{line} --json")[1])


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("'a xor b xor c = 0' --take any --piles 3 --to 9", "abc"),
        ("'a xor b xor c' --take any --piles 3 --to 9 --nim-values", "abc"),
        ("'(a - b) mod (k + 1) = 0' --take 1..k --k 1..5 --piles 2 --to 9", "kab"),
        ("'a mod (k + 1) xor b mod (k + 1)' --take 1..k --k 1..5 --piles 2 --to 9 --nim-values", "kab"),
        ("'min(a, b) = floor(phi * abs(a - b))' --game wythoff --to 60", "ab"),
        ("'a mod 2 = b mod 3' --take 1 --take 1,2 --to 20", "ab"),
        ("'(n mod 7) div 2' --take 2..5 --nim-values", "n"),
    ],
)
def test_a_true_rule_holds_on_a_range_of_each_letter(capsys, line, names):
    assert "".join(answer(capsys, f"check {line}")["checked"]) == names


@pytest.mark.parametrize(
    ("line", "example"),
    [
        ("'a xor b = 0' --take any --piles 3", {"a": 0, "b": 0, "c": 1, "outcome": "win"}),
        ("'a = b' --game wythoff", {"a": 1, "b": 1, "outcome": "win"}),
        ("'a + b' --take any --piles 2 --nim-values", {"a": 1, "b": 1, "outcome": "loss", "nim_value": 0}),
        ("n --game kayles --nim-values", {"n": 4, "outcome": "win", "nim_value": 1}),
        (
            "'n mod 3' --take 1,2,3e9 --nim-values --to all",
            {"n": 3 * 10**9, "outcome": "win", "nim_value": 3},
        ),
        ("'40, 44, 48, ...' --take 1..3 --to all", {"n": 0, "outcome": "loss"}),
        ("'n%3=0 and n!=3e20' --take 'powers of 2' --to all", {"n": 3 * 10**20, "outcome": "loss"}),
    ],
)
def test_a_counterexample_names_each_number(capsys, line, example):
    assert answer(capsys, f"check {line}")["counterexample"] == example


def test_three_piles_agree_with_search(capsys):
    oracle = Oracle([1, 3, 4], misere=True)
    found = answer(capsys, "check '(a + b + c) mod 2 = 1' --take 1,3,4 --misere --piles 3")["counterexample"]
    wrong = (
        (a, b, c)
        for c in range(9)
        for b in range(9)
        for a in range(9)
        if oracle.is_losing((a, b, c)) != (a + b + c) % 2
    )
    assert (found["a"], found["b"], found["c"]) == next(wrong)


def test_every_answer_says_how_the_rule_was_read(capsys):
    reading = "Read as: n is a multiple of 4."
    assert reading in run(capsys, "check 'the 4 times table' --take 1..3")[1]
    assert reading in run(capsys, "check 4的倍数 --take 1,2")[1]
    assert answer(capsys, "check 'multiples of 4' --take 1..3")["read_as"] == "n is a multiple of 4"
    assert "Read as: n is a Fib" in run(capsys, "check fibonacci --game fibonacci-nim --to all")[2]
    assert "read as starting at 0" in run(capsys, "check 'it goes up in 3s' --take 1,2 --misere")[1]
    assert "For XOR, write xor" in run(capsys, "check 'a ^ b = 0' --take any --piles 2 --to 9")[1]
    words = "a = 0, b = 0, c = 1: your rule says losing, but it is winning. Take 1 from c"
    assert words in run(capsys, "check 'a = b' --take any --piles 3")[1]


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("check 'n = 0' --take any --nim-values", 2, "A nim value is a number"),
        ("check n --take any --nim-values --misere", 2, "normal play"),
        ("check n --game fibonacci-nim --nim-values", 2, "no nim value"),
        ("check 'a + b' --game wythoff --nim-values", 2, "no nim value"),
        ("check 'n = 0' --game wythoff", 2, "can use a and b"),
        ("check 'a = b' --take any --piles 2 --to all", 3, "only for one pile"),
        ("check 'a = b' --take any --piles 3 --to 1e6", 3, "too large"),
        ("check 'a xor b = 0' --game nim", 2, "--piles 2 or"),
        ("rule --game fibonacci-nim", 3, "never repeats"),
        ("rule --game wythoff", 2, "one pile"),
    ],
)
def test_a_refusal_names_its_cause(capsys, line, status, cause):
    refused = run(capsys, line)
    assert refused[:2] == (status, "")
    assert cause in refused[2]


@pytest.mark.parametrize(
    "game",
    [
        "--take 'powers of 2'",
        "--take 1,primes --misere",
        "--take any",
        "--take 'multiples of 7' --misere",
        "--take odd",
        "--game dawsons-kayles",
        "--game dudeney-37",
        "--game divisors",
        "--game reach-100",
    ],
)
def test_the_rule_of_a_game_with_a_period_is_found_and_proved(capsys, game):
    rule = answer(capsys, f"rule {game}")["rule"]
    assert answer(capsys, f"check '{rule}' {game} --to all")["proved"]
    assert answer(capsys, f"check '{rule}' {game} --to 300")["holds"]
    assert "Proved for every n." in run(capsys, f"rule {game}")[1]


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("takes", ["powers of 4", "1,primes", "any", "multiples of 5", "2,7,12,...", "4,odd"])
def test_rules_and_code_for_endless_takes_agree_with_search(takes, misere):
    rules = Rules(takes, misere=misere)
    oracle, rule, names = Oracle(rules.takes.first(120), misere), find_rule_of_game(rules), {}
    exec(rule.python, names)
    claim, truth = parse_claim(rule.claim, ("n",)), [oracle.is_losing((n,)) for n in range(120)]
    assert [names["losing"](n) for n in range(120)] == [claim({"n": n}) for n in range(120)] == truth
    assert rule.cases[0].strip.tiles(40)


def test_nim_values_are_proved(capsys):
    assert answer(capsys, "check 'n mod 3' --take 'powers of 2' --nim-values --to all")["proved"]
    assert answer(capsys, "check '(n mod 7) div 2' --take 2..5 --nim-values --to all")["proved"]
