"""The base of the program's dialogs."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QScreen, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from laststone.gui.appearance.text import translate
from laststone.gui.widgets.basics import button
from laststone.gui.widgets.touch import scroll_by_touch

DIALOG_MARGINS = (22, 18, 22, 18)


def room_on(screen: QScreen) -> QSize:
    """The largest window that fits, with its frame and title bar."""
    return screen.availableSize() - QSize(16, 40)


def is_dialog_in_front() -> bool:
    """One that blocks the window, or one that stays beside it and is being used."""
    return QApplication.activeModalWidget() is not None or isinstance(QApplication.activeWindow(), QDialog)


class Dialog(QDialog):
    """Deletes itself when closed. A subclass puts `close_button` in its layout."""

    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.close_button = button(translate("Dialog", "Close"))
        self.close_button.clicked.connect(self.reject)

    def showEvent(self, event: QShowEvent) -> None:
        self.resize(self.width(), min(self.height(), room_on(self.screen()).height()))
        scroll_by_touch(self)
        super().showEvent(event)
