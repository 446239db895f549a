"""The players' faces, each on a round badge."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, qGray

from laststone.gui.appearance.theme import blend
from laststone.gui.art.drawing import (
    fill_path,
    glow,
    oval,
    pixel_ratio,
    placed,
    shape,
    sprite,
    stamp,
    star,
    stroke,
)

_INK = "#2b2030"


class Animal(Enum):
    """Each value is the colour of its badge."""

    CHICK = "#4fa9e3"
    FOX = "#bfe8bf"
    OWL = "#e6defa"


class Mood(Enum):
    """The first three are for play, and say nothing of who is winning."""

    CALM = auto()
    THINKING = auto()
    NOTICING = auto()
    """A curious "ooh" for any take, good or bad."""
    PLEASED = auto()
    GOOD_LOSER = auto()


_TILTS = {Mood.THINKING: 7, Mood.PLEASED: -5, Mood.GOOD_LOSER: -8}
_BROWS = {
    Mood.THINKING: ("-4 1, 0 0.5 4 1", "-4 -1, 0 -4.5 4 -1.5"),
    Mood.NOTICING: ("-4 -2, 0 -5 4 -2",) * 2,
    Mood.GOOD_LOSER: ("-4 0.5, -1 -2.5 3.5 -2.5", "4 0.5, 1 -2.5 -3.5 -2.5"),
}


def paint_face(painter: QPainter, box: QRectF, who: Animal | str, mood: Mood = Mood.CALM) -> None:
    """`who` is an animal, or the colour of a person."""
    size = round(min(box.width(), box.height()))
    stamp(painter, box.center(), sprite(_badge, size, pixel_ratio(painter), (1, 1), who, mood))


def _badge(painter: QPainter, who: Animal | str, mood: Mood) -> None:
    colour = who.value if isinstance(who, Animal) else blend(who, "white", 0.8)
    fill_path(painter, oval(0, 0, 50), glow(0, -10, 60, blend(colour, "white", 0.35), colour))
    # Unlike a clip, this leaves the badge's edge smooth.
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    with placed(painter, QPointF(0, 1), angle=_TILTS.get(mood, 0)):
        if isinstance(who, Animal):
            {Animal.CHICK: _chick, Animal.FOX: _fox, Animal.OWL: _owl}[who](painter, mood)
        else:
            _person(painter, mood, who)
    if mood is Mood.PLEASED:
        for x, y, radius in ((-40, -11, 6), (40, -16, 6), (43, 1, 3.5)):
            fill_path(painter, star(x, y, radius, 4, 0.36), "white" if who is Animal.CHICK else "#f5a300", 1)
    elif mood is Mood.GOOD_LOSER:
        with placed(painter, QPointF(29, 22), angle=14):
            heart = shape("0 -4, 3 -11 11 -8 10 -2, 9 3 3 7 0 9", True)
            stroke(painter, heart, "white", 3.5)
            fill_path(painter, heart, "#f2496f")


def _eyes(painter: QPainter, mood: Mood, apart: float, y: float, size: float = 100) -> None:
    for index, side in enumerate((-1, 1)):
        with placed(painter, QPointF(apart * side, y), size):
            if mood is Mood.PLEASED:
                stroke(painter, shape("-5 2, -4 -5 4 -5 5 2"), _INK, 3)
                continue
            if mood in _BROWS:
                stroke(painter, shape(_BROWS[mood][index]).translated(0, -9.5), _INK, 1.8)
            if mood is Mood.THINKING:
                fill_path(painter, oval(0, 0, 5.8, 6.2), "white")
                painter.translate(1.8, -1.9)
            grown = {Mood.THINKING: 0.78, Mood.NOTICING: 1.16}.get(mood, 1)
            painter.scale(grown, grown)
            fill_path(painter, oval(0, 0, 4.7, 5.5), _INK)
            fill_path(painter, oval(-1.4, -2, 1.9), "white")
            fill_path(painter, oval(1.7, 2.3, 0.9), "#c0ffffff")


def _cheeks(painter: QPainter, apart: float, y: float) -> None:
    for x in (-apart, apart):
        fill_path(painter, oval(x, y, 8), glow(x, y, 8, "#90ff6f7d", "#68ff6f7d", "#00ff6f7d"))


def _mouth(painter: QPainter, mood: Mood, y: float, smile: str, size: float = 100) -> None:
    with placed(painter, QPointF(0, y), size):
        if mood is Mood.PLEASED:
            fill_path(painter, shape("0 0, 6 0 10 -1.5, 10 7 5 11 0 11", True), "#5a1f2c", 1)
            fill_path(painter, shape("0 5.5, 4 5.5 5.5 8.5, 3 11 0 11", True), "#ff8793")
        elif mood is Mood.NOTICING:
            fill_path(painter, oval(0, 3.5, 3.6, 4.2), "#5a1f2c")
        else:
            stroke(painter, shape("-3 3.5, 2 4 6 1.5" if mood is Mood.THINKING else smile), _INK, 2.3)


def _beak(painter: QPainter, mood: Mood, y: float, half_width: float, length: float) -> None:
    gape = {Mood.NOTICING: 4.5, Mood.PLEASED: 7, Mood.GOOD_LOSER: 3}.get(mood, 0)
    with placed(painter, QPointF(0, y)):
        painter.scale(half_width / 8, 1)
        fill_path(
            painter, shape(f"0 0, 6.5 1, 5 {length + gape} 0 {length + gape + 2}", True), "#dd6a10", 1.5
        )
        if gape:
            fill_path(
                painter, shape(f"0 0, 5.4 1, 4 {length + gape - 2} 0 {length + gape - 1}", True), "#6e2028"
            )
        fill_path(painter, shape(f"0 -4, 5 -4 8 0.5, 4 {length - 3} 0 {length - 1.5}", True), "#ff9a26", 1.5)


def _chick(painter: QPainter, mood: Mood) -> None:
    for angle, size in ((-38, 80), (36, 75), (-2, 105)):
        with placed(painter, QPointF(0, -26), size, angle):
            fill_path(painter, shape("0 2, 7 -8 6 -17 0 -17", True), "#f9b816")
    body = shape("0 -29, 22 -29 35 -13 35 6, 35 16 40 30 36 52, 0 52", True)
    fill_path(painter, body, glow(-8, -10, 56, "#fff08c", "#ffdb45", "#f7b919"))
    _cheeks(painter, 23, 10)
    _eyes(painter, mood, 14.5, -2, 108)
    _beak(painter, mood, 8, 8, 7)
    shell = shape("0 38, 9 30, 18 37, 28 27, 35 32, 42 22, 44 56, 0 56", True)
    fill_path(painter, shell.translated(0, -1.5), "#e2a112", 2)
    fill_path(painter, shell, glow(-8, 30, 50, "#ffffff", "#efe4cf"), 2)


def _fox(painter: QPainter, mood: Mood) -> None:
    fill_path(painter, oval(0, 52, 28, 26), "#d95f1a")
    fill_path(painter, oval(0, 47, 13, 19), "#f6e3cd")
    for side in (-1, 1):
        with placed(painter, QPointF()):
            painter.scale(side, 1)
            fill_path(painter, shape("7 -21, 14 -34 27 -38, 35 -24 31 -6"), "#e2661c", 3)
            fill_path(painter, shape("15 -19, 19 -28 25.5 -31, 29.5 -23 28 -11"), "#5c2a22", 1)
    head = shape("0 -25, 18 -25 30 -16 33 -2, 36 5 41 9, 36 11, 38 16, 28 28 14 33 0 33", True)
    fill_path(painter, head, glow(-6, -14, 52, "#ffa24a", "#f57f28", "#e2661c"))
    muzzle = shape("0 13, 6 12 8 4 19 4, 28 4 32 9 40 9, 36 11, 38 16, 28 28 14 33 0 33", True)
    fill_path(painter, muzzle, glow(0, 10, 44, "#ffffff", "#fffaf0", "#f7e3cb"), 1.4)
    _cheeks(painter, 23, 14)
    _eyes(painter, mood, 14.5, -3)
    _mouth(painter, mood, 20, "-8.5 1, -4 6 0 0.5, 4 6 8.5 1", 85)
    fill_path(painter, shape("0 11, 7 11 5.5 15.5 0 18", True), _INK, 1)
    fill_path(painter, oval(-1.5, 12.8, 1.8, 0.9), "#90ffffff")


def _owl(painter: QPainter, mood: Mood) -> None:
    body = shape(
        "0 -27, 10 -27 16 -26, 22 -32 32 -34, 33 -25 31 -18, 40 -4 38 14 34 22, 40 36 36 54, 0 54", True
    )
    fill_path(painter, body, glow(-6, -16, 66, "#9c80dc", "#7a5cbf", "#533a94"), 2)
    fill_path(painter, oval(0, 47, 23, 23), "#dccff7")
    for x, y in ((-10, 33), (0, 31), (10, 33), (-5, 40), (5, 40)):
        stroke(painter, shape("-2.8 0, 0 4 2.8 0").translated(x, y), "#8a6fcb", 1.6)
    mask = shape("0 -11, 6 -24 32 -24 32 -1, 32 17 12 21 0 14", True)
    fill_path(painter, mask, glow(0, -2, 36, "#fffdf7", "#fff6e4", "#f3dfc3"))
    if mood is not Mood.PLEASED:
        for side in (-1, 1):
            fill_path(painter, oval(15.5 * side, -1, 9.8, 10.2), "#ffbf2e")
    else:
        _cheeks(painter, 21, 8)
    _eyes(painter, mood, 15.5, -1, 135)
    _beak(painter, mood, 10, 6.2, 8.5)


def _person(painter: QPainter, mood: Mood, colour: str) -> None:
    # However dark the colour, the face is pale enough for its features.
    skin = blend(colour, "white", max(0.25, 1 - 58 / max(255 - qGray(QColor(colour).rgb()), 1)))
    shade, dark = blend(skin, colour, 0.7), blend(colour, _INK, 0.3)
    fill_path(painter, oval(0, 56, 33, 24), dark)
    for x in (-30, 30):
        fill_path(painter, oval(x, 9, 6, 7), shade)
    fill_path(painter, oval(0, 6, 30, 30), glow(-6, 0, 42, blend(skin, "white", 0.3), skin, shade))
    fill_path(painter, oval(0, -40, 7), dark)
    fill_path(painter, shape("0 -37, 18 -37 29 -27 30 -10, 15 -17 0 -17", True), blend(colour, _INK, 0.06))
    for x in (-15, -5, 5, 15):
        stroke(painter, shape(f"{x} -21, {x * 0.95} -27 {x * 0.7} {abs(x) / 6 - 34}"), "#50ffffff", 1.6)
    stroke(painter, shape("-29 -10, 0 -25 29 -10"), dark, 8.5)
    _cheeks(painter, 20, 16)
    _eyes(painter, mood, 12.5, 5, 92)
    _mouth(painter, mood, 18, "-8 1, 0 9 8 1")
