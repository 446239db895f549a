"""The part of the grid that holds its place, pans, zooms and paints."""

from math import exp, log

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent

from laststone.engine.explore.cells import Cell
from laststone.gui.appearance.theme import colour, current_theme
from laststone.gui.explore.painting.drawing import GridDrawing
from laststone.gui.explore.painting.frame import LARGEST_CELL, PARTS, SMALLEST_CELL, Frame, Viewport
from laststone.gui.explore.painting.paint_grid import paint_grid
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.widgets.access import PaintedWidget
from laststone.gui.widgets.shapes import stroke_with

_SHARE_A_FRAME = 0.3
_INSET = 6


class Canvas(PaintedWidget):
    looked = Signal(object, bool)
    """Carries the `Area` in view, and whether its periods are shown."""
    painted = Signal(object)
    """Carries the `GridDrawing`."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__()
        self.snapshot, self.viewport = snapshot, Viewport()
        self.animated = True
        self.shows_focus = False
        self._travel, self._growth, self._anchor = QPointF(), 0.0, QPointF()
        self._glide = QTimer(self, interval=16)
        self._glide.timeout.connect(self._glide_on)
        self.frame = self._frame_for(self.viewport)
        self.setMinimumHeight(90)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def room(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_INSET, 0, -_INSET - 2, -_INSET)

    def _frame_for(self, viewport: Viewport) -> Frame:
        return Frame(self.snapshot, viewport, self.room, self.devicePixelRatioF())

    def drawing(self) -> GridDrawing:
        return GridDrawing(self.snapshot, self.frame, current_theme())

    def show_snapshot(self, snapshot: Snapshot) -> None:
        old, new, viewport = self.snapshot.chart, snapshot.chart, self.viewport
        if old and new and old.columns != new.columns:
            # The first position in view stays in the top row while the width changes.
            first = old.row_label(self.frame.area.rows.start)
            viewport = viewport._replace(left=0, top=new.cell_of((first,)).row * PARTS)
        self.snapshot = snapshot
        self._move_to(viewport)

    def restart(self) -> None:
        self.stop()
        self._move_to(Viewport())

    def stop(self) -> None:
        self._travel, self._growth = QPointF(), 0.0
        self._glide.stop()

    def bring_into_view(self, cell: Cell) -> None:
        self.stop()
        left, top = self.frame.corner_showing(cell)
        self._move_to(self.viewport._replace(left=left, top=top))
        # Longer row labels may have narrowed the grid.
        self._move_to(self.viewport._replace(left=self.frame.corner_showing(cell)[0]))

    def pan(self, distance: QPointF) -> None:
        left, top = self.frame.corner_after(distance.x(), distance.y())
        self._move_to(self.viewport._replace(left=left, top=top))

    def zoom(self, factor: float, anchor: QPointF) -> None:
        """What is under the anchor stays there."""
        old = self.frame
        size = min(max(old.size * factor, SMALLEST_CELL), LARGEST_CELL)
        left, top = old.corner_after(anchor.x() - old.plot.left(), anchor.y() - old.plot.top())
        viewport = self.viewport._replace(size=size, aspect=old.aspect)
        new = self._frame_for(viewport)
        left -= round((anchor.x() - new.plot.left()) / new.cell_width * PARTS)
        top -= round((anchor.y() - new.plot.top()) / new.cell_height * PARTS)
        self._move_to(viewport._replace(left=left, top=top))

    def zoom_to_suit(self) -> None:
        self.viewport = self.viewport._replace(size=None)
        self.frame = self._frame_for(self.viewport)
        self.bring_into_view(self.snapshot.current)

    def glide(self, distance: QPointF) -> None:
        self._travel += distance
        self._glide_on()

    def glide_zoom(self, factor: float, anchor: QPointF) -> None:
        self._growth, self._anchor = self._growth + log(factor), anchor
        self._glide_on()

    def _glide_on(self) -> None:
        ends = not self.animated or (self._travel.manhattanLength() < 3 and abs(self._growth) < 0.02)
        share = 1 if ends else _SHARE_A_FRAME
        if self._growth:
            self.zoom(exp(self._growth * share), self._anchor)
        if not self._travel.isNull():
            self.pan(self._travel * share)
        self._travel, self._growth = self._travel * (1 - share), self._growth * (1 - share)
        if ends:
            self._glide.stop()
        elif not self._glide.isActive():
            self._glide.start()

    def _move_to(self, viewport: Viewport) -> None:
        self.frame = self._frame_for(viewport)
        self.viewport = viewport._replace(left=self.frame.left, top=self.frame.top)
        self.looked.emit(self.frame.area, self.frame.shows_periods)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        was_in_view = self.snapshot.walk and self.frame.area.holds(self.snapshot.current)
        self._move_to(self.viewport)
        if was_in_view:
            self.bring_into_view(self.snapshot.current)

    def paintEvent(self, event: QPaintEvent) -> None:
        # The window may have moved to a screen of another density.
        self.frame = self._frame_for(self.viewport)
        drawing, progress = self.drawing(), self.snapshot.progress
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(drawing.theme.panel))
            paint_grid(painter, drawing)
            if progress is not None:
                plot = self.frame.plot
                bar = QRectF(plot.left(), plot.top() - 3, max(plot.width() * progress, 12), 2)
                painter.fillRect(bar, colour(drawing.theme.accent))
            if self.hasFocus() and self.shows_focus:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                stroke_with(painter, drawing.theme.accent, 2)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 7, 7)
        self.painted.emit(drawing)
