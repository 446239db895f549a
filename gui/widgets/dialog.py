"""The base of the program's dialogs."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from laststone.gui.text import translate
from laststone.gui.widgets.basics import button

DIALOG_MARGINS = (22, 18, 22, 18)


class Dialog(QDialog):
    """Deletes itself when closed. A subclass puts `close_button` in its layout."""

    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.close_button = button(translate("Dialog", "Close"))
        self.close_button.clicked.connect(self.reject)
