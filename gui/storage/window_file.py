"""A file in the data folder that belongs to one window. A second window's has "-2" in its name."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QFileInfo, QLockFile

from laststone.gui.storage.folder import DataFolder

_Value = TypeVar("_Value")


class WindowFile(Generic[_Value]):
    def __init__(
        self, folder: DataFolder, stem: str, read: Callable[[bytes], _Value], write: Callable[[_Value], bytes]
    ) -> None:
        self._folder, self._stem, self._read, self._to_bytes = folder, stem, read, write
        self._name = ""
        self._lock: QLockFile | None = None

    def claim(self, *wishes: Callable[[_Value | None], bool]) -> _Value | None:
        """Take a file that no other window has, and return what was left in it.

        That is the latest which meets the first wish, or else the second, and so on.
        """
        self.release()
        files = sorted(self._folder.path.glob(f"{self._stem}*.laststone"), key=_age)
        free = [(file.name, lock) for file in files if (lock := self._folder.lock(file.name))]
        found = [(name, lock, self._folder.load(name, self._read)) for name, lock in free]
        usable = [each for each in found if not self._folder.is_left_alone(each[0])]
        choices = [each for wish in wishes for each in usable if wish(each[2])]
        for _, lock, _ in found:
            if not choices or lock is not choices[0][1]:
                lock.unlock()
        if choices:
            self._name, self._lock, value = choices[0]
            return value
        return None

    def load_companion(self, stem: str) -> _Value | None:
        """A companion has another stem and the same number, and goes with the file."""
        return self._folder.load(self._name.replace(self._stem, stem), self._read) if self._name else None

    def save(self, value: _Value | None, *, companion: str = "") -> None:
        """None deletes the file. A write that fails is told, and tried again."""
        stem = companion or self._stem
        self._folder.keep(stem, partial(self._write, value, stem))

    def release(self) -> None:
        if self._lock:
            self._lock.unlock()

    def _write(self, value: _Value | None, stem: str) -> None:
        # While no lock could be made, another window may have taken the same name.
        if self._lock is None or not self._lock.isLocked():
            self._claim_new()
        name = self._name.replace(self._stem, stem)
        if value is None:
            self._folder.discard(name)
        else:
            self._folder.write(name, self._to_bytes(value))

    def _claim_new(self) -> None:
        for number in count(1):
            self._name = f"{self._stem}.laststone" if number == 1 else f"{self._stem}-{number}.laststone"
            if not QFileInfo.exists(str(self._folder.path / self._name)) and (
                lock := self._folder.lock(self._name)
            ):
                self._lock = lock
                return


def _age(file: Path) -> int:
    return -QFileInfo(file).lastModified().toMSecsSinceEpoch()
