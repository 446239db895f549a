"""What large cells hold: their numbers, the drawings of their positions, or their nim values."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from laststone.engine.charts.codes import CEILING
from laststone.engine.core.messages import format_number
from laststone.engine.explore.marks import Mark
from laststone.gui.appearance.theme import Theme, colour, font
from laststone.gui.art.pebbles import Stone
from laststone.gui.boards.paint import laid_out
from laststone.gui.map.cell_art import pile_stamper
from laststone.gui.map.drawing import MapDrawing
from laststone.gui.map.labels import last_digits
from laststone.gui.map.tiles import FIRST_SHADE, SHADES, ink_on, tile_in

_SMALLEST_VALUE = 20


def paint_contents(painter: QPainter, drawing: MapDrawing, theme: Theme) -> None:
    frame = drawing.frame
    tile = tile_in(QRectF(0, 0, frame.cell_width, frame.cell_height), tall=drawing.is_tall)
    if drawing.shows_art:
        _paint_positions(painter, drawing, tile, theme)
    elif drawing.numbering:
        size, is_cut = drawing.numbering
        write, middle = last_digits if is_cut else format_number, tile.center()
        painter.setFont(font(size, bold=True))
        for x, y, (number, *_), _ in _cells(painter, drawing, theme):
            words, half = laid_out(write(number), size)
            painter.drawStaticText(QPointF(x, y) + middle - half, words)
    elif drawing.view.shows_values and drawing.is_few and frame.cell_height >= _SMALLEST_VALUE:
        _paint_values(painter, drawing, tile, theme)


def _cells(
    painter: QPainter, drawing: MapDrawing, theme: Theme
) -> Iterator[tuple[float, float, tuple[int, ...], int]]:
    """The left, top, numbers and look of each cell in view. It leaves the pen in the ink for that cell."""
    frame, layout, last_look = drawing.frame, drawing.layout, None
    rows, columns = drawing.area
    inks = {look: QPen(colour(ink_on(look, theme))) for look in set(drawing.looks.ravel().tolist())}
    lefts = [frame.x_of(column) for column in columns]
    for row, looks in zip(rows, drawing.looks.tolist(), strict=True):
        top, first = frame.y_of(row), layout.row_start(row)
        for column, left, look in zip(columns, lefts, looks, strict=True):
            if look == Mark.ABSENT:
                continue
            if look != last_look:
                painter.setPen(inks[last_look := look])
            yield left, top, (first + column,) if layout.is_wrapped else (column, row), look


def _paint_positions(painter: QPainter, drawing: MapDrawing, tile: QRectF, theme: Theme) -> None:
    layout, inset = drawing.layout, tile.width() * 0.07
    if drawing.numbering:
        size, write = drawing.numbering[0], last_digits if drawing.numbering[1] else format_number
    else:
        longest = len(", ".join(last_digits(run[-1]) for run in drawing.area))
        size, write = int(min(tile.height() * 0.15, tile.width() * 1.1 / longest)), last_digits
    corner = tile.topLeft() + QPointF(inset + 1, inset * 0.8)
    box = tile.adjusted(inset, inset * 0.8 + size * 1.25, -inset, -inset)
    prize = drawing.prize if len(layout.region(drawing.area)) == 1 else Stone.PLAIN
    stamp = pile_stamper(painter, box, layout.picture.name, 1 if layout.is_wrapped else 2, prize, theme)
    painter.setFont(font(size, bold=True))
    for x, y, numbers, _ in _cells(painter, drawing, theme):
        painter.drawStaticText(QPointF(x, y) + corner, laid_out(", ".join(map(write, numbers)), size)[0])
        stamp(x, y, numbers)


def _paint_values(painter: QPainter, drawing: MapDrawing, tile: QRectF, theme: Theme) -> None:
    size, values = int(tile.height() * min(0.44, 1.25 / len(str(drawing.largest_value)))), drawing.codes >> 1
    painter.setFont(font(size, bold=True))
    for (x, y, _, look), value in zip(_cells(painter, drawing, theme), values.ravel().tolist(), strict=True):
        if FIRST_SHADE <= look < FIRST_SHADE + SHADES:
            words, half = laid_out(str(value) if value < CEILING else "…", size)
            painter.drawStaticText(QPointF(x, y) + tile.center() - half, words)
