"""What each cell of a frame shows, worked out once for each painting."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF

from laststone.engine.charts.codes import NOT_KNOWN, Codes
from laststone.engine.charts.findings import splits_by_part
from laststone.engine.core.positions import Position
from laststone.engine.explore.cells import Cell
from laststone.engine.explore.marks import Mark
from laststone.gui.art.pebbles import Stone
from laststone.gui.boards.paint import number_width
from laststone.gui.map.cell_art import has_art
from laststone.gui.map.frame import SMALLEST_TILE, Frame
from laststone.gui.map.raster import Looks
from laststone.gui.map.tiles import FIRST_SHADE, SHADES, tile_in

_MOST_NUMBERED = 450
_MOST_DRAWN = 160
_SMALLEST_NUMBER = 10
_SMALLEST_ART = 52
_SMALLEST_WITH_MOVES = 4
_FOUND_MARKS = frozenset({Mark.PLAIN, Mark.TRAP, Mark.REACHED, Mark.NOT_KNOWN, Mark.PENDING})
"""What a cell may show without being marked by the view."""


class MapDrawing:
    def __init__(self, frame: Frame) -> None:
        self.frame, self.view, self.layout, self.area = frame, frame.view, frame.view.layout, frame.area
        self.has_tiles = min(frame.cell_width, frame.cell_height) >= SMALLEST_TILE
        self.is_tall = self.layout.is_wrapped and has_art(self.layout.picture.name)
        self.is_few = self.area.shape[0] * self.area.shape[1] <= _MOST_NUMBERED and not self.view.is_bare
        self.shows_art = (
            self.is_few
            and self.area.shape[0] * self.area.shape[1] <= _MOST_DRAWN
            and has_art(self.layout.picture.name)
            and min(frame.cell_width, frame.cell_height) >= _SMALLEST_ART * (1 if self.is_tall else 1.4)
            and not (self.view.shows_values or self.layout.has_periods_beside)
        )

    @cached_property
    def codes(self) -> Codes:
        return self.layout.codes(self.area, self.view.shows_values)

    @cached_property
    def largest_value(self) -> int:
        """The largest nim value in view."""
        return int(self.codes.max(initial=0, where=self.codes < NOT_KNOWN)) >> 1

    @cached_property
    def is_reached(self) -> NDArray[np.bool_] | None:
        """For each cell in view, whether it is one move away. None where no moves are drawn."""
        start, (top, left) = self.view.moves_from, (run.start for run in self.area)
        if not (start and self.layout.spot(start)) or self.frame.cell_height < _SMALLEST_WITH_MOVES:
            return None
        is_reached = np.zeros(self.area.shape, np.bool_)
        for rows, columns in self.layout.moves_from(start, self.area):
            down = slice(max(rows.start - top, 0), max(rows.stop - top, 0))
            is_reached[down, max(columns.start - left, 0) : max(columns.stop - left, 0)] = True
        return is_reached

    @cached_property
    def splits(self) -> dict[Cell, list[Position]]:
        """For each large cell in view, the splits that are one move away and leave its pile as a part."""
        start = self.view.moves_from
        spot = self.layout.spot(start) if start and self.is_tall and self.shows_art else None
        if not (spot and (splits := splits_by_part(spot.findings.rules, spot.position))):
            return {}
        piles = ((cell, self.layout.number_in(cell)) for cell in self.cells())
        return {cell: splits[pile] for cell, pile in piles if pile and pile in splits}

    @cached_property
    def looks(self) -> Looks:
        """A `Mark` or a shade for each cell in view, indexed as the layout is."""
        looks = self._found_looks() if self.view.shows_traps else self._blank_looks()
        rows, columns = self.area
        for cell, mark in self.view.marks.items():
            if cell.row in rows and cell.column in columns:
                looks[cell.row - rows.start, cell.column - columns.start] = mark
        if self.is_reached is not None:
            looks[self.is_reached & (looks == Mark.PLAIN)] = Mark.REACHED
        return looks

    def _found_looks(self) -> Looks:
        if not self.view.shows_values:
            # The codes are let go at once, so that the rest of the frame can use their memory.
            return self.layout.codes(self.area, nim=False).astype(np.uint8)
        look_of = np.arange(1 << 16).astype(np.uint8)
        values = np.arange(self.largest_value + 1)
        look_of[: 2 * len(values) : 2] = FIRST_SHADE + values * (SHADES - 1) // max(self.largest_value, 3)
        look_of[1 : 2 * len(values) : 2] = Mark.TRAP
        return look_of[self.codes]

    def _blank_looks(self) -> Looks:
        looks, (rows, columns) = np.zeros(self.area.shape, np.uint8), self.area
        # Only the first and the last row of a wrapped map can be short.
        for row in {rows[0], rows[-1]} if self.layout.is_wrapped else ():
            absent = [self.layout.number_in(Cell(row, column)) is None for column in columns]
            looks[row - rows.start, absent] = Mark.ABSENT
        return looks

    @property
    def marks_in_view(self) -> frozenset[int]:
        looks = self.looks.tobytes()
        # Looking for a mark that is not there takes longest, so only those that may be are sought.
        seen = {mark for mark in _FOUND_MARKS.union(self.view.marks.values()) if mark in looks}
        return frozenset(seen | {Mark.REACHED} if self.splits else seen)

    def look_of(self, cell: Cell) -> int:
        return int(self.looks[cell.row - self.area.rows.start, cell.column - self.area.columns.start])

    def tile_of(self, cell: Cell) -> QRectF:
        return tile_in(self.frame.box_of(cell), tall=self.is_tall)

    @cached_property
    def numbering(self) -> tuple[int, bool] | None:
        """The font size of the numbers in a wrapped map's cells, and whether only their last digits fit."""
        frame, largest = self.frame, self.layout.largest_number(self.area)
        if largest is None or frame.cell_height < 17 or not self.is_few:
            return None
        wanted = (
            min(frame.cell_height * 0.17 + 2, 26)
            if self.shows_art
            else min(frame.cell_height * 0.38, frame.cell_width * 0.33)
        )
        room = frame.cell_width * (0.62 if self.shows_art else 0.8) - 2
        for sample, is_cut in ((max(largest, 10), False), (10_000, True)):
            size = int(min(max(wanted, _SMALLEST_NUMBER + 2), room / number_width(sample, 1), 40))
            if size >= _SMALLEST_NUMBER:
                # Even sizes only, so that fewer are laid out while zooming.
                return size // 2 * 2, is_cut
        return None

    def cells(self) -> Iterator[Cell]:
        return map(Cell._make, product(*self.area))

    @property
    def prize(self) -> Stone:
        rules = self.layout.findings.rules
        return Stone.PLAIN if not rules.ends_at_zero else Stone.POISON if rules.misere else Stone.GOLD
