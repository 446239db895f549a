"""Asking the user for a file, and telling of a problem with one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from laststone.engine.core.errors import LastStoneError
from laststone.gui.appearance.text import say, translate
from laststone.gui.storage.disk import write_file

_last_folder: Path | None = None


def _file_dialog(parent: QWidget, title: str, kinds: str, mode: QFileDialog.FileMode) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = _last_folder or (Path(documents) if Path(documents).is_dir() else Path.home())
    dialog = QFileDialog(parent, title, str(folder), kinds)
    dialog.setFileMode(mode)
    return dialog


def _all_chosen(dialog: QFileDialog) -> list[Path]:
    global _last_folder
    paths = [*map(Path, dialog.selectedFiles())] if dialog.exec() else []
    dialog.deleteLater()
    _last_folder = paths[0].parent if paths else _last_folder
    return paths


def _chosen(dialog: QFileDialog) -> Path | None:
    return next(iter(_all_chosen(dialog)), None)


def _save_dialog(parent: QWidget, title: str, suggested_name: str, kinds: str) -> QFileDialog:
    dialog = _file_dialog(parent, title, kinds, QFileDialog.FileMode.AnyFile)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(suggested_name).suffix)
    dialog.selectFile(suggested_name)
    return dialog


def ask_where_to_save(parent: QWidget, title: str, suggested_name: str, kinds: str) -> Path | None:
    """`kinds` is a Qt name filter. A name typed without an ending gets that of the suggested one."""
    return _chosen(_save_dialog(parent, title, suggested_name, kinds))


def ask_where_to_save_csv(parent: QWidget, title: str, suggested_name: str) -> tuple[Path, str] | None:
    """The file and its separator. Where decimals have a comma, Excel splits only at semicolons."""
    commas = translate("files", "CSV with commas (*.csv)")
    semicolons = translate("files", "CSV with semicolons, for Excel with a decimal comma (*.csv)")
    dialog = _save_dialog(parent, title, suggested_name, f"{commas};;{semicolons}")
    dialog.selectNameFilter(semicolons if QLocale.system().decimalPoint() == "," else commas)
    path = _chosen(dialog)
    return (path, ";" if dialog.selectedNameFilter() == semicolons else ",") if path else None


def ask_what_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    return _chosen(_file_dialog(parent, title, kinds, QFileDialog.FileMode.ExistingFile))


def ask_for_files(parent: QWidget, title: str, kinds: str) -> list[Path]:
    return _all_chosen(_file_dialog(parent, title, kinds, QFileDialog.FileMode.ExistingFiles))


def ask_for_folder(parent: QWidget, title: str) -> Path | None:
    return _chosen(_file_dialog(parent, title, "", QFileDialog.FileMode.Directory))


def save_file(parent: QWidget, path: Path, encode: Callable[[], bytes]) -> bool:
    """Whether the file was made and written. If it was not, the user is told why."""
    try:
        write_file(path, encode())
    except LastStoneError as error:
        show_problem(parent, say(error.message))
        return False
    return True


def show_problem(parent: QWidget, text: str) -> None:
    """Returns at once, leaving the message open."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Last Stone", text, QMessageBox.StandardButton.Ok, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
