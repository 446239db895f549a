"""Above the board: whose turn it is, how things stand, and the score."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from laststone.gui.boards.paint import fitted_text
from laststone.gui.play.phrases import headline, score, situation
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.text import number
from laststone.gui.theme import colour, current_theme
from laststone.gui.widgets.basics import column, label, row, show_text


class _Total(QWidget):
    """The pile or the count, as large as it fits."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            text = fitted_text(
                painter, self.text, self.width() - 4, min(self.height() * 0.95, 200), bold=True
            )
            painter.setPen(colour(current_theme().accent))
            painter.drawText(
                QRectF(self.rect()), Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text
            )


class Heading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.headline = label(role="headline", wrap=True)
        self.situation = label(role="lead", wrap=True)
        self.score = label(role="score", wrap=True)
        self.score.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.total = _Total()
        self._is_large = False
        self._top = row()
        self._top.addWidget(self.headline, 1)
        self._top.addWidget(self.score, 1)
        self._words = column(self._top, self.situation, spacing=2)
        whole = row(spacing=20)
        whole.addLayout(self._words, 3)
        whole.addWidget(self.total, 1)
        self.setLayout(whole)

    def set_large(self, large: bool) -> None:
        self._is_large = large
        self.score.setAlignment(
            (Qt.AlignmentFlag.AlignLeft if large else Qt.AlignmentFlag.AlignRight)
            | Qt.AlignmentFlag.AlignVCenter
        )
        if large:
            self._words.insertWidget(0, self.score)
        else:
            self._top.addWidget(self.score, 1)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        match, position = snapshot.match, snapshot.in_view.game.position
        self.headline.setText(headline(match, snapshot.viewing))
        self.situation.setText(situation(snapshot))
        show_text(self.score, score(match) if self._is_large or any(match.score) else "")
        self.total.text = number(match.setup.telling.shown(position[0]))
        self.total.setAccessibleName(self.total.text)
        self.total.setVisible(self._is_large and len(position) == 1)
        self.total.update()
