"""What the drawings share: numbers that fit, cached tiles, labels and easing."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QStaticText

from laststone.engine.core.messages import format_number
from laststone.gui.appearance.text import unbroken
from laststone.gui.appearance.theme import LIGHT, TRAP_DIAMOND, TRAP_TILE, Theme, colour, font
from laststone.gui.art.drawing import blank, pixel_ratio, sprite, stamp
from laststone.gui.art.felt import paint_felt
from laststone.gui.widgets.shapes import (
    box_round,
    draw_diamond,
    draw_rounded,
    draw_tick_or_cross,
    fill_with,
    pen,
    stroke_with,
)

CENTRED = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextDontClip.value
LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextDontClip.value
RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextDontClip.value

# Widths in Inter, as fractions of the font's size. Measuring each label would cost more than drawing it.
_DIGIT, _COMMA, _ELLIPSIS = 0.65, 0.3, 0.9
_SMALLEST_FONT = 10
_Key = TypeVar("_Key")


def key_at(point: QPointF, boxes: Iterable[tuple[_Key, QRectF]], margin: float = 0) -> _Key | None:
    """The key of the first box that holds the point, or misses it by no more than the margin."""
    hits = (key for key, box in boxes if box.adjusted(-margin, -margin, margin, margin).contains(point))
    return next(hits, None)


def number_width(value: int, size: float) -> float:
    text = format_number(value)
    return (len(text) * _DIGIT - text.count(",") * (_DIGIT - _COMMA)) * size


def fitted_number(value: int, width: float, size: float) -> tuple[str, int]:
    """The text and font size that fit: whole if a smaller font will do, and else its last digits."""
    whole_size = min(size, size * width / number_width(value, size))
    if whole_size >= min(size, max(size * 0.72, _SMALLEST_FONT)) or value < 1000:
        return format_number(value), int(whole_size)
    size = min(size, width / (_ELLIPSIS + 3 * _DIGIT))
    groups = max(int((width / size - _ELLIPSIS) / (3 * _DIGIT + _COMMA)), 1)
    tail = f"{value:,}"[1 - 4 * groups :]
    return f"…{tail}", int(size)


def draw_number(
    painter: QPainter, box: QRectF, value: int, size: float, name: str, *, bold: bool = False
) -> None:
    draw_text(painter, box, *fitted_number(value, box.width() - 4, size), name, bold=bold)


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    name: str,
    *,
    bold: bool = False,
    align: int = CENTRED,
) -> None:
    painter.setFont(font(int(size), bold=bold))
    painter.setPen(colour(name))
    if align == CENTRED:
        words, middle = laid_out(text, int(size), bold)
        painter.drawStaticText(box.center() - middle, words)
    else:
        painter.drawText(box, align, text)


@lru_cache(maxsize=4096)
def laid_out(text: str, size: int, bold: bool = True) -> tuple[QStaticText, QPointF]:
    """With half its size. Laying out hundreds of numbers afresh would take a whole frame."""
    words = QStaticText(text)
    words.setTextFormat(Qt.TextFormat.PlainText)
    words.prepare(font=font(size, bold=bold))
    return words, QPointF(words.size().width(), words.size().height()) / 2


def fitted_text(painter: QPainter, text: str, width: float, size: float, *, bold: bool = False) -> str:
    """Set the font, smaller if need be, and return the text, cut in the middle if it is still too long."""
    text = unbroken(text)
    painter.setFont(font(int(size), bold=bold))
    needed = painter.fontMetrics().horizontalAdvance(text)
    if needed >= int(width):
        painter.setFont(font(max(int(size * (width - 2) / max(needed, 1)), min(int(size), 11)), bold=bold))
    return painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(width))


def draw_caption(
    painter: QPainter,
    centre: QPointF,
    within: QRectF,
    text: str,
    size: float,
    name: str,
    fill: str | None = None,
) -> None:
    """One bold line, kept inside a rectangle; on a pill if it has a fill."""
    padding = size if fill else 0
    text = fitted_text(painter, text, within.width() - 2 * padding, size, bold=True)
    width = painter.fontMetrics().horizontalAdvance(text) + 2 * padding
    box = box_round(centre, width, size * (2.3 if fill else 1.3))
    box.moveLeft(min(max(box.left(), within.left()), within.right() - box.width()))
    box.moveTop(max(box.top(), within.top()))
    if fill:
        draw_rounded(painter, box, size * 0.6, fill)
    painter.setPen(colour(name))
    painter.drawText(box, CENTRED, text)


def draw_tile(painter: QPainter, box: QRectF, fill: str, edge: str, edge_width: float = 1) -> None:
    width, height = round(box.width()), round(box.height())
    tile = _rounded(width, height, min(width, height) * 0.16, fill, 1, edge, edge_width, pixel_ratio(painter))
    painter.drawPixmap(box.topLeft(), tile)


@lru_cache(maxsize=96)
def _rounded(
    width: int, height: int, radius: float, fill: str, opacity: float, edge: str, line: float, ratio: float
) -> QPixmap:
    """A rounded rectangle as a picture, since a board has too many to paint afresh in each frame."""
    pixmap = blank(width, height, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill_with(painter, fill, opacity)
        if edge:
            painter.setPen(pen(edge, line))
        painter.drawRoundedRect(QRectF(line / 2, line / 2, width - line, height - line), radius, radius)
    return pixmap


def paint_table(painter: QPainter, box: QRectF, theme: Theme, corner: int = 20) -> None:
    if theme.felt:
        paint_felt(painter, box, dark=theme.felt == "dark", corner=corner)
    else:
        draw_rounded(painter, box.adjusted(1, 1, -1, -1), corner, theme.board, theme.border, 2)


def draw_well(painter: QPainter, theme: Theme, box: QRectF, radius: float, depth: float = 0.3) -> None:
    """A hollow in the felt."""
    edge = "" if theme.felt else theme.border
    size = round(box.width()), round(box.height())
    well = _rounded(*size, round(radius), theme.well, depth, edge, 1, pixel_ratio(painter))
    painter.drawPixmap(box.topLeft(), well)


def draw_cell(
    painter: QPainter,
    theme: Theme,
    box: QRectF,
    *,
    marked: bool,
    lit: bool,
    pointed: bool = False,
    goal: str = "",
) -> str:
    """A lit cell stands out from the felt. `goal` is a colour. Returns the colour for its text."""
    # The cards of the dark theme would sink into its felt.
    pale = LIGHT.card if theme.felt else theme.card
    fill = TRAP_TILE if marked else goal or (pale if lit or pointed else "")
    if not fill:
        draw_well(painter, theme, box, min(box.width(), box.height()) * 0.16)
        return theme.on_felt
    edge = theme.glow if pointed or (lit and (fill != pale or not theme.felt)) else goal or fill
    draw_tile(painter, box, fill, edge, max(box.height() / (9 if pointed else 16), 2))
    return theme.on_bright if theme.felt or fill != pale else theme.text


def draw_mark(painter: QPainter, theme: Theme, centre: QPointF, radius: float) -> None:
    """The diamond with a rim, for where it does not lie on a marked cell."""
    size = max(round(radius * 3), 1)
    stamp(painter, centre, sprite(_mark, size, pixel_ratio(painter), (1.2, 1.2)))


def mark_piece(painter: QPainter, theme: Theme, centre: QPointF, pitch: float) -> None:
    """On the shoulder of a stone or a biscuit, clear of its number."""
    draw_mark(painter, theme, centre + QPointF(0.28, -0.28) * pitch, max(pitch * 0.13, 5))


def _mark(painter: QPainter) -> None:
    draw_diamond(painter, QPointF(), 50, TRAP_TILE)
    draw_diamond(painter, QPointF(), 33, TRAP_DIAMOND)


def draw_badge(painter: QPainter, theme: Theme, centre: QPointF, radius: float, *, good: bool) -> None:
    """A tick or a cross, which differ in shape as well as in colour."""
    painter.setPen(pen(theme.panel, radius / 7))
    painter.setBrush(colour(theme.accent if good else theme.ink))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(pen(theme.on_accent if good else theme.on_ink, radius / 4))
    draw_tick_or_cross(painter, centre, radius, good=good)


def mix(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


def eased(progress: float, start: float = 0, end: float = 1) -> float:
    """Slow at both ends, over the given part of an animation."""
    part = min(max((progress - start) / (end - start), 0), 1)
    return part * part * (3 - 2 * part)


def cells_in_view(last: int, top: int, capacity: int, distant: list[int]) -> list[int | None]:
    """Cells of 0..last that fit in a row: those up to `top`, and the first distant ones after gaps (None)."""
    if last < capacity:
        return list(range(last + 1))
    wanted = sorted([*dict.fromkeys(distant)][: max((capacity - 4) // 2, 0)])
    far = [cell for cell in wanted if cell <= top - (capacity - 2 * len(wanted))]
    first = max(top - (capacity - 2 * len(far)) + 1, 0)
    if far and far[-1] >= first - 1:
        return cells_in_view(last, top, capacity, far[:-1])
    near = range(first, first + capacity - 2 * len(far))
    return [*(slot for cell in far for slot in (cell, None)), *near]


def draw_strike(painter: QPainter, theme: Theme, centre: QPointF, reach: float) -> None:
    """Across a move that is barred. The dark edge keeps it clear on stones and on felt."""
    for name, width in ((theme.on_bright, 0.3), (theme.on_felt, 0.16)):
        stroke_with(painter, name, max(reach * width, 10 * width))
        painter.drawLine(centre + QPointF(-reach, reach), centre + QPointF(reach, -reach))
