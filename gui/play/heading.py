"""Whose turn it is, how things stand, and the score: above the board, or beside it on a projector."""

import re

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from laststone.gui.boards.paint import LEFT, fitted_text
from laststone.gui.play.phrases import headline, score, score_lines, situation
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.text import number
from laststone.gui.theme import colour, current_theme, font
from laststone.gui.widgets.basics import STRETCH, column, label, row, show_text


class Heading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.headline = label(role="headline", wrap=True)
        self.situation = label(role="lead", wrap=True)
        self.score = label(role="score", wrap=True)
        self._arrange()

    def _arrange(self) -> None:
        self.score.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        top = row()
        top.addWidget(self.headline, 3)
        top.addWidget(self.score, 2)
        self.setLayout(column(top, self.situation, spacing=2))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        match = snapshot.match
        self.headline.setText(headline(match, snapshot.viewing))
        self.situation.setText(situation(snapshot))
        show_text(self.score, score(match) if any(match.score) else "")


class _Total(QWidget):
    """The pile or the count, as large as it fits."""

    text = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = fitted_text(painter, self.text, self.width() - 4, self.height() * 0.95, bold=True)
            painter.setPen(colour(current_theme().accent))
            painter.drawText(QRectF(self.rect()), LEFT, text)


class LargeHeading(Heading):
    def _arrange(self) -> None:
        self.total = _Total()
        self.setLayout(
            column(self.total, self.headline, self.situation, STRETCH, self.score, margins=(0, 0, 0, 24))
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        super().show_snapshot(snapshot)
        position = snapshot.in_view.game.position
        show_text(self.score, score_lines(snapshot.match))
        self.total.text = number(snapshot.match.setup.telling.shown(position[0]))
        self.total.setAccessibleName(self.total.text)
        self.total.setVisible(len(position) == 1)
        self.total.update()
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.total.setFixedHeight(self.height() // 4)
        crowding = 1 + len(self.situation.text()) // 130 * 0.3
        for part, share in ((self.headline, 0.072), (self.situation, 0.037 / crowding), (self.score, 0.046)):
            self._set_type_size(part, int(self.height() * share))

    def _set_type_size(self, part: QLabel, size: int) -> None:
        """As large as wanted, unless a word, such as a long name, would then be cut."""
        metrics = QFontMetrics(font(size, bold=True))
        # Lines may break at spaces, inside long numbers, and between Chinese characters.
        words = re.findall("[^\\s\u200b\u3000-\u9fff\uff00-\uffef]+", part.text())
        widest = max((metrics.horizontalAdvance(word) for word in words), default=1)
        part.setStyleSheet(f"font-size: {max(min(size, size * (self.width() - 4) // max(widest, 1)), 12)}px")
