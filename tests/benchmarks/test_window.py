import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

import pytest
from PySide6.QtTest import QTest

from laststone.engine import Move
from tests.gui.conftest import application, data_path, launch, patient_driver  # noqa: F401

PROBE = [sys.executable, str(Path(__file__).with_name("window_probe.py"))]
HALF_A_FRAME = 1 / 120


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


def frame_time(driver, variant, pile):
    """The median cost of painting the board, over whole animations of moves with the marks shown."""
    driver.start(variant, pile=pile)
    board, times = driver.table.board, []
    for _ in range(2):
        driver.click_move(Move(0, 2))
        assert board.is_moving
        while board.is_moving:
            start = perf_counter()
            board.repaint()
            times.append(perf_counter() - start)
            QTest.qWait(8)
    return median(times)


@pytest.mark.parametrize("variant", ["bash", "count-to-100", "1-2-k"])
def test_frames(report, patient_driver, variant):  # noqa: F811
    patient_driver.play_against(None)
    patient_driver.click(patient_driver.window.play.switch)
    small, huge = (frame_time(patient_driver, variant, pile) for pile in ("1000", "10^18"))
    report(f"{variant}: a frame at 10^18 / at 1,000", huge, small, at_most=1.5)
    report(f"{variant}: the slower frame / half a 60 Hz frame", max(huge, small), HALF_A_FRAME, at_most=1)
