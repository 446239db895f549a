"""Stones. Each is painted once for its size, and then stamped."""

from enum import Enum, auto
from functools import cache
from itertools import pairwise
from math import cos, sin, tau
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from laststone.gui.appearance.theme import blend
from laststone.gui.art.drawing import (
    SHADOW,
    Sprite,
    fill_path,
    glow,
    haze,
    oval,
    pixel_ratio,
    placed,
    ring_round,
    shape,
    sprite,
    stamp,
    star,
    stroke,
)

REACH = 1.4
"""With its shadow and ring, a stone stays inside a square this many times its size."""
LOOKS = 13
"""Seeds this far apart give the same pebble."""
# All pale, so that a number or a mark reads on any of them, and none looks special.
_TINTS = ("#e6dcc6", "#c9d5dc", "#ecd3b4", "#d9d6d0", "#e3cfc9", "#d0d9c8", "#efe8da")


class Stone(Enum):
    PLAIN = auto()
    GOLD = auto()
    POISON = auto()


def paint_pebble(
    painter: QPainter,
    centre: QPointF,
    size: float,
    seed: int = 0,
    *,
    kind: Stone = Stone.PLAIN,
    ring: str | None = None,
    scale: float = 1,
) -> None:
    """A stone about `size` wide. To animate its size, change `scale`, which makes no new sprite."""
    stamp(painter, centre, pebble_sprite(size, pixel_ratio(painter), seed, kind, ring), scale)


def pebble_sprite(
    size: float, ratio: float, seed: int = 0, kind: Stone = Stone.PLAIN, ring: str | None = None
) -> Sprite:
    """For stamping hundreds in a frame."""
    pixels, look = max(round(size), 1), seed % LOOKS if kind is Stone.PLAIN else 0
    return sprite(_stone, pixels, ratio, (REACH, REACH), pixels, look, kind, ring)


def paint_heap(painter: QPainter, box: QRectF) -> None:
    """A mound that stands for countless stones. It fills a box 1.8 times as wide as high."""
    width = round(min(box.width(), 1.8 * box.height()))
    stamp(painter, box.center(), sprite(_heap, width, pixel_ratio(painter), (1, 1 / 1.8), width))


def _stone(painter: QPainter, pixels: int, look: int, kind: Stone, ring: str | None) -> None:
    outline = _outline(look)
    haze(painter, 4, 13, 58, 53, SHADOW)
    ring_round(painter, outline, ring, min(max(17, 550 / pixels), 34))
    if kind is Stone.PLAIN:
        _plain(painter, outline, look)
    else:
        (_gold if kind is Stone.GOLD else _poison)(painter, outline)


@cache
def _outline(look: int) -> QPainterPath:
    random = Random(look)
    tilt, egg = random.uniform(-0.7, 0.7), random.uniform(0, tau)
    bulge, long = random.uniform(1.4, 3), random.uniform(2, 4.2)
    turns = [step * tau / 12 for step in range(12)]
    radii = [46 + long * cos(2 * (turn - tilt)) + bulge * cos(3 * turn + egg) for turn in turns]
    corners = [QPointF(r * cos(turn), r * sin(turn)) for r, turn in zip(radii, turns, strict=True)]
    path = QPainterPath((corners[-1] + corners[0]) / 2)
    for corner, following in pairwise([*corners, corners[0]]):
        path.quadTo(corner, (corner + following) / 2)
    return path


def _plain(painter: QPainter, outline: QPainterPath, look: int) -> None:
    tint, random = _TINTS[look % len(_TINTS)], Random(look)
    tones = (blend(tint, "white", 0.85), blend(tint, "white", 0.35), tint, blend(tint, "#3f4548", 0.52))
    fill_path(painter, outline, glow(-16, -22, 78, *tones))
    for paint, radius in (("#40574a3c", 0.7), ("#2c574a3c", 1.3), ("#80ffffff", 1.0)):
        speckles = QPainterPath()
        for _ in range(random.randrange(3, 9)):
            speckles.addEllipse(QPointF(random.uniform(-30, 30), random.uniform(-24, 27)), radius, radius)
        fill_path(painter, speckles, paint)


def _shine(painter: QPainter) -> None:
    with placed(painter, QPointF(-18, -26), angle=-32):
        haze(painter, 0, 0, 19, 9.5, ("#c0ffffff", "#00ffffff"))


def _gold(painter: QPainter, outline: QPainterPath) -> None:
    fill_path(painter, outline, glow(-14, -20, 76, "#fff6bd", "#ffdf62", "#f7b924", "#c27a08"))
    _shine(painter)
    fill_path(painter, star(0.8, 3.4, 26), "#fff3b0", 5)
    fill_path(painter, star(0, 1.5, 26), glow(-8, -14, 50, "#8a4700", "#b96c06"), 5)
    fill_path(painter, star(33, -31, 15, 4, 0.26), "white")


def _poison(painter: QPainter, outline: QPainterPath) -> None:
    fill_path(painter, outline, glow(-14, -20, 76, "#c08cf5", "#9556dc", "#6b30b0", "#3d1773"))
    # As dark as the felt in greyscale, so it needs a pale edge.
    stroke(painter, outline, "#b0d6b4ff", 2)
    _shine(painter)
    skull = shape("0 -26, 16 -26 25 -16 25 -4, 25 8 14 12, 14 20, 14 25 9 25, 0 25", True)
    fill_path(painter, skull.translated(1, 2.5), "#70250a4d")
    fill_path(painter, skull, "#fffaf2")
    for side in (-1, 1):
        fill_path(painter, oval(10.5 * side, -3, 6.8, 7.4), "#431a7c")
        fill_path(painter, oval(10.5 * side - 2, -5.5, 1.9), "white")
        stroke(painter, shape("0 18.5, 0 24").translated(4.7 * side, 0), "#431a7c", 2)
    fill_path(painter, shape("0 6, 2.6 11, 0 11", True), "#431a7c", 1.5)


def _heap(painter: QPainter, width: int) -> None:
    haze(painter, 0, 17, 50, 10, SHADOW)
    # Stones are stamped in pixels.
    painter.scale(100 / max(width, 1), 100 / max(width, 1))
    random, size = Random(3), width / 13
    # From the peak down, so that each row lies in front of the last.
    for row, count in enumerate((2, 4, 6, 7, 8, 9, 11, 12, 14, 13)):
        for place in random.sample(range(count), count):
            x = 0.86 * (place - (count - 1) / 2) + random.uniform(-0.15, 0.15)
            y = 0.6 * row - 2.8 + random.uniform(-0.16, 0.16)
            haze(painter, x * size, y * size, size * 0.56, size * 0.54, SHADOW)
            paint_pebble(painter, QPointF(x, y) * size, size, random.randrange(LOOKS))
