"""Projector mode: the tab in view, full screen. Play then shows the game alone, in large type."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt

from laststone.gui.actions import toggle

if TYPE_CHECKING:
    from laststone.gui.main_window import MainWindow


class Projector(QObject):
    def __init__(self, window: "MainWindow", parent: QObject) -> None:
        super().__init__(parent)
        self._window = window
        self.action = toggle(self, self.tr("&Projector mode"), "F11")
        self.action.toggled.connect(self._switch)
        window.header.leave_wanted.connect(self.leave)

    def leave(self) -> None:
        self.action.setChecked(False)

    def _switch(self, projecting: bool) -> None:
        window = self._window
        if projecting:
            # Shortcuts stop working with their menu bar hidden, unless the window holds them too.
            window.addActions(window.menus.with_shortcuts)
        else:
            for each in window.actions():
                window.removeAction(each)
        window.menuBar().setVisible(not projecting)
        window.header.set_projecting(projecting)
        window.play.set_projecting(projecting)
        window.tab_in_view.setFocus()
        state, full = window.windowState(), Qt.WindowState.WindowFullScreen
        window.setWindowState(state | full if projecting else state & ~full)
