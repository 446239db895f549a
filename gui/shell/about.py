"""About Last Stone, and the licences of what it is made with."""

from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit, QWidget

from laststone.engine.core.version import VERSION
from laststone.gui.appearance.text import fill, translate
from laststone.gui.widgets.basics import STRETCH, button, column, label, row
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.dialog import DIALOG_MARGINS, Dialog
from laststone.resources import FOLDER


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, translate("AboutDialog", "About Last Stone"))
        icon = QLabel()
        icon.setPixmap(QApplication.windowIcon().pixmap(80, 80))
        made_with = self.tr("Made with Qt {qt} (under the GNU LGPL), Python, NumPy and the Inter typeface.")
        words = column(
            label("Last Stone", "headline"),
            label(fill(self.tr("Version {version}"), version=VERSION), "lead"),
            label(self.tr("Play take-away games, see their losing positions, and learn why."), wrap=True),
            label(fill(made_with, qt=qVersion()), "note", wrap=True),
            STRETCH,
        )
        top = row(column(icon, STRETCH), words, spacing=20)
        top.setStretchFactor(words, 1)
        self.licences_button = button(self.tr("Licences"))
        self.licences_button.clicked.connect(self._show_licences)
        buttons = row(self.licences_button, STRETCH, self.close_button)
        self.setLayout(column(top, buttons, spacing=16, margins=DIALOG_MARGINS))
        self.resize(480, self.heightForWidth(480))

    def _show_licences(self) -> None:
        LicencesDialog(self).open()


class LicencesDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, translate("LicencesDialog", "Licences"))
        files = sorted(
            (FOLDER / "licences").glob("*.txt"), key=lambda file: (file.stem != "Notice", file.stem)
        )
        self.choice: Choice[Path] = Choice((file, file.stem) for file in files)
        self.choice.setAccessibleName(self.tr("Licence"))
        self.choice.currentIndexChanged.connect(self._show_text)
        self.page = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.page.setAccessibleName(self.tr("Text of the licence"))
        self.setLayout(
            column(self.choice, self.page, row(STRETCH, self.close_button), margins=DIALOG_MARGINS)
        )
        self.resize(740, 560)
        self._show_text()

    def _show_text(self) -> None:
        self.page.setPlainText(self.choice.value.read_text(encoding="utf-8"))
