"""The end of a game, and what to do next."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QWidget

from laststone.engine.play.match import Seat
from laststone.gui.appearance.text import fill
from laststone.gui.play.controller import PlayController
from laststone.gui.play.phrases import headline
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import Card, button, column, label, row


class ResultCard(Card):
    def __init__(self, controller: PlayController, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "result")
        self.title = label(role="headline", wrap=True)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.rematch = button(self.tr("Rematch"), "primary")
        self.swap = button(self.tr("Swap who starts"))
        self.next_level = button()
        self.review = button(role="link")
        self._extras = column(self.next_level, self.review)
        self._column = column(self.title, row(self.rematch, self.swap), self._extras, spacing=6)
        self.setLayout(self._column)
        self.rematch.clicked.connect(controller.rematch)
        self.swap.clicked.connect(controller.swap_starter)
        self.next_level.clicked.connect(controller.next_level)
        self.review.clicked.connect(controller.start_review)

    def set_compact(self, compact: bool) -> None:
        """Two rows of buttons and no title, for a board that must stay in view."""
        self.title.setVisible(not compact)
        self._column.setContentsMargins(*((6, 5, 6, 5) if compact else (22, 16, 22, 14)))
        self._extras.setDirection(
            QBoxLayout.Direction.LeftToRight if compact else QBoxLayout.Direction.TopToBottom
        )

    def show_snapshot(self, snapshot: Snapshot) -> None:
        match, level = snapshot.match, snapshot.match.players.computer
        has_earned = match.winner is Seat.HOME and match.game.cursor and not match.players.demonstrator
        harder = level.harder if level and has_earned and match.hidden is None else None
        self.title.setText(headline(match))
        self.next_level.setVisible(harder is not None)
        if harder:
            self.next_level.setText(fill(self.tr("Next level: {level}"), level=harder.title))
        missed = len(snapshot.missed_wins)
        texts = {0: self.tr("Review the game"), 1: self.tr("Review: one missed win")}
        self.review.setText(texts.get(missed) or fill(self.tr("Review: {count} missed wins"), count=missed))
        self.review.setVisible(bool(snapshot.judgements))
