"""The part of the map widget that keeps its place, pans, zooms and paints."""

from PySide6.QtCore import QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from laststone.engine.explore.cells import Cell
from laststone.gui.appearance.theme import current_theme
from laststone.gui.map.drawing import MapDrawing
from laststone.gui.map.frame import LARGEST_CELL, SMALLEST_CELL, Frame
from laststone.gui.map.paint_map import paint_drawing
from laststone.gui.map.view import PARTS, MapView, Viewport
from laststone.gui.widgets.access import PaintedWidget
from laststone.gui.widgets.shapes import stroke_with

_SHARE_A_FRAME = 0.3
_INSET = 5


class MapCanvas(PaintedWidget):
    moved = Signal()
    """The view or the place has changed, and `frame` says which cells will now be painted."""
    painted = Signal(object)
    """Carries the `MapDrawing`."""

    def __init__(self, view: MapView) -> None:
        super().__init__()
        self.animated, self.shows_focus = True, False
        self._travel, self._anchor = QPointF(), QPointF()
        self._size_wanted: float | None = None
        self._glide = QTimer(self, interval=16)
        self._glide.timeout.connect(self._glide_on)
        self._first_viewport, self._has_panned = view.viewport, False
        self.frame = self._frame_for(view)
        self.setMinimumHeight(90)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def view(self) -> MapView:
        """With the viewport that the user has moved to."""
        return self.frame.view

    def _frame_for(self, view: MapView) -> Frame:
        room = QRectF(self.rect()).adjusted(_INSET, _INSET, -_INSET, -_INSET)
        return Frame(view, room, self.devicePixelRatioF())

    def drawing(self) -> MapDrawing:
        return MapDrawing(self.frame)

    def open_view(self, view: MapView) -> None:
        """Shows a view at its own viewport, with its current cell in sight."""
        self.stop()
        self._first_viewport, self._has_panned = view.viewport, False
        self.frame = self._frame_for(view)
        self.bring_into_view(view.current or Cell(*(run.start for run in self.frame.area)))

    def show_view(self, view: MapView) -> None:
        """Shows a view at the present place and zoom."""
        old, new, viewport = self.view.layout, view.layout, self.frame.viewport
        self._first_viewport = view.viewport
        if old.is_wrapped and new.is_wrapped and old.whole.columns != new.whole.columns:
            # The first position in view stays in the top row while the width changes.
            first = old.row_label(self.frame.area.rows.start)
            viewport = viewport._replace(column=0, row=new.cell_of((first,)).row * PARTS)
        if viewport.size is None:
            viewport = viewport._replace(rows=view.viewport.rows)
        self._move_to(viewport, view)

    def stop(self) -> None:
        self._travel, self._size_wanted = QPointF(), None
        self._glide.stop()

    def bring_into_view(self, cell: Cell) -> None:
        self.stop()
        # After a jump, the end of the game is in view too, if there is room for both.
        is_jump = not (self._has_panned or self.frame.area.holds(cell)) or cell == self.view.flagged
        at_first = self._frame_for(self.view._replace(viewport=self._first_viewport))
        if self.view.viewport.size is None and at_first.area.holds(cell) and is_jump:
            self.frame = at_first
        # Twice, since longer labels beside the rows may narrow the map.
        self.frame = self._frame_for(self.view._replace(viewport=self.frame.showing(cell)))
        self._move_to(self.frame.showing(cell))

    def pan(self, distance: QPointF) -> None:
        self._has_panned = True
        self._move_to(self.frame.panned(distance))

    def zoom(self, factor: float, anchor: QPointF) -> None:
        """What is under the anchor stays there."""
        self._zoom_to(self.frame.cell_height * factor, anchor)

    def _zoom_to(self, size: float, anchor: QPointF) -> None:
        self._move_to(self.frame.zoomed(size, anchor, self.devicePixelRatioF()))

    def zoom_to_suit(self) -> None:
        self.open_view(self.view._replace(viewport=self._first_viewport))

    def glide(self, distance: QPointF) -> None:
        self._travel += distance
        self._glide_on()

    def glide_zoom(self, factor: float, anchor: QPointF) -> None:
        """It comes to rest where cells take whole pixels."""
        ratio = self.devicePixelRatioF()
        pixels = (self._size_wanted or self.frame.cell_height) * ratio
        wanted = round(pixels * factor)
        if wanted == round(pixels) and factor != 1:
            wanted += 1 if factor > 1 else -1
        self._size_wanted = min(max(wanted / ratio, SMALLEST_CELL), LARGEST_CELL)
        self._anchor = QPointF(anchor)
        self._glide_on()

    def _glide_on(self) -> None:
        growth = self._size_wanted / self.frame.cell_height if self._size_wanted else 1
        ends = not self.animated or (self._travel.manhattanLength() < 3 and abs(growth - 1) < 0.03)
        share, before = 1 if ends else _SHARE_A_FRAME, self.frame.cell_height
        if self._size_wanted:
            self._zoom_to(self._size_wanted if ends else before * growth**share, self._anchor)
        if not self._travel.isNull():
            self.pan(self._travel * share)
        self._travel *= 1 - share
        if ends or (self._travel.isNull() and self.frame.cell_height == before):
            self.stop()
        elif not self._glide.isActive():
            self._glide.start()

    def _move_to(self, viewport: Viewport, view: MapView | None = None) -> None:
        self.frame = self._frame_for((view or self.view)._replace(viewport=viewport))
        self.moved.emit()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.view.viewport.size is None and not self._has_panned:
            self.zoom_to_suit()
        else:
            self._move_to(self.view.viewport)

    def paintEvent(self, event: QPaintEvent) -> None:
        # The window may have moved to a screen of another density.
        self.frame = self._frame_for(self.view)
        drawing, theme = self.drawing(), current_theme()
        with QPainter(self) as painter:
            paint_drawing(painter, drawing, theme)
            if self.hasFocus() and self.shows_focus:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                stroke_with(painter, theme.glow, 1)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
        self.painted.emit(drawing)
