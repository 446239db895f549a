"""Any piece, on the queen's board."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from laststone.engine.core.moves import OwnMove
from laststone.engine.core.positions import Position
from laststone.engine.rulesets.invented.menus import PieceMenu
from laststone.gui.appearance.theme import Theme
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.wythoff.queen import QueenDrawing


class PieceDrawing(QueenDrawing):
    def __init__(self, scene: Scene, area: QRectF) -> None:
        # A square area leaves no room for the queen's two piles.
        square = QRectF(0, 0, min(area.width(), area.height() + 60), area.height())
        square.moveCenter(area.center())
        super().__init__(scene, square)

    def _move_to(self, square: Position) -> OwnMove:
        return PieceMenu.move_to(*square)

    def move_by_arrow(self, pointed: OwnMove, sideways: bool, forwards: bool) -> OwnMove:
        """Through the lit squares in view, column by column or row by row."""
        squares = sorted(self._layout.squares, key=lambda square: square if sideways else square[::-1])
        moves = [move for move in map(self._move_to, squares) if self.scene.allows(move)]
        if pointed not in moves:
            return moves[-1] if moves else None
        return moves[(moves.index(pointed) + (1 if forwards == sideways else -1)) % len(moves)]

    def _paint_golden_lines(self, painter: QPainter, theme: Theme) -> None:
        """Those are the queen's alone."""
