"""The painter of the map, for the screen, thumbnails, exports and paper alike."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from laststone.engine.charts.codes import CEILING
from laststone.engine.core.messages import format_number
from laststone.engine.explore.cells import Area, Cell
from laststone.engine.explore.marks import Mark
from laststone.gui.appearance.theme import Theme, colour
from laststone.gui.art.pebbles import Stone
from laststone.gui.boards.paint import draw_text
from laststone.gui.map.cell_art import paint_piles
from laststone.gui.map.drawing import MapDrawing
from laststone.gui.map.frame import Frame
from laststone.gui.map.labels import last_digits
from laststone.gui.map.paint_edges import paint_edges
from laststone.gui.map.paint_signs import paint_signs
from laststone.gui.map.raster import Looks, is_on_pixels, paint_pixels, paint_tiles, sharpness
from laststone.gui.map.tiles import (
    DARK_SQUARE,
    FIRST_SHADE,
    SHADES,
    ground,
    ink_on,
    paint_tile,
    trap_dot,
)
from laststone.gui.map.view import MapView
from laststone.gui.widgets.shapes import pen

_MOST_OUTLINES = 20_000
"""In SVG, PDF and print, more tiles than this become an image."""
_MOST_ROUND_DOTS = 400
_SPARSE = 1 / 40
"""Traps that are rarer than this are drawn larger than their tiny cells."""


def paint_map(painter: QPainter, room: QRectF, view: MapView, theme: Theme) -> Frame:
    """Paints on whatever lies beneath, such as the felt. Returns where the cells fell."""
    frame = Frame(view, room, sharpness(painter) if is_on_pixels(painter) else 1)
    paint_drawing(painter, MapDrawing(frame), theme)
    return frame


def paint_drawing(painter: QPainter, drawing: MapDrawing, theme: Theme) -> None:
    painter.save()
    painter.setClipRect(drawing.frame.plot, Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    (_paint_tiles if drawing.has_tiles else _paint_pixels)(painter, drawing, theme)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if drawing.is_few:
        _paint_contents(painter, drawing, theme)
    _dim_other_rows(painter, drawing, theme)
    painter.restore()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if not drawing.view.is_bare:
        has_whole_numbers = bool(drawing.numbering and not drawing.numbering[1])
        paint_edges(painter, drawing.frame, theme, labels_rows=not has_whole_numbers)
        painter.setClipRect(drawing.frame.plot.adjusted(-8, -8, 8, 8), Qt.ClipOperation.IntersectClip)
        paint_signs(painter, drawing, theme)
    painter.restore()


def _top_row_first(drawing: MapDrawing, looks: Looks) -> Looks:
    return looks if drawing.layout.is_wrapped else looks[::-1]


def _paint_pixels(painter: QPainter, drawing: MapDrawing, theme: Theme) -> None:
    frame, looks, box = drawing.frame, _top_row_first(drawing, drawing.looks), drawing.frame.cells_box
    is_trap = drawing.looks == Mark.TRAP
    count = np.count_nonzero(is_trap)
    paint_pixels(painter, box, looks, theme)
    if not 0 < count <= _SPARSE * looks.size:
        return
    rows, columns = np.divmod(np.flatnonzero(is_trap), looks.shape[1])
    rows = rows if drawing.layout.is_wrapped else len(looks) - 1 - rows
    dots = pen(trap_dot(theme), max(frame.cell_height * 1.2, 3.5 if count <= _MOST_ROUND_DOTS else 3))
    if count > _MOST_ROUND_DOTS:
        dots.setCapStyle(Qt.PenCapStyle.SquareCap)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, bool(count <= _MOST_ROUND_DOTS))
    painter.setPen(dots)
    xs, ys = box.left() + (columns + 0.5) * frame.cell_width, box.top() + (rows + 0.5) * frame.cell_height
    painter.drawPointsNp(xs, ys)


def _paint_tiles(painter: QPainter, drawing: MapDrawing, theme: Theme) -> None:
    looks, (rows, columns) = drawing.looks.copy(), drawing.area
    if not (drawing.layout.is_wrapped or drawing.layout.has_periods_beside):
        parity = np.add.outer(np.arange(len(rows)), np.arange(len(columns)))
        looks[(looks == Mark.PLAIN) & (parity % 2 == (rows.start + columns.start) % 2)] = DARK_SQUARE
    numbered = bool(drawing.numbering or drawing.shows_art)
    if is_on_pixels(painter) or looks.size > _MOST_OUTLINES:
        looks = _top_row_first(drawing, looks)
        paint_tiles(painter, drawing.frame.cells_box, looks, theme, numbered=numbered, tall=drawing.is_tall)
        return
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for cell, look in zip(drawing.cells(), looks.ravel().tolist(), strict=True):
        paint_tile(painter, drawing.tile_of(cell), look, theme, numbered=numbered)


def _paint_contents(painter: QPainter, drawing: MapDrawing, theme: Theme) -> None:
    """The numbers, the drawings and the nim values inside large cells."""
    shows_values = drawing.view.shows_traps and drawing.view.shows_values and drawing.frame.cell_height >= 20
    if not (drawing.numbering or drawing.shows_art or shows_values):
        return
    for cell, look in zip(drawing.cells(), drawing.looks.ravel().tolist(), strict=True):
        if look == Mark.ABSENT:
            continue
        tile, ink = drawing.tile_of(cell), ink_on(look, theme)
        if drawing.shows_art:
            _paint_position(painter, drawing, cell, tile, ink, theme)
        elif drawing.numbering:
            draw_text(painter, tile, _number_in(drawing, cell), drawing.numbering[0], ink, bold=True)
        elif FIRST_SHADE <= look < FIRST_SHADE + SHADES:
            value = int(drawing.codes[drawing.slices(Area.of(cell))].item()) >> 1
            text = str(value) if value < CEILING else "…"
            draw_text(painter, tile, text, tile.height() * min(0.48, 1.3 / len(text)), ink)


def _number_in(drawing: MapDrawing, cell: Cell) -> str:
    number = drawing.layout.number_in(cell) or 0
    return last_digits(number) if drawing.numbering and drawing.numbering[1] else format_number(number)


def _paint_position(
    painter: QPainter, drawing: MapDrawing, cell: Cell, tile: QRectF, ink: str, theme: Theme
) -> None:
    inset = tile.width() * 0.07
    if drawing.numbering:
        size, text = drawing.numbering[0], _number_in(drawing, cell)
        piles: tuple[int, ...] = (drawing.layout.number_in(cell) or 0,)
    else:
        size, piles = int(tile.height() * 0.14), (cell.column, cell.row)
        text = ", ".join(map(last_digits, piles))
        size = min(size, int(tile.width() * 1.15 / len(text)))
    heading = QRectF(tile.left() + inset + 1, tile.top() + inset * 0.7, len(text) * size * 0.62, size * 1.3)
    draw_text(painter, heading, text, size, ink, bold=True)
    box = QRectF(
        QPointF(tile.left() + inset, heading.bottom() + 2), tile.bottomRight() - QPointF(inset, inset)
    )
    prize = drawing.prize if len(drawing.layout.region(drawing.area)) == 1 else Stone.PLAIN
    paint_piles(painter, box, drawing.layout.picture.name, piles, prize, theme)


def _dim_other_rows(painter: QPainter, drawing: MapDrawing, theme: Theme) -> None:
    frame, lit = drawing.frame, drawing.view.lit_ks
    for row in drawing.area.rows if lit is not None else ():
        if lit is not None and drawing.layout.row_label(row) not in lit:
            stripe = QRectF(frame.plot.left(), frame.y_of(row), frame.plot.width(), frame.cell_height)
            painter.fillRect(stripe, colour(ground(theme), 0.7))
