"""What the commands share: help, the options that name a game, and the manual's examples."""

import json
import re
from importlib.metadata import version

import pytest

from tests.paths import DOCS


def test_k_has_a_value(cli):
    assert cli("table --take 1..k --k 4 --to 10 --losing")[1] == ["0", "5", "10"]
    assert cli("period --take 1,2,k --k 6")[1][1] == "Outcomes repeat with period 7, from 0 on."


def test_version_and_help(cli):
    assert cli("--version")[:2] == (0, [f"laststone-cli {version('laststone')}"])
    for command in ("solve", "judge", "batch", "table", "period"):
        status, lines, _ = cli(f"{command} --help")
        assert status == 0
        assert "^" not in "".join(lines[lines.index("examples:") :])


@pytest.mark.parametrize(
    "name", ["command-line.md", "inventing.md", "typed-rules.md", "proofs.md", "../README.md"]
)
def test_the_examples_in_the_manual(cli, name):
    page = (DOCS / name).read_text(encoding="utf-8")
    examples = re.findall(r"\$ (?:echo (.*?) \| )?laststone-cli (.*)\n([^`]*)```", page)
    assert 0 < len(examples) == page.count("```console\n$")
    for stdin, command, output in examples:
        assert cli(command, stdin) == (int("counterexample" in output), output.splitlines(), "")


def test_the_other_commands_take_any_family(cli):
    assert cli("table --game fibonacci-nim --to 30 --losing")[1] == ["0", "1", "2", "3", "5", "8", "13", "21"]
    assert cli("table --game daisy --misere --to 4 --losing")[1] == ["1", "4"]
    assert json.loads(cli("period --game kayles --json")[1][0])["nim"] == {"preperiod": 71, "period": 12}
    assert cli("batch --game wythoff --piles", "19 24\n1 2")[1][1:] == ["1,win,both,11", "2,loss,,"]
    assert cli("batch --take 1..4 --take 1..5 --piles", "5 0\n0 5")[1][1:] == ["1,loss,,", "2,win,2,5"]
    assert cli("batch --take 1..k --twist overshoot", "3 5")[1][1:] == ["3,5,win,3"]
    assert cli("check 'n mod 13 in {0, 7}' --game dudeney-37")[0] == 0
