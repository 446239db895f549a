"""Tables beside plain C++ loops. Every run of the engine starts with an empty cache."""

import os
import shutil
import subprocess
import tracemalloc
from itertools import takewhile
from pathlib import Path

import pytest

from laststone.engine import Rules, losing_positions, solve
from laststone.engine.rulesets.subtraction.values.cache import TABLES
from laststone.engine.rulesets.subtraction.values.source import find_values
from tests.benchmarks.timing import best_time
from tests.commands import CLI


@pytest.fixture(scope="module")
def cpp(tmp_path_factory):
    """cpp(method, takes, last) gives the seconds that the loop took, without start-up, and its table."""
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed")
    folder = tmp_path_factory.mktemp("loops")
    program, output = folder / "loops", folder / "table"
    subprocess.run(["g++", "-O2", "-o", program, Path(__file__).with_name("loops.cpp")], check=True)

    def run(method, typed, last):
        takes = map(str, takewhile(last.__ge__, Rules(typed).takes))
        command = [program, method, str(last), output, *takes]
        return min(float(subprocess.check_output(command)) for _ in range(3)), output.read_bytes()

    return run


def losing(typed, last):
    TABLES.clear()
    return list(losing_positions(Rules(typed), 0, last))


def nim_table(typed, last):
    TABLES.clear()
    return find_values(Rules(typed).takes, last, nim=True).segment(0, last + 1)


def test_losing_positions_of_squares(cpp, report):
    ours, found = best_time(lambda: losing("squares", 10**7))
    for method, at_most in [("backward", 1 / 3), ("sieve", None)]:
        theirs, wins = cpp(method, "squares", 10**7)
        assert found == [pile for pile, win in enumerate(wins) if not win]
        report(f"losing positions of squares to 10^7 / C++ {method} loop", ours, theirs, at_most=at_most)


@pytest.mark.parametrize(("typed", "power", "at_most"), [("1,8,31,38,39", 7, 1), ("squares", 6, 5)])
def test_nim_values(cpp, report, typed, power, at_most):
    ours, values = best_time(lambda: nim_table(typed, 10**power))
    theirs, expected = cpp("nim", typed, 10**power)
    assert values.tolist() == list(expected)
    report(f"nim values of {typed} to 10^{power} / C++", ours, theirs, at_most=at_most)


def test_printing_a_table(tmp_path, report):
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed")
    program = tmp_path / "print_table"
    subprocess.run(["g++", "-O2", "-o", program, Path(__file__).with_name("print_table.cpp")], check=True)
    # An installed program has its modules compiled, and buffers its output.
    left_out = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
    environment = {name: value for name, value in os.environ.items() if name not in left_out}
    environment["PYTHONPYCACHEPREFIX"] = str(tmp_path / "compiled")

    def timed(*command):
        return best_time(lambda: subprocess.check_output(command, env=environment), rounds=9)

    ours, lines = timed(*CLI, "table", "--take", "1,3,4", "--to", "1e6")
    theirs, expected = timed(program)
    assert lines == expected
    report("table of 1,3,4 to 10^6, whole process / C++ printf loop", ours, theirs, at_most=5)


def peak_megabytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


# Each strike of squares covers √10 times the takes. There are 10 times the strikes for nim values, and
# about 5 times for outcomes, as that is how the losing positions grow.
@pytest.mark.parametrize(
    ("work", "typed", "power", "needed"),
    [
        (losing, "squares", 7, 5 * 10**0.5),
        (nim_table, "squares", 6, 10**1.5),
        (nim_table, "1,8,31,38,39", 7, 10),
    ],
)
def test_growth_at_ten_times_the_size(report, work, typed, power, needed):
    large, small = (lambda size=size: work(typed, size) for size in (10**power, 10 ** (power - 1)))
    (large_time, whole), (small_time, start) = best_time(large), best_time(small)
    assert whole[: len(start)] == start
    name = f"{'losing positions' if work is losing else 'nim values'} of {typed}, 10^{power} / 10^{power - 1}"
    report(f"time of {name}", large_time, small_time, at_most=needed)
    report(f"memory of {name}", peak_megabytes(large), peak_megabytes(small), at_most=10, unit="MB")


def test_a_proved_period_makes_size_irrelevant(report):
    rules = Rules("1,8,31,38,39")
    small = 10**5 + (10**100 - 10**5) % 11_757

    def moves(pile):
        return [list(solve(rules, (pile, 5000)).winning_moves) for _ in range(200)]

    (huge_time, huge), (small_time, expected) = (
        best_time(lambda: moves(10**100)),
        best_time(lambda: moves(small)),
    )
    assert huge == expected
    report("solve at 10^100 / at 10^5, with a proved period", huge_time, small_time, at_most=1.5)
