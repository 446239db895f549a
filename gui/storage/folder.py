"""The user's data folder. Trouble with it is reported once, and never stops play."""

import os.path
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, Signal

from laststone.engine.errors import LastStoneError, TooNewError
from laststone.engine.limits import MAX_STORED_BYTES
from laststone.gui.disk import FileError, read_file, write_file
from laststone.gui.text import fill, say

_Value = TypeVar("_Value")
_OURS = ("*.laststone", "*.json", "*.damaged", "*.log")


def user_data_path() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


class DataFolder(QObject):
    troubled = Signal(str)

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.last_trouble = ""
        self._is_failing = False
        self._left_alone: set[str] = set()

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
            self._left_alone.add(name)
            self._report(fill(self.tr("“{name}” was left alone. {cause}"), name=name, cause=error.message))
        except (LastStoneError, FileError) as error:
            self._set_aside(file, say(error.message) if isinstance(error, LastStoneError) else str(error))
        return None

    def save(self, name: str, data: bytes) -> None:
        if name in self._left_alone:
            return
        self._create()
        try:
            write_file(self.path / name, data)
        except FileError as error:
            self.report_unsaved(str(error))
        else:
            self._is_failing = False

    def discard(self, name: str) -> None:
        if name not in self._left_alone:
            with suppress(OSError):
                (self.path / name).unlink()

    def report_unsaved(self, cause: str) -> None:
        if not self._is_failing:
            self._is_failing = True
            self._report(
                fill(self.tr("Play on, but nothing is being kept for next time. {cause}"), cause=cause)
            )

    def lock(self, name: str, patience_ms: int = 0) -> QLockFile | None:
        """None if another window holds it. Where no lock can be made, nothing can be damaged either."""
        self._create()
        lock = QLockFile(str(self.path / f"{name}.lock"))
        # Qt clears an old lock only if no live process holds it, so a long lesson keeps its own.
        is_ours = lock.tryLock(patience_ms) or lock.error() != QLockFile.LockError.LockFailedError
        return lock if is_ours else None

    def erase(self) -> list[str]:
        """Delete all that the program keeps here, and return the names of what would not go."""
        self._left_alone.clear()
        left = []
        for file in [file for pattern in _OURS for file in self.path.glob(pattern)]:
            try:
                file.unlink(missing_ok=True)
            except OSError:
                left.append(file.name)
        return left

    def _create(self) -> None:
        with suppress(OSError):
            self.path.mkdir(parents=True, exist_ok=True)

    def _set_aside(self, file: Path, cause: str) -> None:
        places = (file.with_name(f"{file.name}.{number}.damaged") for number in count(1))
        try:
            file.rename(next(place for place in places if not place.exists()))
        except OSError:
            self._left_alone.add(file.name)
        self._report(fill(self.tr("“{name}” was set aside. {cause}"), name=file.name, cause=cause))

    def _report(self, trouble: str) -> None:
        self.last_trouble = trouble
        self.troubled.emit(trouble)
