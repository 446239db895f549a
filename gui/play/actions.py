"""The Play tab's menu actions, kept in step with the game."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence

from laststone.engine.play.match import Aid
from laststone.gui.play.controller import PlayController
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.actions import action, toggle


class PlayActions(QActionGroup):
    """A group, so that all of them can be switched off while another tab is in view."""

    def __init__(self, parent: QObject, controller: PlayController) -> None:
        super().__init__(parent)
        self.setExclusive(False)
        self._controller, keys = controller, QKeySequence.StandardKey
        self.new_game = QAction(self.tr("&New game"), self)
        self.new_game.setShortcuts(keys.New)
        self.bring_back = action(
            self, self.tr("&Bring back the last game"), controller.bring_back, "Ctrl+Shift+N"
        )
        self.undo = action(self, self.tr("&Undo"), controller.undo, keys.Undo)
        self.redo = action(self, self.tr("&Redo"), controller.redo, keys.Redo, "Ctrl+Y")
        self.hint = action(self, self.tr("&Hint"), controller.give_hint, "H")
        self.review = action(self, self.tr("Re&view the moves"), controller.start_review, "R")
        self.show_losing = toggle(self, self.tr("Show &losing positions"), "L")
        self.show_losing.toggled.connect(controller.show_losing)
        self.why = toggle(self, self.tr("&Why?"), "W")
        self.computer_waits = toggle(self, self.tr("&Computer waits for the space bar"))
        self.computer_waits.toggled.connect(controller.set_computer_waits)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        match = snapshot.match
        self.bring_back.setEnabled(snapshot.replaced is not None and match.hidden is None)
        self.undo.setEnabled(match.undone() is not None)
        self.redo.setEnabled(match.redone() is not None)
        self.hint.setEnabled(snapshot.can_hint)
        self.review.setEnabled(bool(match.game.moves))
        self.show_losing.setEnabled(match.allows(Aid.MARKS))
        self.why.setEnabled(match.allows(Aid.REASONS))
        self.show_losing.setChecked(snapshot.show_losing)
        self.computer_waits.setChecked(snapshot.computer_waits)
