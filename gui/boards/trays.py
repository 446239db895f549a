"""What each player has taken, lying move by move at their side of the table."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.core.moves import Turn
from laststone.engine.play.match import Seat
from laststone.gui.appearance.text import fill, translate
from laststone.gui.appearance.theme import Theme
from laststone.gui.boards.drawing import Drawing, Motion
from laststone.gui.boards.paint import RIGHT, draw_caption, draw_text, draw_well, eased, fitted_number, mix
from laststone.gui.boards.scene import Scene

PaintPiece = Callable[[Turn, int, QPointF, float], None]
"""Paints one of a turn's pieces, counted from 0, at a place and size."""
_CLOSEST = 0.45
"""Pieces overlap, but this much of each stays in view."""


class Flight(NamedTuple):
    centre: QPointF
    scale: float
    opacity: float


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
        self.piece_size = min(24 * scale, width / 4.4) or 24 * scale
        self._span = max(width - 28 * scale - self.piece_size, 0)
        """From the first piece of a row to the last."""
        rows = max(int((area.height() - self._head - 12) / self._pitch), 1)
        latest = scene.trail[-2 * rows :]
        self._turns = [
            [turn for turn, mover in latest if mover is seat and turn.stones_removed] for seat in Seat
        ]
        self._has_earlier = {mover.value for _, mover in scene.trail[: -2 * rows]}

    def flight(self, start: QPointF, size: float, piece: int, progress: float) -> Flight:
        """The pieces of the last move rise one after another, and shrink on their way to the tray."""
        part = eased(progress, 0.2 / min(piece + 1, 100), 1)
        centre, scale = start + (self._landing(piece) - start) * part, mix(1, self.piece_size / size, part)
        # The arc stays on the board, which would cut the piece off.
        highest = min(self._area.top() + size * scale / 2, start.y())
        centre.setY(max(centre.y() - 176 * part * (1 - part) * self._scale, highest))
        return Flight(centre, scale, 1 if self._scene.has_trays else 1 - eased(progress, 0.6, 1))

    def _landing(self, piece: int) -> QPointF:
        """Where a piece of the last move comes to rest: without trays, up by the player's seat."""
        side = self._scene.trail[-1][1].value if self._scene.trail else 0
        if not self._scene.has_trays:
            inside = self._area.adjusted(self.piece_size, self.piece_size, -self.piece_size, 0)
            return inside.topRight() if side else inside.topLeft()
        pieces = self._pieces(self._scene.trail[-1][0].stones_removed) if self._scene.trail else 1
        return self._place(side, len(self._turns[side]) - 1, min(piece, pieces - 1), pieces)

    def _pieces(self, taken: int) -> int:
        """All of them, or else one, which is shown as “× 12”."""
        return taken if taken - 1 <= self._span / (_CLOSEST * self.piece_size) else 1

    def _place(self, side: int, row: int, piece: int, pieces: int) -> QPointF:
        step = min(self.piece_size, self._span / max(pieces - 1, 1))
        x = 7 * self._scale + self.piece_size / 2 + piece * step
        return self._boxes[side].topLeft() + QPointF(x, self._head + (row + 0.5) * self._pitch)

    def paint(self, painter: QPainter, theme: Theme, paint_piece: PaintPiece, *, landed: bool = True) -> None:
        scene, scale = self._scene, self._scale
        for side, box in enumerate(self._boxes if scene.has_trays else ()):
            draw_well(painter, theme, box, 14 * scale)
            heading = (
                translate("Trays", "Taken")
                if Seat(side) in scene.shared_seats
                else fill(translate("Trays", "{player} took"), player=scene.sides[side].name)
            )
            top = QPointF(box.center().x(), box.top() + 19 * scale)
            draw_caption(painter, top, box.adjusted(3, 0, -3, 0), heading, 13 * scale, theme.on_felt_muted)
            if side in self._has_earlier:
                gap = top + QPointF(0, 11 * scale)
                draw_text(painter, QRectF(gap, gap), "…", 14 * scale, theme.on_felt, bold=True)
            for row, turn in enumerate(self._turns[side]):
                if turn is scene.trail[-1][0] and not landed:
                    break
                taken = turn.stones_removed
                pieces = self._pieces(taken)
                # The first may be the star, so it lies on top. It does not stand for many.
                for piece in reversed(range(pieces)):
                    centre = self._place(side, row, piece, pieces)
                    paint_piece(turn, piece + taken - pieces, centre, self.piece_size)
                last = self._place(side, row, pieces - 1, pieces)
                label = QRectF(last.x() + self.piece_size / 2, last.y() - self._pitch / 2, 0, self._pitch)
                label.setRight(box.right() - 7 * scale)
                text, size = str(taken), int(14 * scale)
                if pieces < taken:
                    text, size = fitted_number(taken, label.width() - size, size)
                    text = f"× {text}"
                draw_text(painter, label, text, size, theme.on_felt, bold=True, align=RIGHT)


class DrawingWithTrays(Drawing):
    """A board of pieces which, once they are taken, lie in a tray at either side."""

    def __init__(self, scene: Scene, area: QRectF) -> None:
        super().__init__(scene, area)
        self._trays = Trays(scene, area, self.scale)
        self.room = self._trays.room
        self.is_empty = not any(scene.position)

    def _has_moved_since(self, before: Self | None) -> bool:
        return before is not None and len(before.scene.trail) < len(self.scene.trail)

    def paint(self, painter: QPainter, theme: Theme, motion: Motion[Self]) -> None:
        landed = not self._has_moved_since(motion.before)
        self._trays.paint(painter, theme, partial(self._paint_taken, painter), landed=landed)
        if motion.before or not self.is_empty:
            self._paint_board(painter, theme, motion)

    @abstractmethod
    def _paint_board(self, painter: QPainter, theme: Theme, motion: Motion[Self]) -> None: ...

    @abstractmethod
    def _paint_taken(self, painter: QPainter, turn: Turn, piece: int, centre: QPointF, size: float) -> None:
        """One piece in a tray: see `PaintPiece`."""
