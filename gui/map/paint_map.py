"""The painter of the map, for the screen, thumbnails, exports and paper alike."""

from functools import cached_property
from itertools import product

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from laststone.engine.charts.codes import CEILING, NOT_KNOWN, Codes
from laststone.engine.core.messages import format_number
from laststone.engine.explore.cells import Area, Cell
from laststone.engine.explore.marks import Mark
from laststone.gui.appearance.theme import Theme, colour
from laststone.gui.art.pebbles import Stone, paint_pebble
from laststone.gui.boards.paint import draw_text, number_width
from laststone.gui.map.cell_art import has_art, paint_piles, piece_of
from laststone.gui.map.frame import SMALLEST_TILE, Frame
from laststone.gui.map.labels import last_digits
from laststone.gui.map.paint_edges import paint_edges
from laststone.gui.map.raster import Looks, is_on_pixels, paint_pixels, paint_tiles, sharpness
from laststone.gui.map.tiles import (
    DARK_SQUARE,
    FIRST_SHADE,
    SHADES,
    corner_radius,
    ground,
    ink_on,
    paint_tile,
    tile_in,
    trap_dot,
)
from laststone.gui.map.view import MapView
from laststone.gui.widgets.shapes import fill_with, pen, stroke_with

_MOST_NUMBERED = 500
_MOST_OUTLINES = 20_000
"""In SVG, PDF and print, more tiles than this become an image."""
_MOST_ARCS = 12
_MOST_ROUND_DOTS = 400
_SMALLEST_NUMBER = 10
_SMALLEST_ART = 52
_SMALLEST_WITH_MOVES = 4
_SPARSE = 1 / 40
"""Traps that are rarer than this are drawn larger than their tiny cells."""


def paint_map(painter: QPainter, room: QRectF, view: MapView, theme: Theme) -> Frame:
    """Paints on whatever lies beneath, such as the felt. Returns where the cells fell."""
    frame = Frame(view, room, sharpness(painter) if is_on_pixels(painter) else 1)
    MapDrawing(frame).paint(painter, theme)
    return frame


class MapDrawing:
    """What each cell of a frame shows."""

    def __init__(self, frame: Frame) -> None:
        self.frame, self.view, self.layout, self.area = frame, frame.view, frame.view.layout, frame.area
        self._has_tiles = min(frame.cell_width, frame.cell_height) >= SMALLEST_TILE * (1 + self.view.is_bare)
        self._is_tall = self.layout.is_wrapped and has_art(self.layout.picture.name)
        self._is_few = self.area.shape[0] * self.area.shape[1] <= _MOST_NUMBERED and not self.view.is_bare
        self._shows_art = (
            self._is_few
            and has_art(self.layout.picture.name)
            and min(frame.cell_width, frame.cell_height) >= _SMALLEST_ART * (1 if self._is_tall else 1.4)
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
    def reached(self) -> list[Area]:
        """The cells in view that are one move away."""
        start = self.view.moves_from
        if not (start and self.layout.spot(start)) or self.frame.cell_height < _SMALLEST_WITH_MOVES:
            return []
        parts = (part.within(self.area) for part in self.layout.moves_from(start, self.area))
        return [part for part in parts if not part.is_empty]

    @cached_property
    def looks(self) -> Looks:
        """A `Mark` or a shade for each cell in view, indexed as the layout is."""
        looks = self._found_looks() if self.view.shows_traps else self._blank_looks()
        rows, columns = self.area
        for cell, mark in self.view.marks.items():
            if cell.row in rows and cell.column in columns:
                looks[cell.row - rows.start, cell.column - columns.start] = mark
        for part in self.reached:
            cells = looks[self._slices(part)]
            cells[cells == Mark.PLAIN] = Mark.REACHED
        return looks

    def _slices(self, part: Area) -> tuple[slice, ...]:
        runs = zip(part, self.area, strict=True)
        return tuple(slice(run.start - whole.start, run.stop - whole.start) for run, whole in runs)

    def _found_looks(self) -> Looks:
        if not self.view.shows_values:
            return self.codes.astype(np.uint8)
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
        return frozenset(mark for mark in Mark if mark in looks)

    def look_of(self, cell: Cell) -> int:
        return int(self.looks[cell.row - self.area.rows.start, cell.column - self.area.columns.start])

    def tile_of(self, cell: Cell) -> QRectF:
        return tile_in(self.frame.box_of(cell), tall=self._is_tall)

    @cached_property
    def numbering(self) -> tuple[int, bool] | None:
        """The font size of the numbers in a wrapped map's cells, and whether only their last digits fit."""
        frame, largest = self.frame, self.layout.largest_number(self.area)
        if largest is None or frame.cell_height < 17 or not self._is_few:
            return None
        wanted = min(frame.cell_height * 0.17 + 2, 26) if self._shows_art else frame.cell_height * 0.38
        room = frame.cell_width * (0.62 if self._shows_art else 0.8) - 2
        for sample, is_cut in ((max(largest, 10), False), (10_000, True)):
            size = int(min(max(wanted, _SMALLEST_NUMBER + 1), room / number_width(sample, 1), 40))
            if size >= _SMALLEST_NUMBER:
                return size, is_cut
        return None

    def paint(self, painter: QPainter, theme: Theme) -> None:
        painter.save()
        painter.setClipRect(self.frame.plot, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        (self._paint_tiles if self._has_tiles else self._paint_pixels)(painter, theme)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._is_few:
            self._paint_contents(painter, theme)
        self._dim_other_rows(painter, theme)
        painter.restore()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not self.view.is_bare:
            has_whole_numbers = bool(self.numbering and not self.numbering[1])
            paint_edges(painter, self.frame, theme, labels_rows=not has_whole_numbers)
            painter.setClipRect(self.frame.plot.adjusted(-8, -8, 8, 8), Qt.ClipOperation.IntersectClip)
            self._paint_moves(painter, theme)
            self._paint_places(painter, theme)
        painter.restore()

    def _top_row_first(self, looks: Looks) -> Looks:
        return looks if self.layout.is_wrapped else looks[::-1]

    def _paint_pixels(self, painter: QPainter, theme: Theme) -> None:
        frame, looks, box = self.frame, self._top_row_first(self.looks), self.frame.cells_box
        is_trap = self.looks == Mark.TRAP
        count = np.count_nonzero(is_trap)
        paint_pixels(painter, box, looks, theme)
        if not 0 < count <= _SPARSE * looks.size:
            return
        rows, columns = np.divmod(np.flatnonzero(is_trap), looks.shape[1])
        rows = rows if self.layout.is_wrapped else len(looks) - 1 - rows
        dots = pen(trap_dot(theme), max(frame.cell_height * 1.2, 3.5 if count <= _MOST_ROUND_DOTS else 3))
        if count > _MOST_ROUND_DOTS:
            dots.setCapStyle(Qt.PenCapStyle.SquareCap)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, bool(count <= _MOST_ROUND_DOTS))
        painter.setPen(dots)
        xs, ys = box.left() + (columns + 0.5) * frame.cell_width, box.top() + (rows + 0.5) * frame.cell_height
        painter.drawPointsNp(xs, ys)

    def _paint_tiles(self, painter: QPainter, theme: Theme) -> None:
        looks, (rows, columns) = self.looks.copy(), self.area
        if not (self.layout.is_wrapped or self.layout.has_periods_beside):
            parity = np.add.outer(np.arange(len(rows)), np.arange(len(columns)))
            looks[(looks == Mark.PLAIN) & (parity % 2 == (rows.start + columns.start) % 2)] = DARK_SQUARE
        numbered = bool(self.numbering or self._shows_art)
        if is_on_pixels(painter) or looks.size > _MOST_OUTLINES:
            looks = self._top_row_first(looks)
            paint_tiles(painter, self.frame.cells_box, looks, theme, numbered=numbered, tall=self._is_tall)
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for cell, look in zip(self._cells(), looks.ravel().tolist(), strict=True):
            paint_tile(painter, self.tile_of(cell), look, theme, numbered=numbered)

    def _cells(self) -> "map[Cell]":
        return map(Cell._make, product(*self.area))

    @property
    def _prize(self) -> Stone:
        rules = self.layout.findings.rules
        return Stone.PLAIN if not rules.ends_at_zero else Stone.POISON if rules.misere else Stone.GOLD

    def _paint_contents(self, painter: QPainter, theme: Theme) -> None:
        """The numbers, the drawings and the nim values inside large cells."""
        shows_values = self.view.shows_traps and self.view.shows_values and self.frame.cell_height >= 20
        if not (self.numbering or self._shows_art or shows_values):
            return
        for cell, look in zip(self._cells(), self.looks.ravel().tolist(), strict=True):
            if look == Mark.ABSENT:
                continue
            tile, ink = self.tile_of(cell), ink_on(look, theme)
            if self._shows_art:
                self._paint_position(painter, cell, tile, ink, theme)
            elif self.numbering:
                draw_text(painter, tile, self._number_in(cell), self.numbering[0], ink, bold=True)
            elif FIRST_SHADE <= look < FIRST_SHADE + SHADES:
                value = int(self.codes[self._slices(Area.of(cell))].item()) >> 1
                text = str(value) if value < CEILING else "…"
                draw_text(painter, tile, text, tile.height() * min(0.48, 1.3 / len(text)), ink)

    def _number_in(self, cell: Cell) -> str:
        number = self.layout.number_in(cell) or 0
        return last_digits(number) if self.numbering and self.numbering[1] else format_number(number)

    def _paint_position(self, painter: QPainter, cell: Cell, tile: QRectF, ink: str, theme: Theme) -> None:
        inset = tile.width() * 0.07
        if self.numbering:
            size, text = self.numbering[0], self._number_in(cell)
            piles: tuple[int, ...] = (self.layout.number_in(cell) or 0,)
        else:
            size, piles = int(tile.height() * 0.14), (cell.column, cell.row)
            text = ", ".join(map(last_digits, piles))
            size = min(size, int(tile.width() * 1.15 / len(text)))
        heading = QRectF(
            tile.left() + inset + 1, tile.top() + inset * 0.7, len(text) * size * 0.62, size * 1.3
        )
        draw_text(painter, heading, text, size, ink, bold=True)
        box = QRectF(
            QPointF(tile.left() + inset, heading.bottom() + 2), tile.bottomRight() - QPointF(inset, inset)
        )
        prize = self._prize if len(self.layout.region(self.area)) == 1 else Stone.PLAIN
        paint_piles(painter, box, self.layout.picture.name, piles, prize, theme)

    def _dim_other_rows(self, painter: QPainter, theme: Theme) -> None:
        frame, lit = self.frame, self.view.lit_ks
        for row in self.area.rows if lit is not None else ():
            if lit is not None and self.layout.row_label(row) not in lit:
                stripe = QRectF(frame.plot.left(), frame.y_of(row), frame.plot.width(), frame.cell_height)
                painter.fillRect(stripe, colour(ground(theme), 0.7))

    def _paint_moves(self, painter: QPainter, theme: Theme) -> None:
        """An arc to each nearby cell of the same row, and a ring round each trap that a move reaches."""
        start, side = self.view.moves_from, self.frame.cell_height
        if not (start and self._has_tiles):
            return
        if self._is_tall and self._shows_art and self.area.holds(start):
            ends = [
                Cell(start.row, x) for rows, columns in self.reached if start.row in rows for x in columns
            ]
            for end in ends[:_MOST_ARCS]:
                _paint_arc(painter, self.tile_of(start), self.tile_of(end), theme)
        if not (self.view.shows_traps and self._is_few_reached()):
            return
        stroke_with(painter, theme.on_felt, min(max(side / 12, 1.5), 3))
        for rows, columns in self.reached:
            for row, column in np.argwhere(self.looks[self._slices(Area(rows, columns))] == Mark.TRAP)[
                :_MOST_ARCS
            ]:
                self._paint_ring(painter, Cell(rows[row], columns[column]))

    def _is_few_reached(self) -> bool:
        return len(self.reached) <= _MOST_NUMBERED

    def _paint_ring(self, painter: QPainter, cell: Cell) -> None:
        """With the painter's pen: a circle round a small cell, or the outline of a large one."""
        tile = self.tile_of(cell)
        if tile.height() < 12:
            radius = max(tile.height() * 0.85, 6)
            painter.drawEllipse(tile.center(), radius, radius)
        else:
            painter.drawRoundedRect(tile, corner_radius(tile), corner_radius(tile))

    def _paint_places(self, painter: QPainter, theme: Theme) -> None:
        """The goal, the cell under the pointer, the flagged one, and the current one with its piece."""
        view, name, side = self.view, self.layout.picture.name, self.frame.cell_height
        piece = None if self.layout.has_periods_beside else piece_of(name)
        goal = view.cell_of((0,) * len(self.layout.region(self.area)))
        if (
            goal
            and self.area.holds(goal)
            and not has_art(name)
            and side >= 18
            and self._prize is not Stone.PLAIN
        ):
            box = self._place_for_piece(goal)
            paint_pebble(painter, box.center(), box.height() * 0.8, kind=self._prize)
        for cell, ink, width in (
            (view.pointed, theme.on_felt_muted, 1.5),
            (view.flagged, theme.gold if theme.felt else theme.on_felt, 7),
            (view.current, theme.glow, min(max(side / 12, 2), 4)),
        ):
            if cell and self.area.holds(cell):
                stroke_with(painter, ink, width)
                self._paint_ring(painter, cell)
        if piece and view.current and self.area.holds(view.current) and side >= 14:
            piece(painter, self._place_for_piece(view.current))

    def _place_for_piece(self, cell: Cell) -> QRectF:
        """A piece stands in a corner where the cell has a number or a sign to show."""
        tile = self.tile_of(cell)
        side = min(tile.width(), tile.height())
        if self.numbering:
            return QRectF(tile.left() + 1, tile.top() + 1, side * 0.4, side * 0.4)
        if self.look_of(cell) not in (Mark.PLAIN, Mark.REACHED):
            return QRectF(tile.left() - side * 0.15, tile.bottom() - side * 0.5, side * 0.65, side * 0.65)
        return tile


def _paint_arc(painter: QPainter, start: QRectF, end: QRectF, theme: Theme) -> None:
    first, last = QPointF(start.center().x(), start.top()), QPointF(end.center().x(), end.top())
    steps = abs(last.x() - first.x()) / start.width()
    arc = QPainterPath(first)
    arc.quadTo((first + last) / 2 - QPointF(0, start.height() * min(0.16 + 0.06 * steps, 0.42)), last)
    painter.strokePath(arc, pen(theme.glow, 2.5))
    fill_with(painter, theme.glow)
    painter.drawEllipse(last, 4.5, 4.5)
