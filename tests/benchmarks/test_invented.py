"""Invented games, beside a plain C++ loop and beside Python searches that are each written for one game."""

import shutil
import subprocess
import tracemalloc
from pathlib import Path

import pytest

from laststone.engine.core.work import no_progress
from laststone.engine.rulesets.findings import findings_for
from laststone.engine.rulesets.invented.many_moves import _sieve
from laststone.engine.rulesets.invented.pieces import PAD, Piece
from laststone.engine.rulesets.invented.reader import read_moves
from tests.benchmarks.timing import best_time
from tests.engine.rulesets.invented.games import game

JUMPS = [(2, 6), (3, 3), (6, 1), (19, 6)]


def test_the_traps_of_a_piece(report, tmp_path):
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed")
    program, output = tmp_path / "loops", tmp_path / "table"
    subprocess.run(["g++", "-O2", "-o", program, Path(__file__).with_name("loops.cpp")], check=True)
    command = [program, "piece", "1999", output, *(str(number) for jump in JUMPS for number in jump)]
    theirs = min(float(subprocess.check_output(command)) for _ in range(5))
    rules = game(Piece.of(JUMPS).written)
    ours, solver = best_time(lambda: rules.solver((1999, 1999)), 5)
    assert solver.values.block((range(2000),) * 2).astype("uint8").tobytes() == output.read_bytes()
    report("traps of a piece on 2,000 × 2,000 / C++ loop", ours, theirs, at_most=1)


def test_from_a_click_to_the_codes_of_a_full_screen(report):
    piece, region = Piece.of([(6, 7), (6, 1), (2, -1)], [(1, 2)]), (range(1920), range(1080))

    def work():
        read_moves.cache_clear()
        rules = game(piece.clicked((3, 6)).written)
        return findings_for(rules).with_region_solved(region, False, no_progress).codes(region, False)

    report(
        "a click on the pad to 1920 × 1080 codes, unpainted / 50 ms", best_time(work, 5)[0], 0.05, at_most=1
    )


def test_a_piece_far_out(report):
    rules = game(Piece.of([(6, 7), (6, 1), PAD[0], (-1, 2)], [(1, 2)]).written)
    tracemalloc.start()
    solver = rules.solver((20_000, 20_000))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert solver.is_losing((20_000, 20_000)) != bool(solver.winning_moves((20_000, 20_000)))
    report("memory for a piece at 20,000, 20,000 / 1 GiB", peak / 2**20, 1024, at_most=1, unit="MiB")


def least_missing(values):
    value = 0
    while value in values:
        value += 1
    return value


def plain_euclid(last):
    wins = [[False] * (last + 1) for _ in range(last + 1)]
    for a in range(1, last + 1):
        for b in range(1, last + 1):
            wins[a][b] = any(not wins[left][b] for left in range(a - b, -1, -b)) or any(
                not wins[a][left] for left in range(b - a, -1, -a)
            )
    return wins


def plain_grundy(last):
    values = []
    for n in range(last + 1):
        values.append(least_missing({values[i] ^ values[n - i] for i in range(1, (n + 1) // 2)}))
    return values


def plain_divisors(last):
    values, options = [0] * (last + 1), [set() for _ in range(last + 1)]
    for n in range(1, last + 1):
        values[n] = value = least_missing(options[n])
        for multiple in range(2 * n, last + 1, n):
            options[multiple].add(value)
    return values


def test_euclids_game(report):
    rules, sizes = game("a,b -> a-i*b,b if b>0; a,b -> a,b-i*a if a>0"), (range(301),) * 2
    ours, solver = best_time(lambda: rules.solver_for_starts(sizes, None))
    theirs, wins = best_time(lambda: plain_euclid(300))
    assert (solver.values.block(sizes) > 0).T.tolist() == wins
    report("Euclid's game to 300 × 300 / plain Python", ours, theirs, at_most=2)


@pytest.mark.parametrize(
    ("name", "text", "last", "plain"),
    [
        ("Grundy's game to 5,000", "n -> i and n-i if 2i<n", 5000, plain_grundy),
        ("shrinking to a divisor to 10^5", "n -> d for d in divisors of n if d<n", 10**5, plain_divisors),
    ],
)
def test_nim_values(report, name, text, last, plain):
    def work():
        _sieve.cache_clear()
        return list(game(text).nim_values(range(last + 1), None))

    (ours, found), (theirs, values) = best_time(work), best_time(lambda: plain(last))
    assert found == values
    report(f"{name} / plain Python", ours, theirs, at_most=2)
