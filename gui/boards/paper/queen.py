"""The queen's board on paper."""

from PySide6.QtCore import QRectF, QSizeF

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


class PaperQueen(PaperBoard):
    @property
    def how_to_play(self) -> str:
        return translate("Paper", "Put one counter on Start, as the queen. Both players move it.")

    @property
    def start_heading(self) -> str:
        return translate("Paper", "across, up")

    def plan(self, room: QSizeF) -> Plan | None:
        columns, rows = (size + 1 for size in self.scene.start)
        if columns > room.width() / SMALLEST_PLACE or rows > room.height() / SMALLEST_PLACE:
            return None
        side, places = min(room.width() / columns, room.height() / rows, LARGEST_PLACE), []
        for across in range(columns):
            for up in range(rows):
                box = QRectF(across * side, -up * side, side, side)
                # The squares along two edges hold the numbers, which would take room from them outside.
                number = None if across and up else across + up
                prize = Stone.PLAIN if across or up else self.scene.prize
                word = start_word() if (across, up) == self.scene.start else ""
                places.append(Place(box, tile(box), number, prize, word, is_shaded=(across + up) % 2 == 1))
        return Plan(places)
