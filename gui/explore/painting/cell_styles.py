"""How a cell with a given code looks."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.charts.codes import (
    ABSENT,
    CEILING,
    GUESSED,
    GUESSED_RIGHT,
    GUESSED_WRONG,
    NOT_KNOWN,
    has_verdict,
)
from laststone.gui.appearance.theme import Theme, blend, colour
from laststone.gui.boards.paint import draw_text
from laststone.gui.widgets.shapes import draw_diamond, draw_tick_or_cross, fill_with, stroke_with

# Lightness runs one way along each scale, so it reads without hue, and neither comes near the losing orange.
_SCALE_ON_LIGHT = ("#cfe9e4", "#7cc4d2", "#3f8fc6", "#2a55a0", "#1b2559")
_SCALE_ON_DARK = ("#2c3f68", "#2f67a3", "#3f9bc4", "#86ccd6", "#dcf1f2")
_SHADES = 32
_LEAST_TOP = 3
_SMALLEST_DIAMOND = 10
_SMALLEST_TEXT = 15


class CellStyle(NamedTuple):
    fill: str
    ink: str
    losing: bool = False
    text: str = ""
    edge: str = ""
    is_right: bool | None = None
    """Of a guess that has been checked."""


class Palette(NamedTuple):
    theme: Theme
    top: int | None = None
    """The largest nim value in view, or None when colouring by verdict."""
    stresses_wins: bool = False
    """In a walkthrough, winning cells must stand out from those not marked yet."""


@lru_cache(maxsize=2 * CEILING + 100)
def style_of(palette: Palette, code: int) -> CellStyle:
    theme = palette.theme
    if code == ABSENT:
        return CellStyle(theme.panel, theme.panel)
    if code == NOT_KNOWN:
        return CellStyle(theme.neutral, theme.text, text="?")
    if code == GUESSED:
        return CellStyle(theme.losing_soft, theme.losing, losing=True, edge=theme.losing)
    if code == GUESSED_RIGHT:
        return CellStyle(theme.losing, theme.panel, losing=True, is_right=True)
    if code == GUESSED_WRONG:
        return CellStyle(theme.neutral, theme.text, is_right=False)
    if not has_verdict(code):
        return CellStyle(theme.panel, theme.muted, edge=theme.border)
    value = code >> 1
    text = "" if palette.top is None else str(value) if value < 1000 else "…"
    if code & 1:
        return CellStyle(theme.losing, theme.panel, losing=True, text=text)
    if palette.stresses_wins:
        return CellStyle(theme.accent, theme.on_accent)
    if palette.top is None or value == 0:
        return CellStyle(theme.window, theme.text, text=text)
    shade = round((value - 1) / (max(palette.top, _LEAST_TOP) - 1) * _SHADES)
    return CellStyle(*_shade(theme, shade), text=text)


@lru_cache(maxsize=2 * _SHADES + 2)
def _shade(theme: Theme, shade: int) -> tuple[str, str]:
    """A fill, and whichever of black and white is clearer on it."""
    scale = _SCALE_ON_LIGHT if colour(theme.panel).lightness() > 128 else _SCALE_ON_DARK
    index, rest = divmod(shade * (len(scale) - 1), _SHADES)
    fill = blend(scale[index], scale[min(index + 1, len(scale) - 1)], rest / _SHADES)
    return fill, max("#000000", "#ffffff", key=lambda ink: contrast(ink, fill))


def contrast(one: str, other: str) -> float:
    """As WCAG defines it."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(name: str) -> float:
    parts = (channel / 255 for channel in bytes.fromhex(name[1:]))
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def shows_text(height: float) -> bool:
    return height >= _SMALLEST_TEXT


def paint_cell(painter: QPainter, box: QRectF, style: CellStyle, *, numbered: bool) -> None:
    """A numbered cell leaves room for its number: at the top if it shows a value, else in the middle."""
    side = min(box.width(), box.height())
    gap = 0.5 if side < 12 else 1 if side < 40 else 2
    tile = box.adjusted(gap, gap, -gap, -gap) if side >= 12 else box.adjusted(0, 0, -1, -1)
    radius = min(side * 0.17, 10) if side >= _SMALLEST_DIAMOND else 0
    fill_with(painter, style.fill)
    painter.drawRoundedRect(tile, radius, radius)
    if style.edge:
        stroke_with(painter, style.edge, 1)
        painter.drawRoundedRect(tile.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
    if style.is_right is not None and side >= _SMALLEST_DIAMOND:
        radius = side * (0.2 if numbered else 0.55)
        centre = tile.topRight() + QPointF(-radius, radius) * 0.85 if numbered else tile.center()
        stroke_with(painter, style.ink, max(radius / 5, 1.4))
        draw_tick_or_cross(painter, centre, radius, good=style.is_right)
    elif style.losing and numbered:
        mark = max(side * 0.09, 2.4)
        draw_diamond(painter, tile.topRight() + QPointF(-1.6 * mark, 1.6 * mark), mark, style.ink)
    elif style.losing and side >= _SMALLEST_DIAMOND:
        draw_diamond(painter, tile.center(), side * 0.2, style.ink)
        return
    size = min(
        side * 0.42 if numbered else max(side * 0.5, 10), tile.width() * 1.45 / max(len(style.text), 1)
    )
    if style.text and shows_text(side) and size >= 9:
        below = tile.adjusted(0, side * 0.3 if numbered else 0, 0, 0)
        draw_text(painter, below, style.text, size, style.ink, bold=numbered)
