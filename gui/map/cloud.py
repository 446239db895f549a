"""The traps of three piles as a cloud of dots in a cube, which can be turned."""

from itertools import combinations, product
from math import cos, sin
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from laststone.engine.explore.trap_lists import Cube
from laststone.gui.appearance.theme import Theme, blend, colour, current_theme
from laststone.gui.map.raster import paint_dots
from laststone.gui.map.tiles import ground, trap_dot
from laststone.gui.widgets.access import PaintedWidget
from laststone.gui.widgets.shapes import pen, stroke_with
from laststone.gui.widgets.touch import accept_gestures

_DEPTHS = 12
_RADIANS_A_PIXEL = 0.008
_STEEPEST = 1.55
_KEY_DRAGS = {
    Qt.Key.Key_Left: QPointF(-12, 0),
    Qt.Key.Key_Right: QPointF(12, 0),
    Qt.Key.Key_Up: QPointF(0, -12),
    Qt.Key.Key_Down: QPointF(0, 12),
}


class CloudView(NamedTuple):
    cube: Cube
    level: int | None = None
    """The third pile of the slice that is shown beside the cloud. With None there is no frame either."""
    turn: float = 0.42
    tilt: float = 0.32
    """Both in radians."""


def _projected(points: ArrayLike, view: CloudView, room: QRectF) -> NDArray[np.float64]:
    """Three rows: x and y in the room, and depth from -1 (nearest) to 1. The third pile points up."""
    a, b, c = np.asarray(points, np.float64).reshape(-1, 3).T / (view.cube.side - 1) - 0.5
    across, away = a * cos(view.turn) - b * sin(view.turn), a * sin(view.turn) + b * cos(view.turn)
    up, depth = c * cos(view.tilt) + away * sin(view.tilt), away * cos(view.tilt) - c * sin(view.tilt)
    # The cube fits however it is turned, and keeps its size unless it is tilted.
    height = cos(view.tilt) + abs(sin(view.tilt)) * 2**0.5
    scale = min(room.width() / 2**0.5, room.height() / height) * 0.96
    return np.array([room.center().x() + across * scale, room.center().y() - up * scale, depth / 0.87])


def paint_cloud(painter: QPainter, room: QRectF, view: CloudView, theme: Theme) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if view.level is not None:
        _paint_cube(painter, room, view, view.level, theme)
    xs, ys, depths = _projected(view.cube.traps, view, room)
    shades = np.clip((depths + 1) / 2 * _DEPTHS, 0, _DEPTHS - 1).astype(np.intp)
    shades[view.cube.traps[:, 2] == view.level] = _DEPTHS
    fading = [
        blend(trap_dot(theme), ground(theme), max(step / _DEPTHS - 0.2, 0) * 0.8) for step in range(_DEPTHS)
    ]
    # The denser the cloud, the finer its dots.
    radius = min(room.width(), room.height()) / max(len(xs), 400) ** 0.5 / 4.4
    order = np.argsort(-depths)
    paint_dots(painter, xs[order], ys[order], max(radius, 0.8), [*fading, theme.on_felt], shades[order])
    painter.restore()


def _paint_cube(painter: QPainter, room: QRectF, view: CloudView, level: int, theme: Theme) -> None:
    def placed(*points: tuple[int, ...]) -> list[QPointF]:
        return [QPointF(x, y) for x, y, _ in _projected(points, view, room).T]

    last = view.cube.side - 1
    painter.setPen(colour(theme.on_felt, 0.25))
    for one, other in combinations(product((0, last), repeat=3), 2):
        if np.count_nonzero(np.subtract(one, other)) == 1:
            painter.drawLine(*placed(one, other))
    if level <= last:
        painter.setPen(pen(theme.glow, 1))
        painter.setBrush(colour(theme.glow, 0.18))
        painter.drawConvexPolygon(
            placed((0, 0, level), (last, 0, level), (last, last, level), (0, last, level))
        )


class CloudWidget(PaintedWidget):
    """A drag or the arrow keys turn it."""

    def __init__(self) -> None:
        super().__init__()
        self.view = CloudView(Cube(2, np.zeros((0, 3), np.intp)))
        self._held_at = QPointF()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        accept_gestures(self)

    def show_cube(self, cube: Cube, level: int) -> None:
        if cube is not self.view.cube or level != self.view.level:
            self.view = self.view._replace(cube=cube, level=level)
            self.update()

    def turn_by(self, drag: QPointF) -> None:
        tilt = min(max(self.view.tilt + drag.y() * _RADIANS_A_PIXEL, -_STEEPEST), _STEEPEST)
        self.view = self.view._replace(turn=self.view.turn + drag.x() * _RADIANS_A_PIXEL, tilt=tilt)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.turn_by(event.position() - self._held_at)
        self._held_at = event.position()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEY_DRAGS:
            self.turn_by(_KEY_DRAGS[Qt.Key(event.key())])
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        room, theme = QRectF(self.rect()).adjusted(1, 1, -1, -1), current_theme()
        with QPainter(self) as painter:
            paint_cloud(painter, room, self.view, theme)
            if self.hasFocus():
                stroke_with(painter, theme.glow, 1)
                painter.drawRoundedRect(room, 10, 10)
