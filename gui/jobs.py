"""Long work, off the GUI thread."""

import sys
import threading
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from laststone.engine.core.errors import LastStoneError
from laststone.engine.core.work import Progress

Work = Callable[[Progress], object]


class _Cancelled(Exception):
    pass


class _Job(threading.Thread):
    """Touches nothing of Qt, so the window can close without waiting for it."""

    def __init__(self, work: Work) -> None:
        super().__init__(daemon=True)
        self._work = work
        self.cancelled = False
        self.fraction = 0.0
        self.result: object = None
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            self.result = self._work(self._report)
        except _Cancelled:
            # Its traceback would keep all that the work had built.
            pass
        except Exception as error:
            self.error = error

    def _report(self, fraction: float) -> None:
        if self.cancelled:
            raise _Cancelled
        self.fraction = fraction


_started: list[_Job] = []
"""Held until they have ended, so that what a cancelled job refers to is freed by the GUI thread."""


def release_ended_jobs() -> int:
    """Returns how many still run. A cancelled job runs until it next reports progress."""
    _started[:] = [job for job in _started if job.is_alive()]
    return len(_started)


class JobRunner(QObject):
    """Runs one job at a time. Starting another cancels the last, whose answer is then dropped."""

    progressed = Signal(float)
    finished = Signal(object)
    failed = Signal(object)
    """Carries the `Message` of the engine's error."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: _Job | None = None
        self._poll = QTimer(self, interval=30)
        self._poll.timeout.connect(self._check)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Work) -> None:
        self.cancel()
        # At Python's default of 5 ms, a busy thread makes painting stutter.
        sys.setswitchinterval(0.0005)
        self._job = _Job(work)
        self._job.start()
        _started.append(self._job)
        self._poll.start()
        self.progressed.emit(0.0)

    def cancel(self) -> None:
        if self._job:
            self._job.cancelled = True
        self._job = None
        self._poll.stop()

    def _check(self) -> None:
        job = self._job
        if job is None:
            return
        if job.is_alive():
            self.progressed.emit(job.fraction)
            return
        self.cancel()
        if isinstance(job.error, LastStoneError):
            self.failed.emit(job.error.message)
        elif job.error:
            raise job.error
        else:
            self.finished.emit(job.result)
