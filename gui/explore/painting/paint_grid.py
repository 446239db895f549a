"""The whole grid: margins, cells, and the outlines that point things out."""

from enum import Enum, auto

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from laststone.engine.charts.codes import NOT_KNOWN
from laststone.engine.explore.cells import Area
from laststone.gui.appearance.theme import Theme, colour
from laststone.gui.explore.painting.drawing import GridDrawing
from laststone.gui.explore.painting.paint_cells import paint_cells
from laststone.gui.explore.painting.paint_margins import paint_margins
from laststone.gui.widgets.shapes import draw_tick_or_cross, fill_with, stroke_with

_SMALLEST_WITH_MOVES = 8
_SMALLEST_RING = 12


class Outline(Enum):
    BEFORE_PERIOD = auto()
    MOVE = auto()
    REASONED = auto()
    CURRENT = auto()
    COUNTEREXAMPLE = auto()


def paint_grid(painter: QPainter, drawing: GridDrawing, *, for_export: bool = False) -> None:
    snapshot, frame = drawing.snapshot, drawing.frame
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint_margins(painter, drawing, None if for_export else snapshot.described.row)
    if not for_export:
        painter.setClipRect(frame.plot)
    paint_cells(painter, drawing, as_shapes=for_export)
    _light_rows(painter, drawing)
    painter.setClipRect(frame.plot.adjusted(-4, -4, 4, 4))
    _outline(painter, drawing, drawing.before_period, Outline.BEFORE_PERIOD)
    if walk := snapshot.walk:
        reached = [area for piles in walk.step.winning for area in walk.areas_of(piles)]
        _outline(painter, drawing, reached, Outline.REASONED)
    elif not for_export:
        _outline(painter, drawing, _moves(drawing), Outline.MOVE)
    if snapshot.walk or not for_export:
        for cell in {snapshot.current, snapshot.described} - {snapshot.flagged}:
            _outline(painter, drawing, [Area.of(cell)], Outline.CURRENT)
    if snapshot.flagged:
        _outline(painter, drawing, [Area.of(snapshot.flagged)], Outline.COUNTEREXAMPLE)
    painter.restore()


def _light_rows(painter: QPainter, drawing: GridDrawing) -> None:
    if drawing.lit_rows is None:
        return
    lit, dimmed = colour(drawing.theme.accent, 0.13), colour(drawing.theme.panel, 0.72)
    for row in drawing.frame.area.rows:
        box = drawing.frame.box(Area(range(row, row + 1), drawing.frame.area.columns))
        painter.fillRect(box.intersected(drawing.frame.plot), lit if row in drawing.lit_rows else dimmed)


def _moves(drawing: GridDrawing) -> list[Area]:
    cell, area = drawing.snapshot.described, drawing.frame.area
    if drawing.frame.cell_height < _SMALLEST_WITH_MOVES or not area.holds(cell):
        return []
    code = drawing.codes[cell.row - area.rows.start, cell.column - area.columns.start]
    return drawing.snapshot.layout.moves_from(cell, area) if code < NOT_KNOWN else []


def _outline(painter: QPainter, drawing: GridDrawing, areas: list[Area], outline: Outline) -> None:
    frame = drawing.frame
    boxes = [frame.box(area) for area in areas if drawing.shows_any([area])]
    if outline is Outline.BEFORE_PERIOD and len(boxes) > 1:
        whole = QPainterPath()
        for box in boxes:
            whole.addRect(box)
        _paint_apart(painter, drawing.theme, whole.simplified(), min(frame.cell_height / 40, 1))
        return
    for box in boxes:
        if outline in (Outline.CURRENT, Outline.COUNTEREXAMPLE) and box.height() < _SMALLEST_RING:
            grow = (_SMALLEST_RING - box.height()) / 2
            box.adjust(-grow, -grow, grow, grow)
        paint_outline(painter, drawing.theme, box, outline, frame.cell_height)


def _paint_apart(painter: QPainter, theme: Theme, shape: QPainterPath, scale: float) -> None:
    fill_with(painter, theme.muted, 0.16)
    painter.drawPath(shape)
    stroke_with(painter, theme.panel, 2 + 6 * scale)
    painter.drawPath(shape)
    stroke_with(painter, theme.muted, 1.5)
    painter.drawPath(shape)


def paint_outline(painter: QPainter, theme: Theme, box: QRectF, outline: Outline, cell: float) -> None:
    radius, weight = min(max(cell * 0.2, 3), 11), min(max(cell / 18, 1.8), 5)
    if outline is Outline.BEFORE_PERIOD:
        shape = QPainterPath()
        shape.addRect(box)
        _paint_apart(painter, theme, shape, min(cell / 40, 1))
        return
    name, width, inset = {
        Outline.MOVE: (theme.accent, weight * 0.6, 0.5),
        Outline.REASONED: (theme.ink, weight * 0.7, 0),
        Outline.CURRENT: (theme.ink, weight * 1.1, 0.5),
        Outline.COUNTEREXAMPLE: (theme.accent, weight * 1.5, 0),
    }[outline]
    ring = box.adjusted(inset, inset, -inset, -inset)
    # A pale edge keeps the line clear of any cell's colour.
    stroke_with(painter, theme.panel, width + 2)
    painter.drawRoundedRect(ring, radius, radius)
    stroke_with(painter, name, width)
    painter.drawRoundedRect(ring, radius, radius)
    if outline is Outline.COUNTEREXAMPLE:
        _paint_cross(painter, theme, ring, min(max(cell * 0.17, 3), 11))


def _paint_cross(painter: QPainter, theme: Theme, ring: QRectF, radius: float) -> None:
    badge = QRectF(ring.right() - 1.6 * radius, ring.bottom() - 1.6 * radius, 2.4 * radius, 2.4 * radius)
    fill_with(painter, theme.accent)
    painter.drawEllipse(badge)
    stroke_with(painter, theme.on_accent, max(radius / 4, 1.1))
    draw_tick_or_cross(painter, badge.center(), badge.width() / 2, good=False)
