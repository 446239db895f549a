import os
import subprocess
import sys
from pathlib import Path
from time import perf_counter

import pytest

PROBE = [sys.executable, str(Path(__file__).with_name("window_probe.py"))]


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    """The seconds from launch to first paint, and what the probe prints after that."""
    home = tmp_path_factory.mktemp("probe")
    # Both programs get compiled modules, as after a first run, and neither sees the user's data.
    environment = {**os.environ, "XDG_DATA_HOME": str(home), "PYTHONPYCACHEPREFIX": str(home)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    if "DISPLAY" in environment:
        del environment["QT_QPA_PLATFORM"]

    def run(*arguments):
        start = perf_counter()
        with subprocess.Popen([*PROBE, *arguments], stdout=subprocess.PIPE, env=environment) as process:
            assert process.stdout.readline()
            return perf_counter() - start, [float(word) for word in process.stdout.read().split()]

    run("laststone")
    return run


def test_first_paint(report, probe):
    runs = [[probe(program)[0] for program in ("laststone", "empty", "label")] for _ in range(21)]
    ours, empty, label = map(min, zip(*runs, strict=True))
    report("first paint / an empty window", ours, empty, at_most=1.5)
    report("first paint / a window with one centred word", ours, label)


def test_memory_and_rest(report, probe):
    (busy, memory), (_, empty_memory) = probe("laststone", "--rest")[1], probe("empty", "--rest")[1]
    report("peak memory / an empty window", memory, empty_memory, at_most=1.5, unit="MiB")
    report("CPU time at rest / time at rest", busy, 3, at_most=0.001)
