"""The look of a stone. Gradients are slow, so each size is painted once and kept."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap, QRadialGradient

from laststone.gui.appearance.theme import Theme, colour
from laststone.gui.boards.paint import blank_pixmap
from laststone.gui.widgets.shapes import fill_with, stroke_with

# Half-width, half-height and tilt: no two neighbours are quite alike.
_SHAPES = ((0.42, 0.375, -6), (0.43, 0.36, 5), (0.405, 0.385, 14), (0.425, 0.37, -15), (0.415, 0.365, 1))


def paint_stone(painter: QPainter, theme: Theme, centre: QPointF, size: float, shape: int = 0) -> None:
    """A stone with its shadow, inside a square of this size."""
    width, height, tilt = _SHAPES[shape % len(_SHAPES)]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(size, size)
    for spread in (0.0, 0.02, 0.04):
        fill_with(painter, "#000000", 0.07)
        painter.drawEllipse(QPointF(0.015, 0.085), width - 0.02 + spread, height - 0.02 + spread)
    painter.rotate(tilt)
    light = QRadialGradient(QPointF(-0.15, -0.19), 0.66)
    light.setColorAt(0, colour(theme.stone_light))
    light.setColorAt(1, colour(theme.stone_dark))
    painter.setBrush(light)
    painter.drawEllipse(QPointF(0, 0), width, height)
    painter.restore()


def _outline_stone(painter: QPainter, centre: QPointF, size: float, shape: int) -> None:
    width, height, tilt = _SHAPES[shape % len(_SHAPES)]
    painter.save()
    painter.translate(centre)
    painter.rotate(tilt)
    painter.drawEllipse(QPointF(0, 0), width * size, height * size)
    painter.restore()


@lru_cache(maxsize=60)
def stone_sprite(theme: Theme, size: int, shape: int, ratio: float, ringed: bool = False) -> QPixmap:
    pixmap, centre = blank_pixmap(size, size, ratio), QPointF(size / 2, size / 2)
    with QPainter(pixmap) as painter:
        paint_stone(painter, theme, centre, size, shape)
        if ringed:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            stroke_with(painter, theme.accent, max(size / 22, 2))
            _outline_stone(painter, centre, size, shape)
    return pixmap


@lru_cache(maxsize=8)
def heap_sprite(theme: Theme, width: int, height: int, ratio: float) -> QPixmap:
    """A mound of small stones, which stands for all those that are not laid out."""
    pixmap, size = blank_pixmap(max(width, 1), max(height, 1), ratio), max(min(height // 2, width // 2), 4)
    with QPainter(pixmap) as painter:
        layers = max(round((height - size) / (size * 0.42)), 0) + 1
        for layer in range(layers):
            across = max(int((width - size) / (size * 0.72)) + 1 - (layers - 1 - layer), 1)
            left = (width - (across - 1) * size * 0.72 - size) / 2
            for place in range(across):
                corner = QPointF(left + place * size * 0.72, layer * (height - size) / max(layers - 1, 1))
                painter.drawPixmap(
                    corner, stone_sprite(theme, size, (place * 3 + layer) % len(_SHAPES), ratio)
                )
    return pixmap


class StoneStamp:
    """Stamps stones of one size, and stretches them while they change to it."""

    def __init__(self, painter: QPainter, theme: Theme, size: int) -> None:
        self._painter, self._theme, self._size = painter, theme, size
        self._ratio = painter.device().devicePixelRatioF()

    def draw(self, stone: int, x: float, y: float, size: float, *, ringed: bool = False) -> None:
        sprite = stone_sprite(self._theme, self._size, stone * 3 % 7 % len(_SHAPES), self._ratio, ringed)
        if size == self._size:
            self._painter.drawPixmap(round(x - size / 2), round(y - size / 2), sprite)
        else:
            self._painter.drawPixmap(QRectF(x - size / 2, y - size / 2, size, size), sprite, sprite.rect())
