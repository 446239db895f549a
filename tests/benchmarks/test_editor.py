"""From a click on the pad to the new picture."""

from statistics import median
from time import perf_counter, process_time

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from build_scripts.pictures.studio import posed_window
from laststone.engine.charts.codes import PENDING
from laststone.gui.self_test.exploring import wait_for_explore
from laststone.gui.self_test.inventing import open_invention

TARGET_MS = 50
SQUARES = [(6, 7), (6, 1), (3, 6), (6, 7), (2, -1), (2, -1), (6, 7), (7, 0), (0, 5)]


def test_a_click_on_the_pad(report):
    with posed_window(1920, 1080) as driver:
        tab, editor = open_invention(driver)
        tab.map.zoom(1 / tab.map.frame.cell_height, tab.map.frame.plot.bottomLeft())
        times, processor_times = [], []
        for square in SQUARES:
            wait_for_explore(driver, tab)
            point = editor.pad.box_of(square).center().toPoint()
            start, processor_start = perf_counter(), process_time()
            QTest.mouseClick(editor.pad, Qt.MouseButton.LeftButton, pos=point)
            QTest.qWait(0)
            times.append(perf_counter() - start)
            processor_times.append(process_time() - processor_start)
            frame = tab.map.frame
            assert frame.cell_height == 1
            assert PENDING not in frame.view.layout.codes(frame.area, False)
    report(
        "a click on the pad, one pixel a cell at 1920 x 1080 / 50 ms",
        median(times),
        TARGET_MS / 1000,
        at_most=1,
    )
    report("the same in processor time / 50 ms", median(processor_times), TARGET_MS / 1000, at_most=1)
