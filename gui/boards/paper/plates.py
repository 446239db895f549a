"""Piles that may grow, pass stones on or split, on paper: a plate for each, to heap counters on."""

from itertools import islice

from PySide6.QtCore import QPointF, QRectF, QSizeF

from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.gui.appearance.text import fill, translate
from laststone.gui.boards.paper.board import (
    SMALLEST_PLACE,
    Caption,
    PaperBoard,
    Place,
    Plan,
    start_word,
    tile,
)

MOST_COUNTERS = 60
"""In one pile."""
_MOST_POSITIONS_TRIED, _MOST_MOVES_TRIED = 200, 100
_MOST_ACROSS, _GAP, _CAPTION = 3, 14, 26


class PaperPlates(PaperBoard):
    @property
    def how_to_play(self) -> str:
        return translate(
            "Paper",
            "Heap as many counters on each plate as it says, and keep some spare. "
            "To split a pile, push it apart on its plate.",
        )

    @property
    def start_heading(self) -> str:
        return translate("Paper", "stones in each pile")

    @property
    def refusal(self) -> str:
        if max(self.scene.start) > MOST_COUNTERS or not _outgrows_a_plate(self.scene.rules, self.scene.start):
            return ""
        too_many = translate(
            "Paper",
            "A pile can grow past {most} in this game, which is too many for counters. "
            "Play it with pencil and paper instead.",
        )
        return fill(too_many, most=MOST_COUNTERS)

    def plan(self, room: QSizeF) -> Plan | None:
        start = self.scene.start
        across = min(len(start), _MOST_ACROSS)
        width, height = room.width() / across, room.height() / -(-len(start) // across)
        first = QRectF(0, 0, width - _GAP, min(height - _CAPTION, 1.6 * width))
        if max(start) > MOST_COUNTERS or min(first.width(), first.height()) < 2 * SMALLEST_PLACE:
            return None
        places, plates, captions = [], [], []
        for pile, stones in enumerate(start):
            plate = first.translated(pile % across * width, pile // across * (first.height() + _CAPTION))
            sign = QRectF(plate.left() + 12, plate.top() + 12, SMALLEST_PLACE * 1.2, SMALLEST_PLACE * 1.2)
            plates.append(tile(plate, 24))
            places.append(Place(sign, tile(sign, 12), stones, word=start_word()))
            name = fill(translate("Paper", "Pile {number}"), number=pile + 1)
            captions.append(Caption(QPointF(plate.center().x(), plate.bottom() + _CAPTION / 2), name, width))
        return Plan(places, tuple(plates), captions=tuple(captions) if len(start) > 1 else ())


def _outgrows_a_plate(rules: Ruleset, start: Position) -> bool:
    """Follows the moves that leave the largest piles for a while, in search of one that is too large."""
    waiting = {start}
    seen: set[Position] = set()
    while waiting and len(seen) < _MOST_POSITIONS_TRIED:
        position = max(waiting, key=max)
        if max(position) > MOST_COUNTERS:
            return True
        seen.add(position)
        moves = islice(rules.moves(position), _MOST_MOVES_TRIED)
        waiting = (waiting | {rules.after(position, move) for move in moves}) - seen
    return False
