"""The proof of a period as a picture: its two windows, one above the other."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.core.messages import format_number
from laststone.gui.appearance.theme import Theme, current_theme
from laststone.gui.boards.paint import LEFT, draw_text, number_width
from laststone.gui.explore.painting.cell_styles import Palette, paint_cell, style_of
from laststone.gui.explore.snapshot import Snapshot

HEIGHT = 52
_CELL = 30
_NARROWEST_CELL = 6
_ELLIPSIS = 16


def windows_width(snapshot: Snapshot, room: float) -> int:
    """0 where there are no windows to show."""
    windows = snapshot.pattern.windows if snapshot.pattern else ()
    return int(min((windows[0].stop - windows[0].start) * _CELL, int(room * 0.4))) if windows else 0


def paint_windows(painter: QPainter, box: QRectF, snapshot: Snapshot, theme: Theme) -> None:
    if not snapshot.pattern:
        return
    findings, picture, height = snapshot.layout.findings, snapshot.layout.picture, box.height() / 2
    largest = max((picture.numbering.shown_range(each)[-1] for each in snapshot.pattern.windows), default=0)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for index, window in enumerate(snapshot.pattern.windows):
        numbers, top = picture.numbering.shown_range(window), box.top() + index * height
        if is_cut := numbers.stop - numbers.start > box.width() / _NARROWEST_CELL:
            numbers = numbers[: int((box.width() - _ELLIPSIS) // (_CELL / 2))]
            draw_text(
                painter, QRectF(box.right() - _ELLIPSIS + 2, top, 1, height), "…", 13, theme.muted, align=LEFT
            )
        width = (box.width() - _ELLIPSIS * is_cut) / len(numbers)
        numbered = number_width(largest, 10) + 3 <= width
        codes = findings.codes((picture.numbering.shown_range(numbers),), nim=False)[
            :: picture.numbering.direction
        ].tolist()
        for place, (number, code) in enumerate(zip(numbers, codes, strict=True)):
            cell = QRectF(box.left() + place * width, top, width, height)
            style = style_of(Palette(theme), code)
            paint_cell(painter, cell, style, numbered=numbered)
            if numbered:
                size = 11 if width >= _CELL else 10
                draw_text(painter, cell.translated(0, 2), format_number(number), size, style.ink)


class Windows(QWidget):
    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__()
        self._snapshot = snapshot

    def show_snapshot(self, snapshot: Snapshot, room: int) -> None:
        self._snapshot = snapshot
        self.setFixedSize(width := windows_width(snapshot, room), HEIGHT)
        self.setVisible(width > 0)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_windows(painter, QRectF(self.rect()), self._snapshot, current_theme())
