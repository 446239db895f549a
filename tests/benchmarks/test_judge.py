"""The whole `judge` process beside a bare Python loop that reads and prints line by line."""

import os
import subprocess
import sys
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
