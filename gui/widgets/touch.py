"""Touch screens and touchpads: scrolling with one finger, and zooming with two."""

import sys
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QNativeGestureEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QGestureEvent,
    QPinchGesture,
    QPlainTextEdit,
    QScroller,
    QScrollerProperties,
    QWidget,
)
from shiboken6 import isValid

_DRAGS_BY_ITSELF = "dragsByItself"
_TAP_WOBBLE = 16
"""How many pixels a finger may slip, and still tap."""
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Pinch(NamedTuple):
    factor: float
    """How much to zoom since the last event."""
    centre: QPointF
    """Between the fingers, in the widget's coordinates."""


def accept_gestures(widget: QWidget) -> None:
    """The widget gets pinches, for `pinch_in`, and a finger dragged over it scrolls nothing around it."""
    widget.setProperty(_DRAGS_BY_ITSELF, True)
    # On a Mac, Qt would swallow the system's own events, and give their centre in other coordinates.
    if sys.platform != "darwin":
        widget.grabGesture(Qt.GestureType.PinchGesture)


def pinch_in(event: QEvent, widget: QWidget) -> Pinch | None:
    """The pinch that the event is a step of, on a touchpad or a touch screen."""
    if isinstance(event, QNativeGestureEvent):
        if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            return Pinch(1 + event.value(), widget.mapFromGlobal(event.globalPosition()))
    elif isinstance(event, QGestureEvent):
        gesture = event.gesture(Qt.GestureType.PinchGesture)
        if isinstance(gesture, QPinchGesture):
            has_scaled = gesture.changeFlags() & QPinchGesture.ChangeFlag.ScaleFactorChanged
            factor = gesture.scaleFactor() if has_scaled else 1
            return Pinch(factor, widget.mapFromGlobal(gesture.centerPoint()))
    return None


def scroll_by_touch(widget: QWidget) -> None:
    """Let one finger scroll everything in this widget's window. The window must be shown."""
    window = widget.window()
    scrolling = window.findChild(_FingerScrolling, options=Qt.FindChildOption.FindDirectChildrenOnly)
    if handle := window.windowHandle():
        handle.installEventFilter(scrolling or _FingerScrolling(window))


class _FingerScrolling(QObject):
    """Holds back a finger's press until it proves to be a tap, and gives a drag to a `QScroller`.

    `QScroller.grabGesture` would either click the button on which a swipe began, or change the mouse too.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._area: QAbstractScrollArea | None = None
        self._held_presses: list[QMouseEvent] = []
        self._is_replaying = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or not isinstance(watched, QWindow) or self._is_replaying:
            return False
        if event.deviceType() != QInputDevice.DeviceType.TouchScreen:
            return False
        if event.type() in _PRESSES:
            return self._press(event)
        if self._area is None or not isValid(self._area):
            return False
        if event.type() == QEvent.Type.MouseMove:
            self._move(self._area, event)
            return True
        return self._release(self._area, event, watched)

    def _press(self, event: QMouseEvent) -> bool:
        self._area = _area_to_scroll(self._window.childAt(event.position()))
        if self._area is None:
            return False
        scroller = _scroller_for(self._area)
        # A tap on something that is still gliding only stops it.
        is_gliding = scroller.state() == QScroller.State.Scrolling
        # A second tap comes as a press and then a double click. Without the press, its release is lost.
        earlier = self._held_presses if event.type() == QEvent.Type.MouseButtonDblClick else []
        self._held_presses = [] if is_gliding else [*earlier, event.clone()]
        scroller.stop()
        _pass_on(QScroller.Input.InputPress, event, self._area)
        return True

    def _move(self, area: QAbstractScrollArea, event: QMouseEvent) -> None:
        if self._held_presses:
            distance = event.globalPosition() - self._held_presses[0].globalPosition()
            if distance.manhattanLength() < _TAP_WOBBLE:
                return
            self._held_presses = []
        _pass_on(QScroller.Input.InputMove, event, area)

    def _release(self, area: QAbstractScrollArea, event: QMouseEvent, window: QWindow) -> bool:
        presses, self._held_presses, self._area = self._held_presses, [], None
        if not presses:
            _pass_on(QScroller.Input.InputRelease, event, area)
            return True
        QScroller.scroller(area.viewport()).stop()
        self._is_replaying = True
        for press in presses:
            QApplication.sendEvent(window, press)
        self._is_replaying = False
        return False


def _area_to_scroll(widget: QWidget | None) -> QAbstractScrollArea | None:
    """The nearest around the widget that has more than it can show."""
    while widget and not isinstance(widget, QAbstractSlider) and not widget.property(_DRAGS_BY_ITSELF):
        if isinstance(widget, QAbstractScrollArea) and (
            widget.verticalScrollBar().maximum() or widget.horizontalScrollBar().maximum()
        ):
            return widget
        widget = None if widget.isWindow() else widget.parentWidget()
    return None


def _scroller_for(area: QAbstractScrollArea) -> QScroller:
    if isinstance(area, QAbstractItemView):
        area.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    properties, metric = QScrollerProperties(), QScrollerProperties.ScrollMetric
    properties.setScrollMetric(metric.DragStartDistance, 0.0)
    for policy in (metric.HorizontalOvershootPolicy, metric.VerticalOvershootPolicy):
        properties.setScrollMetric(policy, QScrollerProperties.OvershootPolicy.OvershootAlwaysOff)
    scroller = QScroller.scroller(area.viewport())
    scroller.setScrollerProperties(properties)
    return scroller


def _pass_on(step: QScroller.Input, event: QMouseEvent, area: QAbstractScrollArea) -> None:
    point = event.globalPosition()
    if isinstance(area, QPlainTextEdit):
        # It scrolls by lines, not pixels.
        point.setY(point.y() / area.fontMetrics().lineSpacing())
    QScroller.scroller(area.viewport()).handleInput(step, point, event.timestamp())
