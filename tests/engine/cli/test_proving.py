"""`check` with no end to its range."""

import json
import shlex

import pytest

from laststone.engine.cli.main import main

RULE = "n%3==0 if k%3!=0 else n%(k+1)%3==0 and n%(k+1)!=k"


def check(capsys, rule, options):
    status = main(["check", rule, *shlex.split(options)])
    return status, *capsys.readouterr()


@pytest.mark.parametrize(
    ("rule", "options", "words"),
    [
        (RULE, "--take 1,2,k --k 3.. --to all", "Proved for every n, and every k from 3."),
        (RULE, "--take 1,2,k --to ALL", "Proved for every n, and every k from 1."),
        ("multiples of k+1", "--game bash --k 1..", "Proved for every n, and every k from 1."),
        (
            "multiples of 3",
            "--take 1,2,k --k '4..40 step 3' --to all",
            "Proved for every n, at each of these k.",
        ),
        ("n%3=0", "--take 'powers of 2' --to all", "Proved for every n."),
        ("n%13 in {0,7}", "--take 1..5 --twist no-repeat --to all", "Proved for every n."),
        ("n & 3 = 0", "--take 1..3 --to all", "Proved for every n."),
        ("n mod 4 = 1", "--take 1..3 --misere --to all", "Proved for every n."),
    ],
)
def test_a_true_rule_is_proved(capsys, rule, options, words):
    status, out, _ = check(capsys, rule, options)
    assert (status, out.splitlines()[-1]) == (0, words)
    assert json.loads(check(capsys, rule, f"{options} --json")[1])["proved"] is True


@pytest.mark.parametrize(
    ("rule", "options", "example"),
    [
        ("n%3==0", "--take 1,2,k --k 4..", {"k": 6, "n": 6, "outcome": "win"}),
        ("n%3==0", "--take 1,2,3e12", {"n": 3 * 10**12, "outcome": "win"}),
        ("n%(k+1)==0 and k!=10^9", "--take 1..k --k 1..", {"k": 10**9, "n": 0, "outcome": "loss"}),
        ("n%5==0", "--take squares", {"n": 2, "outcome": "loss"}),
    ],
)
def test_a_false_rule_gets_a_true_counterexample(capsys, rule, options, example):
    status, out, _ = check(capsys, rule, f"{options} --to all --json")
    assert (status, json.loads(out)["counterexample"]) == (1, example)


@pytest.mark.parametrize(
    ("rule", "options", "reason"),
    [
        ("n*n%3=0", "--take 1,2", "Not known"),
        ("n + 1 is a power of 2", "--take 1..n/2", "No period"),
        ("n%(k*k+1)=0", "--take 1..k^2 --k 1..", "Not known"),
    ],
)
def test_what_cannot_be_proved_is_tested_on_a_range_and_not_known(capsys, rule, options, reason):
    status, out, err = check(capsys, rule, f"{options} --to all --json")
    assert (status, out) == (3, "")
    assert reason in err
    assert "holds for the range checked" in err


def test_endless_values_of_k_need_every_pile(capsys):
    status, _, err = check(capsys, "n%3=0", "--take 1,2,k --k 3.. --to 50")
    assert status == 2
    assert "--to all" in err


@pytest.mark.parametrize(
    ("rule", "options", "n"),
    [
        ("n%5==0", "--take 1..4,400 --twist no-repeat", 400),
        ("n==0", "--take 1..400 --twist overshoot", 401),
        ("n<400", "--take 400 --twist rows", 1199),
        ("n%2==0", "--take 1,20000 --twist overshoot", 2),
        ("n in {0, 1, 2, 3, 4}", "--game fibonacci-nim --k 3", 6),
    ],
)
def test_the_range_reaches_past_the_largest_take_with_any_twist(capsys, rule, options, n):
    status, out, _ = check(capsys, rule, f"{options} --json")
    assert (status, json.loads(out)["counterexample"]["n"]) == (1, n)


@pytest.mark.parametrize(
    ("rule", "options", "last", "unplayed"),
    [
        ("n%3==0", "--take 1,2,k --k 1e9", 10_000, 10**9),
        ("n%(k+1)==0", "--take 1..k --k 1e20", 10_000, 10_001),
        ("n%2==0 or n^5<0", "--take 1,10^7+1", 10**6, 10**7 + 1),
        ("n%5==0", "--take 1..4,10^6 --twist no-repeat", 10_000, 10**6),
    ],
)
def test_a_take_out_of_reach_is_named_and_not_waited_for(capsys, rule, options, last, unplayed):
    answer = json.loads(check(capsys, rule, f"{options} --json")[1])
    assert (answer["checked"]["n"]["to"], answer["unplayed_take"]) == (last, unplayed)


def test_a_proof_keeps_a_named_games_own_k(capsys):
    assert check(capsys, "n%4==0", "--game bash --to all")[1].endswith("Proved for every n.\n")


def test_a_mistake_in_the_takes_is_pointed_out_as_it_is_without_a_proof(cli):
    command = "check n=0 --take 1,x"
    assert cli(f"{command} --to all") == cli(command)
    assert "--take: “x” is not a take" in cli(command)[2]
