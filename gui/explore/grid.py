"""The grid's answers to the mouse, the touchpad, the touch screen and the keys."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from laststone.engine.explore.cells import Area, Cell
from laststone.gui.explore.canvas import Canvas
from laststone.gui.explore.controller import ExploreController
from laststone.gui.widgets.touch import accept_gestures, pinch_in

_ZOOM_STEP = 1.4
_NOTCH = 120
_PIXELS_A_NOTCH = 90
_Key, _Modifier = Qt.Key, Qt.KeyboardModifier


class Grid(Canvas):
    def __init__(self, controller: ExploreController) -> None:
        super().__init__(controller.snapshot)
        self._controller = controller
        self._pressed_at: QPointF | None = None
        self._dragging = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        accept_gestures(self)
        self.looked.connect(controller.look_at)
        controller.restarted.connect(self.restart)
        controller.sought.connect(self.bring_into_view)

    def zoom_in(self) -> None:
        self.glide_zoom(_ZOOM_STEP, self._zoom_anchor())

    def zoom_out(self) -> None:
        self.glide_zoom(1 / _ZOOM_STEP, self._zoom_anchor())

    def _zoom_anchor(self) -> QPointF:
        frame, current = self.frame, self.snapshot.current
        return frame.box(Area.of(current)).topLeft() if frame.area.holds(current) else frame.plot.center()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            self.stop()
            self._pressed_at, self._dragging = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None:
            self._controller.point_at(self.frame.cell_at(event.position()))
            return
        distance = self._pressed_at - event.position()
        if self._dragging or distance.manhattanLength() >= QApplication.startDragDistance():
            self._pressed_at, self._dragging = event.position(), True
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self._controller.point_at(None)
            self.pan(distance)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (
            self._pressed_at is not None
            and not self._dragging
            and (cell := self.frame.cell_at(event.position()))
        ):
            self._controller.select(cell)
            if cell == self.snapshot.current:
                self._controller.toggle_guess()
        self._pressed_at = None
        self.unsetCursor()

    def leaveEvent(self, event: QEvent) -> None:
        self._controller.point_at(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._controller.point_at(None)
        if event.modifiers() & _Modifier.ControlModifier:
            self.glide_zoom(_ZOOM_STEP ** (event.angleDelta().y() / _NOTCH), event.position())
            return
        exact = not event.pixelDelta().isNull()
        distance = -(
            QPointF(event.pixelDelta()) if exact else QPointF(event.angleDelta()) * _PIXELS_A_NOTCH / _NOTCH
        )
        fits_down = (
            self.frame.plot.height() + 1 >= min(self.snapshot.layout.rows, 10**6) * self.frame.cell_height
        )
        if not distance.x() and (event.modifiers() & _Modifier.ShiftModifier or fits_down):
            distance = distance.transposed()
        (self.pan if exact else self.glide)(distance)

    def event(self, event: QEvent) -> bool:
        if pinch := pinch_in(event, self):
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
        key = event.key()
        if key in (_Key.Key_Plus, _Key.Key_Equal):
            self.zoom_in()
        elif key == _Key.Key_Minus:
            self.zoom_out()
        elif key == _Key.Key_0:
            self.zoom_to_suit()
        elif self.snapshot.walk:
            event.ignore()
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            self._controller.play_from_current()
        elif key == _Key.Key_Space:
            self.shows_focus = True
            self._controller.toggle_guess()
        elif cell := self._cell_after(event):
            self.shows_focus = True
            self._controller.select(cell)
        else:
            super().keyPressEvent(event)

    def _cell_after(self, event: QKeyEvent) -> Cell | None:
        layout, (row, column), area = self.snapshot.layout, self.snapshot.current, self.frame.area
        by_screen = event.modifiers() & _Modifier.ControlModifier
        down, across = (max(size - 2, 1) for size in area.shape)
        steps: dict[int, tuple[int, int]] = {
            _Key.Key_Left: (0, -across if by_screen else -1),
            _Key.Key_Right: (0, across if by_screen else 1),
            _Key.Key_Up: (-down if by_screen else -1, 0),
            _Key.Key_Down: (down if by_screen else 1, 0),
            _Key.Key_PageUp: (-down, 0),
            _Key.Key_PageDown: (down, 0),
            _Key.Key_Home: (-row if by_screen else 0, -column),
            _Key.Key_End: (0, layout.row_end(area) - column),
        }
        return layout.stepped(self.snapshot.current, *steps[event.key()]) if event.key() in steps else None
