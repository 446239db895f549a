"""The sweep beside a plain loop, and the cost of a frame of the map."""

from statistics import median, quantiles
from time import thread_time

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from build_scripts.pictures.studio import posed_window
from laststone.engine.core.settings import Setting
from laststone.engine.core.work import no_progress
from laststone.engine.explore.cells import Area
from laststone.engine.explore.family import Family
from laststone.engine.explore.views import View
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.pictures.pile import STONES
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.findings import findings_for
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.rulesets.subtraction.values.sweep import few_takes, sweep_values
from laststone.gui.self_test.exploring import open_explore, wait_for_explore
from tests.benchmarks.timing import best_time

SIZE = 1_000
FRAMES = 40
FRAME_MS = 8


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


@pytest.fixture(scope="module")
def driver():
    with posed_window(1920, 1080) as posed:
        yield posed


def frame_times(change):
    """Processor time of the GUI thread for each change and its painting, in ms."""
    times = []
    for frame in range(FRAMES):
        start = thread_time()
        change(frame)
        QApplication.processEvents()
        times.append((thread_time() - start) * 1000)
    return times


def report_frames(report, name, times):
    report(f"{name}: 19 frames in 20 / 8 ms", quantiles(times, n=20)[-1], FRAME_MS, at_most=1, unit="ms")


def opened(driver, game, view=View.TRAPS, **typed):
    tab = open_explore(driver, "bash")
    tab.adopt(VARIANTS[game].set_up({Setting(name): text for name, text in typed.items()}))
    open_explore(driver, game, view)
    driver.wait_until(lambda: not tab.studio.busy, "the gallery is ready")
    return tab


@pytest.mark.parametrize("cell", [None, 12, 1])
@pytest.mark.parametrize("game", ["one pile", "every k", "two piles", "queen"])
def test_panning(report, driver, game, cell):
    view = View.EVERY_K if game == "every k" else View.TRAPS
    typed = {"piles": "7, 11" if game == "two piles" else "20"}
    tab = opened(driver, "wythoff") if game == "queen" else opened(driver, "own", view, **typed)
    if view is View.EVERY_K:
        for entry, text in ((tab.side_panel.takes, "1,4,k"), (tab.side_panel.k_values, "1..1000")):
            driver.retype(entry.field, text + "\r")
    if cell:
        tab.controller.set_width(1300 // cell)
        tab.map.zoom(cell / tab.map.frame.cell_height, tab.map.frame.plot.topLeft())
    step = {"one pile": QPointF(0, 3), "every k": QPointF(3, 0)}.get(game, QPointF(3, -3))
    times = {0: [], 10**18: []}
    for place in [*times] * 2:
        tab.controller.go_to((place,) * len(tab.controller.snapshot.position))
        wait_for_explore(driver, tab)
        times[place] += frame_times(lambda _: tab.map.pan(step))
    assert max(run.stop for run in tab.map.frame.area) > 10**14
    near, far = times.values()
    name = f"{game}, {tab.map.drawing().codes.size:,} cells"
    report_frames(report, f"panning {name}", near + far)
    report(f"panning {name}: at 10^18 / at 0", median(far), median(near), at_most=1.5, unit="ms")


@pytest.mark.parametrize("game", ["bash", "wythoff", "each-pile"])
def test_zooming(report, driver, game):
    tab = opened(driver, game)
    anchor, factor = tab.map.frame.plot.center(), tab.map.frame.cell_height ** (1 / FRAMES)
    out = frame_times(lambda _: tab.map.zoom(1 / factor, anchor))
    report_frames(
        report,
        f"zooming {game} to one pixel and back",
        out + frame_times(lambda _: tab.map.zoom(factor, anchor)),
    )


def test_rewrapping(report, driver):
    tab = opened(driver, "bash")
    widths = [*range(4, 4 + FRAMES // 2), *range(4 + FRAMES // 2, 4, -1)]
    for name in ("rewrapping piles that are drawn for the first time", "rewrapping them again"):
        report_frames(report, name, frame_times(lambda frame: tab.controller.set_width(widths[frame])))


def test_turning_a_cloud(report, driver):
    cloud = opened(driver, "nim", piles="3, 4, 63").table.cloud_pane.cloud
    assert len(cloud.view.cube.traps) == 64 * 64
    report_frames(report, "turning 64 x 64 points", frame_times(lambda _: cloud.turn_by(QPointF(4, 0.2))))


def test_changing_the_game_at_one_pixel_a_cell(report, driver):
    tab = opened(driver, "own", piles="7, 11")
    tab.map.zoom(0.001, tab.map.frame.plot.bottomLeft())
    games = [
        VARIANTS["own"].set_up({Setting.TAKES: f"1..{k}", Setting.PILES: "7, 11"})
        for k in range(2, 2 + FRAMES)
    ]
    times = frame_times(lambda frame: tab.controller.show_game(games[frame]))
    assert tab.map.frame.cell_height == 1
    assert not tab.controller.busy
    report("from a change of game to its picture: slowest / 50 ms", max(times), 50, at_most=1, unit="ms")
