"""The cells themselves. On screen they are put together as one image, since a call for each is too slow."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from laststone.engine.explore.cells import ABSENT, Cell
from laststone.gui.appearance.theme import colour, font
from laststone.gui.boards.paint import CENTRED
from laststone.gui.explore.frame import SMALLEST_TILE
from laststone.gui.explore.looks import Look, look_of, paint_cell, shows_text
from laststone.gui.explore.scene import Scene

_MOST_SHAPES = 20_000
_Pixels = NDArray[np.uint32]


def paint_cells(painter: QPainter, scene: Scene, *, as_shapes: bool) -> None:
    frame = scene.frame
    looks = {code: look_of(scene.palette, code) for code in scene.codes_seen}
    if as_shapes and scene.codes.size <= _MOST_SHAPES:
        _paint_shapes(painter, scene, looks)
    else:
        ratio = 2 if as_shapes else painter.device().devicePixelRatioF()
        box = frame.box(frame.area)
        image = _plain(scene, looks) if frame.cell_height < SMALLEST_TILE else _tiled(scene, looks, ratio)
        if as_shapes:
            # A reader of SVG or PDF blurs an image that it enlarges.
            image = image.scaled((box.size() * ratio).toSize()).copy()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(box, image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if scene.numbering:
        _paint_numbers(painter, scene, looks, scene.numbering[0])


def _looked_up(scene: Scene, by_code: list[int]) -> _Pixels:
    table = np.zeros(1 << 16, np.uint32)
    table[scene.codes_seen] = by_code
    return table.take(scene.codes)


def _image(pixels: _Pixels) -> QImage:
    """It shares the array's memory, and keeps the array alive."""
    return QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGB32)


def _plain(scene: Scene, looks: dict[int, Look]) -> QImage:
    by_low_byte = {code & 0xFF: colour(look.fill).rgb() for code, look in looks.items()}
    if len(by_low_byte) < len(looks):
        return _image(_looked_up(scene, [colour(look.fill).rgb() for look in looks.values()]))
    height, width = scene.codes.shape
    low_bytes = scene.codes.astype(np.uint8, order="C")
    image = QImage(low_bytes.data, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable([by_low_byte.get(byte, 0xFF000000) for byte in range(256)])
    return image.convertToFormat(QImage.Format.Format_RGB32)


def _tiled(scene: Scene, looks: dict[int, Look], ratio: float) -> QImage:
    frame = scene.frame
    width, height = round(frame.cell_width * ratio), round(frame.cell_height * ratio)
    places: dict[Look, int] = {}
    worded = shows_text(frame.cell_height)
    shown = (
        look if worded else Look(look.fill, look.ink, look.losing, "", look.edge) for look in looks.values()
    )
    indexes = _looked_up(scene, [places.setdefault(look, len(places)) for look in shown])
    numbered, ground = bool(scene.numbering), scene.theme.panel
    tiles = np.stack([_tile(look, width, height, ratio, numbered, ground) for look in places], axis=1)
    rows, columns = indexes.shape
    lines = tiles.take(indexes, axis=1).swapaxes(0, 1)
    return _image(np.ascontiguousarray(lines).reshape(rows * height, columns * width))


@lru_cache(maxsize=256)
def _tile(look: Look, width: int, height: int, ratio: float, numbered: bool, ground: str) -> _Pixels:
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(colour(ground))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_cell(painter, QRectF(0, 0, width / ratio, height / ratio), look, numbered=numbered)
    return np.frombuffer(image.constBits(), np.uint32).reshape(height, width).copy()


def _placed(scene: Scene) -> list[tuple[Cell, int, float, float]]:
    frame = scene.frame
    columns = [(column, frame.x_of(column)) for column in frame.area.columns]
    rows = [(row, frame.y_of(row)) for row in frame.area.rows]
    return [
        (Cell(row, column), code, x, y)
        for (row, y), codes in zip(rows, scene.codes.tolist(), strict=True)
        for (column, x), code in zip(columns, codes, strict=True)
        if code != ABSENT
    ]


def _paint_shapes(painter: QPainter, scene: Scene, looks: dict[int, Look]) -> None:
    width, height = scene.frame.cell_width, scene.frame.cell_height
    for _, code, x, y in _placed(scene):
        if height < SMALLEST_TILE:
            painter.fillRect(QRectF(x, y, width, height), colour(looks[code].fill))
        else:
            paint_cell(painter, QRectF(x, y, width, height), looks[code], numbered=bool(scene.numbering))


def _paint_numbers(painter: QPainter, scene: Scene, looks: dict[int, Look], size: int) -> None:
    sheet, width, height = scene.snapshot.sheet, scene.frame.cell_width, scene.frame.cell_height
    painter.setFont(font(size, bold=bool(scene.snapshot.walk)))
    # In a small cell, the number sits low to clear the diamond.
    ink, drop = "", 1.5 if width < 34 and height > 20 else 0
    for cell, code, x, y in _placed(scene):
        look = looks[code]
        if look.ink != ink:
            painter.setPen(colour(ink := look.ink))
        box = QRectF(x, y, width, height * 0.55) if look.text else QRectF(x, y + drop, width, height)
        painter.drawText(box, CENTRED, scene.number_text(sheet.number_in(cell) or 0))
