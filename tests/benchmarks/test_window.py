import os
import subprocess
import sys
from pathlib import Path
from time import perf_counter

PROBE = [sys.executable, str(Path(__file__).with_name("window_probe.py"))]


def probe(home, program):
    """Starts one of the probe's windows. Gives the seconds to first paint, and what it prints."""
    # Each program gets compiled modules, as after a first run, and none sees the user's data.
    environment = os.environ | dict.fromkeys(["XDG_DATA_HOME", "PYTHONPYCACHEPREFIX"], str(home))
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    if "DISPLAY" in environment:
        del environment["QT_QPA_PLATFORM"]

    def run(*options):
        start = perf_counter()
        with subprocess.Popen(
            [*PROBE, program, *options], stdout=subprocess.PIPE, env=environment
        ) as process:
            assert process.stdout.readline()
            return perf_counter() - start, [float(word) for word in process.stdout.read().split()]

    run()
    return run


def test_first_paint(report, tmp_path):
    programs = probe(tmp_path, "laststone"), probe(tmp_path, "one-word")
    runs = [[program()[0] for program in programs] for _ in range(21)]
    report("first paint / a one-word window", *map(min, zip(*runs, strict=True)), at_most=2.6)


def test_memory_and_rest(report, tmp_path):
    _, (busy, memory) = probe(tmp_path, "laststone")("--rest")
    _, (_, least_memory) = probe(tmp_path, "one-word")("--rest")
    report("peak memory / a one-word window", memory, least_memory, unit="MiB")
    report("CPU time at rest / time at rest", busy, 3, at_most=0.001)
