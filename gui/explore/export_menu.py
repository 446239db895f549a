"""Saving the view, and copying it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from laststone.gui.explore.export import Format, Page
from laststone.gui.storage.file_dialogs import ask_where_to_save, ask_where_to_save_csv, save_file
from laststone.gui.widgets.actions import action


class ExportMenu(QMenu):
    def __init__(self, parent: QWidget, page: Callable[[], Page]) -> None:
        super().__init__(parent)
        self._owner, self._page = parent, page
        self.saves = {
            kind: action(self, text, partial(self._ask_and_save, kind))
            for kind, text in (
                (Format.PNG, self.tr("Save as a &PNG picture…")),
                (Format.SVG, self.tr("Save as an &SVG drawing…")),
                (Format.PDF, self.tr("Save as a P&DF page…")),
                (Format.POSTER, self.tr("Save as a p&oster…")),
                (Format.CSV, self.tr("Save the data as CS&V…")),
            )
        }
        self.copy_picture = action(
            self, self.tr("&Copy the picture"), self._copy_picture, QKeySequence.StandardKey.Copy
        )
        self.copy_data = action(self, self.tr("Copy the d&ata"), self._copy_data)
        self.addActions(list(self.saves.values()))
        self.addSeparator()
        self.addActions([self.copy_picture, self.copy_data])

    def offer_data(self, offered: bool) -> None:
        for each in (self.saves[Format.CSV], self.copy_data):
            each.setEnabled(offered)

    def save(self, kind: Format, path: Path, separator: str = ",") -> None:
        save_file(self._owner, path, lambda: self._page().data(kind, separator))

    def _ask_and_save(self, kind: Format) -> None:
        kinds = self.tr("{name} files (*.{ending})").format(name=kind.ending.upper(), ending=kind.ending)
        title, name = self.tr("Export"), kind.value
        if kind is Format.CSV:
            if chosen := ask_where_to_save_csv(self._owner, title, name):
                self.save(kind, *chosen)
        elif path := ask_where_to_save(self._owner, title, name, kinds):
            self.save(kind, path)

    def _copy_picture(self) -> None:
        QGuiApplication.clipboard().setImage(self._page().image())

    def _copy_data(self) -> None:
        # A spreadsheet splits pasted text at tabs, not at commas.
        QGuiApplication.clipboard().setText(self._page().csv("\t"))
