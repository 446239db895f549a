"""Small painted shapes."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen

from laststone.gui.appearance.theme import colour


def pen(name: str, width: float) -> QPen:
    return QPen(
        colour(name), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )


def fill_with(painter: QPainter, name: str, opacity: float = 1.0) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(name, opacity))


def stroke_with(painter: QPainter, name: str, width: float) -> None:
    painter.setPen(pen(name, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)


def draw_diamond(painter: QPainter, centre: QPointF, radius: float, name: str) -> None:
    """The one shape of a losing position."""
    x, y = centre.x(), centre.y()
    fill_with(painter, name)
    painter.drawConvexPolygon(
        [QPointF(x, y - radius), QPointF(x + radius, y), QPointF(x, y + radius), QPointF(x - radius, y)]
    )


def draw_tick_or_cross(painter: QPainter, centre: QPointF, radius: float, *, good: bool) -> None:
    """With the painter's pen, to fit a disc of that radius."""
    tick = [[(-4.5, 0), (-1.5, 3.5), (4.5, -3.5)]]
    cross = [[(-3.6, -3.6), (3.6, 3.6)], [(-3.6, 3.6), (3.6, -3.6)]]
    for stroke in tick if good else cross:
        painter.drawPolyline([centre + QPointF(x, y) * (radius / 10) for x, y in stroke])
