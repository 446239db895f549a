"""The cells themselves. On screen they are put together as one image, since a call for each is too slow."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from laststone.engine.charts.codes import ABSENT
from laststone.engine.explore.cells import Cell
from laststone.gui.appearance.theme import colour, font
from laststone.gui.boards.paint import CENTRED
from laststone.gui.explore.painting.cell_styles import CellStyle, paint_cell, shows_text, style_of
from laststone.gui.explore.painting.drawing import GridDrawing
from laststone.gui.explore.painting.frame import SMALLEST_TILE

_MOST_SHAPES = 20_000
_Pixels = NDArray[np.uint32]


def paint_cells(painter: QPainter, drawing: GridDrawing, *, as_shapes: bool) -> None:
    frame = drawing.frame
    styles = {code: style_of(drawing.palette, code) for code in drawing.codes_seen}
    if as_shapes and drawing.codes.size <= _MOST_SHAPES:
        _paint_shapes(painter, drawing, styles)
    else:
        ratio = 2 if as_shapes else painter.device().devicePixelRatioF()
        box = frame.box(frame.area)
        image = (
            _plain(drawing, styles) if frame.cell_height < SMALLEST_TILE else _tiled(drawing, styles, ratio)
        )
        if as_shapes:
            # A reader of SVG or PDF blurs an image that it enlarges.
            image = image.scaled((box.size() * ratio).toSize()).copy()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(box, image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if drawing.numbering:
        _paint_numbers(painter, drawing, styles, drawing.numbering[0])


def _looked_up(drawing: GridDrawing, by_code: list[int]) -> _Pixels:
    table = np.zeros(1 << 16, np.uint32)
    table[drawing.codes_seen] = by_code
    return table.take(drawing.codes)


def _image(pixels: _Pixels) -> QImage:
    """It shares the array's memory, and keeps the array alive."""
    return QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGB32)


def _plain(drawing: GridDrawing, styles: dict[int, CellStyle]) -> QImage:
    by_low_byte = {code & 0xFF: colour(style.fill).rgb() for code, style in styles.items()}
    if len(by_low_byte) < len(styles):
        return _image(_looked_up(drawing, [colour(style.fill).rgb() for style in styles.values()]))
    height, width = drawing.codes.shape
    low_bytes = drawing.codes.astype(np.uint8, order="C")
    image = QImage(low_bytes.data, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable([by_low_byte.get(byte, 0xFF000000) for byte in range(256)])
    return image.convertToFormat(QImage.Format.Format_RGB32)


def _tiled(drawing: GridDrawing, styles: dict[int, CellStyle], ratio: float) -> QImage:
    frame = drawing.frame
    width, height = round(frame.cell_width * ratio), round(frame.cell_height * ratio)
    places: dict[CellStyle, int] = {}
    worded = shows_text(frame.cell_height)
    shown = (style if worded else style._replace(text="") for style in styles.values())
    indexes = _looked_up(drawing, [places.setdefault(style, len(places)) for style in shown])
    numbered, ground = bool(drawing.numbering), drawing.theme.panel
    tiles = np.stack([_tile(style, width, height, ratio, numbered, ground) for style in places], axis=1)
    rows, columns = indexes.shape
    lines = tiles.take(indexes, axis=1).swapaxes(0, 1)
    return _image(np.ascontiguousarray(lines).reshape(rows * height, columns * width))


@lru_cache(maxsize=256)
def _tile(style: CellStyle, width: int, height: int, ratio: float, numbered: bool, ground: str) -> _Pixels:
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(colour(ground))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_cell(painter, QRectF(0, 0, width / ratio, height / ratio), style, numbered=numbered)
    return np.frombuffer(image.constBits(), np.uint32).reshape(height, width).copy()


def _placed(drawing: GridDrawing) -> list[tuple[Cell, int, float, float]]:
    frame = drawing.frame
    columns = [(column, frame.x_of(column)) for column in frame.area.columns]
    rows = [(row, frame.y_of(row)) for row in frame.area.rows]
    return [
        (Cell(row, column), code, x, y)
        for (row, y), codes in zip(rows, drawing.codes.tolist(), strict=True)
        for (column, x), code in zip(columns, codes, strict=True)
        if code != ABSENT
    ]


def _paint_shapes(painter: QPainter, drawing: GridDrawing, styles: dict[int, CellStyle]) -> None:
    width, height = drawing.frame.cell_width, drawing.frame.cell_height
    for _, code, x, y in _placed(drawing):
        if height < SMALLEST_TILE:
            painter.fillRect(QRectF(x, y, width, height), colour(styles[code].fill))
        else:
            paint_cell(painter, QRectF(x, y, width, height), styles[code], numbered=bool(drawing.numbering))


def _paint_numbers(painter: QPainter, drawing: GridDrawing, styles: dict[int, CellStyle], size: int) -> None:
    layout, width, height = drawing.snapshot.layout, drawing.frame.cell_width, drawing.frame.cell_height
    painter.setFont(font(size, bold=bool(drawing.snapshot.walk)))
    # In a small cell, the number sits low to clear the diamond.
    ink, drop = "", 1.5 if width < 34 and height > 20 else 0
    for cell, code, x, y in _placed(drawing):
        style = styles[code]
        if style.ink != ink:
            painter.setPen(colour(ink := style.ink))
        box = QRectF(x, y, width, height * 0.55) if style.text else QRectF(x, y + drop, width, height)
        painter.drawText(box, CENTRED, drawing.number_text(layout.number_in(cell) or 0))
