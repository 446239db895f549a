"""How one cell looks for each mark, on the felt, in high contrast and on paper."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from laststone.engine.explore.marks import Mark
from laststone.gui.appearance.theme import LIGHT, TRAP_DIAMOND, TRAP_TILE, Theme, blend, colour, contrast
from laststone.gui.boards.paint import draw_text
from laststone.gui.widgets.shapes import draw_diamond, draw_tick_or_cross, fill_with, pen, stroke_with

PAPER = LIGHT._replace(
    felt="", board="#ffffff", border="#777777", on_felt="#000000", on_felt_muted="#444444", glow="#1f62b9"
)
"""The theme for printing: no felt, and outlines that read in greyscale."""

DARK_SQUARE = 16
"""A plain cell on the dark squares of the chequered board."""
FIRST_SHADE, SHADES = 32, 64
"""The looks of nim values, from the least to the largest in view."""

_PALE, _BADGE = "#dcebe8", "#1d2126"
# Lightness rises along the scale, so that it reads without hue, and it keeps clear of the traps' amber.
_SCALE = ("#1b2a63", "#2a55a0", "#3f8fc6", "#7cc9d6", "#eaf8f4")
_TICKS = {Mark.RIGHT_TRAP: True, Mark.RIGHT_SAFE: True, Mark.WRONG_TRAP: False, Mark.WRONG_SAFE: False}
AMBER_LOOKS = frozenset(mark for mark in Mark if mark.says_trap)
_PALE_LOOKS = frozenset({Mark.GUESSED_SAFE, Mark.RIGHT_SAFE, Mark.WRONG_SAFE})
_SMALLEST_SIGN = 10


def ground(theme: Theme) -> str:
    """Behind cells that are too small to be tiles."""
    return {"light": "#0b3a39", "dark": "#072527"}.get(theme.felt, theme.board)


@lru_cache(maxsize=8)
def reached_colour(theme: Theme) -> str:
    """For what is one move away, where nothing may show through."""
    return blend(ground(theme), theme.glow, 0.45)


def trap_dot(theme: Theme) -> str:
    """For a trap that is too small to show its diamond."""
    return TRAP_TILE if contrast(TRAP_TILE, ground(theme)) >= 3 else TRAP_DIAMOND


@lru_cache(maxsize=SHADES)
def shade(step: int) -> str:
    index, rest = divmod(step * (len(_SCALE) - 1), SHADES - 1)
    return blend(_SCALE[index], _SCALE[min(index + 1, len(_SCALE) - 1)], rest / (SHADES - 1))


def _is_shade(look: int) -> bool:
    return FIRST_SHADE <= look < FIRST_SHADE + SHADES


@lru_cache(maxsize=512)
def ink_on(look: int, theme: Theme) -> str:
    """The colour for a number on that cell."""
    if _is_shade(look):
        return max("#000000", "#ffffff", key=lambda ink: contrast(ink, shade(look - FIRST_SHADE)))
    return theme.on_bright if look in AMBER_LOOKS | _PALE_LOOKS else theme.on_felt


@lru_cache(maxsize=8)
def pixel_colours(theme: Theme) -> list[int]:
    """The one colour of each look, where a cell is only a few pixels."""
    names = [shade(look - FIRST_SHADE) if _is_shade(look) else ground(theme) for look in range(256)]
    for look in AMBER_LOOKS:
        names[look] = trap_dot(theme)
    for look in (*_PALE_LOOKS, Mark.STRUCK_OUT, Mark.NOT_KNOWN, Mark.PENDING):
        names[look] = blend(ground(theme), theme.on_felt, 0.3)
    names[Mark.REACHED] = names[Mark.JUST_STRUCK_OUT] = reached_colour(theme)
    return [QColor(name).rgb() for name in names]


def tile_in(box: QRectF, *, tall: bool = False) -> QRectF:
    """A cell without the gap round it. A `tall` one leaves room above for the arcs of moves."""
    side = min(box.width(), box.height())
    gap = 0.5 if side < 14 else max(side * 0.045, 1)
    above = max(box.height() - 50, 0) * 0.16 if tall else 0
    return box.adjusted(gap, gap + above, -gap, -gap)


def corner_radius(tile: QRectF) -> float:
    return min(min(tile.width(), tile.height()) * 0.16, 16)


def paint_tile(painter: QPainter, tile: QRectF, look: int, theme: Theme, *, numbered: bool = False) -> None:
    """`look` is a `Mark` or one of the looks above. A numbered tile keeps its sign in the corner."""
    if look == Mark.ABSENT:
        return
    side, radius = min(tile.width(), tile.height()), corner_radius(tile)
    _choose_fill(painter, look, theme)
    if not theme.felt:
        painter.setPen(pen(theme.border, 1 if side > 12 else 0.4))
    painter.drawRoundedRect(tile, radius, radius)
    if side < _SMALLEST_SIGN:
        return
    reach = min(max(side * 0.1, 3), 11) if numbered else side * 0.23
    centre = tile.topRight() + QPointF(-1, 1) * (reach + side * 0.07) if numbered else tile.center()
    if look == Mark.GUESSED_TRAP and side > 20:
        dashes = pen(TRAP_DIAMOND, max(side / 55, 1))
        dashes.setStyle(Qt.PenStyle.DotLine)
        painter.setPen(dashes)
        inset = side * 0.04 + 1
        painter.drawRoundedRect(tile.adjusted(inset, inset, -inset, -inset), radius * 0.7, radius * 0.7)
    if look in _TICKS:
        _paint_badge(painter, centre, reach * (1.45 if numbered else 1.6), good=_TICKS[Mark(look)])
    elif look in AMBER_LOOKS:
        draw_diamond(painter, centre, reach, TRAP_DIAMOND)
    elif look in (Mark.GUESSED_SAFE, Mark.STRUCK_OUT, Mark.JUST_STRUCK_OUT):
        stroke_with(painter, _BADGE if look == Mark.GUESSED_SAFE else theme.on_felt, max(reach / 3.5, 1.3))
        painter.drawLine(centre + QPointF(-reach, reach) * 0.8, centre + QPointF(reach, -reach) * 0.8)
    elif look == Mark.NOT_KNOWN:
        draw_text(painter, QRectF(centre, centre), "?", max(reach * 2.2, 9), theme.on_felt, bold=True)


def _choose_fill(painter: QPainter, look: int, theme: Theme) -> None:
    if _is_shade(look):
        fill_with(painter, shade(look - FIRST_SHADE))
    elif look in AMBER_LOOKS:
        fill_with(painter, TRAP_TILE)
    elif look in _PALE_LOOKS:
        fill_with(painter, _PALE)
    elif look in (Mark.REACHED, Mark.JUST_STRUCK_OUT):
        fill_with(painter, theme.glow, 0.42 if theme.felt else 0.25)
    elif look in (Mark.STRUCK_OUT, Mark.NOT_KNOWN, Mark.PENDING):
        fill_with(painter, theme.on_felt, 0.16)
    elif theme.felt:
        fill_with(painter, theme.well, 0.44 if look == DARK_SQUARE else 0.27)
    else:
        fill_with(painter, theme.on_felt, 0.07 if look == DARK_SQUARE else 0)


def _paint_badge(painter: QPainter, centre: QPointF, radius: float, *, good: bool) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(LIGHT.accent if good else _BADGE))
    painter.drawEllipse(centre, radius, radius)
    stroke_with(painter, "#ffffff", max(radius / 4.5, 1.2))
    draw_tick_or_cross(painter, centre, radius, good=good)
