"""The card that lists the moves, under the score."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from laststone.gui.play.phrases import score
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import STRETCH, Card, column, label, show_text

if TYPE_CHECKING:
    from laststone.gui.play.move_rows import MoveRows


class MoveList(Card):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.view: MoveRows | None = None
        self._empty = label(self.tr("No moves yet."), "note")
        self.score = label(role="score", wrap=True)
        heading = column(label(self.tr("Moves"), "title"), self.score, self._empty, margins=(8, 0, 8, 0))
        self._column = column(heading, STRETCH, margins=(7, 13, 7, 7))
        self.setLayout(self._column)
        self.setMinimumHeight(150)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        show_text(self.score, score(snapshot.match) if any(snapshot.match.score) else "")
        has_moves = bool(snapshot.match.game.moves)
        self._empty.setVisible(not has_moves)
        if has_moves and self.view is None:
            # Qt's item views are slow to load, and a new game has no need of one.
            from laststone.gui.play.move_rows import MoveRows

            self.view = MoveRows(snapshot)
            self.view.chosen.connect(self.chosen)
            self._column.insertWidget(1, self.view, 1000)
        if self.view:
            self.view.show_snapshot(snapshot)
