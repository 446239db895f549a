"""What lies on top of the cells: the moves, the goal, the piece, and rings round cells."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from laststone.engine.core.positions import Position
from laststone.engine.explore.cells import Cell
from laststone.engine.explore.marks import Mark
from laststone.gui.appearance.theme import Theme
from laststone.gui.art.pebbles import Stone, paint_pebble
from laststone.gui.art.pieces import paint_chip, paint_figure
from laststone.gui.boards.paint import draw_text
from laststone.gui.boards.squares.reach import figure_of
from laststone.gui.map.cell_art import has_art
from laststone.gui.map.drawing import MapDrawing
from laststone.gui.map.labels import last_digits, text_width
from laststone.gui.map.tiles import AMBER_LOOKS, corner_radius, ground, reached_colour
from laststone.gui.widgets.shapes import draw_rounded, fill_with, pen, stroke_with

_MOST_ARCS = _MOST_RINGS = 12
_SMALLEST_PIECE = 16
_TAG_OVERHANG = 8


def paint_signs(painter: QPainter, drawing: MapDrawing, theme: Theme) -> None:
    view, thick = drawing.view, min(max(drawing.frame.cell_height / 12, 2), 4)
    _paint_arcs(painter, drawing, theme)
    _paint_goal(painter, drawing)
    rings = [(cell, theme.on_felt, thick * 0.8) for cell in _traps_reached(drawing)]
    for cell, ink, width in (
        *rings,
        (view.pointed, theme.on_felt_muted, 1.5),
        (view.flagged, theme.gold if theme.felt else theme.on_felt, thick + 6),
        (view.current, theme.glow, thick),
    ):
        if cell and drawing.area.holds(cell):
            _paint_ring(painter, drawing.tile_of(cell), ink, width, theme)
    _paint_piece(painter, drawing)
    for cell, splits in drawing.splits.items():
        _paint_splits(painter, drawing.tile_of(cell), splits, theme)


def _traps_reached(drawing: MapDrawing) -> list[Cell]:
    """Where the last move matters, a move that lands on a trap's cell may not leave a trap."""
    if drawing.is_reached is None or not drawing.has_tiles:
        return []
    if drawing.layout.findings.rules.last_move_matters:
        return []
    # A guess hides the blue of a cell that is one move away, just as a trap does.
    places = np.argwhere(drawing.is_reached & np.isin(drawing.looks, [*AMBER_LOOKS]))[:_MOST_RINGS]
    return [Cell(drawing.area.rows[row], drawing.area.columns[column]) for row, column in places.tolist()]


def _paint_ring(painter: QPainter, tile: QRectF, ink: str, width: float, theme: Theme) -> None:
    """The outline of a large cell, or a circle round a tiny one. A dark line parts it from amber."""
    for name, breadth in ((ground(theme), width + 2.5), (ink, width)):
        stroke_with(painter, name, breadth)
        if tile.height() < 10:
            painter.drawEllipse(tile.center(), 7, 7)
        else:
            painter.drawRoundedRect(tile, corner_radius(tile), corner_radius(tile))


def _paint_arcs(painter: QPainter, drawing: MapDrawing, theme: Theme) -> None:
    """To the cells of the same row, where there is room above it."""
    start, (rows, columns) = drawing.view.moves_from, drawing.area
    if (
        start
        and drawing.is_reached is not None
        and drawing.is_tall
        and drawing.shows_art
        and drawing.area.holds(start)
    ):
        ends = np.flatnonzero(drawing.is_reached[start.row - rows.start])[:_MOST_ARCS]
        for column in (columns[end] for end in ends.tolist()):
            _paint_arc(painter, drawing.tile_of(start), drawing.tile_of(Cell(start.row, column)), theme)


def _paint_arc(painter: QPainter, start: QRectF, end: QRectF, theme: Theme) -> None:
    first, last = QPointF(start.center().x(), start.top()), QPointF(end.center().x(), end.top())
    steps = abs(last.x() - first.x()) / start.width()
    arc = QPainterPath(first)
    arc.quadTo((first + last) / 2 - QPointF(0, start.height() * min(0.16 + 0.06 * steps, 0.42)), last)
    painter.strokePath(arc, pen(theme.glow, 2.5))
    fill_with(painter, theme.glow)
    painter.drawEllipse(last, 4.5, 4.5)


def _paint_splits(painter: QPainter, tile: QRectF, splits: list[Position], theme: Theme) -> None:
    """Two parts have no cell of their own, so they are written on a tag at the foot of each part's cell."""
    size = int(min(max(tile.width() / 9, 10), 18)) // 2 * 2
    sums = [" + ".join(map(last_digits, parts)) for parts in splits]
    longest_first = (", ".join(sums), f"{sums[0]}, …", "…")
    text = next(each for each in longest_first if text_width(each, size) + size < tile.width())
    tag = QRectF(0, 0, text_width(text, size) + size * 0.8, size * 1.5)
    tag.moveCenter(tile.center())
    tag.moveBottom(tile.bottom() + _TAG_OVERHANG)
    draw_rounded(painter, tag, size * 0.3, reached_colour(theme))
    draw_text(painter, tag, text, size, theme.on_felt)


def _paint_goal(painter: QPainter, drawing: MapDrawing) -> None:
    """The star or the poison, on a map that is itself the game's board."""
    goal = drawing.view.cell_of((0,) * len(drawing.layout.region(drawing.area)))
    if has_art(drawing.layout.picture.name) or drawing.prize is Stone.PLAIN:
        return
    if goal and (box := _place_on(drawing, goal, covers=(Mark.PLAIN, Mark.REACHED, Mark.TRAP))):
        paint_pebble(painter, box.center(), box.height() * 0.78, kind=drawing.prize)


def _paint_piece(painter: QPainter, drawing: MapDrawing) -> None:
    name, current = drawing.layout.picture.name, drawing.view.current
    has_piece = (
        name == "strip" if drawing.layout.is_wrapped else not (drawing.shows_art or drawing.view.shows_values)
    )
    if has_piece and current and (box := _place_on(drawing, current, covers=(Mark.PLAIN, Mark.REACHED))):
        if name in ("queen", "piece"):
            paint_figure(painter, box, figure_of(drawing.layout.findings.rules, drawing.layout.picture.words))
        else:
            paint_chip(painter, box)


def _place_on(drawing: MapDrawing, cell: Cell, covers: tuple[Mark, ...]) -> QRectF | None:
    """A piece stands in a corner, unless it `covers` the cell's mark and the cell has no number."""
    if not drawing.area.holds(cell) or drawing.frame.cell_height < _SMALLEST_PIECE:
        return None
    tile = drawing.tile_of(cell)
    side = min(tile.width(), tile.height())
    if drawing.numbering:
        return QRectF(tile.left() + 1, tile.top() + 1, side * 0.36, side * 0.36)
    if drawing.look_of(cell) in covers:
        return tile.adjusted(1, 1, -1, -1)
    return QRectF(tile.left() - side * 0.15, tile.bottom() - side * 0.45, side * 0.6, side * 0.6)
