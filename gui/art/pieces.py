"""Skittles, the daisy, chips, chess pieces and stars. Angles are in degrees, clockwise from upright."""

from enum import Enum, auto
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from laststone.gui.appearance.theme import blend
from laststone.gui.art.drawing import (
    SHADOW,
    fill_path,
    fitted,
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

_BLUE, _JEWEL = "#1f62b9", "#ffd04a"


def paint_skittle(
    painter: QPainter, foot: QPointF, height: float, angle: float = 0, *, ring: str | None = None
) -> None:
    """It stands on `foot`, is 0.4 of its height wide, and lies flat at an angle of 90 or -90."""
    lean, upright = sin(radians(angle)), cos(radians(angle))
    with placed(painter, foot, height):
        haze(painter, 3 + 45 * lean, -1, 22 + 34 * abs(lean), 7, SHADOW)
    middle = foot + QPointF(0.5 * lean, -0.5 * upright - 0.18 * abs(lean) ** 3) * height
    picture = sprite(_skittle, round(height), pixel_ratio(painter), (0.52, 1.14), ring)
    stamp(painter, middle, picture, angle=angle)


def skittle_outline() -> QPainterPath:
    """100 units high, standing on (0, 0)."""
    head = "0 -100, 7 -100 11 -95 11 -88, 11 -81 7 -78 7 -71"
    return shape(f"{head}, 7 -60 19 -51 19 -34, 19 -20 14 -9 11 -2, 10 0 7 0, 0 0", True)


def _skittle(painter: QPainter, ring: str | None) -> None:
    body = skittle_outline()
    painter.translate(0, 50)
    ring_round(painter, body, ring, 10)
    fill_path(painter, body, "#d3c5a8")
    with placed(painter, QPointF(-1, -1)):
        painter.scale(0.86, 0.985)
        fill_path(painter, body, glow(-6, -50, 62, "#ffffff", "#fff9ec", "#f1e6cf"))
    fill_path(painter, shape("0 -76, 4 -76 7.9 -77.3, 7.1 -73.4, 4 -72 0 -72", True), "#ef6a2c")
    fill_path(painter, shape("0 -68, 4 -68 7.1 -69.4, 8.1 -65.4, 4 -64 0 -64", True), "#ef6a2c")


def paint_petal(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    angle: float,
    count: int = 12,
    *,
    ring: str | None = None,
    spin: float = 0,
) -> None:
    """One of the `count` petals of a daisy with this centre and radius. Paint the centre after them.

    To let one fall, move `centre` and change `spin`, which makes no new sprite.
    """
    # Narrow enough never to touch a neighbour, so that they can be counted.
    half = min(22, 190 / count)
    x, y, width = sin(radians(angle)), -cos(radians(angle)), (half + 6) / 50
    room = (0.92 * abs(x) + width * abs(y), 0.92 * abs(y) + width * abs(x))
    picture = sprite(_petal, round(radius), pixel_ratio(painter), room, half, angle, ring)
    stamp(painter, centre + QPointF(x, y) * (0.6 * radius), picture, angle=spin)


def _petal(painter: QPainter, half: float, angle: float, ring: str | None) -> None:
    petal = shape(f"0 -20, {half * 0.45} -30 {half} -58 {half} -76, {half} -92 {half / 2} -100 0 -100", True)
    painter.rotate(angle)
    painter.translate(0, 60)
    stroke(painter, petal, "#30001210", 2.5)
    ring_round(painter, petal, ring, min(half * 0.7, 8))
    fill_path(painter, petal, glow(0, 0, 100, "#c9b98f", "#e3d8bb", "#fff9ec", "#ffffff", "#ffeff0"))
    if ring:
        fill_path(painter, petal, blend(ring, "white", 0.35))
    stroke(painter, shape("0 -32, 0 -72"), "#30a8925c", half / 11)


def paint_daisy_centre(painter: QPainter, centre: QPointF, radius: float) -> None:
    """`radius` is that of the whole daisy."""
    stamp(painter, centre, sprite(_daisy_centre, round(radius), pixel_ratio(painter), (0.76, 0.76)))


def _daisy_centre(painter: QPainter) -> None:
    haze(painter, 1, 3, 34, 34, SHADOW)
    fill_path(painter, oval(0, 0, 28), glow(-8, -10, 42, "#ffec8f", "#ffcb35", "#dd8f0c"))
    for seed in range(1, 44):
        painter.rotate(137.5)
        fill_path(painter, oval(0, 3.7 * seed**0.5, 1 + seed / 70), "#58b56a00")


def paint_chip(painter: QPainter, box: QRectF) -> None:
    """The counter that moves along the strip."""
    with fitted(painter, box):
        _disc(painter)
        stroke(painter, oval(0, -3, 22), "#b0ffffff", 4)
        fill_path(painter, oval(0, -3, 10), "white")


class Figure(Enum):
    """The sign on a piece that moves on a board of squares."""

    KING = auto()
    KNIGHT = auto()
    ROOK = auto()
    QUEEN = auto()
    TOKEN = auto()


def paint_figure(painter: QPainter, box: QRectF, figure: Figure) -> None:
    with fitted(painter, box):
        paint_figure_in_units(painter, figure)


def paint_figure_in_units(painter: QPainter, figure: Figure) -> None:
    """On the square of 100 units, as a sprite needs it."""
    _disc(painter)
    _SIGNS[figure](painter)
    stroke(painter, shape("-15 17, 15 17"), "white", 5)


def _queen(painter: QPainter) -> None:
    fill_path(painter, shape("0 -19, 8 -2, 21 -13, 16 10, 0 10", True), "white", 2.5)
    for x, y in ((-22, -15), (0, -22), (22, -15)):
        fill_path(painter, oval(x, y, 4.2), _JEWEL)


def _king(painter: QPainter) -> None:
    fill_path(painter, shape("0 -7, 8 -18 24 -14 20 -2, 18 4 14 6 14 10, 0 10", True), "white", 2.5)
    for line in ("0 -31, 0 -14", "-6 -24, 6 -24"):
        stroke(painter, shape(line), _JEWEL, 4.5)


def _rook(painter: QPainter) -> None:
    tower = "0 -26, 3 -26, 3 -19, 10 -19, 10 -26, 16 -26, 16 -13, 10 -8, 12 10, 0 10"
    fill_path(painter, shape(tower, True), "white", 2)


def _knight(painter: QPainter) -> None:
    face = "-12 10, -12 2 -3 -2 -2 -9, -8 -7 -12 -4 -15 -2, -19 -1 -24 -5 -22 -9, -11 -23, -10 -31, -3 -26"
    fill_path(painter, shape(f"{face}, 13 -26 19 -10 15 10, -12 10"), "white", 2)
    fill_path(painter, oval(-8, -17, 2.3), _BLUE)


def _token(painter: QPainter) -> None:
    fill_path(painter, shape("0 -12, 4 -12, 5 0 9 5 12 10, 0 10", True), "white", 2.5)
    stroke(painter, shape("-9 -9, 9 -9"), "white", 4)
    fill_path(painter, oval(0, -21, 9), _JEWEL)


_SIGNS = {
    Figure.KING: _king,
    Figure.KNIGHT: _knight,
    Figure.ROOK: _rook,
    Figure.QUEEN: _queen,
    Figure.TOKEN: _token,
}


def _disc(painter: QPainter) -> None:
    haze(painter, 1, 4, 49, 46, SHADOW)
    fill_path(painter, oval(0, 3, 43), blend(_BLUE, "black", 0.4))
    fill_path(painter, oval(0, -3, 43), "#fffaf0")
    tones = blend(_BLUE, "white", 0.25), _BLUE, blend(_BLUE, "black", 0.2)
    fill_path(painter, oval(0, -3, 38), glow(-12, -20, 62, *tones))


def paint_rating_star(painter: QPainter, box: QRectF, filled: bool, outline: str = "#8fa5a3") -> None:
    """An empty one is only an outline, in the given colour."""
    with fitted(painter, box):
        if filled:
            fill_path(painter, star(0, 4, 45), "#c98200", 9)
            fill_path(painter, star(0, 4, 41), glow(-8, -12, 60, "#fff2a8", "#ffd23f", "#f7b21b"), 4)
        else:
            stroke(painter, star(0, 4, 45), outline, 7)
