"""The `batch` command."""

import pytest


def test_batch(cli):
    lines = ["n,k,outcome,winning_take", "20,7,win,4", "24,7,loss,"]
    assert cli("batch --take 1,4,k", "n;k\n20;7\n24;7") == (0, lines, "")
    status, lines, err = cli("batch --take squares --counted", "2\n2\n10^18")
    assert (status, lines[1:]) == (3, ["2,loss,", f"{10**18},unknown,"])
    assert "Line 3: The answer is not known" in err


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
