"""A blank strip or hundred square, whose cells are marked by mouse or keyboard."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from laststone.engine.core.messages import series
from laststone.engine.core.picture import ROW, Picture
from laststone.engine.pictures.pile import Pile
from laststone.gui.appearance.text import fill
from laststone.gui.appearance.theme import Theme, current_theme
from laststone.gui.boards.paint import draw_badge, draw_cell, draw_number, paint_table
from laststone.gui.widgets.access import PaintedWidget, announce, set_accessible_value
from laststone.gui.widgets.shapes import draw_diamond, stroke_with

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -ROW, Qt.Key.Key_Down: ROW}


class MarkGrid(PaintedWidget):
    toggled = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.cells = range(1)
        self._picture: Picture = Pile()
        self._marked: frozenset[int] = frozenset()
        self._losing: frozenset[int] | None = None
        self._cursor = 0
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(320, 90)
        self.setAccessibleName(self.tr("Cells to mark"))

    def show_cells(
        self, cells: range, picture: Picture, marked: frozenset[int], losing: frozenset[int] | None
    ) -> None:
        """`losing` is None until the marks are checked."""
        is_new = cells != self.cells or (losing is None and self._losing is not None)
        changed = not is_new and marked != self._marked
        self.cells, self._picture, self._marked, self._losing = cells, picture, marked, losing
        if is_new:
            self._cursor = 0
        self._describe(aloud=changed)

    def box_of(self, cell: int) -> QRectF:
        rows = -(-len(self.cells) // ROW)
        margin = min(self.width(), self.height()) * 0.035
        width = (self.width() - 2 * margin) / ROW
        height = min((self.height() - 2 * margin) / rows, width * 1.15)
        width = min(width, height * 1.9)
        row, place = divmod(self.cells.index(cell), ROW)
        gap = max(min(width, height) * 0.08, 2)
        x = self.width() / 2 + (place - min(len(self.cells), ROW) / 2) * width
        y = self.height() / 2 + (row - rows / 2) * height
        return QRectF(x + gap / 2, y + gap / 2, width - gap, height - gap)

    def _state_of(self, cell: int) -> str:
        is_marked = cell in self._marked
        if self._losing is not None and is_marked != (cell in self._losing):
            return self.tr("{cell}, marked by mistake.") if is_marked else self.tr("{cell}, missed.")
        return self.tr("{cell}, marked.") if is_marked else self.tr("{cell}, not marked.")

    def _describe(self, *, aloud: bool) -> None:
        cell, shown = self.cells[self._cursor], self._picture.shown
        here = fill(self._state_of(cell), cell=shown(cell))
        marks = sorted(map(shown, self._marked))
        whole = fill(self.tr("{here} Marks: {marks}."), here=here, marks=series(marks)) if marks else here
        set_accessible_value(self, whole)
        if aloud:
            announce(self, here)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_table(painter, QRectF(self.rect()), theme)
            for cell in self.cells:
                self._paint_cell(painter, theme, cell)
            if self.hasFocus():
                box = self.box_of(self.cells[self._cursor])
                radius = min(box.width(), box.height()) * 0.16
                stroke_with(painter, theme.glow, 4)
                painter.drawRoundedRect(box, radius, radius)
            for cell in self._marked ^ self._losing if self._losing is not None else ():
                box = self.box_of(cell)
                radius = max(min(box.width(), box.height()) * 0.15, 6)
                draw_badge(painter, theme, box.topLeft() + QPointF(0.6, 0.6) * radius, radius, good=False)

    def _paint_cell(self, painter: QPainter, theme: Theme, cell: int) -> None:
        box = self.box_of(cell)
        has_diamond = cell in (self._marked if self._losing is None else self._losing)
        draw_cell(painter, theme, box, marked=has_diamond, lit=True)
        size = max(min(box.height() * 0.46, box.width() * 0.34), 11)
        draw_number(painter, box, self._picture.shown(cell), size, theme.text, bold=has_diamond)
        if has_diamond:
            radius = max(min(box.width(), box.height()) * 0.12, 3.5)
            draw_diamond(painter, box.topRight() + QPointF(-radius - 2, radius + 2), radius, theme.losing)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hits = (cell for cell in self.cells if self.box_of(cell).contains(event.position()))
        if event.button() == Qt.MouseButton.LeftButton and (cell := next(hits, None)) is not None:
            self._cursor = self.cells.index(cell)
            self.toggled.emit(cell)
            self._describe(aloud=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, last = event.key(), len(self.cells) - 1
        if key == Qt.Key.Key_Space:
            self.toggled.emit(self.cells[self._cursor])
            return
        if key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._cursor = 0 if key == Qt.Key.Key_Home else last
        elif key not in _STEPS:
            event.ignore()
            return
        elif 0 <= self._cursor + _STEPS[key] <= last:
            self._cursor += _STEPS[key]
        self._describe(aloud=True)
