"""The painter of the map, for the screen, thumbnails, exports and paper alike."""

from itertools import product

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from laststone.engine.explore.marks import Mark
from laststone.gui.appearance.theme import Theme, colour
from laststone.gui.map.drawing import MapDrawing
from laststone.gui.map.frame import Frame
from laststone.gui.map.paint_contents import paint_contents
from laststone.gui.map.paint_edges import paint_edges
from laststone.gui.map.paint_signs import paint_signs
from laststone.gui.map.raster import Looks, is_on_pixels, paint_pixels, paint_tiles, sharpness
from laststone.gui.map.tiles import DARK_SQUARE, ground, paint_tile, trap_dot
from laststone.gui.map.view import MapView
from laststone.gui.widgets.shapes import pen

_MOST_OUTLINES = 20_000
"""In SVG, PDF and print, more tiles than this become an image."""
_MOST_ROUND_DOTS = 250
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
    paint_contents(painter, drawing, theme)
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
    """Rare traps become round dots; or, where those would be too many, blocks of three cells by three."""
    frame, box = drawing.frame, drawing.frame.cells_box
    looks = _top_row_first(drawing, drawing.looks)
    is_trap = looks == Mark.TRAP
    count = np.count_nonzero(is_trap)
    if not 0 < count <= _SPARSE * looks.size:
        paint_pixels(painter, box, looks, theme)
        return
    (height, width), (rows, columns) = looks.shape, np.divmod(np.flatnonzero(is_trap), looks.shape[1])
    if count > _MOST_ROUND_DOTS and frame.cell_height < 2:
        looks = looks.copy()
        for down, across in product((-1, 0, 1), repeat=2):
            looks[np.clip(rows + down, 0, height - 1), np.clip(columns + across, 0, width - 1)] = Mark.TRAP
    paint_pixels(painter, box, looks, theme)
    if count <= _MOST_ROUND_DOTS:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(trap_dot(theme), max(frame.cell_height * 1.2, 3.5)))
        xs, ys = box.left() + (columns + 0.5) * frame.cell_width, box.top() + (rows + 0.5) * frame.cell_height
        painter.drawPointsNp(xs, ys)  # type: ignore[arg-type]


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


def _dim_other_rows(painter: QPainter, drawing: MapDrawing, theme: Theme) -> None:
    frame, lit = drawing.frame, drawing.view.lit_ks
    for row in drawing.area.rows if lit is not None else ():
        if lit is not None and drawing.layout.row_label(row) not in lit:
            stripe = QRectF(frame.plot.left(), frame.y_of(row), frame.plot.width(), frame.cell_height)
            painter.fillRect(stripe, colour(ground(theme), 0.7))
