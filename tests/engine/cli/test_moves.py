"""`--moves`, and the named games that are written moves."""

import io
import json

import pytest

from tests.engine.cli.test_check import answer, run

PASS = "--moves 'a,b -> a-2i,b+i; a,b -> a+i,b-2i'"
TAKES = "--moves 'n -> n-2; n -> n-i for i in 4, 7'"


def test_a_move_is_the_position_that_it_leaves(capsys):
    found = answer(capsys, f"solve 9 3 {PASS}")
    assert (found["winning_move_count"], found["winning_moves"]) == (1, [{"to": [5, 5]}])
    assert found["moves"] == "a, b -> a - 2i, b + i; a, b -> a + i, b - 2i"
    assert answer(capsys, "solve 2 8 --game split-unevenly")["winning_moves"] == [{"to": [2, 1, 7]}]
    assert answer(capsys, "solve 1 --game multiply --k 162")["winning_moves"] == [{"to": [9]}]


def test_a_table_starts_where_it_is_told_to(capsys):
    assert run(capsys, "table --moves 'n -> 2n if n < k' --k 4 --from 1 --to 5 --losing")[:2] == (
        0,
        "1\n4\n5\n",
    )


def test_rules_are_checked(capsys):
    assert answer(capsys, f"check 'abs(a - b) <= 1' {PASS}")["holds"]
    assert answer(capsys, "check 'n mod 5' --nim-values --moves 'n -> n-i if i <= k' --k 4 --to 99")["holds"]


@pytest.mark.parametrize("command", ["period", "period --misere", "rule", "check 'n mod 3 = 0' --to all"])
def test_written_takes_have_the_proofs_of_typed_ones(capsys, command):
    ours, theirs = (run(capsys, f"{command} {game} --json") for game in (TAKES, "--take 2,4,7"))
    assert (ours[0], json.loads(ours[1])) == (theirs[0], json.loads(theirs[1]))


@pytest.mark.parametrize(
    ("options", "queries", "answers"),
    [
        (f"{PASS} --piles", "9 3\n4 4", "query,outcome,to\n1,win,5 5\n2,loss,\n"),
        ("--game multiply", "1 162\n1 17", "n,k,outcome,to\n1,162,win,9\n1,17,loss,\n"),
        ("--game multiply --k 17", "1\n2", "n,outcome,to\n1,loss,\n2,win,18\n"),
    ],
)
def test_batch(capsys, monkeypatch, options, queries, answers):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(queries.encode())))
    assert run(capsys, f"batch {options}")[:2] == (0, answers)


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("solve 1 2 --moves 'a,b -> b,a'", 2, "1, 2 → 2, 1 → 1, 2"),
        ("table --to 3 --moves 'n -> 2n if n < 9'", 2, "0 → 0"),
        ("check 'a = b' --moves 'a,b -> b,a'", 2, "go round for ever"),
        ("solve 3 --moves 'n -> n-1; n -> n-)'", 2, "n -> n-1; n -> n-)\n" + " " * 19 + "^"),
        ("solve 3 --moves ''", 2, "at least one move"),
        (f"solve 3 4 5 {PASS}", 2, "need 2 numbers (a, b), not 3"),
        ("solve 3 --moves 'n -> n-k'", 2, "give its value with --k"),
        (f"solve 3 {TAKES} --k 2", 2, "the moves do not use k"),
        (f"solve 3 {TAKES} --twist rows", 2, "cannot be combined"),
        (f"solve 3 {TAKES} --last 2", 2, "--last"),
        (f"period {PASS}", 2, "about one pile"),
        ("rule --game split-unevenly", 3, "only where every move takes a fixed amount"),
        ("solve 1 --moves 'n -> 2n'", 3, "10^100"),
    ],
)
def test_refusals_name_their_cause(capsys, line, status, cause):
    found, out, error = run(capsys, line)
    assert (found, out) == (status, "")
    assert cause in error
