"""The tick or the cross beside an answer."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from laststone.gui.appearance.theme import current_theme
from laststone.gui.boards.paint import draw_badge


class Sign(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.is_right = True
        self.setFixedSize(24, 24)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_badge(painter, current_theme(), QPointF(12, 12), 11, good=self.is_right)
