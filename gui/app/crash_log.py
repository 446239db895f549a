"""The local log of unexpected errors."""

import sys
from contextlib import closing
from datetime import datetime
from logging import LogRecord, makeLogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path
from traceback import format_exception

from PySide6.QtCore import QSysInfo, qVersion

from laststone.engine.core.version import VERSION

MAX_LOG_BYTES = 500_000


def log_error(error: BaseException, log: Path) -> tuple[str, Path | None]:
    """Gives the error's details, and the log, or None in its place if it could not be written."""
    software = f"Last Stone {VERSION}, Qt {qVersion()}, Python {sys.version.split()[0]}"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}  {software}, {QSysInfo.prettyProductName()}\n"
    details = heading + "".join(format_exception(error))
    # A Windows program without a console has no stderr.
    if sys.stderr:
        print(details, file=sys.stderr)
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with closing(_Log(log, "a", MAX_LOG_BYTES, 1, encoding="utf-8", errors="backslashreplace")) as file:
            file.emit(makeLogRecord({"msg": details}))
    except OSError:
        return details, None
    return details, log


class _Log(RotatingFileHandler):
    def handleError(self, record: LogRecord) -> None:
        # The dialog must not point to a log that was not written.
        raise
