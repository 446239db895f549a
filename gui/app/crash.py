"""An unexpected error gets a plain dialog and a local log. Nothing is ever sent anywhere."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import walk_tb
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from laststone.engine.core.on_first_use import on_first_use

if TYPE_CHECKING:
    from laststone.gui.app.crash_dialog import CrashDialog

_crash_dialog = on_first_use("laststone.gui.app.crash_dialog:CrashDialog")
_log_error = on_first_use("laststone.gui.app.crash_log:log_error")


class CrashReporter(QObject):
    _logged = Signal(str, object)

    def __init__(self, log: Path) -> None:
        super().__init__()
        self._log = log
        self._places_seen: set[tuple[object, ...]] = set()
        self.dialog: CrashDialog | None = None
        # Queued, since an error may come from another thread or from the middle of painting.
        self._logged.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(self, error: BaseException) -> None:
        """Once for each place in the code: a fault in painting comes back with every frame."""
        place = (type(error), *((frame.f_code, line) for frame, line in walk_tb(error.__traceback__)))
        if place not in self._places_seen:
            self._places_seen.add(place)
            self._logged.emit(*_log_error(error, self._log))

    def _show(self, details: str, log: Path | None) -> None:
        if self.dialog and isValid(self.dialog) and self.dialog.isVisible():
            self.dialog.details.appendPlainText(details)
            return
        self.dialog = _crash_dialog(details, log)
        self.dialog.open()


@contextmanager
def reporting_errors(log: Path) -> Iterator[CrashReporter]:
    """The program survives errors in slots, events and threads. One that leaves the block ends it."""
    reporter = CrashReporter(log)

    def from_qt(_type: type[BaseException], error: BaseException, _traceback: TracebackType | None) -> None:
        reporter.report(error)

    def from_thread(failure: threading.ExceptHookArgs) -> None:
        if isinstance(failure.exc_value, Exception):
            reporter.report(failure.exc_value)

    previous = sys.excepthook, threading.excepthook
    sys.excepthook, threading.excepthook = from_qt, from_thread
    try:
        yield reporter
    except Exception as error:
        _crash_dialog(*_log_error(error, log), fatal=True).exec()
        raise SystemExit(1) from None
    finally:
        sys.excepthook, threading.excepthook = previous
