"""The end of a game, and what to play next."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from laststone.engine.match import Match, Seat
from laststone.gui.play.controller import PlayController
from laststone.gui.play.phrases import ending, headline
from laststone.gui.text import fill
from laststone.gui.widgets.basics import Card, button, column, label, row


class ResultCard(Card):
    def __init__(self, controller: PlayController, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = label(role="headline", wrap=True)
        self.detail = label(role="lead", wrap=True)
        for part in (self.title, self.detail):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.rematch = button(self.tr("Rematch"), "primary")
        self.swap = button(self.tr("Swap who starts"))
        self.next_level = button()
        choices = column(row(self.rematch, self.swap), self.next_level)
        self.setLayout(column(self.title, self.detail, 8, choices, spacing=2, margins=(22, 16, 22, 18)))
        self.rematch.clicked.connect(controller.rematch)
        self.swap.clicked.connect(controller.swap_starter)
        self.next_level.clicked.connect(controller.next_level)

    def show_match(self, match: Match) -> None:
        level = match.players.computer
        harder = level.harder if level and match.winner is Seat.HOME and match.game.cursor else None
        self.title.setText(headline(match))
        self.detail.setText(ending(match))
        self.next_level.setVisible(harder is not None)
        if harder:
            self.next_level.setText(fill(self.tr("Next level: {level}"), level=harder.title))
