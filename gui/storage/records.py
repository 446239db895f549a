"""A JSON file of named values, which several windows may change at once."""

from collections.abc import Callable, Mapping

from laststone.engine.formats.data import Record, read_record, write_record
from laststone.gui.storage.folder import DataFolder

VERSION = 1
_LOCK_PATIENCE_MS = 200


class RecordFile:
    def __init__(self, folder: DataFolder, name: str, check: Callable[[Record], object]) -> None:
        """`check` raises the engine's error for a record that is damaged."""
        self._folder, self._name, self._check = folder, name, check

    def read(self) -> Record:
        return self._folder.load(self._name, self._parse) or {}

    def change(self, changes: Callable[[Record], Mapping[str, object]]) -> None:
        """Apply changes to the file as it is now, so that another window's are kept."""
        # Should the other window hang on to the lock, the write is still atomic.
        lock = self._folder.lock(self._name, _LOCK_PATIENCE_MS)
        try:
            record = self.read()
            self._folder.save(self._name, write_record({"version": VERSION, **record, **changes(record)}))
        finally:
            if lock:
                lock.unlock()

    def _parse(self, data: bytes) -> Record:
        record = read_record(data, VERSION)
        self._check(record)
        return record
