"""Reading and writing the user's files, with failures that say why."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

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


def _file_dialog(parent: QWidget, title: str, kinds: str) -> QFileDialog:
    dialog = QFileDialog(parent, title, "", kinds)
    if not dialog.history():
        dialog.setDirectory(
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        )
    return dialog


def _chosen(dialog: QFileDialog) -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def ask_where_to_save(parent: QWidget, title: str, suggested_name: str, kinds: str) -> Path | None:
    """`kinds` is a Qt name filter. A name typed without an ending gets that of the suggested one."""
    dialog = _file_dialog(parent, title, kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(suggested_name).suffix)
    dialog.selectFile(suggested_name)
    return _chosen(dialog)


def ask_what_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    dialog = _file_dialog(parent, title, kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def show_problem(parent: QWidget, text: str) -> None:
    """Returns at once, leaving the message open."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Last Stone", text, QMessageBox.StandardButton.Ok, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
