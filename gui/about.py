"""About Last Stone."""

from importlib.metadata import version

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from laststone.gui.text import fill, translate
from laststone.gui.widgets.basics import STRETCH, column, label, row
from laststone.gui.widgets.dialog import DIALOG_MARGINS, Dialog


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, translate("AboutDialog", "About Last Stone"))
        icon = QLabel()
        icon.setPixmap(QApplication.windowIcon().pixmap(80, 80))
        words = column(
            label("Last Stone", "headline"),
            label(fill(self.tr("Version {version}"), version=version("laststone")), "lead"),
            label(self.tr("Play take-away games, see their losing positions, and learn why."), wrap=True),
            label(
                fill(self.tr("Made with Qt {qt} and the Inter typeface."), qt=qVersion()), "note", wrap=True
            ),
        )
        top = row(column(icon, STRETCH), words, spacing=20)
        self.setLayout(column(top, row(STRETCH, self.close_button), spacing=16, margins=DIALOG_MARGINS))
        self.setMinimumWidth(440)
