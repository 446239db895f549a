import errno
import io
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from importlib.metadata import version
from itertools import product

import pytest

from laststone.engine.cli import terminal
from laststone.engine.cli.main import main
from laststone.engine.parsing.takes import parse_takes
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.subtraction.values.cache import TABLES
from tests.commands import CLI
from tests.oracle import Oracle
from tests.paths import DOCS


@pytest.fixture
def cli(capsys, monkeypatch):
    def run(command, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main(shlex.split(command))
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return run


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


@pytest.mark.parametrize(
    ("game", "takes", "misere", "words"),
    [
        ("bash", lambda m: range(1, m + 1), False, ("first", "second")),
        ("bash-misere", lambda m: range(1, m + 1), True, ("first", "second")),
        ("1-2-k", lambda k: [1, 2, k], False, ("Alice", "Bob")),
    ],
)
def test_judge_agrees_with_exhaustive_search(cli, game, takes, misere, words):
    oracles = {k: Oracle(takes(k), misere) for k in range(1, 25)}
    pairs = [(n, k) for k in oracles for n in range(80)]
    text = "\n".join([str(len(pairs)), *(f"{n} {k}" for n, k in pairs)])
    assert cli(f"judge {game}", text) == (0, [words[oracles[k].is_losing((n,))] for n, k in pairs], "")


def test_judge_reads_a_file(cli, tmp_path):
    # The sample of Codeforces 1194D.
    (tmp_path / "in.txt").write_text("4\n0 3\n3 3\n3 4\n4 4\n", encoding="utf-16")
    assert cli(f"judge 1-2-k '{tmp_path / 'in.txt'}'")[1] == ["Bob", "Alice", "Bob", "Alice"]
    assert cli("judge bash", "0\n") == (0, [], "")


def test_batch(cli):
    lines = ["n,k,outcome,winning_take", "20,7,win,4", "24,7,loss,"]
    assert cli("batch --take 1,4,k", "n;k\n20;7\n24;7") == (0, lines, "")
    status, lines, err = cli("batch --take squares --counted", "2\n2\n10^18")
    assert (status, lines[1:]) == (3, ["2,loss,", f"{10**18},unknown,"])
    assert "Line 3: The answer is not known" in err


def test_answers_say_what_was_read(cli):
    lines = cli("solve 5 8 --take [2,5]")[1]
    assert lines[0] == "Piles: 5, 8. Takes: 2, 5. The last move wins."
    assert "The nim values are 2, 0." in lines[2]
    assert cli("solve - --take any", "7\n" * 100)[1][0].startswith(f"Piles: {'7, ' * 11}7 and 88 more.")
    answer = json.loads(cli("solve - --take 1,2,k --k 6 --json", "1 2\n\t3")[1][0])
    assert (answer["piles"], answer["takes"]) == ([1, 2, 3], "1,2,6")


def test_k_has_a_value(cli):
    assert cli("table --take 1..k --k 4 --to 10 --losing")[1] == ["0", "5", "10"]
    assert cli("period --take 1,2,k --k 6")[1][1] == "Outcomes repeat with period 7, from 0 on."


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        ("--take any", ["1,win,1,4", "2,loss,,", "3,win,2,2"]),
        ("--take 1..3", ["1,loss,,", "2,loss,,", "3,win,1,2"]),
        ("--take any --misere", ["1,win,1,4", "2,win,1,1", "3,win,2,2"]),
    ],
)
def test_a_judges_piles(cli, game, rows):
    found = cli(f"batch {game} --piles --counted", "3\n3\n7 1 2\n2\n1 1\n2\n4 6\n")
    assert found == (0, ["query,outcome,winning_pile,winning_take", *rows], "")


@pytest.mark.parametrize(
    ("options", "stdin", "doubt"),
    [
        ("", "1 2 3", "Line 1 was read as 3 queries"),
        ("--counted", "3\n1 2 3", "Line 2 was read as 3 queries"),
        ("", "2\n5\n6", "may be the count of the rest"),
        ("", "3\n5\n6", ""),
        ("--counted", "2\n1\n6", ""),
        ("--piles", "3\n5 6", ""),
    ],
)
def test_batch_says_when_it_may_have_been_misunderstood(cli, options, stdin, doubt):
    status, _, err = cli(f"batch --take any {options}", stdin)
    assert (status, doubt in err, bool(err)) == (0, True, bool(doubt))
    assert not options or options not in err


@pytest.mark.parametrize(
    ("command", "stdin", "advice"),
    [
        ("solve -", "2\n3 3", "add --counted"),
        ("solve -", "Nim\n\n2\r\n3\r\n3\r\n", "add --counted"),
        ("solve -", "1\n2\n3 3", "batch --piles --counted"),
        ("solve - --counted", "3\n3 3", "The count of piles is 3, but the number of piles is 2"),
        ("solve - --counted", "0", "at least one pile"),
        ("solve - --counted", "", "at least one pile"),
        ("solve 2 3 3 --counted", "", "give - in place of the piles"),
        ("batch --piles", "1\n2\n5 6", "with counts (--counted)"),
        ("batch --piles", "2\n3 3", "With --counted"),
        ("batch --piles", "2\n3 4 5\n7 7", "“2 0”"),
    ],
)
def test_a_count_is_never_read_as_a_pile(cli, command, stdin, advice):
    status, lines, err = cli(f"{command} --take any", stdin)
    assert (status, lines) == (2, [])
    assert advice in err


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


def test_table(cli):
    assert cli("table --take 1,3,4 --from 1 --to 2")[1] == ["n,outcome", "1,win", "2,loss"]
    lines = ["n,outcome,nim_value", "0,win,0", "1,loss,1", "2,win,2"]
    assert cli("table --take 1,2 --to 2 --nim-values --misere")[1] == lines
    # OEIS A030193.
    assert cli("table --take squares --to 17 --losing")[1] == ["0", "2", "5", "7", "10", "12", "15", "17"]


@pytest.mark.parametrize("takes", ["1,3,4", "2,4,7", "3..5", "4,9,12", "2,5,70", "1,2,1000"])
@pytest.mark.parametrize("misere", [False, True])
def test_a_table_that_repeats_its_period_agrees_with_search(cli, takes, misere):
    oracle = Oracle(parse_takes(takes), misere)
    for first, last in [(0, 2), (0, 300), (5, 6), (3, 5000), (290, 300)]:
        rows = [f"{n},{'loss' if oracle.is_losing((n,)) else 'win'}" for n in range(first, last + 1)]
        assert cli(f"table --take {takes} --from {first} --to {last} {'--misere' * misere}")[1][1:] == rows


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize(("count", "header"), [(2, "a,b,outcome"), (3, "a,b,c,outcome")])
def test_a_table_of_several_piles_agrees_with_search(cli, count, header, misere):
    oracle, command = Oracle([2, 3], misere), f"table --take 2,3 --to 7 --piles {count} {'--misere' * misere}"
    losing = {",".join(map(str, piles)): oracle.is_losing(piles) for piles in product(range(8), repeat=count)}
    assert cli(command)[1] == [header, *(f"{row},{'loss' if losing[row] else 'win'}" for row in losing)]
    assert cli(f"{command} --losing")[1] == [row for row in losing if losing[row]]


def test_a_game_with_its_own_number_of_piles_needs_no_flag(cli):
    assert cli("table --game wythoff --to 5 --losing")[1] == ["0,0", "1,2", "2,1", "3,5", "5,3"]
    lines = ["a,b,outcome", "1,1,win", "1,2,loss", "2,1,loss", "2,2,win"]
    assert cli("table --take 1 --take 2 --from 1 --to 2")[1] == lines


@pytest.mark.parametrize("ending", ["", "--misere"])
@pytest.mark.parametrize(
    "game",
    [
        *(
            f"--game {name}"
            for name in VARIANTS
            if name not in ("wythoff", "last-biscuit", "fibonacci-nim", "three-stairs")
        ),
        "--take 1,3 --twist no-repeat",
        "--take '(4-n)'",
    ],
)
def test_every_games_table_agrees_with_its_single_answers(cli, game, ending):
    positions = [f"{a},{b}" for a, b in product(range(6), repeat=2)]
    answers = cli(f"batch {game} {ending} --piles", "\n".join(positions))[1][1:]
    rows = [f"{position},{answer.split(',')[1]}" for position, answer in zip(positions, answers, strict=True)]
    assert cli(f"table {game} {ending} --piles 2 --to 5")[1][1:] == rows


def test_period(cli):
    assert json.loads(cli("period --take 2,4,7 --json")[1][0]) == {
        "outcome": {"preperiod": 4, "period": 3},
        "nim": {"preperiod": 8, "period": 3},
    }
    assert json.loads(cli("period --take any --json")[1][0])["nim"] is None
    lines = [
        "Takes: any. The last move loses.",
        "Outcomes repeat with period 1, from 2 on.",
        "Nim values never repeat.",
    ]
    assert cli("period --take any --misere")[1] == lines


@pytest.mark.parametrize(
    ("command", "stdin", "status", "cause"),
    [
        ("solve 2.5 --take 1..3", "", 2, "not a whole number"),
        ("solve -3 --take 1..3", "", 2, "negative"),
        ("solve -10^3 --take 1..3", "", 2, "negative"),
        ("solve 5 --take -1,2", "", 2, "negative"),
        ("solve 1 000 000 --take 1..3", "", 2, "starts with a zero"),
        ("solve 5 --take 1,2,k", "", 2, "k has no value here. Put a number in its place.\n  1,2,k\n      ^"),
        ("solve 5 --take 1,2,0", "", 2, "\n  1,2,0\n      ^"),
        ("solve 5 --take １，０", "", 2, "\n  １，０\n      ^"),
        ("solve 5 --take 1,2 --k 3", "", 2, "the takes do not use k"),
        ("solve 5 --take 1,k --k 0", "", 2, "a take of 0"),
        ("solve - --take any", "", 2, "at least one pile"),
        ("solve - --take any", "1 000 000", 2, "starts with a zero"),
        ("batch --take 1,k --piles", "1 2", 2, "k has no value"),
        ("batch --take any", "1 2 3\n4 5 6", 2, "--piles"),
        ("solve 5", "", 2, "--take"),
        ("", "", 2, "commands:"),
        ("judge bash", "2\n23 2\n4 0\n", 2, "Line 3: The second number is a take of 0"),
        ("judge bash no-such-file", "", 2, "“no-such-file” cannot be read"),
        ("batch --take 3..1", "5", 2, "backwards"),
        ("table --take 1 --from 5 --to 4", "", 2, "backwards"),
        ("solve 10^18 --take squares", "", 3, "not known"),
        ("table --take squares --to 10^18", "", 3, "not known"),
        ("period --take squares --json", "", 3, "No period is known"),
    ],
)
def test_refusals_name_the_cause_and_print_no_answer(cli, command, stdin, status, cause):
    found, lines, err = cli(command, stdin)
    assert (found, lines) == (status, [])
    assert cause in err


def test_version_and_help(cli):
    assert cli("--version")[:2] == (0, [f"laststone-cli {version('laststone')}"])
    for command in ("solve", "judge", "batch", "table", "period"):
        status, lines, _ = cli(f"{command} --help")
        assert status == 0
        assert "^" not in "".join(lines[lines.index("examples:") :])


@pytest.mark.parametrize("on_terminal", [False, True])
def test_progress_shows_on_a_terminal_only(cli, monkeypatch, on_terminal):
    TABLES.clear()
    monkeypatch.setattr(terminal, "_SECONDS_BEFORE_PROGRESS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    _, _, err = cli("solve 20000 --take squares")
    assert ("Working" in err) == on_terminal
    assert err.endswith(" \r") == on_terminal


@pytest.mark.parametrize("encoding", ["ascii", "cp437", "cp932"])
def test_output_survives_any_code_page(encoding):
    def run(*arguments):
        return subprocess.run(
            [*CLI, *arguments], capture_output=True, env={**os.environ, "PYTHONIOENCODING": encoding}
        )

    answered, refused = run("solve", "1", "1", "--take", "any", "--misere"), run("solve", "😀", "--take", "1")
    assert (answered.returncode, refused.returncode) == (0, 2)
    assert "exception applies" in answered.stdout.decode(encoding)
    assert "?" in refused.stderr.decode(encoding)


def endless_table():
    command = [*CLI, "table", "--take", "1,3,4", "--to", "10^100"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def test_a_table_that_cannot_be_written_says_why(tmp_path):
    resource = pytest.importorskip("resource")
    with (tmp_path / "table.csv").open("wb") as file:
        process = subprocess.run(
            [*CLI, "table", "--take", "1,3,4", "--to", "1000"],
            stdout=file,
            stderr=subprocess.PIPE,
            env={**os.environ, "PYTHONUNBUFFERED": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        )
    assert process.returncode == 2
    assert os.strerror(errno.EFBIG) in process.stderr.decode()


def test_a_closed_pipe_ends_quietly():
    with endless_table() as process:
        assert process.stdout.readline().strip() == b"n,outcome"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_ends_quietly():
    # A shell starts background jobs with the signal ignored, and children would inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with endless_table() as process:
        signal.signal(signal.SIGINT, previous)
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.parametrize("name", ["command-line.md", "typed-input.md", "proofs.md", "../README.md"])
def test_the_examples_in_the_manual(cli, name):
    page = (DOCS / name).read_text(encoding="utf-8")
    examples = re.findall(r"\$ (?:echo (.*?) \| )?laststone-cli (.*)\n([^`]*)```", page)
    assert len(examples) == page.count("```console\n$")
    for stdin, command, output in examples:
        assert cli(command, stdin) == (int("counterexample" in output), output.splitlines(), "")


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


def test_the_other_commands_take_any_family(cli):
    assert cli("table --game fibonacci-nim --to 30 --losing")[1] == ["0", "1", "2", "3", "5", "8", "13", "21"]
    assert cli("table --game daisy --misere --to 4 --losing")[1] == ["1", "4"]
    assert json.loads(cli("period --game kayles --json")[1][0])["nim"] == {"preperiod": 71, "period": 12}
    assert cli("batch --game wythoff --piles", "19 24\n1 2")[1][1:] == ["1,win,both,11", "2,loss,,"]
    assert cli("batch --take 1..4 --take 1..5 --piles", "5 0\n0 5")[1][1:] == ["1,loss,,", "2,win,2,5"]
    assert cli("batch --take 1..k --twist overshoot", "3 5")[1][1:] == ["3,5,win,3"]
    assert cli("check 'n mod 13 in {0, 7}' --game dudeney-37")[0] == 0


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve 5 --take 1 --take 2", "Sets: 2. Piles: 1."),
        ("solve 5 --take 1..3 --last 2", "--last: In this game, the last take makes no difference"),
        ("solve 5 --game dudeney-37 --last 9", "9 is not one of this game’s takes"),
        ("solve 5 5 --game fibonacci-nim", "one pile, not 2"),
        ("solve 5 --game fibonacci-nim --twist rows", "--twist rows cannot be combined with --game"),
        ("solve 5 --game nim --take 1", "not allowed with"),
        ("solve 5 --game nim --k 2", "--k has no meaning"),
        ("period --game wythoff", "about one pile"),
        ("table --game wythoff --to 5 --piles 3", "played on 2 piles, not 3"),
        ("table --game fibonacci-nim --to 5 --piles 2", "played on one pile, not 2"),
        ("table --take any --to 5 --piles 4", "1 to 3 piles"),
        ("table --take 1 --take 2 --take 3 --take 4 --to 5", "up to 3 piles"),
        ("table --take any --to 5 --piles 2 --nim-values", "single piles"),
        ("rule --take k..m", "one parameter"),
        ("solve 5 5 --take 1..k --take 1..m --k 2", "one parameter"),
        ("solve 10 --take 1-n/2", "Did you mean “1..n/2”?\n  1-n/2\n  ^"),
        ("table --take 1..3 --take 2n --to 5", "Did you mean “even”?\n  1..3|2n\n       ^"),
        ("batch --take 'up to 2,500'", "Did you mean “up to 2500” or “up to 2, 500”?"),
        ("table --game dudeney-37 --to 5 --nim-values", "no nim value"),
        ("batch --game wythoff", "needs --piles"),
        ("batch --take 1 --take 2 --piles", "Line 1"),
    ],
)
def test_a_combination_with_no_meaning_is_refused_by_name(cli, command, cause):
    status, lines, errors = cli(command, "1 2 3")
    assert (status, lines) == (2, [])
    assert cause in errors
