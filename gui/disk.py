"""Reading and writing files, with failures that say why."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from laststone.gui.text import fill, translate


class FileError(Exception):
    """`str()` is a translated sentence that names the file and the cause."""


def write_file(path: Path, data: bytes) -> None:
    """All or nothing: after a failure, an existing file is as it was."""
    file = QSaveFile(str(path))
    # QSaveFile reports failure only by return value.
    if file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.commit():
        return
    cause = file.errorString()
    file.cancelWriting()
    template = translate("Files", "“{name}” could not be written: {cause}")
    raise FileError(fill(template, name=path.name, cause=cause))


def read_file(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        template = translate("Files", "“{name}” could not be read: {cause}")
        raise FileError(fill(template, name=path.name, cause=error.strerror or str(error))) from None
    if len(data) > limit:
        template = translate("Files", "“{name}” is larger than the limit of {limit} MiB.")
        raise FileError(fill(template, name=path.name, limit=limit >> 20))
    return data
