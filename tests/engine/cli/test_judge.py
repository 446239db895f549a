"""The `judge` command."""

import pytest

from tests.oracle import Oracle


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
