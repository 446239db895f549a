"""The widgets that show a drawing, animate it, and report what the player points at and clicks."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QEvent, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from laststone.engine.core.moves import Move
from laststone.gui.appearance.theme import current_theme
from laststone.gui.boards.by_picture import draw_scene
from laststone.gui.boards.drawing import Drawing, Motion, Pointing
from laststone.gui.boards.paint import draw_badge, eased, paint_table
from laststone.gui.boards.piles.number_line import NumberLineDrawing
from laststone.gui.boards.scene import Scene
from laststone.gui.widgets.access import PaintedWidget
from laststone.gui.widgets.shapes import draw_rounded

_LIFT_MS = 130


class SceneView(PaintedWidget):
    """The scene is always the present one: animation only decorates it, so no click is lost."""

    move_wanted = Signal(object)
    pointed = Signal(object)
    """Carries what a click would ask for, legal or not, or None."""
    way_wanted = Signal(object)
    settled = Signal()

    def __init__(self, scene: Scene, lay_out: Callable[[Scene, QRectF], Drawing]) -> None:
        super().__init__()
        self.scene, self._lay_out = scene, lay_out
        self.animated = True
        self._drawing: Drawing | None = None
        self._before: Drawing | None = None
        self._pointing = Pointing()
        self._held: QPointF | None = None
        self._is_dropping = False
        self._change, self._lift = self._animation(), self._animation()
        self._change.finished.connect(self._settle)
        self._lift.setDuration(_LIFT_MS)
        self.setMouseTracking(True)

    def _animation(self) -> QVariantAnimation:
        animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        animation.valueChanged.connect(self._repaint)
        return animation

    def _repaint(self) -> None:
        self.update()

    @property
    def drawing(self) -> Drawing:
        if self._drawing is None or self._drawing.area != QRectF(self.rect()):
            self._drawing = self._lay_out(self.scene, QRectF(self.rect()))
        return self._drawing

    @property
    def is_moving(self) -> bool:
        return self._before is not None

    def show_scene(self, scene: Scene) -> None:
        old, old_drawing, self.scene, self._drawing = self.scene, self._drawing, scene, None
        same_game = (old.picture, old.start, old.rules) == (scene.picture, scene.start, scene.rules)
        is_regrouped = (old.marks and old.marks.groups) != (scene.marks and scene.marks.groups)
        if not same_game or old.position != scene.position:
            self._pointing, self._held = Pointing(), None
        # A piece that was dragged is on its square already.
        if not same_game or self._is_dropping:
            self._settle()
        elif old.position != scene.position or is_regrouped:
            self._before = old_drawing
            if self.animated and old_drawing and old_drawing.duration_ms:
                self._change.stop()
                self._change.setDuration(old_drawing.duration_ms)
                self._change.start()
            else:
                self._settle()
        self.update()

    def point_at(self, move: Move | None) -> None:
        if move != self._pointing.move:
            self._pointing = Pointing(move, self._pointing.move)
            self._lift.stop()
            if self.animated and self.isVisible() and self.drawing.duration_ms:
                self._lift.start()
            self.update()

    def _settle(self) -> None:
        self._change.stop()
        self._before = None
        self.update()
        self.settled.emit()

    def _paint_drawing(self, painter: QPainter) -> None:
        def progress(animation: QVariantAnimation) -> float:
            is_running = animation.state() == QAbstractAnimation.State.Running
            return float(animation.currentValue()) if is_running else 1

        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pointing = self._pointing._replace(progress=eased(progress(self._lift)), held=self._held)
        self.drawing.paint(painter, current_theme(), Motion(pointing, self._before, progress(self._change)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint_drawing(painter)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is not None:
            self._held = event.position()
            self.update()
        self._show_cursor(event.position())
        self.pointed.emit(self.drawing.move_at(event.position()))

    def _show_cursor(self, point: QPointF) -> None:
        move = self.drawing.move_at(point)
        if self._held is not None:
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        elif self.drawing.can_drag_from(point):
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        elif move and self.scene.offers(move):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.setCursor(Qt.CursorShape.ArrowCursor)

    def _pick_up(self, event: QMouseEvent) -> bool:
        """Starts a drag, if the press is on a piece that can be dragged."""
        if event.button() == Qt.MouseButton.LeftButton and self.drawing.can_drag_from(event.position()):
            self._held = event.position()
            self._show_cursor(self._held)
            self._settle()
        return self._held is not None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held is None or event.button() != Qt.MouseButton.LeftButton:
            return
        self._held, point = None, event.position()
        # A piece that is put back, or let go off the board, makes no move.
        if not self.drawing.can_drag_from(point) and (move := self.drawing.move_at(point)):
            self._is_dropping = True
            self.move_wanted.emit(move)
            self._is_dropping = False
        self._show_cursor(point)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pick_up(event) or event.button() != Qt.MouseButton.LeftButton:
            return
        move, way = self.drawing.move_at(event.position()), self.drawing.way_at(event.position())
        # Among several strips, a click on a chip picks that chip.
        if way is not None and (
            move is None or (self.scene.position[1:] and not self.scene.menu.choice_of(move)[1])
        ):
            self.way_wanted.emit(way)
        elif move:
            self.move_wanted.emit(move)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has made the move. The second would make another on whatever took its place."""
        self._pick_up(event)


class Board(SceneView):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, draw_scene)
        self._shows_focus = False
        self.has_own_felt = True
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(self.tr("Board"))

    def _paint_badges(self, painter: QPainter) -> None:
        scene, radius = self.scene, 13 * self.drawing.scale
        if scene.better and scene.hint and not self.is_moving:
            for move, good in ((scene.hint, False), (scene.better, True)):
                if point := self.drawing.point_for(move):
                    corner = point + QPointF(-1.4, -1.3) * radius * self.drawing.badge_shift
                    draw_badge(painter, current_theme(), corner, radius, good=good)

    def focusInEvent(self, event: QFocusEvent) -> None:
        by_key = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
        self._shows_focus = event.reason() in by_key
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = current_theme(), QRectF(self.rect())
        with QPainter(self) as painter:
            if self.has_own_felt:
                paint_table(painter, area, theme)
            self._paint_drawing(painter)
            self._paint_badges(painter)
            if self._shows_focus and self.hasFocus():
                draw_rounded(painter, area.adjusted(1, 1, -1, -1), 13, edge=theme.glow, edge_width=2)


class NumberLine(SceneView):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, NumberLineDrawing)
        self.setAccessibleName(self.tr("Number line"))
