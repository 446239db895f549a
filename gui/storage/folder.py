"""The user's data folder. Trouble with it is told, and never stops play."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTemporaryFile, QTimer, Signal

from laststone.engine.core.errors import LastStoneError, TooNewError
from laststone.engine.core.limits import MAX_STORED_BYTES
from laststone.engine.formats.data import Record
from laststone.gui.appearance.text import fill, joined, say
from laststone.gui.storage.disk import FileError, read_file, write_file

_Value = TypeVar("_Value")
Change = Callable[[Record], Record]
_RETRY_MS = 3000
_OURS = ("*.laststone", "*.json", "*.damaged", "*.log")


def user_data_path() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


class DataFolder(QObject):
    troubled = Signal()
    """`trouble` may have changed."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.notes: list[str] = []
        """What became of files that could not be read."""
        self.waiting: dict[str, list[Change]] = {}
        """The changes that each file of records has yet to get."""
        self._unsaved: dict[str, tuple[Callable[[], None], str]] = {}
        self._left_alone: dict[str, str] = {}
        self.retry_timer = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self.retry_timer.timeout.connect(self.retry)

    @property
    def warning(self) -> str:
        """Empty once all that failed to be written has been."""
        causes = [cause for _, cause in self._unsaved.values()]
        template = self.tr("Play on, but your work is not being kept for next time. {cause}")
        return fill(template, cause=causes[0]) if causes else ""

    @property
    def trouble(self) -> str:
        warning = self.warning
        return joined(warning, *(note for note in self.notes if note not in warning))

    def dismiss_notes(self) -> None:
        self.notes.clear()
        self.troubled.emit()

    def is_left_alone(self, name: str) -> bool:
        """Whether the file could not be read, and is not to be written over."""
        return name in self._left_alone

    def load(self, name: str, parse: Callable[[bytes], _Value]) -> _Value | None:
        """None if there is no such file, or none that can be used. A damaged one is set aside."""
        file = self.path / name
        if name in self._left_alone or not os.path.isfile(file):  # noqa: PTH113  Path.is_file can raise.
            return None
        try:
            return parse(read_file(file, MAX_STORED_BYTES))
        except TooNewError as error:
            self._leave_alone(name, say(error.message))
        except LastStoneError as error:
            self._set_aside(file, say(error.message))
        return None

    def keep(self, what: str, write: Callable[[], None]) -> None:
        """Call `write` now, and again until it no longer fails or a later one of that name replaces it."""
        self._unsaved[what] = write, ""
        self.retry()

    def retry(self) -> None:
        for what, (write, _) in list(self._unsaved.items()):
            try:
                write()
            except LastStoneError as error:
                self._unsaved[what] = write, say(error.message)
                self.retry_timer.start()
            else:
                del self._unsaved[what]
        self.troubled.emit()

    def require_writable(self) -> None:
        self._create()
        if self._is_read_only:
            raise FileError(fill(self.tr("The folder “{name}” cannot be written to."), name=str(self.path)))

    def write(self, name: str, data: bytes) -> None:
        if name in self._left_alone:
            raise FileError(self._left_alone[name])
        self.require_writable()
        write_file(self.path / name, data)

    def discard(self, name: str) -> None:
        if name not in self._left_alone:
            with suppress(OSError):
                (self.path / name).unlink()

    def lock(self, name: str, patience_ms: int = 0) -> QLockFile | None:
        """None if another window holds it. Where no lock can be made, nothing can be damaged either."""
        self._create()
        lock = QLockFile(str(self.path / f"{name}.lock"))
        # Here the lock of a window that was killed could never be cleared.
        if self._is_read_only:
            return lock
        # Qt clears an old lock only if no live process holds it, so a long lesson keeps its own.
        is_ours = lock.tryLock(patience_ms) or lock.error() != QLockFile.LockError.LockFailedError
        return lock if is_ours else None

    def erase(self) -> list[str]:
        """Delete all that the program keeps here, and return the names of what would not go."""
        for kept in (self._left_alone, self._unsaved, self.waiting):
            kept.clear()
        self.dismiss_notes()
        left = []
        for file in [file for pattern in _OURS for file in self.path.glob(pattern)]:
            try:
                file.unlink(missing_ok=True)
            except OSError:
                left.append(file.name)
        return left

    @property
    def _is_read_only(self) -> bool:
        """Learnt by making a file, since on Windows `os.access` calls every folder writable."""
        return not QTemporaryFile(str(self.path / "XXXXXX.tmp")).open()

    def _create(self) -> None:
        with suppress(OSError):
            self.path.mkdir(parents=True, exist_ok=True)

    def _set_aside(self, file: Path, cause: str) -> None:
        places = (file.with_name(f"{file.name}.{number}.damaged") for number in count(1))
        try:
            file.rename(next(place for place in places if not place.exists()))
        except OSError:
            self._leave_alone(file.name, cause)
        else:
            self._note(fill(self.tr("“{name}” was set aside. {cause}"), name=file.name, cause=cause))

    def _leave_alone(self, name: str, cause: str) -> None:
        self._left_alone[name] = fill(self.tr("“{name}” was left alone. {cause}"), name=name, cause=cause)
        self._note(self._left_alone[name])

    def _note(self, note: str) -> None:
        self.notes.append(note)
        self.troubled.emit()
