"""What the queen adds to the board of any piece: two golden lines, and the same game as two piles."""

from itertools import starmap
from typing import cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.core.moves import Move
from laststone.engine.rulesets.wythoff.moves import BOTH, FIRST, SECOND, WythoffMove
from laststone.gui.appearance.theme import Theme
from laststone.gui.boards.drawing import Pointing
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.squares.piece import PieceDrawing
from laststone.gui.boards.wythoff.as_two_piles import AsTwoPiles
from laststone.gui.widgets.shapes import stroke_with

_GOLDEN_RATIO = (1 + 5**0.5) / 2
_LEFT, _DOWN = FIRST, SECOND


class QueenDrawing(PieceDrawing):
    def __init__(self, scene: Scene, area: QRectF) -> None:
        super().__init__(scene, area)
        board, scale, spare = self._layout.box, self.scale, self._spare_width()
        aside = QRectF(board.right() + 28 * scale, 0, spare - 10, min(area.height() - 16, 300 * scale))
        aside.moveTop(board.center().y() - aside.height() / 2)
        self._aside = AsTwoPiles(scene, aside, scale) if spare else None

    def _spare_width(self) -> float:
        """What is kept for the two piles, or 0 if they are not shown."""
        spare = min(self.area.width() - self.area.height() - 60 * self.scale, 270 * self.scale)
        fits = spare > 180 * self.scale and not self.scene.close_up and max(self.scene.start) < 40
        return spare if fits else 0

    def move_at(self, point: QPointF) -> Move | None:
        return super().move_at(point) or (self._aside.move_at(point) if self._aside else None)

    def move_by_arrow(
        self, pointed: WythoffMove | None, sideways: bool, forwards: bool
    ) -> WythoffMove | None:
        """Along a line, or across to the next line that lies that way."""
        own, is_onwards = (_LEFT, not forwards) if sideways else (_DOWN, forwards)
        if pointed is None:
            tries = [(own, 1), (1 - own, 1)]
        elif is_onwards:
            tries = [(pointed.way, pointed.take + 1) if pointed.way in (own, BOTH) else (BOTH, pointed.take)]
        else:
            tries = [(1 - own, pointed.take) if pointed.way == BOTH else (pointed.way, pointed.take - 1)]
        return next(filter(self.scene.allows, starmap(WythoffMove.by, tries)), pointed)

    def _paint_strategy(self, painter: QPainter) -> None:
        if not (self.scene.marks and self._layout.is_whole):
            return
        corner = self._layout.slot(0, 0).center()
        reach = self._layout.box.right() - corner.x() - 2
        stroke_with(painter, "#e0a010", max(self._piece * 0.07, 1.5))
        for across, up in ((1, 1 / _GOLDEN_RATIO), (1 / _GOLDEN_RATIO, 1)):
            painter.drawLine(corner, corner + QPointF(across, -up) * reach)

    def _paint_pointed(self, painter: QPainter, theme: Theme, pointing: Pointing) -> None:
        if self._aside:
            self._aside.paint(painter, theme, cast(WythoffMove | None, self.legal_pointed(pointing)))
        else:
            super()._paint_pointed(painter, theme, pointing)
