"""The card that lists the moves."""

from PySide6.QtWidgets import QWidget

from laststone.gui.play.cards.move_rows import MoveRows
from laststone.gui.play.cards.side_card import SideCard
from laststone.gui.play.controller import PlayController
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import column, label


class MoveList(SideCard):
    def __init__(self, parent: QWidget, controller: PlayController) -> None:
        super().__init__(parent)
        self.view = MoveRows(controller.snapshot)
        self.view.chosen.connect(controller.view)
        self.note = label(role="note", wrap=True)
        self._heading = column(label(self.tr("Moves"), "title"), self.note, margins=(8, 0, 8, 0))
        self.setLayout(column(self._heading, self.view, margins=(7, 13, 7, 7)))

    def height_needed(self, width: int) -> int:
        rows = self.view.model().rowCount() * self.view.sizeHintForRow(0)
        return self._heading.totalHeightForWidth(width - 16) + max(rows, self.view.minimumHeight()) + 34

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if not snapshot.match.game.moves:
            self.note.setText(self.tr("No moves yet."))
        elif snapshot.judgements and snapshot.viewing is not None:
            self.note.setText(self.tr("A cross marks a move that threw away a win."))
        else:
            self.note.setText(self.tr("Click a move to look at it."))
        self.view.show_snapshot(snapshot)
