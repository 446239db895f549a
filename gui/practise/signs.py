"""The tick and the cross, which tell right from wrong by their shapes."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from laststone.gui.appearance.theme import Theme, current_theme
from laststone.gui.widgets.shapes import draw_tick_or_cross, fill_with, stroke_with


def draw_sign(painter: QPainter, theme: Theme, centre: QPointF, radius: float, *, is_right: bool) -> None:
    fill_with(painter, theme.accent if is_right else theme.ink)
    painter.drawEllipse(centre, radius, radius)
    stroke_with(painter, theme.on_accent if is_right else theme.on_ink, max(radius * 0.2, 1.5))
    draw_tick_or_cross(painter, centre, radius, good=is_right)


class Sign(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.is_right = True
        self.setFixedSize(24, 24)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_sign(painter, current_theme(), QPointF(12, 12), 11, is_right=self.is_right)
