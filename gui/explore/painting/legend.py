"""What the colours and outlines in view mean, on one line."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.charts.codes import (
    CEILING,
    GUESSED,
    GUESSED_RIGHT,
    GUESSED_WRONG,
    NOT_KNOWN,
    PENDING,
    UNMARKED,
)
from laststone.engine.core.messages import Message
from laststone.gui.appearance.text import fill, say, translate
from laststone.gui.appearance.theme import Theme, current_theme
from laststone.gui.boards.paint import LEFT, draw_text
from laststone.gui.explore.painting.cell_styles import CellStyle, paint_cell, style_of
from laststone.gui.explore.painting.drawing import GridDrawing
from laststone.gui.explore.painting.labels import text_width
from laststone.gui.explore.painting.paint_grid import Outline, paint_outline

HEIGHT = 22
_SWATCH = 18
_MOST_SWATCHES = 9
_GAP = 16


class Entry(NamedTuple):
    marks: tuple[CellStyle | Outline, ...]
    short: str
    long: str = ""
    """Used in place of the short text where there is room."""


def entries_for(drawing: GridDrawing) -> list[Entry]:
    def style(code: int) -> tuple[CellStyle]:
        return (style_of(drawing.palette, code),)

    losing = Entry(
        style(1), translate("Legend", "Losing"), say(Message(drawing.snapshot.layout.picture.words.legend))
    )
    if drawing.snapshot.walk:
        return [
            Entry(
                style(1), translate("Legend", "Losing"), translate("Legend", "Losing for whoever must move")
            ),
            Entry(style(0), translate("Legend", "Winning")),
            Entry(style(UNMARKED), translate("Legend", "Not marked yet")),
        ]
    entries = [losing] if drawing.palette.top is None else [losing._replace(long=""), _scale(drawing)]
    if drawing.snapshot.is_blank:
        guess = (
            translate("Legend", "Your guess"),
            translate("Legend", "Your guess: losing for whoever must move"),
        )
        checked = (GUESSED_RIGHT, translate("Legend", "Right")), (GUESSED_WRONG, translate("Legend", "Wrong"))
        entries = [Entry(style(GUESSED), *guess)]
        entries += [Entry(style(code), text) for code, text in checked if code in drawing.codes_seen]
    if drawing.shows_any(drawing.before_period):
        before = (
            translate("Legend", "Before the period"),
            translate("Legend", "Before the pattern starts to repeat"),
        )
        entries.append(Entry((Outline.BEFORE_PERIOD,), *before))
    if drawing.snapshot.flagged:
        entries.append(Entry((Outline.COUNTEREXAMPLE,), translate("Legend", "Your rule fails")))
    if NOT_KNOWN in drawing.codes_seen:
        entries.append(Entry(style(NOT_KNOWN), translate("Legend", "Not known")))
    if PENDING in drawing.codes_seen and drawing.snapshot.progress is not None:
        entries.append(Entry(style(PENDING), translate("Legend", "Being worked out")))
    return entries


def _scale(drawing: GridDrawing) -> Entry:
    top, least = drawing.palette.top or 1, int(0 not in drawing.codes_seen)
    steps = min(top - least, _MOST_SWATCHES - 1)
    values = [least + (top - least) * index // max(steps, 1) for index in range(steps + 1)]
    styles = tuple(style_of(drawing.palette, 2 * value) for value in values)
    gloss = translate("Legend", "{name}: the least number that is not the value of a position one move away")
    if top - least < _MOST_SWATCHES:
        name = translate("Legend", "Nim value")
    else:
        styles = tuple(style._replace(text="") for style in styles)
        closed = translate("Legend", "Nim value, {least} to {top}")
        open_ended = translate("Legend", "Nim value, {least} to {top} or more")
        name = fill(closed if top < CEILING else open_ended, least=least, top=top)
    return Entry(styles, name, fill(gloss, name=name))


def paint_legend(painter: QPainter, box: QRectF, entries: list[Entry], theme: Theme) -> None:
    def width(texts: list[str], size: int) -> float:
        marks = sum(len(entry.marks) * _SWATCH + 6 + _GAP for entry in entries)
        return marks - _GAP + sum(text_width(text, size) for text in texts)

    long, short = [entry.long or entry.short for entry in entries], [entry.short for entry in entries]
    choices = ((long, 13), (long[:1] + short[1:], 13), (short, 13), (short, 12), (short, 11))
    texts, size = next((choice for choice in choices if width(*choice) <= box.width()), (short, 10))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    x = box.left()
    for entry, text in zip(entries, texts, strict=True):
        for mark in entry.marks:
            swatch = QRectF(x, box.center().y() - _SWATCH / 2, _SWATCH, _SWATCH)
            if isinstance(mark, CellStyle):
                edged = mark._replace(edge=theme.border) if mark.fill == theme.window else mark
                paint_cell(painter, swatch, edged, numbered=False)
            else:
                paint_outline(painter, theme, swatch.adjusted(2, 2, -2, -2), mark, 8)
            x += _SWATCH
        draw_text(painter, QRectF(x + 6, box.top(), 1, box.height()), text, size, theme.muted, align=LEFT)
        x += 6 + text_width(text, size) + _GAP


class LegendBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self.setFixedHeight(HEIGHT)
        self.setAccessibleName(self.tr("Legend"))

    def show_drawing(self, drawing: GridDrawing) -> None:
        # An export has no such outlines.
        moves = [] if drawing.snapshot.walk else [Entry((Outline.MOVE,), self.tr("One move away"))]
        if (entries := entries_for(drawing) + moves) != self.entries:
            self.entries = entries
            self.setAccessibleDescription("\n".join(entry.long or entry.short for entry in entries))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_legend(painter, QRectF(self.rect()), self.entries, current_theme())
