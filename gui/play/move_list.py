"""The card that lists the moves, under the score."""

from laststone.gui.play.move_rows import MoveRows
from laststone.gui.play.phrases import score
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import Card, column, label, show_text


class MoveList(Card):
    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__()
        self.view = MoveRows(snapshot)
        self._empty = label(self.tr("No moves yet."), "note")
        self.score = label(role="score", wrap=True)
        heading = column(label(self.tr("Moves"), "title"), self.score, self._empty, margins=(8, 0, 8, 0))
        self.setLayout(column(heading, self.view, margins=(7, 13, 7, 7)))
        self.setMinimumHeight(150)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        show_text(self.score, score(snapshot.match) if any(snapshot.match.score) else "")
        self._empty.setVisible(not snapshot.match.game.moves)
        self.view.show_snapshot(snapshot)
