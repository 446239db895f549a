"""Fills in what is in view, off the GUI thread: cells first, then periods."""

from functools import partial
from queue import SimpleQueue

from PySide6.QtCore import QObject, Signal

from laststone.engine.core.work import Progress
from laststone.engine.explore.cells import Area
from laststone.engine.explore.layout import Found, Layout, Study
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.jobs import JobRunner

# Painting at every report would slow the work that it shows.
_REPORTS_A_REFRESH = 4
_ROWS_AHEAD, _COLUMNS_AHEAD = 16, 512
_MOST_AHEAD = 128


class Background(QObject):
    found = Signal(object, object)
    """Carries a k and its `Findings`, to be adopted."""
    advanced = Signal()
    """Now and then while work goes on, and when a piece of it has ended."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs = JobRunner(self)
        self._jobs.progressed.connect(self._report)
        self._jobs.finished.connect(self._finish)
        self._running: tuple[object, Area] | None = None
        self._inbox = SimpleQueue[Found]()
        self._reports = 0

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    def serve(self, snapshot: Snapshot, area: Area, *, periods: bool) -> None:
        """Start the most urgent work that is left, unless much the same is under way."""
        self._collect()
        layout, nim = snapshot.layout, snapshot.nim
        # Work starts before the view runs out of cells, and goes further, so that panning shows no gaps.
        nearby = _around(layout, area, 1 / 4)
        lacks_cells = layout.lacks(nearby, nim)
        is_under_way = self._running and self._running[0] == ("cells", nim)
        if lacks_cells and not is_under_way and layout.lacks(area, nim):
            layout.solve_at_once(area, nim)
            lacks_cells = layout.lacks(nearby, nim)
        spot = snapshot.described
        if lacks_cells:
            if self._is_new(task := ("cells", nim), area):
                self._start(task, area, layout.study(area, _around(layout, area, 1), nim))
        elif spot and not spot.findings.is_settled(spot.position, nim):
            if self._is_new(("spot", spot.k), area):
                self._start(("spot", spot.k), area, partial(spot.solving, nim))
        elif periods and (study := layout.study_of_periods(area, nim)):
            if self._is_new(task := ("periods", nim), area):
                self._start(task, area, study)
        elif self._running and self._running[0] != ("periods", nim):
            self.stop()
            self.advanced.emit()

    def stop(self) -> None:
        self._jobs.cancel()
        self._running, self._inbox = None, SimpleQueue()

    def _is_new(self, task: object, area: Area) -> bool:
        return not self._running or self._running[0] != task or area.within(self._running[1]).is_empty

    def _start(self, task: object, area: Area, study: Study) -> None:
        self._running, self._reports, self._inbox = (task, area), 0, SimpleQueue()
        self._jobs.start(partial(_post, study, self._inbox))

    def _collect(self) -> None:
        for _ in range(self._inbox.qsize()):
            self.found.emit(*self._inbox.get())

    def _report(self) -> None:
        self._collect()
        self._reports += 1
        if self._reports % _REPORTS_A_REFRESH == 0:
            self.advanced.emit()

    def _finish(self) -> None:
        self._collect()
        self._running = None
        self.advanced.emit()


def _post(study: Study, inbox: SimpleQueue[Found], progress: Progress) -> None:
    for found in study(progress):
        inbox.put(found)


def _around(layout: Layout, area: Area, share: float) -> Area:
    """The area with a share of the margin that is worked out ahead of panning."""
    rows, columns = area.shape
    if layout.has_periods_beside:
        ahead = max(_ROWS_AHEAD, rows // 4), _COLUMNS_AHEAD
    else:
        ahead = min(rows // 2, _MOST_AHEAD), min(columns // 2, _MOST_AHEAD)
    margins = [round(cells * share) for cells in ahead]
    wider = (range(run.start - more, run.stop + more) for run, more in zip(area, margins, strict=True))
    return Area(*wider).within(layout.whole)
