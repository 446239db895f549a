"""Long work, off the GUI thread."""

import sys
import threading
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from laststone.engine.core.errors import LastStoneError
from laststone.engine.core.work import Progress

Work = Callable[[Progress], object]


class _Cancelled(Exception):
    pass


class _Job(threading.Thread):
    """Touches nothing of Qt, so the window can close without waiting for it."""

    def __init__(self, work: Work, runner: QObject) -> None:
        super().__init__(daemon=True)
        self._work, self.runner = work, runner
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
    for job in _started:
        # Nobody is left to take its answer.
        job.cancelled |= not isValid(job.runner)
    return len(_started)


class JobRunner(QObject):
    """Runs one job at a time. Starting another cancels the last, whose answer is then dropped."""

    progressed = Signal(float)
    finished = Signal(object)
    failed = Signal(object)
    """Carries the `Message` of the engine's error."""

    brief_wait_seconds: float | None = 0.08
    """A scripted user sets None, for no limit, so that its steps do not depend on the clock."""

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
        self._job = _Job(work, self)
        self._job.start()
        _started.append(self._job)
        self._poll.start()
        self.progressed.emit(0.0)

    def start_and_wait_briefly(self, work: Work) -> None:
        """For work that is usually over in a blink: its answer then comes before this returns."""
        self.start(work)
        if self._job:
            self._job.join(self.brief_wait_seconds)
        self._check()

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
