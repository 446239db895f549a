"""A strip, a hundred square or a chart of two piles, whose cells are marked by mouse or keyboard."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from laststone.engine.core.positions import Position
from laststone.engine.lessons.marking import Marking
from laststone.gui.appearance.text import fill, number, say
from laststone.gui.appearance.theme import Theme, current_theme
from laststone.gui.boards.entry.move_entry import arrow_of
from laststone.gui.boards.paint import draw_badge, draw_cell, draw_number
from laststone.gui.widgets.access import PaintedWidget, announce, set_accessible_value
from laststone.gui.widgets.fitted_label import paint_fitted
from laststone.gui.widgets.shapes import draw_diamond, stroke_with


class MarkGrid(PaintedWidget):
    toggled = Signal(object)

    def __init__(self, marking: Marking) -> None:
        super().__init__()
        self.marking = marking
        self._cursor = 0
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(320, 90)
        self.setAccessibleName(self.tr("Cells to mark"))

    def show_marking(self, marking: Marking) -> None:
        old, self.marking = self.marking, marking
        is_new = marking.cells is not old.cells
        if marking.pointed and marking.pointed != old.pointed:
            self._cursor = marking.cells.index(marking.pointed)
        elif is_new:
            self._cursor = 0
        self._describe(aloud=not is_new and marking.marked != old.marked)

    def box_of(self, cell: Position) -> QRectF:
        cells, columns = self.marking.cells, self.marking.columns
        rows = -(-len(cells) // columns)
        margin = 8
        width = (self.width() - 2 * margin) / columns
        height = min((self.height() - 2 * margin) / rows, width * 1.15)
        width = min(width, max(height * 1.5, 40 + 14 * self.marking.piles_shown))
        line, place = divmod(cells.index(cell), columns)
        gap = max(min(width, height) * 0.08, 2)
        x = self.width() / 2 + (place - min(len(cells), columns) / 2) * width
        y = self.height() / 2 + (line - rows / 2) * height
        return QRectF(x + gap / 2, y + gap / 2, width - gap, height - gap)

    def _state_of(self, cell: Position) -> str:
        marking = self.marking
        if cell in marking.wrong:
            return self.tr("{cell}, marked by mistake.")
        if cell in marking.given:
            return (
                self.tr("{cell}, marked for you.")
                if cell in marking.marked
                else self.tr("{cell}, the game is over.")
            )
        if cell in marking.confirmed:
            return self.tr("{cell}, marked rightly.")
        return self.tr("{cell}, marked.") if cell in marking.marked else self.tr("{cell}, not marked.")

    def _describe(self, *, aloud: bool) -> None:
        marking = self.marking
        cell = marking.cells[self._cursor]
        here = fill(self._state_of(cell), cell=marking.name(cell))
        marks = [say(marking.name(each)) for each in sorted(marking.marked, key=marking.numbers)]
        set_accessible_value(
            self,
            fill(self.tr("{here} Marks: {marks}."), here=here, marks=", ".join(marks)) if marks else here,
        )
        if aloud:
            announce(self, here)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, marking = current_theme(), self.marking
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cell in marking.cells:
                self._paint_cell(painter, theme, cell)
            cursor = marking.cells[self._cursor] if self.hasFocus() else None
            for ringed, ink, width in ((marking.pointed, theme.gold, 9), (cursor, theme.on_felt, 3)):
                if ringed:
                    box = self.box_of(ringed).adjusted(-3, -3, 3, 3)
                    stroke_with(painter, ink, width)
                    painter.drawRoundedRect(box, box.height() * 0.16, box.height() * 0.16)
            for cell in marking.wrong | (marking.confirmed - marking.given):
                box = self.box_of(cell)
                radius = max(min(box.width(), box.height()) * 0.17, 6)
                corner = box.topLeft() + QPointF(0.6, 0.6) * radius
                draw_badge(painter, theme, corner, radius, good=cell in marking.confirmed)

    def _paint_cell(self, painter: QPainter, theme: Theme, cell: Position) -> None:
        box, is_marked, numbers = self.box_of(cell), cell in self.marking.marked, self.marking.numbers(cell)
        painter.setOpacity(0.45 if cell in self.marking.given and not is_marked else 1)
        draw_cell(painter, theme, box, marked=is_marked, lit=True)
        size = max(min(box.height() * 0.46, box.width() * 0.34 / len(numbers) ** 0.5), 11)
        if len(numbers) == 1:
            draw_number(painter, box, numbers[0], size, theme.text, bold=is_marked)
        else:
            middle = Qt.AlignmentFlag.AlignHCenter
            paint_fitted(
                painter, box, ", ".join(map(number, numbers)), size, theme.text, bold=is_marked, align=middle
            )
        painter.setOpacity(1)
        if is_marked:
            radius = max(min(box.width(), box.height()) * 0.12, 3.5)
            draw_diamond(painter, box.topRight() + QPointF(-radius - 2, radius + 2), radius, theme.losing)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hits = (cell for cell in self.marking.cells if self.box_of(cell).contains(event.position()))
        if event.button() == Qt.MouseButton.LeftButton and (cell := next(hits, None)) is not None:
            self._cursor = self.marking.cells.index(cell)
            self.toggled.emit(cell)
            self._describe(aloud=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, last = event.key(), len(self.marking.cells) - 1
        if key == Qt.Key.Key_Space:
            self.toggled.emit(self.marking.cells[self._cursor])
            return
        if key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._cursor = 0 if key == Qt.Key.Key_Home else last
        elif arrow := arrow_of(key):
            step = (1 if arrow[0] else self.marking.columns) * (1 if arrow[1] else -1)
            self._cursor += step if 0 <= self._cursor + step <= last else 0
        else:
            event.ignore()
            return
        self._describe(aloud=True)
