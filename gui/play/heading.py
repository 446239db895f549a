"""Whose turn it is and how things stand: above the board, or beside it on a projector."""

import re

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from laststone.engine.play.match import Seat
from laststone.gui.appearance.text import number
from laststone.gui.appearance.theme import colour, current_theme, font
from laststone.gui.boards.paint import LEFT, fitted_text
from laststone.gui.play.phrases import headline, player_name, situation
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import STRETCH, column, label, show_text


class Heading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.headline = label(role="headline", wrap=True)
        self.situation = label(role="lead", wrap=True)
        self._arrange()

    def _arrange(self) -> None:
        self.setLayout(column(self.headline, self.situation, spacing=2))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.headline.setText(headline(snapshot.match, snapshot.viewing))
        self.situation.setText(situation(snapshot))


class _Total(QWidget):
    """The pile or the count, as large as it fits, in the colour of whoever left it."""

    text = ""
    is_home = False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = fitted_text(painter, self.text, self.width() - 4, self.height() * 0.95, bold=True)
            painter.setPen(colour(current_theme().accent if self.is_home else current_theme().ink))
            painter.drawText(QRectF(self.rect()), LEFT, text)


class LargeHeading(Heading):
    def _arrange(self) -> None:
        self.total = _Total()
        # In the colours that the two sides have on the board.
        self.score, self.away_score = label(role="home", wrap=True), label(role="strong", wrap=True)
        self.setLayout(
            column(
                self.total,
                self.headline,
                self.situation,
                STRETCH,
                self.score,
                self.away_score,
                margins=(0, 0, 0, 24),
            )
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        position = snapshot.in_view.game.position
        for seat, part in zip(Seat, (self.score, self.away_score), strict=True):
            show_text(
                part, f"{snapshot.match.score[seat.value]}  {player_name(snapshot.match.players, seat)}"
            )
        self.total.is_home = snapshot.in_view.to_move is Seat.AWAY and snapshot.in_view.game.cursor > 0
        self.total.text = number(snapshot.match.setup.picture.shown(position[0]))
        self.total.setAccessibleName(self.total.text)
        self.total.setVisible(len(position) == 1)
        self.total.update()
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.total.setFixedHeight(self.height() // 4)
        crowding = 1 + len(self.situation.text()) // 130 * 0.3
        for part, share in (
            (self.headline, 0.072),
            (self.situation, 0.037 / crowding),
            (self.score, 0.046),
            (self.away_score, 0.046),
        ):
            self._set_type_size(part, int(self.height() * share))

    def _set_type_size(self, part: QLabel, size: int) -> None:
        """As large as wanted, unless a word, such as a long name, would then be cut."""
        metrics = QFontMetrics(font(size, bold=True))
        # Lines may break at spaces, inside long numbers, and between Chinese characters.
        words = re.findall("[^\\s\u200b\u3000-\u9fff\uff00-\uffef]+", part.text())
        widest = max((metrics.horizontalAdvance(word) for word in words), default=1)
        part.setStyleSheet(f"font-size: {max(min(size, size * (self.width() - 4) // max(widest, 1)), 12)}px")
