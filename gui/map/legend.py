"""The line that explains the signs on a map."""

from collections.abc import Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from laststone.engine.charts.style import chart_style
from laststone.engine.core.messages import Message
from laststone.engine.core.picture import Picture
from laststone.engine.explore.marks import Mark
from laststone.gui.appearance.text import joined, say, translate
from laststone.gui.appearance.theme import Theme, current_theme
from laststone.gui.boards.paint import LEFT, draw_text
from laststone.gui.map.labels import text_width
from laststone.gui.map.tiles import paint_tile
from laststone.gui.widgets.access import PaintedWidget, set_accessible_value

Entries = list[tuple[Mark, str]]


def legend_entries(picture: Picture, marks: Collection[int], *, brief: bool = False) -> Entries:
    """The trap, and whichever other signs are among the marks."""
    style = chart_style(picture)
    no_trap = say(Message(style.no_trap))
    others = (
        ((Mark.GUESSED_SAFE, Mark.STRUCK_OUT, Mark.JUST_STRUCK_OUT), no_trap),
        ((Mark.RIGHT_TRAP, Mark.RIGHT_SAFE), translate("Map", "Right")),
        ((Mark.WRONG_TRAP, Mark.WRONG_SAFE), translate("Map", "Wrong")),
        ((Mark.REACHED,), translate("Map", "One move away")),
        ((Mark.NOT_KNOWN,), translate("Map", "Not known")),
        ((Mark.PENDING,), translate("Map", "Working it out…")),
    )
    if Mark.RIGHT_SAFE in marks or Mark.WRONG_SAFE in marks:
        marks = {*marks, Mark.GUESSED_SAFE}
    entries = [(Mark.TRAP, say(Message(style.trap if brief else style.trap_explained)))]
    for alike, words in others:
        entries += [(mark, words) for mark in alike if mark in marks][:1]
    return entries


def paint_legend(
    painter: QPainter, box: QRectF, picture: Picture, marks: Collection[int], theme: Theme
) -> None:
    """On one line, in type that suits the box's height, and with fewer words if it is narrow."""
    size = int(box.height() * 0.6)
    entries = legend_entries(picture, marks)
    if _width(entries, size) > box.width():
        entries = legend_entries(picture, marks, brief=True)
        size = min(size, int(size * box.width() / _width(entries, size)))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    left, side = box.left() + 1, size * 1.3
    for mark, words in entries:
        paint_tile(painter, QRectF(left, box.center().y() - side / 2, side, side), mark, theme)
        place = QRectF(left + size * 1.8, box.top(), 1, box.height())
        draw_text(painter, place, words, size, theme.on_felt_muted, align=LEFT)
        left += _width([(mark, words)], size)


def _width(entries: Entries, size: int) -> float:
    return sum(text_width(words, size) + size * 3.1 for _, words in entries)


class MapLegend(PaintedWidget):
    def __init__(self, picture: Picture) -> None:
        super().__init__()
        self._picture, self.marks = picture, frozenset[int]()
        self.setAccessibleName(self.tr("Legend"))
        self.setFixedHeight(24)

    def explain(self, picture: Picture, marks: Collection[int]) -> None:
        if (picture, marks) != (self._picture, self.marks) or not self.accessibleDescription():
            self._picture, self.marks = picture, frozenset(marks)
            set_accessible_value(self, joined(*(words for _, words in legend_entries(picture, marks))))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_legend(painter, QRectF(self.rect()), self._picture, self.marks, current_theme())
