"""What each player has taken, lying move by move at their side of the table."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.core.positions import Turn
from laststone.engine.play.match import Seat
from laststone.gui.appearance.text import fill, translate
from laststone.gui.appearance.theme import Theme
from laststone.gui.boards.paint import RIGHT, draw_caption, draw_number, draw_well
from laststone.gui.boards.scene import Scene

PaintPiece = Callable[[Turn, int, QPointF, float], None]
"""Paints one of a turn's pieces, counted from 0, at a place and size."""


class Trays:
    def __init__(self, scene: Scene, area: QRectF, scale: float) -> None:
        self._scene, self._area, self._scale = scene, area, scale
        width = min(120 * scale, area.width() * 0.13) if scene.has_trays else 0
        self.room = area.adjusted(width, 0, -width, 0)
        """What is left for the board."""
        self._boxes = [
            QRectF(x, area.top() + 8, width, area.height() - 8) for x in (area.left(), self.room.right())
        ]
        self._pitch, self._head = 34 * scale, 34 * scale
        self.piece_size = 24 * scale
        self._across = max(int((width - 30 * scale) / self.piece_size), 1)
        rows = max(int((area.height() - self._head - 12) / self._pitch), 1)
        latest = scene.trail[-2 * rows :]
        self._turns = [[turn for turn, mover in latest if mover is seat] for seat in Seat]

    def landing(self, piece: int) -> QPointF:
        """Where a piece of the last move comes to rest: without trays, up by the player's seat."""
        side = self._scene.trail[-1][1].value if self._scene.trail else 0
        if not self._scene.has_trays:
            return self._area.topRight() if side else self._area.topLeft()
        return self._place(side, len(self._turns[side]) - 1, min(piece, self._across - 1))

    def _place(self, side: int, row: int, piece: int) -> QPointF:
        x = 9 * self._scale + (piece + 0.5) * self.piece_size
        return self._boxes[side].topLeft() + QPointF(x, self._head + (row + 0.5) * self._pitch)

    def paint(self, painter: QPainter, theme: Theme, paint_piece: PaintPiece, *, landed: bool = True) -> None:
        scene, scale = self._scene, self._scale
        for side, box in enumerate(self._boxes if scene.has_trays else ()):
            draw_well(painter, theme, box, 14 * scale)
            heading = fill(translate("Trays", "{player} took"), player=scene.sides[side].name)
            top = QPointF(box.center().x(), box.top() + 19 * scale)
            draw_caption(painter, top, box.adjusted(3, 0, -3, 0), heading, 13 * scale, theme.on_felt_muted)
            for row, turn in enumerate(self._turns[side]):
                if turn is scene.trail[-1][0] and not landed:
                    break
                taken = sum(turn.before) - sum(turn.after)
                pieces = min(taken, self._across if taken < 100 else 1)
                for piece in range(pieces):
                    paint_piece(turn, piece, self._place(side, row, piece), self.piece_size)
                start = self._place(side, row, pieces) - QPointF(self.piece_size / 2, self._pitch / 2)
                label = QRectF(start.x(), start.y(), box.right() - start.x() - 8 * scale, self._pitch)
                draw_number(painter, label, taken, 14 * scale, theme.on_felt, bold=True, align=RIGHT)
