"""The board of the queen, or of any other piece, on paper."""

from PySide6.QtCore import QRectF, QSizeF

from laststone.engine.core.positions import Position
from laststone.gui.appearance.text import translate
from laststone.gui.art.pebbles import Stone
from laststone.gui.boards.paper.board import (
    LARGEST_PLACE,
    SMALLEST_PLACE,
    PaperBoard,
    Place,
    Plan,
    start_word,
    tile,
)


class PaperPiece(PaperBoard):
    @property
    def how_to_play(self) -> str:
        return translate("Paper", "Put one counter on Start. Both players move it.")

    @property
    def start_heading(self) -> str:
        return translate("Paper", "across, up")

    def plan(self, room: QSizeF) -> Plan | None:
        squares = self._squares_reached(room.width() // SMALLEST_PLACE, room.height() // SMALLEST_PLACE)
        if squares is None:
            return None
        rules = self.scene.rules
        columns, rows = (max(lines) + 1 for lines in zip(*squares, strict=True))
        end = Stone.POISON if rules.misere else Stone.GOLD
        side, places = min(room.width() / columns, room.height() / rows, LARGEST_PLACE), []
        for across in range(columns):
            for up in range(rows):
                box = QRectF(across * side, -up * side, side, side)
                # The squares along two edges hold the numbers, which would take room from them outside.
                number = None if across and up else across + up
                prize = Stone.PLAIN if rules.has_moves((across, up)) else end
                word = start_word() if (across, up) == self.scene.start else ""
                places.append(Place(box, tile(box), number, prize, word, is_shaded=(across + up) % 2 == 1))
        return Plan(places)

    def _squares_reached(self, most_columns: float, most_rows: float) -> set[Position] | None:
        """All that the piece can come to, which for a knight lie past the start. None if one does not fit."""
        rules, waiting, reached = self.scene.rules, {self.scene.start}, set()
        while waiting:
            square = waiting.pop()
            if square[0] >= most_columns or square[1] >= most_rows:
                return None
            reached.add(square)
            waiting |= {rules.after(square, move) for move in rules.moves(square)} - reached
        return reached
