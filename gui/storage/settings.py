"""The settings that are kept between runs."""

from pathlib import Path
from typing import TypeVar

from laststone.engine.formats.data import Record, bad_entry, checked
from laststone.gui.storage.folder import DataFolder
from laststone.gui.storage.records import RecordFile

_Value = TypeVar("_Value")
_MOST_RECENT = 8
_KINDS: dict[str, type] = {
    "scheme": str,
    "animated": bool,
    "computer_waits": bool,
    "language": str,
    "window": str,
    "tab": str,
    "place": str,
    "recent_files": list,
}


def _check(record: Record) -> None:
    for key in _KINDS.keys() & record.keys():
        checked(record[key], key, _KINDS[key])
    if not all(isinstance(path, str) and "\0" not in path for path in _recent(record)):
        raise bad_entry("recent_files")


def _recent(record: Record) -> list[str]:
    return checked(record.get("recent_files", []), "recent_files", list)[:_MOST_RECENT]


class Preferences:
    def __init__(self, folder: DataFolder) -> None:
        self._file = RecordFile(folder, "settings.json", _check)
        self.reload()

    def reload(self) -> None:
        self._values = dict(self._file.read())

    def get(self, key: str, default: _Value) -> _Value:
        value = self._values.get(key)
        return value if isinstance(value, type(default)) else default

    def put(self, key: str, value: _Value, default: _Value) -> None:
        """Only a change is written, so a window that is merely open leaves no trace."""
        if value != self.get(key, default):
            self._values[key] = value
            self._file.change(lambda _: {key: value})

    def recent_files(self) -> list[Path]:
        return [Path(path) for path in _recent(self._file.read())]

    def remember_file(self, path: Path) -> None:
        def with_path_first(record: Record) -> Record:
            return {"recent_files": [*dict.fromkeys([str(path.absolute()), *_recent(record)])][:_MOST_RECENT]}

        self._file.change(with_path_first)
