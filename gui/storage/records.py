"""A JSON file of named values, which several windows may change at once."""

from collections.abc import Callable

from laststone.engine.formats.data import Record, read_record, write_record
from laststone.gui.appearance.text import fill, translate
from laststone.gui.storage.disk import FileError
from laststone.gui.storage.folder import Change, DataFolder

_LOCK_PATIENCE_MS = 500


class RecordFile:
    def __init__(
        self, folder: DataFolder, name: str, check: Callable[[Record], Record | None], version: int = 1
    ) -> None:
        """`check` raises the engine's error for a damaged record, and may return it brought up to date."""
        self._folder, self._name, self._check, self._version = folder, name, check, version

    def read(self) -> Record:
        """The file as it is now, with the changes that could not be written yet."""
        record = self._folder.load(self._name, self._parse) or {}
        for change in self._folder.waiting.get(self._name, ()):
            record = {"version": self._version, **record, **change(record)}
        return record

    def change(self, change: Change) -> None:
        """It is applied to what the file holds when it is written, so that another window's are kept."""
        self._folder.waiting.setdefault(self._name, []).append(change)
        self._folder.keep(self._name, self._write)

    def _write(self) -> None:
        lock = self._folder.lock(self._name, _LOCK_PATIENCE_MS)
        if lock is None:
            raise FileError(
                fill(translate("RecordFile", "Another window is using “{name}”."), name=self._name)
            )
        try:
            self._folder.write(self._name, write_record(self.read()))
            del self._folder.waiting[self._name]
        finally:
            lock.unlock()

    def _parse(self, data: bytes) -> Record:
        record = read_record(data, self._version)
        return self._check(record) or record
