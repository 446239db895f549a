"""Fills in what is in view, off the GUI thread: cells first, then periods."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from laststone.engine.core.work import Progress
from laststone.engine.explore.cells import Area
from laststone.engine.explore.sheet import Need, Sheet
from laststone.gui.jobs import JobRunner

# Painting at every report would slow the work that it shows.
_REPORTS_A_REFRESH = 4


class Background(QObject):
    advanced = Signal(object)
    """Carries the fraction done, or None when a piece of work has ended."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs = JobRunner(self)
        self._jobs.progressed.connect(self._report)
        self._jobs.finished.connect(self._finish)
        self._running: tuple[object, Area] | None = None
        self._reports = 0

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    def serve(self, sheet: Sheet, area: Area, nim: bool, *, periods: bool, spot: Need | None) -> None:
        """Start the most urgent work that is left, unless much the same is under way."""
        if sheet.needs(area, nim):
            self._start(("cells", sheet.source, nim), area, partial(sheet.work_out, area, nim))
        elif spot and spot.is_unmet:
            self._start(spot.line, area, partial(spot.line.learn, spot.numbers, spot.nim))
        elif periods and any(nim not in line.periods for line in sheet.lines_with_periods(area)):
            self._start(("periods", sheet.source, nim), area, partial(sheet.prove_periods, area, nim))
        elif self._running and self._running[0] != ("periods", sheet.source, nim):
            self.stop()
            self.advanced.emit(None)

    def stop(self) -> None:
        self._jobs.cancel()
        self._running = None

    def _start(self, task: object, area: Area, work: Callable[[Progress], None]) -> None:
        if self._running and self._running[0] == task and not area.within(self._running[1]).is_empty:
            return
        self._running, self._reports = (task, area), 0
        self._jobs.start(work)

    def _report(self, fraction: float) -> None:
        self._reports += 1
        if self._reports % _REPORTS_A_REFRESH == 0:
            self.advanced.emit(fraction)

    def _finish(self) -> None:
        self._running = None
        self.advanced.emit(None)
