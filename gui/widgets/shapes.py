"""Small painted shapes."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from laststone.gui.appearance.theme import colour


def box_round(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    """The rectangle with that centre. Without a height it is a square."""
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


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


def draw_rounded(
    painter: QPainter, box: QRectF, radius: float, fill: str = "", edge: str = "", edge_width: float = 1
) -> None:
    """A rectangle with round corners. `fill` and `edge` are colours, and either may be left out."""
    painter.setPen(pen(edge, edge_width) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(colour(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, radius, radius)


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
