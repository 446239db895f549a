"""An unexpected error gets a plain dialog and a local log. Nothing is ever sent anywhere."""

import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from logging import LogRecord, makeLogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path
from traceback import format_exception, walk_tb
from types import TracebackType

from PySide6.QtCore import QObject, QSysInfo, Qt, Signal, qVersion
from shiboken6 import isValid

from laststone.engine.core.version import VERSION
from laststone.gui.app.crash_dialog import CrashDialog

MAX_LOG_BYTES = 500_000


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
            self._logged.emit(*self._record(error))

    def report_fatal(self, error: BaseException) -> None:
        CrashDialog(*self._record(error), fatal=True).exec()

    def _record(self, error: BaseException) -> tuple[str, Path | None]:
        details = _describe(error)
        # A Windows program without a console has no stderr.
        if sys.stderr:
            print(details, file=sys.stderr)
        try:
            _append(self._log, details)
        except OSError:
            return details, None
        return details, self._log

    def _show(self, details: str, log: Path | None) -> None:
        if self.dialog and isValid(self.dialog) and self.dialog.isVisible():
            self.dialog.details.appendPlainText(details)
            return
        self.dialog = CrashDialog(details, log)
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
        reporter.report_fatal(error)
        raise SystemExit(1) from None
    finally:
        sys.excepthook, threading.excepthook = previous


def _describe(error: BaseException) -> str:
    software = f"Last Stone {VERSION}, Qt {qVersion()}, Python {sys.version.split()[0]}"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}  {software}, {QSysInfo.prettyProductName()}\n"
    return heading + "".join(format_exception(error))


def _append(log: Path, details: str) -> None:
    log.parent.mkdir(parents=True, exist_ok=True)
    with closing(_Log(log, "a", MAX_LOG_BYTES, 1, encoding="utf-8", errors="backslashreplace")) as handler:
        handler.emit(makeLogRecord({"msg": details}))


class _Log(RotatingFileHandler):
    def handleError(self, record: LogRecord) -> None:
        # The dialog must not point to a log that was not written.
        raise
