"""What the user sees of an unexpected error."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from laststone.gui.appearance.text import fill, translate
from laststone.gui.widgets.basics import STRETCH, button, column, label, row
from laststone.gui.widgets.dialog import DIALOG_MARGINS, Dialog


class CrashDialog(Dialog):
    """`log` is None if the details could not be written down."""

    def __init__(self, details: str, log: Path | None, *, fatal: bool = False) -> None:
        super().__init__(QApplication.activeWindow(), translate("CrashDialog", "Something went wrong"))
        outlook = (
            self.tr("Last Stone met an error and has to close. Installing it again may help.")
            if fatal
            else self.tr(
                "It was not your fault, and you can carry on. If anything looks odd, restart Last Stone."
            )
        )
        self.details = QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)
        self.details.hide()
        self.details.setAccessibleName(self.tr("Details"))
        self.details_button = button(self.tr("Details"))
        self.details_button.setCheckable(True)
        self.details_button.toggled.connect(self._show_details)
        self.folder_button = button(self.tr("Open the folder"))
        self.folder_button.setEnabled(log is not None)
        if log:
            folder = QUrl.fromLocalFile(log.parent)
            self.folder_button.clicked.connect(lambda: QDesktopServices.openUrl(folder))
            note = fill(self.tr("Nothing has been sent anywhere. The details are in {file}"), file=str(log))
        else:
            note = self.tr("Nothing has been sent anywhere. The details could not be saved.")
        self.whereabouts = label(note, "note", wrap=True)
        words = (label(self.windowTitle(), "headline"), label(outlook, wrap=True), self.whereabouts)
        buttons = row(self.details_button, self.folder_button, STRETCH, self.close_button)
        self.setLayout(column(*words, self.details, 8, buttons, margins=DIALOG_MARGINS))
        self.setMinimumWidth(560)
        self.close_button.setDefault(True)
        self.close_button.setFocus()

    def _show_details(self, shown: bool) -> None:
        self.details.setVisible(shown)
        self.adjustSize()
