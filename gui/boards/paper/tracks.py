"""Numbered cells on paper, along which a counter moves: the strip, and the hundred square."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from laststone.engine.core.messages import series
from laststone.engine.core.numbering import ROW
from laststone.gui.appearance.text import fill, joined, translate
from laststone.gui.art.pebbles import Stone
from laststone.gui.boards.paper.board import (
    LARGEST_PLACE,
    SMALLEST_PLACE,
    PaperBoard,
    Place,
    Plan,
    line_through,
    start_word,
    tile,
)
from laststone.gui.boards.piles.pile_layout import loose_grid

_PITCHES = range(ceil(SMALLEST_PLACE), int(LARGEST_PLACE))
_SPREAD = 1.36
"""Rows of a strip lie so many cells apart, with an arrow between them."""
_TURN = 12
_LONGEST_SHORT_COUNT = 50


class PaperStrip(PaperBoard):
    """Every row runs the same way, so that “left” stays true."""

    @property
    def how_to_play(self) -> str:
        follow = translate("Paper", "At the end of a row, follow the arrow.")
        if len(self.scene.start) == 1:
            return joined(translate("Paper", "Put one counter on Start. Both players move it."), follow)
        chips = translate(
            "Paper", "Put a counter down for each chip. Chips may pass each other or share a cell."
        )
        return joined(chips, follow)

    @property
    def start_heading(self) -> str:
        if len(self.scene.start) > 1:
            return translate("Paper", "the cell of each chip")
        return translate("Paper", "which cell")

    def plan(self, room: QSizeF) -> Plan | None:
        cells, width, height = max(self.scene.start) + 1, room.width() - 2 * _TURN, room.height() / _SPREAD
        _, columns, side, _ = loose_grid(
            cells, width, height, _PITCHES, self.scene.row_width_to_avoid, alone=True
        )
        if -(-cells // columns) * side > height:
            return None
        places, arrows = [], []
        for cell in range(cells):
            row, column = divmod(cell, columns)
            box = QRectF(column * side, row * side * _SPREAD, side, side)
            prize = self.scene.prize if cell == 0 and len(self.scene.start) == 1 else Stone.PLAIN
            places.append(Place(box, tile(box), cell, prize, self._chips_on(cell)))
            if row and not column:
                arrows += _arrow(box, places[-2].box)
        return Plan(places, tuple(arrows))

    def _chips_on(self, cell: int) -> str:
        chips = [chip for chip, start in enumerate(self.scene.start, 1) if start == cell]
        if not chips:
            return ""
        if len(self.scene.start) == 1:
            return start_word()
        return fill(translate("Paper", "Chip {numbers}"), numbers=series(chips))


class PaperSquare(PaperBoard):
    @property
    def how_to_play(self) -> str:
        return translate(
            "Paper", "Put one counter on Start. Both players move it, to the number that they say."
        )

    @property
    def start_heading(self) -> str:
        return translate("Paper", "count on from")

    def plan(self, room: QSizeF) -> Plan | None:
        numbering, columns = self.scene.picture.numbering, ROW
        if numbering.last <= _LONGEST_SHORT_COUNT:
            # A short count is no hundred square, so it may have larger cells, in rows that tell nothing.
            height, avoid = room.height() - LARGEST_PLACE, self.scene.row_width_to_avoid
            columns = loose_grid(numbering.last, room.width(), height, _PITCHES, avoid, alone=True).columns
        # 0 has a row of its own.
        rows = -(-numbering.last // columns) + 1
        if rows > room.height() / SMALLEST_PLACE:
            return None
        side, places = min(room.width() / columns, room.height() / rows, LARGEST_PLACE), []
        for count in range(numbering.last + 1):
            row, column = divmod(count - 1, columns) if count else (-1, 0)
            box, pile = QRectF(column * side, row * side, side, side), numbering.shown(count)
            word = start_word() if pile == self.scene.start[0] else ""
            places.append(Place(box, tile(box), count, Stone.PLAIN if pile else self.scene.prize, word))
        return Plan(places)


def _arrow(leaving: QRectF, reaching: QRectF) -> list[QPainterPath]:
    """From the left end of one row to the right end of the row above."""
    tail = QPointF(leaving.left(), leaving.center().y())
    tip = QPointF(reaching.right(), reaching.center().y())
    between, out = (leaving.top() + reaching.bottom()) / 2, QPointF(_TURN, 0)
    corners = QPointF(tail.x() - _TURN, between), QPointF(tip.x() + _TURN, between)
    middle = (corners[0] + corners[1]) / 2
    return [
        line_through(tail, tail - out, *corners, tip + out, tip),
        line_through(tip + QPointF(7, -4), tip + QPointF(1, 0), tip + QPointF(7, 4)),
        line_through(middle + QPointF(-6, -4), middle, middle + QPointF(-6, 4)),
    ]
