"""Projector mode: the tab in view, full screen. Play then shows the game alone, in large type."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from laststone.gui.widgets.actions import toggle


class Projector(QObject):
    """The window checks `action` when it goes full screen in another way, and the menus name it."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.action = toggle(self, "", QKeySequence.StandardKey.FullScreen, "F11")
        self.action.toggled.connect(self._switch)

    def leave(self) -> None:
        self.action.setChecked(False)

    def _switch(self, projecting: bool) -> None:
        window = self._window
        if projecting:
            # Shortcuts stop working with their menu bar hidden, unless the window holds them too.
            for menu in window.menuBar().findChildren(QMenu):
                window.addActions([each for each in menu.actions() if each.shortcuts()])
        else:
            for each in window.actions():
                window.removeAction(each)
        window.menuBar().setVisible(not projecting)
        if projecting != window.isFullScreen():
            window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
