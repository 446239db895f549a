"""The sweep beside a plain loop, and the cost of a frame of panning."""

from statistics import median
from time import thread_time

import pytest
from PySide6.QtCore import QPointF

from build_scripts.pictures.studio import posed_window
from laststone.engine.core.work import no_progress
from laststone.engine.explore.cells import Area
from laststone.engine.explore.family import Family
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.pictures.pile import STONES
from laststone.engine.rulesets.findings import findings_for
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.rulesets.subtraction.values.sweep import few_takes, sweep_values
from laststone.gui.explore.snapshot import View
from laststone.gui.self_test.exploring import open_explore, wait_for_explore
from tests.benchmarks.timing import best_time

SIZE = 1_000
FRAMES = 30
FRAME_MS = 1000 / 60


def plain_loop():
    rows = []
    for k in range(1, SIZE + 1):
        wins = [False] * SIZE
        for n in range(SIZE):
            for take in (1, 4, k):
                if take <= n and not wins[n - take]:
                    wins[n] = True
                    break
        rows.append(wins)
    return rows


def test_sweep(report):
    family = TakesFamily("1,4,k")
    games = [few_takes(family.at(k), SIZE) for k in range(1, SIZE + 1)]
    ours, values = best_time(lambda: sweep_values(games, SIZE, nim=False), rounds=9)
    reference, expected = best_time(plain_loop, rounds=5)
    assert values.tolist() == expected
    report("1,000 x 1,000 sweep of 1,4,k / plain Python loop", ours, reference, at_most=0.1)

    def whole_view():
        layout = Family(findings_for(Rules("1")), STONES, family, range(1, SIZE + 1))
        area = Area(range(SIZE), range(SIZE))
        for found in layout.study(area, area, False)(no_progress):
            layout.adopt(*found)
        return layout.codes(area, False)

    ours, losing = best_time(whole_view, rounds=5)
    assert (losing == 0).tolist() == expected
    report("the same as a view, with each row's game set up / plain loop", ours, reference)


@pytest.fixture
def driver():
    with posed_window() as posed:
        yield posed


def frame_time(grid, step):
    """Processor time of the GUI thread, in ms, which other programs on the machine disturb least."""
    start = thread_time()
    for _ in range(FRAMES):
        grid.pan(step)
        grid.repaint()
    return (thread_time() - start) * 1000 / FRAMES


@pytest.mark.parametrize(
    ("view", "cell"),
    [
        (View.CHART, None),
        (View.CHART, 1),
        (View.FAMILY, None),
        (View.FAMILY, 1),
        (View.PAIRS, None),
        (View.PAIRS, 1),
    ],
)
def test_panning(report, driver, view, cell):
    tab = open_explore(driver, "own", view)
    panel, grid = tab.side_panel, tab.grid
    if view is View.FAMILY:
        for entry, text in ((panel.takes, "1,4,k"), (panel.k_values, "1..1000")):
            driver.retype(entry.field, text + "\r")
    if cell:
        tab.controller.set_width(880)
        grid.zoom(cell / grid.frame.size, grid.frame.plot.topLeft())
    step = QPointF(0, 3) if view is View.CHART else QPointF(3, 0) if view is View.FAMILY else QPointF(3, 3)
    times = {0: [], 10**18: []}
    for place in [*times] * 5:
        tab.controller.go_to((place,))
        wait_for_explore(driver, tab)
        times[place].append(frame_time(grid, step))
    assert grid.frame.area.rows.stop > 10**14 or grid.frame.area.columns.stop > 10**17
    near, far = map(median, times.values())
    name = f"{view.name.lower()}, {grid.drawing().codes.size:,} cells: a frame at 10^18"
    report(f"{name} / at 0", far, near, at_most=1.5, unit="ms")
    report(f"{name} / 60 Hz", far, FRAME_MS, at_most=1, unit="ms")
