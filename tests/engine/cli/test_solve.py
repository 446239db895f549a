"""The `solve` command."""

import json

import pytest


def test_solve_in_words(cli):
    status, lines, _ = cli("solve 14 --take 1..3")
    assert (status, lines[1]) == (0, "The player to move wins. With best play the game lasts 7 moves.")
    assert "Take 2 and leave 12." in lines[2]
    assert cli("solve 1 1 1 --take any --misere")[1][1] == "The player to move loses."


def test_solve_in_json_counts_piles_from_one_and_lists_a_thousand_moves(cli):
    assert json.loads(cli("solve 3 4 5 --take any --json")[1][0])["winning_moves"] == [{"pile": 1, "take": 2}]
    answer = json.loads(cli("solve 2e9 --take 10^9..3e9 --json")[1][0])
    assert (answer["outcome"], answer["winning_move_count"]) == ("win", 10**9)
    assert answer["winning_moves"] == [{"pile": 1, "take": 10**9 + more} for more in range(1, 1001)]


def test_answers_say_what_was_read(cli):
    lines = cli("solve 5 8 --take [2,5]")[1]
    assert lines[0] == "Piles: 5, 8. Takes: 2, 5. The last move wins."
    assert "The nim values are 2, 0." in lines[2]
    assert cli("solve - --take any", "7\n" * 100)[1][0].startswith(f"Piles: {'7, ' * 11}7 and 88 more.")
    answer = json.loads(cli("solve - --take 1,2,k --k 6 --json", "1 2\n\t3")[1][0])
    assert (answer["piles"], answer["takes"]) == ([1, 2, 3], "1,2,6")


@pytest.mark.parametrize(
    ("options", "stdin", "piles"),
    [
        ("--counted", "2\n3 3", [3, 3]),
        ("--counted", "2 3 3", [3, 3]),
        ("", "2 3 3", [2, 3, 3]),
        ("", "3\n3 3", [3, 3, 3]),
        ("", "1\n1\n5", [1, 1, 5]),
    ],
)
def test_piles_on_standard_input(cli, options, stdin, piles):
    assert json.loads(cli(f"solve - --take any --json {options}", stdin)[1][0])["piles"] == piles


@pytest.mark.parametrize(
    ("command", "outcome", "moves"),
    [
        ("5 0 --take 1..4 --take 1..5", "loss", []),
        ("37 --game dudeney-37", "win", [[1, 4]]),
        ("4 --take 1..5 --twist no-repeat --last 4", "loss", []),
        ("3 --take 1..5 --twist overshoot", "win", [[1, 3], [1, 4], [1, 5]]),
        ("89 --game fibonacci-nim", "loss", []),
        ("12 --game fibonacci-nim --k 1", "win", [[1, 4]]),
        ("21 --game dont-say-21", "loss", []),
        ("14 --game bash --k 5", "win", [[1, 2]]),
        ("9 --take 1..n/k --k 3", "win", [[1, 2]]),
        ("19 24 --game wythoff", "win", [["both", 11]]),
        ("5 1 --take 2,3 --twist rows", "win", [[1, 3, 2]]),
    ],
)
def test_any_family_is_solved(cli, command, outcome, moves):
    answer = json.loads(cli(f"solve {command} --json")[1][0])
    assert (answer["outcome"], [[*move.values()] for move in answer["winning_moves"]]) == (outcome, moves)
