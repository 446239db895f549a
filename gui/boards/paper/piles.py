"""Piles on paper: a circle for each stone or biscuit, along the same winding path as on the table."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF

from laststone.engine.core.ruleset import Groups
from laststone.gui.appearance.text import fill, translate
from laststone.gui.art.pebbles import Stone
from laststone.gui.boards.paper.board import (
    LARGEST_PLACE,
    SMALLEST_PLACE,
    Caption,
    PaperBoard,
    Place,
    Plan,
    disc,
    line_through,
    tile,
)
from laststone.gui.boards.piles.pile_layout import Grid, PileLayout, height_needed, loose_grid
from laststone.gui.widgets.shapes import box_round

_SHARE = 0.88
"""Of the pitch that a circle takes, so that the path shows between two."""
_PITCHES = range(ceil(SMALLEST_PLACE / _SHARE), int(LARGEST_PLACE / _SHARE))
_RIM, _GAP, _CAPTION = 4, 8, 24


class PaperPiles(PaperBoard):
    @property
    def how_to_play(self) -> str:
        return translate("Paper", "Put a counter on every circle. Take them from the highest number down.")

    @property
    def start_heading(self) -> str:
        if len(self.scene.start) > 1:
            return translate("Paper", "stones in each pile")
        return translate("Paper", "how many stones")

    def _name(self, pile: int) -> str:
        return fill(translate("Paper", "Pile {number}"), number=pile + 1)

    def plan(self, room: QSizeF) -> Plan | None:
        return self._one(room) if len(self.scene.start) == 1 else self._several(room)

    def _one(self, room: QSizeF) -> Plan | None:
        (stones,), avoid = self.scene.start, self.scene.row_width_to_avoid
        grid = loose_grid(stones, room.width(), room.height(), _PITCHES, avoid, alone=True)
        if height_needed(stones, grid) > room.height():
            return None
        return _pile(stones, grid, QRectF(QPointF(), room), self.scene.prize)

    def _several(self, room: QSizeF) -> Plan | None:
        start = self.scene.start
        for pitch in reversed(_PITCHES):
            rows = int((room.height() - _CAPTION - 2 * _RIM) // pitch)
            columns = [max(-(-stones // max(rows, 1)), 1) for stones in start]
            if rows > 0 and sum(columns) * pitch + len(start) * (2 * _RIM + _GAP) - _GAP <= room.width():
                break
        else:
            return None
        height = pitch * max(-(-stones // across) for stones, across in zip(start, columns, strict=True))
        gap = min((room.width() - sum(columns) * pitch) / len(start), 50)
        places, under, captions, left = [], [], [], 0.0
        for index, (stones, across) in enumerate(zip(start, columns, strict=True)):
            area = QRectF(left, 0, across * pitch, height)
            pile = _pile(stones, Grid(Groups(across), across, pitch, pitch), area, Stone.PLAIN)
            places += pile.places
            under += [tile(area.adjusted(-_RIM, -_RIM, _RIM, _RIM), pitch / 2), *pile.under]
            foot = QPointF(area.center().x(), height + _RIM + _CAPTION / 2)
            captions.append(Caption(foot, self._name(index), area.width()))
            left = area.right() + gap
        return Plan(places, tuple(under), captions=tuple(captions))


class PaperBiscuits(PaperPiles):
    @property
    def start_heading(self) -> str:
        return translate("Paper", "biscuits on each plate")

    def _name(self, pile: int) -> str:
        return translate("Paper", "Right plate") if pile else translate("Paper", "Left plate")


def _pile(stones: int, grid: Grid, area: QRectF, prize: Stone) -> Plan:
    centres = {stone: QPointF(*at) for stone, at in sorted(PileLayout(stones, grid, area).places.items())}
    places = []
    for stone, centre in centres.items():
        box = box_round(centre, grid.pitch * _SHARE)
        places.append(Place(box, disc(box), stone, prize if stone == 1 else Stone.PLAIN))
    return Plan(places, (line_through(*centres.values()),) if stones > 1 else ())
