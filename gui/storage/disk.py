"""Reading and writing files, with failures that say why."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from laststone.engine.core.errors import LastStoneError
from laststone.gui.appearance.text import fill, translate


class FileError(LastStoneError):
    def __init__(self, cause: str) -> None:
        """`cause` is a translated sentence that names the file."""
        super().__init__("{cause}", cause=cause)


def readable(name: str) -> str:
    """With a question mark for each part of a file's name that is not text."""
    return name.encode(errors="replace").decode()


def write_file(path: Path, data: bytes) -> None:
    """All or nothing: after a failure, an existing file is as it was."""
    if readable(str(path)) != str(path):
        # Qt would drop those parts, and write another file.
        cause = translate("Files", "Its name or its folder's is not valid text. Save it under another name.")
    else:
        file = QSaveFile(str(path))
        # QSaveFile reports failure only by return value, and loses the cause if its own buffer is cut short.
        is_open = file.open(QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Unbuffered)
        if is_open and _write_all(file, data) and file.commit():
            return
        cause = file.errorString()
        file.cancelWriting()
    template = translate("Files", "“{name}” could not be written: {cause}")
    raise FileError(fill(template, name=readable(path.name), cause=cause))


def _write_all(file: QSaveFile, data: bytes) -> bool:
    """A disk that fills up takes part of the data with no error. Only the next write fails, and says why."""
    while data:
        written = file.write(data)
        if written <= 0:
            return False
        data = data[written:]
    return True


def read_file(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or translate("Files", "No file can have that name.")
        template = translate("Files", "“{name}” could not be read: {cause}")
        raise FileError(fill(template, name=readable(path.name), cause=cause)) from None
    if len(data) > limit:
        template = translate("Files", "“{name}” is larger than the limit of {limit} MiB.")
        raise FileError(fill(template, name=readable(path.name), limit=limit >> 20))
    return data
