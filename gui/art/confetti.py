"""The celebration of a win."""

from functools import cache
from math import cos, exp, sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from laststone.gui.art.drawing import oval, placed, shape, star

_COLOURS = ("#ffd04a", "#8cc4ff", "#ff9b71", "#fff6e4", "#cfa3f7", "#ff8fb3", "#8fe6c0")


class _Scrap(NamedTuple):
    outline: QPainterPath
    colour: QColor
    across: float
    up: float
    spin: float
    size: float


def paint_confetti(painter: QPainter, box: QRectF, progress: float) -> None:
    """A burst from above the middle, which flutters down inside the box. There is nothing at 0 or at 1."""
    if not 0 < progress < 1:
        return
    thrown = 1 - exp(-7 * progress)
    unit = min(box.width(), box.height()) / 600 * min(1, progress * 14, (1 - progress) * 4)
    width, height, left, top = box.width(), box.height(), box.left(), box.top()
    with placed(painter, QPointF()):
        base = painter.transform()
        for outline, colour, across, up, spin, size in _scraps():
            turn = spin * (1 + 1.6 * progress)
            x = 0.5 + across * thrown + 0.012 * sin(turn) * progress
            y = 0.4 - up * thrown + 0.26 * size * progress**2
            long, wide = unit * size, unit * size * (0.65 + 0.35 * cos(2 * turn))
            c, s = cos(turn), sin(turn)
            place = QTransform(long * c, long * s, -wide * s, wide * c, left + x * width, top + y * height)
            painter.setTransform(place * base)
            painter.fillPath(outline, colour)


@cache
def _scraps() -> list[_Scrap]:
    random, strip = Random(5), shape("0 -4.5, 9 -4.5, 9 4.5, 0 4.5", True)
    outlines = (
        strip,
        star(0, 0, 11),
        strip,
        oval(0, 0, 5.5),
        shape("-11 0, -4 -11 4 5 11 -5, 11 1, 4 11 -4 -5 -11 6"),
    )
    scraps = []
    for index in range(56):
        # Like a sunflower's seeds, so that they spread evenly.
        turn, reach = index * 2.4, (0.1 + index / 62) ** 0.5
        spin = random.uniform(3, 7) * random.choice((-1, 1))
        look = outlines[index % len(outlines)], QColor(random.choice(_COLOURS))
        across, up = 0.45 * reach * cos(turn), 0.05 + 0.31 * reach * sin(turn)
        scraps.append(_Scrap(*look, across, up, spin, random.uniform(0.75, 1.2)))
    return scraps
