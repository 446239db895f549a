"""The projector's side of the table: the rule, the position and the last move, for the back of a room."""

from collections.abc import Container, Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.core.messages import series
from laststone.gui.appearance.text import say
from laststone.gui.play.phrases import ending, move_sentence
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import button_for, set_type_size, styled
from laststone.gui.widgets.fitted_label import felt_label


class Scoreboard(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rule, self.total = felt_label(self), felt_label(self, bold=True)
        self.last_move = felt_label(self, "on_felt_muted")

    def show_snapshot(self, snapshot: Snapshot) -> None:
        match = snapshot.in_view
        game, picture = match.game, match.setup.picture
        self.rule.setText("" if game.is_over else say(game.rules.in_words(picture.words, len(game.start))))
        self.total.setText(say(series(map(picture.numbering.shown, game.position or (0,)))))
        move = game.cursor - 1 if snapshot.viewing is None else snapshot.viewing
        last = move_sentence(match, move) if move >= 0 else ""
        self.last_move.setText(ending(match) if game.is_over else last)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, part = self.width(), self.height() // 9
        self.rule.place(QRect(0, 0, width, 2 * part), part * 0.75)
        self.total.place(QRect(0, 2 * part, width, 5 * part), part * 4.1)
        self.last_move.place(QRect(0, 7 * part, width, 2 * part), part * 0.85)


class ProjectorTools(QWidget):
    """Large buttons: the first in a row of its own, and the others two in a row."""

    def __init__(self, parent: QWidget, actions: Sequence[QAction]) -> None:
        super().__init__(parent)
        self.buttons = {action: styled(button_for(action), "ghost") for action in actions}
        for each in self.buttons.values():
            each.setParent(self)

    def hide_only(self, hidden: Container[QAction]) -> None:
        for action, each in self.buttons.items():
            each.setText(action.iconText())
            each.setHidden(action in hidden)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """From the last, so that New game and Leave keep their places."""
        gap, rows = 6, -(-len(self.buttons) // 2)
        first, *shown = [each for each in self.buttons.values() if not each.isHidden()]
        width, height = (self.width() - gap) // 2, (self.height() + gap) // rows - gap
        first.setFixedSize(self.width(), height)
        for index, each in enumerate(shown, 2 * rows - len(shown)):
            each.setFixedSize(width, height)
            each.move(index % 2 * (width + gap), index // 2 * (height + gap))
        set_type_size(self, min(height // 2, width * 2 // 13))
