"""Whole processes on large inputs, each beside a yardstick."""

import json
import os
import subprocess
import sys
from functools import reduce
from operator import xor
from random import Random

import pytest

from tests.benchmarks.timing import best_time
from tests.commands import CLI

PAIRS = 10**6
BARE_LOOP = """
import sys
def main():
    sys.stdin.readline()
    for line in sys.stdin:
        n, k = map(int, line.split())
        print({verdict})
main()
"""
# A small parent, since a process starts with the peak of the one that made it.
PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
VERDICTS = {
    "bash": '"first" if n % (k + 1) else "second"',
    "1-2-k": '"Alice" if (n % 3 if k % 3 else n % (k + 1) % 3 or n % (k + 1) == k) else "Bob"',
}


@pytest.fixture(scope="module")
def pairs(tmp_path_factory):
    random, path = Random(1), tmp_path_factory.mktemp("judge") / "pairs.txt"
    rows = (
        f"{random.randrange(10**9)} {random.randrange(3, 10 ** random.randint(1, 9))}\n" for _ in range(PAIRS)
    )
    path.write_text(f"{PAIRS}\n{''.join(rows)}")
    return path


@pytest.mark.parametrize("game", VERDICTS)
def test_judge(pairs, report, game):
    # Unbuffered output would slow the bare loop unfairly.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}

    def run(command):
        with pairs.open("rb") as source:
            return subprocess.check_output(command, stdin=source, env=environment)

    ours, answers = best_time(lambda: run([*CLI, "judge", game]), rounds=5)
    bare = [sys.executable, "-c", BARE_LOOP.format(verdict=VERDICTS[game])]
    theirs, expected = best_time(lambda: run(bare), rounds=5)
    assert answers == expected
    report(f"judge {game} on 10^6 pairs / bare Python loop", ours, theirs, at_most=1)


def timed(path, command):
    """The best time of laststone-cli on this input, and the finished process."""

    def run():
        with path.open("rb") as source:
            return subprocess.run([*CLI, *command.split()], stdin=source, capture_output=True)

    return best_time(run)


def write_pairs(path, count, row="{} {}\n"):
    random = Random(1)
    path.write_text(
        "".join(row.format(random.randrange(10**9), random.randrange(3, 10**9)) for _ in range(count))
    )
    return path


@pytest.mark.parametrize("row", ["{}.0,{}.0", "{},0;{},0"])
def test_empty_decimals(tmp_path, report, row):
    ours, found = timed(write_pairs(tmp_path / "sheet.csv", 10**5, f"{row}\n"), "judge bash")
    theirs, expected = timed(write_pairs(tmp_path / "plain.txt", 10**5), "judge bash")
    assert found.stdout == expected.stdout != b""
    report(f"judge bash on 10^5 pairs like {row.format(23, 2)} / plain pairs", ours, theirs, at_most=3)


def test_batch_of_pairs(tmp_path, report):
    path = write_pairs(tmp_path / "pairs.txt", 2 * PAIRS)
    ours, found = timed(path, "batch --take 1,2,k")
    theirs, expected = timed(path, "judge 1-2-k")
    assert [b"win" in row for row in found.stdout.split()[1:]] == [
        name == b"Alice" for name in expected.stdout.split()
    ]
    report("batch --take 1,2,k on 2 x 10^6 pairs / judge 1-2-k", ours, theirs, at_most=5)
    if sys.platform == "linux":
        command = [sys.executable, "-c", PEAK_MEMORY, *CLI, "batch", "--take", "1,2,k", path]
        report(
            "its peak memory / 1 GiB",
            int(subprocess.check_output(command)) / 1024,
            1024,
            at_most=1,
            unit="MiB",
        )


def test_refusing_a_line_of_digits(tmp_path, report):
    (tmp_path / "long.txt").write_text("7" * 60 * 2**20)
    (tmp_path / "short.txt").write_text("7" * 200)
    ours, found = timed(tmp_path / "long.txt", "judge bash")
    theirs, expected = timed(tmp_path / "short.txt", "judge bash")
    assert found.returncode == expected.returncode == 2
    report("refusing a line of 60 MiB of digits / of 200 digits", ours, theirs, at_most=3)


@pytest.mark.parametrize("queries", [1, 10**5])
def test_a_million_piles(tmp_path, report, queries):
    random, path = Random(1), tmp_path / "piles.txt"
    positions = [[random.randint(1, 10**9) for _ in range(10**6 // queries)] for _ in range(queries)]
    wins = [reduce(xor, piles) != 0 for piles in positions]
    lines = [" ".join(map(str, piles)) for piles in positions]
    path.write_text(f"{queries}\n" + "".join(f"{10**6 // queries}\n{line}\n" for line in lines))
    ours, found = timed(path, "batch --take any --piles --counted")
    assert [b"win" in row for row in found.stdout.split()[1:]] == wins
    report(f"batch --piles, 10^6 piles in {queries} queries / 2 s", ours, 2, at_most=1)
    if queries == 1:
        path.write_text(lines[0])
        ours, found = timed(path, "solve - --take any --json")
        assert [json.loads(found.stdout)["outcome"] == "win"] == wins
        report("solve - on 10^6 piles / 2 s", ours, 2, at_most=1)
