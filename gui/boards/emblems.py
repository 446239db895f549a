"""Drawings that tell a rule at a glance. Each lies about the origin, within 360 by 180."""

from collections.abc import Callable
from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.rulesets.variants import Emblem
from laststone.gui.appearance.theme import Theme
from laststone.gui.art.drawing import shape, stroke
from laststone.gui.art.pebbles import Stone, paint_pebble
from laststone.gui.art.pieces import Figure, paint_daisy_centre, paint_figure, paint_petal, paint_skittle
from laststone.gui.boards.paint import draw_cell, draw_strike, draw_text, draw_tile, draw_well
from laststone.gui.widgets.shapes import box_round, fill_with, stroke_with


def paint_emblem(painter: QPainter, area: QRectF, theme: Theme, emblem: Emblem) -> None:
    painter.save()
    painter.translate(area.center())
    _EMBLEMS[emblem](painter, theme)
    painter.restore()


def _write(painter: QPainter, x: float, y: float, text: str, ink: str, size: float = 30) -> None:
    draw_text(painter, QRectF(x, y, 0, 0), text, size, ink, bold=True)


def _heap(
    painter: QPainter, x: float, floor: float, rows: list[int], pitch: float, ring: str | None = None
) -> None:
    """Rows of stones from the floor up, each centred on x."""
    for level, count in enumerate(rows):
        for place in range(count):
            centre = QPointF(x + (place - (count - 1) / 2) * pitch, floor - level * pitch)
            paint_pebble(painter, centre, pitch * (0.78 if ring else 0.88), 3 * level + place, ring=ring)


def _rows(painter: QPainter, theme: Theme) -> None:
    for y, count in ((-54, 3), (0, 5), (54, 7)):
        _heap(painter, 0, y, [count], 48)


def _poisoned_rows(painter: QPainter, theme: Theme) -> None:
    paint_pebble(painter, QPointF(0, -52), 62, kind=Stone.POISON)
    for y, count in ((8, 3), (58, 5)):
        _heap(painter, 0, y, [count], 48)


def _picked_daisy(painter: QPainter, theme: Theme) -> None:
    centre = QPointF(-24, 0)
    for petal in range(13):
        is_picked = petal in (3, 4)
        drift = QPointF(62, 6 * petal - 10) * is_picked
        paint_petal(painter, centre + drift, 88, petal * 360 / 13, 13, ring=theme.glow if is_picked else None)
    paint_daisy_centre(painter, centre, 88)


def _gap(painter: QPainter, theme: Theme) -> None:
    for place in (0, 1, 2, 4, 5, 6, 7):
        paint_skittle(painter, QPointF((place - 3.5) * 44, 54), 104)


def _falling_pair(painter: QPainter, theme: Theme) -> None:
    for x in (-152, -108, 108, 152):
        paint_skittle(painter, QPointF(x, 54), 104)
    for x in (-44, 6):
        paint_skittle(painter, QPointF(x, 54), 104, 30, ring=theme.glow)


def _squares(painter: QPainter, theme: Theme) -> None:
    for x, side in ((-136, 1), (-44, 2), (94, 3)):
        _heap(painter, x, 22, [side] * side, 42)
        _write(painter, x, 68, str(side**2), theme.on_felt)


def _primes(painter: QPainter, theme: Theme) -> None:
    for x, rows in ((-152, [1, 1]), (-84, [2, 1]), (10, [2, 1, 2]), (116, [2, 3, 2])):
        _heap(painter, x, 20, rows, 35)
        _write(painter, x, 64, str(sum(rows)), theme.on_felt)


def _doubling(painter: QPainter, theme: Theme) -> None:
    for x, rows in ((-142, [1]), (-26, [1, 1]), (114, [2, 2])):
        _heap(painter, x, 25 * (len(rows) - 1), rows, 50)
    for x in (-84, 32):
        _write(painter, x, -22, "×2", theme.glow, 28)
        stroke(painter, shape(f"{x - 18} 10, {x + 18} 10"), theme.glow, 5)
        stroke(painter, shape(f"{x + 8} 0, {x + 18} 10, {x + 8} 20"), theme.glow, 5)


def _cell(painter: QPainter, theme: Theme, box: QRectF, number: int, *, lit: bool, goal: str = "") -> None:
    ink = draw_cell(painter, theme, box, marked=False, lit=lit, goal=goal)
    draw_text(painter, box, str(number), 32 if number < 10 else 26, ink, bold=True)


def _barred(painter: QPainter, theme: Theme) -> None:
    for take in range(1, 6):
        _cell(painter, theme, box_round(QPointF((take - 3) * 69, 0), 62, 66), take, lit=take != 3)
    draw_strike(painter, theme, QPointF(), 30)


def _half(painter: QPainter, theme: Theme) -> None:
    _heap(painter, -92, 42, [3, 3], 52)
    _heap(painter, 92, 42, [3, 3], 52, theme.glow)
    stroke(painter, shape("0 -70, 0 72"), theme.on_felt, 4)
    _write(painter, 92, -62, "½", theme.glow, 44)


def _equal_parts(painter: QPainter, theme: Theme) -> None:
    for x in (-116, 0, 116):
        draw_well(painter, theme, box_round(QPointF(x, -24), 104, 104), 18)
        _heap(painter, x, -2, [2, 2], 44, theme.glow if x > 0 else None)
    _write(painter, 0, 60, "12 = 3 × 4", theme.on_felt)


def _past_the_target(painter: QPainter, theme: Theme) -> None:
    for number in range(98, 103):
        box = box_round(QPointF((number - 100) * 69, 36), 63, 62)
        _cell(painter, theme, box, number, lit=False, goal={98: theme.glow, 99: ""}.get(number, theme.gold))
    stroke(painter, shape("-138 -4, -80 -84 80 -84 136 -6"), theme.glow, 5)
    stroke(painter, shape("116 -12, 136 -6, 138 -28"), theme.glow, 5)


def _two_rules(painter: QPainter, theme: Theme) -> None:
    for x, rows, takes in ((-92, [2, 1], "1, 2"), (88, [3, 2], "1, 3, 4")):
        _heap(painter, x, -4, rows, 46)
        draw_tile(painter, box_round(QPointF(x, 54), 128, 50), theme.card, theme.glow, 3)
        _write(painter, x, 54, takes, theme.text)


def _question(painter: QPainter, theme: Theme) -> None:
    for x, size, kind in ((-112, 72, Stone.GOLD), (0, 116, Stone.PLAIN), (112, 72, Stone.POISON)):
        paint_pebble(painter, QPointF(x, 0), size, kind=kind)
    _write(painter, 0, 0, "?", theme.on_bright, 62)


def _drawn_moves(painter: QPainter, theme: Theme) -> None:
    def square(left: int, down: int) -> QRectF:
        return box_round(QPointF(117 - 47 * left, 47 * down - 68), 43)

    jumps = ((4, 1), (2, 3), (0, 2))
    for left, down in product(range(-1, 7), range(4)):
        draw_cell(painter, theme, square(left, down), marked=False, lit=(left, down) in jumps)
    for jump in jumps:
        stroke_with(painter, theme.glow, 5)
        painter.drawLine(square(0, 0).center(), square(*jump).center())
        fill_with(painter, theme.accent)
        painter.drawEllipse(square(*jump).center(), 9, 9)
    paint_figure(painter, box_round(square(0, 0).center(), 58), Figure.TOKEN)


def _multiples(painter: QPainter, theme: Theme) -> None:
    _heap(painter, -84, 58, [4], 44)
    _heap(painter, -84, 2, [3, 3], 48, theme.glow)
    _heap(painter, 104, 58, [3], 44)
    _write(painter, 92, -24, "− 2 × 3", theme.glow, 36)


def _passing(painter: QPainter, theme: Theme) -> None:
    _heap(painter, -104, 52, [3], 48)
    _heap(painter, -104, 0, [2], 52, theme.glow)
    _heap(painter, 104, 52, [2], 48)
    _heap(painter, 104, 2, [1], 52, theme.glow)
    stroke(painter, shape("-70 -34, -30 -86 50 -86 88 -34"), theme.glow, 5)
    stroke(painter, shape("68 -40, 88 -34, 90 -56"), theme.glow, 5)


def _stairs(painter: QPainter, theme: Theme) -> None:
    for step, rows in enumerate(([1], [2], [2, 1])):
        x, top = 108 * (step - 1), 62 - 36 * step
        draw_tile(painter, QRectF(x - 52, top, 104, 86 - top), theme.card, theme.card)
        _heap(painter, x, top - 21, rows, 42)
    stroke(painter, shape("76 -74, 30 -84 4 -64 0 -30"), theme.glow, 5)
    stroke(painter, shape("-13 -46, 0 -30, 16 -43"), theme.glow, 5)


def _uneven_split(painter: QPainter, theme: Theme) -> None:
    _heap(painter, -116, 28, [2], 52)
    _heap(painter, 92, 28, [3, 2], 52)
    _write(painter, -26, 8, "≠", theme.glow, 64)


def _take_or_split(painter: QPainter, theme: Theme) -> None:
    _heap(painter, -112, 36, [2], 50)
    _heap(painter, 62, 36, [3], 50)
    _heap(painter, 148, -40, [1], 56, theme.glow)
    for y in range(-30, 70, 26):
        stroke(painter, shape(f"-37 {y}, -37 {y + 13}"), theme.on_felt, 5)


def _times(painter: QPainter, theme: Theme) -> None:
    for x, number, goal in ((-140, 25, ""), (-14, 125, ""), (130, 1000, theme.gold)):
        _cell(
            painter,
            theme,
            box_round(QPointF(x, 30), 104 if goal else 76, 66),
            number,
            lit=not goal,
            goal=goal,
        )
    for x, times in ((-77, "×5"), (54, "×8")):
        stroke(painter, shape(f"{x - 50} -12, {x} -46 {x + 50} -12"), theme.glow, 5)
        _write(painter, x, -56, times, theme.glow)


_EMBLEMS: dict[Emblem, Callable[[QPainter, Theme], None]] = {
    Emblem.ROWS: _rows,
    Emblem.POISONED_ROWS: _poisoned_rows,
    Emblem.PICKED_DAISY: _picked_daisy,
    Emblem.GAP: _gap,
    Emblem.FALLING_PAIR: _falling_pair,
    Emblem.SQUARES: _squares,
    Emblem.PRIMES: _primes,
    Emblem.DOUBLING: _doubling,
    Emblem.BARRED: _barred,
    Emblem.HALF: _half,
    Emblem.EQUAL_PARTS: _equal_parts,
    Emblem.PAST_THE_TARGET: _past_the_target,
    Emblem.TWO_RULES: _two_rules,
    Emblem.QUESTION: _question,
    Emblem.DRAWN_MOVES: _drawn_moves,
    Emblem.MULTIPLES: _multiples,
    Emblem.PASSING: _passing,
    Emblem.STAIRS: _stairs,
    Emblem.UNEVEN_SPLIT: _uneven_split,
    Emblem.TAKE_OR_SPLIT: _take_or_split,
    Emblem.TIMES: _times,
}
