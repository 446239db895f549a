"""Biscuits."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from laststone.gui.art.drawing import (
    SHADOW,
    fill_path,
    glow,
    haze,
    oval,
    pixel_ratio,
    ring_round,
    sprite,
    stamp,
    star,
    stroke,
)


def paint_biscuit(
    painter: QPainter, centre: QPointF, size: float, *, ring: str | None = None, scale: float = 1
) -> None:
    """Its middle is plain, so that a number reads on it."""
    stamp(
        painter, centre, sprite(_biscuit, max(round(size), 1), pixel_ratio(painter), (1.4, 1.4), ring), scale
    )


def _biscuit(painter: QPainter, ring: str | None) -> None:
    haze(painter, 2, 8, 55, 53, SHADOW)
    ring_round(painter, oval(0, 0, 50), ring, 18)
    fill_path(painter, star(0, 2, 43, 16, 0.88), "#a8641f", 11)
    fill_path(painter, star(0, -1, 42, 16, 0.88), glow(-10, -14, 70, "#fbe3ac", "#f2c577", "#d99440"), 10)
    stroke(painter, oval(0, -1, 35), "#40a8641f", 2)
    for hole in range(10):
        fill_path(painter, oval(28 * cos(hole * tau / 10), 28 * sin(hole * tau / 10) - 1, 2.1), "#b0955418")
