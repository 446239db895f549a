"""The map as a widget: its answers to the mouse, the touchpad, the touch screen and the keys."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from laststone.engine.explore.cells import Cell
from laststone.gui.map.canvas import MapCanvas
from laststone.gui.map.view import MapView
from laststone.gui.widgets.touch import accept_gestures, pinch_in

ZOOM_STEP = 1.4
NOTCH = 120
_PIXELS_A_NOTCH = 90
_LONGEST_DRAG_A_COLUMN = 16
_Key, _Modifier, _Cursor = Qt.Key, Qt.KeyboardModifier, Qt.CursorShape


class MapWidget(MapCanvas):
    """It shows a `MapView` on its parent's felt, and decides nothing: the owner answers with a new view."""

    selected = Signal(object)
    """Carries the `Cell` that a click or a key asks to make the current one."""
    clicked = Signal(object)
    """Carries the `Cell` that was clicked, after `selected`; or the current one, for Space."""
    entered = Signal()
    pointed = Signal(object)
    """Carries the `Cell` under the pointer, or None."""
    rewrapped = Signal(object)
    """Carries the number of cells wanted in each row."""

    def __init__(self, view: MapView, *, fixed: bool = False) -> None:
        """A `fixed` map neither pans nor zooms."""
        super().__init__(view)
        self.takes_arrows = True
        """If not, the arrows, Space and Enter go on to the parent."""
        self._is_fixed = fixed
        self._pressed_at: QPointF | None = None
        self._is_dragging = False
        self._rewrapping: tuple[int, float] | None = None
        """While the handle is held: the width at first, and how far to drag for each column."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        if not fixed:
            accept_gestures(self)

    def zoom_in(self) -> None:
        self.glide_zoom(ZOOM_STEP, self._zoom_anchor())

    def zoom_out(self) -> None:
        self.glide_zoom(1 / ZOOM_STEP, self._zoom_anchor())

    def _zoom_anchor(self) -> QPointF:
        frame, current = self.frame, self.view.current
        return (
            frame.box_of(current).center() if current and frame.area.holds(current) else frame.plot.center()
        )

    def _cell_at(self, point: QPointF) -> Cell | None:
        cell = self.frame.cell_at(point)
        return cell if cell and self.view.layout.can_select(cell) else None

    def _rewrap(self, width: int) -> None:
        self.rewrapped.emit(max(width, 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            self.stop()
            self._pressed_at, self._is_dragging, self._rewrapping = event.position(), False, None
            if self.frame.handle.contains(event.position()):
                # The map is centred, so its edge moves half a cell for each column.
                self._rewrapping = self.view.layout.whole.columns.stop, self.frame.cell_width / 2

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None:
            is_on_handle = self.frame.handle.contains(event.position())
            self.setCursor(_Cursor.SplitHCursor if is_on_handle else _Cursor.ArrowCursor)
            self.pointed.emit(self._cell_at(event.position()))
            return
        distance = self._pressed_at - event.position()
        if self._rewrapping:
            width, step = self._rewrapping
            if distance.x() < 0:
                # There is little room to drag to the right.
                step = min(step, _LONGEST_DRAG_A_COLUMN)
            self._rewrap(width - round(distance.x() / step))
        elif self._is_fixed:
            return
        elif self._is_dragging or distance.manhattanLength() >= QApplication.startDragDistance():
            self._pressed_at, self._is_dragging = event.position(), True
            self.setCursor(_Cursor.ClosedHandCursor)
            self.pointed.emit(None)
            self.pan(distance)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed_at, self._pressed_at = self._pressed_at, None
        self.unsetCursor()
        if pressed_at is None or self._is_dragging or self._rewrapping:
            return
        if cell := self._cell_at(pressed_at):
            self.selected.emit(cell)
            self.clicked.emit(cell)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._is_fixed:
            event.ignore()
            return
        self.pointed.emit(None)
        if event.modifiers() & _Modifier.ControlModifier:
            self.glide_zoom(ZOOM_STEP ** (event.angleDelta().y() / NOTCH), event.position())
            return
        is_exact = not event.pixelDelta().isNull()
        distance = -(
            QPointF(event.pixelDelta()) if is_exact else QPointF(event.angleDelta()) * _PIXELS_A_NOTCH / NOTCH
        )
        fits_down = self.frame.area.rows == self.view.layout.whole.rows
        if not distance.x() and (event.modifiers() & _Modifier.ShiftModifier or fits_down):
            distance = distance.transposed()
        (self.pan if is_exact else self.glide)(distance)

    def event(self, event: QEvent) -> bool:
        if (pinch := pinch_in(event, self)) and not self._is_fixed:
            # The first finger also counts as the mouse, which must neither drag nor select.
            self._pressed_at = None
            if pinch.factor != 1:
                self.zoom(pinch.factor, pinch.centre)
            event.accept()
            return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.shows_focus = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, current = event.key(), self.view.current
        zooms = {
            _Key.Key_Plus: self.zoom_in,
            _Key.Key_Equal: self.zoom_in,
            _Key.Key_Minus: self.zoom_out,
            _Key.Key_0: self.zoom_to_suit,
        }
        is_shifted = bool(event.modifiers() & _Modifier.ShiftModifier)
        if key in zooms and not self._is_fixed:
            zooms[_Key(key)]()
        elif key in (_Key.Key_Left, _Key.Key_Right) and is_shifted and not self.frame.handle.isEmpty():
            self._rewrap(self.view.layout.whole.columns.stop + (1 if key == _Key.Key_Right else -1))
        elif not (current and self.takes_arrows):
            event.ignore()
        elif key in (_Key.Key_Return, _Key.Key_Enter) and not self._is_fixed:
            self.entered.emit()
        elif key == _Key.Key_Space:
            self.clicked.emit(current)
        elif cell := self._cell_after(event, current):
            self.selected.emit(cell)
        else:
            event.ignore()

    def _cell_after(self, event: QKeyEvent, current: Cell) -> Cell | None:
        layout, area = self.view.layout, self.frame.area
        by_screen = event.modifiers() & _Modifier.ControlModifier
        down, across = (max(size - 2, 1) for size in area.shape)
        to_first_row = -current.row if layout.is_wrapped else current.row
        last_column = (layout.whole if layout.is_wrapped else area).columns[-1]
        steps: dict[int, tuple[int, int]] = {
            _Key.Key_Left: (0, -across if by_screen else -1),
            _Key.Key_Right: (0, across if by_screen else 1),
            _Key.Key_Up: (-down if by_screen else -1, 0),
            _Key.Key_Down: (down if by_screen else 1, 0),
            _Key.Key_PageUp: (-down, 0),
            _Key.Key_PageDown: (down, 0),
            _Key.Key_Home: (to_first_row if by_screen else 0, -current.column),
            _Key.Key_End: (0, last_column - current.column),
        }
        return layout.stepped(current, *steps[event.key()]) if event.key() in steps else None
