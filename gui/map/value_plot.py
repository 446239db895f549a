"""The nim values of one pile as a plot, with each lap of their period marked.

It reads a `MapView` whose layout is a single column: each row is one place along the plot.
"""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QSizePolicy

from laststone.engine.charts.codes import CEILING, NOT_KNOWN, PENDING
from laststone.engine.explore.cells import Area, Cell
from laststone.gui.appearance.text import fill, translate
from laststone.gui.appearance.theme import Theme, colour, current_theme
from laststone.gui.boards.paint import LEFT, RIGHT, draw_text
from laststone.gui.map.labels import brief, round_steps, text_width
from laststone.gui.map.raster import paint_dots
from laststone.gui.map.tiles import ground, trap_dot
from laststone.gui.map.view import PARTS, MapView
from laststone.gui.map.widget import NOTCH, ZOOM_STEP
from laststone.gui.widgets.access import PaintedWidget
from laststone.gui.widgets.shapes import draw_diamond, fill_with, stroke_with
from laststone.gui.widgets.touch import accept_gestures, pinch_in

_FEWEST, _MOST = 10, 20_000
"""How many piles can be in view."""
_NARROWEST_LAP = 8


def numbers_in_view(view: MapView) -> range:
    whole, count = view.layout.whole.rows, view.viewport.rows
    first = max(min(view.viewport.row // PARTS, whole.stop - count), 0)
    return range(first, min(first + count, whole.stop))


class Plot:
    """A view of values laid out in a room."""

    def __init__(self, view: MapView, room: QRectF) -> None:
        self.view, self.numbers = view, numbers_in_view(view)
        self.area = Area(self.numbers, range(1))
        self._size = size = min(max(round(room.height() / 38), 11), 20)
        self.panel = room if view.is_bare else room.adjusted(size * 3.6, 0, 0, -size * 1.8)
        inset = min(room.height() * 0.05, 16)
        self.box = self.panel.adjusted(inset, inset + (0 if view.is_bare else size * 1.6), -inset, -inset)
        self.pitch = self.box.width() / len(self.numbers)

    def x_of(self, number: int) -> float:
        """The left edge of its place, or the nearer end of the plot."""
        return self.box.left() + min(max(number - self.numbers.start, 0), len(self.numbers)) * self.pitch

    def number_at(self, x: float) -> int:
        return self.numbers[min(max(int((x - self.box.left()) / self.pitch), 0), len(self.numbers) - 1)]

    def paint(self, painter: QPainter, theme: Theme) -> None:
        codes = self.view.layout.codes(self.area, nim=True).ravel()
        places = np.flatnonzero(codes < NOT_KNOWN)
        values = codes[places] >> 1
        top = max(int(values.max(initial=0)), 3)
        xs, ys = (
            self.box.left() + (places + 0.5) * self.pitch,
            self.box.bottom() - values / top * self.box.height(),
        )
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill_with(painter, ground(theme))
        painter.drawRoundedRect(self.panel, 10, 10)
        if not self.view.is_bare:
            self._paint_laps(painter, theme)
            self._paint_axes(painter, top, theme)
            self._paint_unknown(painter, codes.tolist(), theme)
        radius = min(max(self.pitch * 0.5, self.box.height() / 17 / len(codes) ** 0.34, 0.7), 7)
        paint_dots(painter, xs, ys, radius, [theme.glow, trap_dot(theme)], (values == 0).astype(np.intp))
        for x in xs[values == 0] if radius >= 3 else ():
            draw_diamond(painter, QPointF(x, self.box.bottom()), radius * 1.7, trap_dot(theme))
        cell = self.view.pointed or self.view.current
        if cell and cell.row in self.numbers:
            stroke_with(painter, theme.on_felt, 2)
            for index in np.flatnonzero(places == cell.row - self.numbers.start):
                painter.drawEllipse(QPointF(xs[index], ys[index]), radius * 1.5 + 4, radius * 1.5 + 4)
        painter.restore()

    def _paint_laps(self, painter: QPainter, theme: Theme) -> None:
        """Every other lap of the period is lit, or the whole stretch that repeats if laps are too narrow."""
        layout = self.view.layout
        numbering, period = layout.picture.numbering, layout.findings.periods.get(True)
        piles = numbering.shown_range(self.numbers)
        if period is None or piles.stop <= period.preperiod:
            return
        start, length = max(piles.start, period.preperiod), period.period
        laps = [range(start, piles.stop)]
        if min(length, _MOST) * self.pitch >= _NARROWEST_LAP:
            first = start - (start - period.preperiod) % (2 * length)
            laps = [range(pile, pile + length) for pile in range(first, piles.stop, 2 * length)]
        for lap in map(numbering.shown_range, laps):
            left, right = self.x_of(lap.start), self.x_of(lap.stop)
            painter.fillRect(
                QRectF(left, self.panel.top(), right - left, self.panel.height()), colour(theme.on_felt, 0.07)
            )
        words = fill(translate("Map", "repeats every {period}"), period=brief(length))
        width = text_width(words, self._size, bold=True)
        left = min(
            self.x_of(numbering.shown_range(range(start, piles.stop)).start) + 6, self.box.right() - width
        )
        place = QRectF(max(left, self.box.left()), self.panel.top() + 4, width, self._size * 1.6)
        draw_text(painter, place, words, self._size, theme.on_felt, bold=True, align=LEFT)

    def _paint_axes(self, painter: QPainter, top: int, theme: Theme) -> None:
        size, box, panel = self._size, self.box, self.panel
        for value in round_steps(range(top + 1), box.height() / top, size * 2.2):
            y = box.bottom() - value / top * box.height()
            painter.fillRect(QRectF(box.left(), y - 0.5, box.width(), 1), colour(theme.on_felt, 0.08))
            text = str(value) if value < CEILING else f"{value}+"
            place = QRectF(panel.left() - 46, y - size, 40, 2 * size)
            draw_text(painter, place, text, size * min(4 / len(text), 1), theme.on_felt_muted, align=RIGHT)
        width = text_width(brief(self.numbers[-1]), size)
        for number in round_steps(self.numbers, self.pitch, width + 24):
            place = QRectF(self.x_of(number), panel.bottom(), self.pitch, size * 1.8)
            if panel.left() - size * 3 <= place.center().x() - width / 2 <= panel.right() - width:
                draw_text(painter, place, brief(number), size, theme.on_felt_muted)

    def _paint_unknown(self, painter: QPainter, codes: list[int], theme: Theme) -> None:
        notes = {NOT_KNOWN: translate("Map", "Not known"), PENDING: translate("Map", "Working it out…")}
        for code, words in notes.items():
            if code in codes:
                left = self.box.left() + codes.index(code) * self.pitch
                place = QRectF(left, self.box.top(), codes.count(code) * self.pitch, self.box.height())
                painter.fillRect(place, colour(theme.on_felt, 0.12))
                draw_text(painter, place, words, self._size, theme.on_felt)


class PlotWidget(PaintedWidget):
    """It answers to the same signals, keys and gestures as a `MapWidget`."""

    moved = Signal()
    selected = Signal(object)
    pointed = Signal(object)
    entered = Signal()

    def __init__(self, view: MapView) -> None:
        super().__init__()
        self.view, self._first_viewport = view, view.viewport
        self._pressed_at: QPointF | None = None
        self._is_dragging = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        accept_gestures(self)

    @property
    def plot(self) -> Plot:
        return Plot(self.view, QRectF(self.rect()).adjusted(0, 4, -4, 0))

    def open_view(self, view: MapView) -> None:
        self.view, self._first_viewport = view, view.viewport
        self.bring_into_view(view.current or Cell(0, 0))

    def show_view(self, view: MapView) -> None:
        self.view = view._replace(viewport=self.view.viewport)
        self._move_to(self.view.viewport.row, self.view.viewport.rows)

    def bring_into_view(self, cell: Cell) -> None:
        numbers, count = numbers_in_view(self.view), self.view.viewport.rows
        self._move_to((numbers.start if cell.row in numbers else cell.row - count // 2) * PARTS, count)

    def _move_to(self, first: int, count: int) -> None:
        first = max(min(first, (self.view.layout.whole.rows.stop - count) * PARTS), 0)
        self.view = self.view._replace(viewport=self.view.viewport._replace(row=first, rows=count))
        self.moved.emit()
        self.update()

    def pan(self, distance: float) -> None:
        self._move_to(
            self.view.viewport.row + round(distance / self.plot.pitch * PARTS), self.view.viewport.rows
        )

    def zoom(self, factor: float, x: float | None = None) -> None:
        """About that place along the plot, or else about its left end."""
        plot = self.plot
        count = min(max(round(len(plot.numbers) / factor), _FEWEST), _MOST)
        share = 0 if x is None else (x - plot.box.left()) / plot.box.width()
        self._move_to(self.view.viewport.row + round(share * (len(plot.numbers) - count) * PARTS), count)

    def zoom_in(self) -> None:
        self.zoom(ZOOM_STEP)

    def zoom_out(self) -> None:
        self.zoom(1 / ZOOM_STEP)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at, self._is_dragging = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None:
            self.pointed.emit(Cell(self.plot.number_at(event.position().x()), 0))
            return
        distance = self._pressed_at.x() - event.position().x()
        if self._is_dragging or abs(distance) >= QApplication.startDragDistance():
            self._pressed_at, self._is_dragging = event.position(), True
            self.pan(distance)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is not None and not self._is_dragging:
            self.selected.emit(Cell(self.plot.number_at(event.position().x()), 0))
        self._pressed_at = None

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_STEP ** (turn.y() / NOTCH), event.position().x())
        else:
            self.pan(-(turn.x() or turn.y()))

    def event(self, event: QEvent) -> bool:
        if pinch := pinch_in(event, self):
            self._pressed_at = None
            self.zoom(pinch.factor, pinch.centre.x())
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, keys, view = event.key(), Qt.Key, self.view
        current, page = view.current or Cell(0, 0), view.viewport.rows
        steps: dict[int, int] = {
            keys.Key_Left: -1,
            keys.Key_Right: 1,
            keys.Key_PageUp: -page,
            keys.Key_PageDown: page,
            keys.Key_Home: -current.row,
        }
        if key in steps:
            self.selected.emit(view.layout.stepped(current, steps[key], 0))
        elif key in (keys.Key_Plus, keys.Key_Equal, keys.Key_Minus):
            (self.zoom_out if key == keys.Key_Minus else self.zoom_in)()
        elif key == keys.Key_0:
            self.open_view(view._replace(viewport=self._first_viewport))
        elif key in (keys.Key_Return, keys.Key_Enter):
            self.entered.emit()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.plot.paint(painter, current_theme())
