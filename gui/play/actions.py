"""The Play tab's menu actions, kept in step with the game."""

from itertools import permutations

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence

from laststone.engine.core.phrasebook import Phrasebook
from laststone.engine.play.match import Aid
from laststone.gui.appearance.text import say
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
        self.show_losing = toggle(self, say(Phrasebook.show_marks), "L")
        self.show_losing.toggled.connect(controller.show_losing)
        self.why = toggle(self, self.tr("&Why?"), "W")
        self.why.toggled.connect(controller.show_why)
        self.moves = toggle(self, self.tr("&Moves"), "M")
        self.all_games = QAction(self.tr("All &games"), self)
        self.all_games.setShortcut("Ctrl+G")
        self.surprise = QAction(self.tr("S&urprise me"), self)
        self.computer_waits = toggle(self, self.tr("&Computer waits for the space bar"))
        self.computer_waits.toggled.connect(controller.set_computer_waits)
        self.leave_projector = QAction(self.tr("Leave (Esc)"), self)
        self.change_game = toggle(self, self.tr("Change the game"))
        self.for_projector = (
            self.change_game,
            self.undo,
            self.hint,
            self.why,
            self.show_losing,
            self.new_game,
            self.leave_projector,
        )
        self.aids = {self.hint: Aid.HINTS, self.show_losing: Aid.MARKS, self.why: Aid.REASONS}
        # The cards have one place on the table.
        for one, other in permutations((self.why, self.moves, self.change_game), 2):
            one.toggled.connect(lambda shown, other=other: shown and other.setChecked(False))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        match = snapshot.match
        self.bring_back.setEnabled(snapshot.replaced is not None)
        self.undo.setEnabled(match.undone() is not None or snapshot.can_choose_again)
        self.redo.setEnabled(match.redone() is not None)
        self.hint.setEnabled(snapshot.can_hint)
        self.review.setEnabled(bool(match.game.moves))
        self.show_losing.setEnabled(snapshot.allows(Aid.MARKS))
        self.why.setEnabled(snapshot.allows(Aid.REASONS))
        self.show_losing.setText(say(match.setup.picture.words.show_marks))
        is_count = match.setup.picture.numbering.direction < 0
        self.show_losing.setIconText(self.tr("What to say") if is_count else self.tr("Traps"))
        self.show_losing.setChecked(snapshot.show_losing)
        self.why.setChecked(snapshot.show_why)
        self.computer_waits.setChecked(snapshot.computer_waits)
