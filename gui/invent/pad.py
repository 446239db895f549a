"""The pad: the squares round a piece, on which its moves are drawn."""

from itertools import count, takewhile

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from laststone.engine.rulesets.invented.pieces import PAD, PAD_REACH, Piece, Square, Step, distance_in_words
from laststone.gui.appearance.text import fill
from laststone.gui.appearance.theme import Theme, blend, current_theme
from laststone.gui.art.pieces import Figure, paint_figure
from laststone.gui.widgets.access import PaintedWidget, set_accessible_value
from laststone.gui.widgets.shapes import box_round, draw_rounded, fill_with, stroke_with

SMALLEST_PAD = 220
_HOME = (0, 0)
_WOOD = "#a08c5a"
_ARROWS: dict[int, Square] = {
    Qt.Key.Key_Left: (1, 0),
    Qt.Key.Key_Right: (-1, 0),
    Qt.Key.Key_Down: (0, 1),
    Qt.Key.Key_Up: (0, -1),
}


class Pad(PaintedWidget):
    """It shows a `Piece` and says which square was clicked. Its owner answers with a new piece."""

    clicked = Signal(object)
    """Carries the `Square`."""
    undo_wanted = Signal()
    redo_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.piece, self._figure = Piece(), Figure.TOKEN
        self._current: Square = (1, 1)
        self._pointed: Square | None = None
        self._pressed: Square | None = None
        self._shows_current = False
        self.setAccessibleName(
            self.tr("The piece’s moves. The arrows choose a square, and Space changes it.")
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(SMALLEST_PAD)

    def show_piece(self, piece: Piece, figure: Figure) -> None:
        self.piece, self._figure = piece, figure
        self._describe()
        self.update()

    def _describe(self) -> None:
        step = self.piece.step_on(self._current)
        if step is None:
            template = self.tr("{square}: no move")
        else:
            template = self.tr("{square}: a slide") if step.slides else self.tr("{square}: a jump")
        set_accessible_value(self, fill(template, square=distance_in_words(*self._current)))

    # Where things are.

    @property
    def _pitch(self) -> int:
        return min(self.width(), self.height()) // len(PAD_REACH)

    def box_of(self, square: Square) -> QRectF:
        (left, down), pitch = square, self._pitch
        margin = (self.width() - pitch * len(PAD_REACH)) // 2
        return QRectF(margin + (PAD_REACH[-1] - left) * pitch, (down - PAD_REACH[0]) * pitch, pitch, pitch)

    def _square_at(self, point: QPointF) -> Square | None:
        return next((square for square in PAD if self.box_of(square).contains(point)), None)

    # The mouse, a finger and the keys.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._pressed = self._square_at(event.position()) if is_left else None
        self._shows_current = False

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        square, self._pressed = self._pressed, None
        # A finger may slip a little, as long as it ends near the square that it began on.
        if square and self.box_of(square).adjusted(-8, -8, 8, 8).contains(event.position()):
            self._current = square
            self.clicked.emit(square)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._square_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _point_at(self, square: Square | None) -> None:
        if square != self._pointed:
            self._pointed = square
            self.setCursor(Qt.CursorShape.PointingHandCursor if square else Qt.CursorShape.ArrowCursor)
            self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._shows_current = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        super().focusInEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # Undo is the drawing's here, and not that of the game in Play.
            keys = QKeySequence.StandardKey
            event.setAccepted(event.matches(keys.Undo) or event.matches(keys.Redo))
            return event.isAccepted()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo_wanted.emit()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self.redo_wanted.emit()
        elif event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._shows_current = True
            self.clicked.emit(self._current)
        elif change := _ARROWS.get(event.key()):
            square = self._current[0] + change[0], self._current[1] + change[1]
            self._current = square if square in PAD else self._current
            self._shows_current = True
            self._describe()
            self.update()
        else:
            event.ignore()

    # Painting.

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        steps = [step for square in PAD if (step := self.piece.step_on(square))]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_squares(painter, theme)
            for step in steps:
                self._paint_way(painter, step, theme)
            for step in steps:
                self._paint_landing(painter, step, theme)
            paint_figure(painter, box_round(self.box_of(_HOME).center(), self._pitch * 1.1), self._figure)
            if self.hasFocus() and self._shows_current:
                draw_rounded(
                    painter, self._tile(self._current), self._pitch / 6, edge=theme.text, edge_width=2
                )

    def _tile(self, square: Square) -> QRectF:
        return self.box_of(square).adjusted(1, 1, -1, -1)

    def _paint_squares(self, painter: QPainter, theme: Theme) -> None:
        tint, shares = (_WOOD, (0.02, 0.2)) if theme.felt == "light" else (theme.text, (0.05, 0.13))
        shades, radius = [blend(theme.card, tint, share) for share in shares], self._pitch / 6
        # In high contrast the shades are too alike to show the squares.
        edge = "" if theme.felt else theme.faint
        for square in PAD:
            draw_rounded(painter, self._tile(square), radius, shades[sum(square) % 2], edge)
        if self._pointed:
            draw_rounded(painter, self._tile(self._pointed), radius, theme.accent_soft, theme.accent)

    def _paint_way(self, painter: QPainter, step: Step, theme: Theme) -> None:
        """A line from the piece. A slide's goes on through each further square that it can stop on."""
        repeats = ((step.left * times, step.down * times) for times in count(1))
        stops = list(takewhile(PAD.__contains__, repeats)) if step.slides else [step.square]
        stroke_with(painter, blend(theme.accent, theme.card, 0.35), 3 if step.slides else 2)
        painter.drawLine(self.box_of(_HOME).center(), self.box_of(stops[-1]).center())
        fill_with(painter, theme.accent)
        for square in stops[1:]:
            painter.drawEllipse(self.box_of(square).center(), self._pitch * 0.15, self._pitch * 0.15)

    def _paint_landing(self, painter: QPainter, step: Step, theme: Theme) -> None:
        """A dot for a jump, and two arrowheads for a slide."""
        tile, pitch = self._tile(step.square).adjusted(0.5, 0.5, -0.5, -0.5), self._pitch
        draw_rounded(
            painter, tile, pitch / 6, theme.accent if step.slides else theme.accent_soft, theme.accent, 2
        )
        if not step.slides:
            fill_with(painter, theme.accent)
            painter.drawEllipse(tile.center(), pitch * 0.21, pitch * 0.21)
            return
        painter.save()
        painter.translate(tile.center())
        painter.rotate(-QLineF(self.box_of(_HOME).center(), tile.center()).angle())
        stroke_with(painter, theme.on_accent, pitch / 12)
        for tip in (0, 0.24):
            corners = ((tip - 0.18, -0.18), (tip, 0), (tip - 0.18, 0.18))
            painter.drawPolyline([QPointF(x, y) * pitch for x, y in corners])
        painter.restore()
