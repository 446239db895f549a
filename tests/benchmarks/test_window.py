import os
import subprocess
import sys
import tomllib
from pathlib import Path
from time import perf_counter

import pytest

from tests.paths import DOCS

PROBE = [sys.executable, str(Path(__file__).with_name("window_probe.py"))]
RELEASE = os.environ.get("LASTSTONE_RELEASE")


def probe(home, checkout=None):
    """Starts a checkout's window, or an empty one. Gives the seconds to first paint, and what it prints."""
    (home / "laststone").mkdir(parents=True)
    program = "empty"
    if checkout:
        for folder in ("engine", "gui", "resources"):
            (home / "laststone" / folder).symlink_to(checkout.resolve() / folder)
        project = tomllib.loads((checkout / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        program = project["gui-scripts"]["laststone"].partition(":")[0]
    # Each program gets compiled modules, as after a first run, and none sees the user's data.
    environment = os.environ | dict.fromkeys(
        ["XDG_DATA_HOME", "PYTHONPYCACHEPREFIX", "PYTHONPATH"], str(home)
    )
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


@pytest.mark.skipif(not RELEASE, reason="needs LASTSTONE_RELEASE, the folder of a release's checkout")
def test_first_paint(report, tmp_path):
    programs = probe(tmp_path / "ours", DOCS.parent), probe(tmp_path / "release", Path(RELEASE))
    runs = [[program()[0] for program in programs] for _ in range(21)]
    report("first paint / the release's", *map(min, zip(*runs, strict=True)), at_most=1.2)


def test_memory_and_rest(report, tmp_path):
    _, (busy, memory) = probe(tmp_path / "ours", DOCS.parent)("--rest")
    _, (_, empty_memory) = probe(tmp_path / "empty")("--rest")
    report("peak memory / an empty window", memory, empty_memory, at_most=1.5, unit="MiB")
    report("CPU time at rest / time at rest", busy, 3, at_most=0.001)
