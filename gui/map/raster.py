"""Many cells or dots at once, put together by NumPy, since a call to Qt for each would be too slow."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, qRgba

from laststone.gui.appearance.theme import Theme
from laststone.gui.map.tiles import paint_tile, pixel_colours, tile_in

Looks = NDArray[np.uint8]
"""The look of each cell, with the top row first."""
Coordinates = NDArray[np.float64]

_WITH_ALPHA = QImage.Format.Format_ARGB32_Premultiplied
_PRINT_SHARPNESS = 3
_DOT_EDGE_STEPS = 4
_BAND_PIXELS = 100_000


def is_on_pixels(painter: QPainter) -> bool:
    """False for SVG, PDF and printers."""
    return painter.paintEngine().type() == QPaintEngine.Type.Raster


def sharpness(painter: QPainter) -> float:
    """How many pixels an image needs for each unit that the painter draws in."""
    return abs(painter.deviceTransform().m11()) if is_on_pixels(painter) else _PRINT_SHARPNESS


def _bands(painter: QPainter, box: QRectF, width: int, lines: int) -> Iterator[tuple[slice, QRectF]]:
    """An image's lines, a few at a time, with the part of the box that they fill.

    A whole screenful of new memory for each frame is slow. In SVG and PDF, bands would show seams.
    """
    step = ceil(_BAND_PIXELS / width) if is_on_pixels(painter) else lines
    line_height = box.height() / lines
    for top in range(0, lines, step):
        bottom = min(top + step, lines)
        place = QRectF(box.left(), box.top() + top * line_height, box.width(), (bottom - top) * line_height)
        yield slice(top, bottom), place


def paint_pixels(painter: QPainter, box: QRectF, looks: Looks, theme: Theme) -> None:
    """Each cell as a block of one colour."""
    if not is_on_pixels(painter):
        # A reader of SVG or PDF blurs an image that it has to enlarge.
        times = max(round(box.width() / looks.shape[1] * 2), 1)
        looks = looks.repeat(times, 0).repeat(times, 1)
    colours, width = pixel_colours(theme), looks.shape[1]
    for lines, place in _bands(painter, box, width, len(looks)):
        band = np.ascontiguousarray(looks[lines])
        image = QImage(band.data, width, len(band), width, QImage.Format.Format_Indexed8)
        image.setColorTable(colours)
        # Left to the painter, the conversion takes several times as long.
        painter.drawImage(place, image.convertToFormat(QImage.Format.Format_RGB32))


def paint_tiles(
    painter: QPainter, box: QRectF, looks: Looks, theme: Theme, *, numbered: bool, tall: bool
) -> None:
    """Each cell as a tile. One of each look is painted, and its lines of pixels are copied into place."""
    (rows, columns), ratio = looks.shape, sharpness(painter)
    width, height = (max(round(side * ratio), 1) for side in (box.width() / columns, box.height() / rows))
    present = np.flatnonzero(np.bincount(looks.ravel()))
    lines = np.concatenate(
        [_tile(int(look), width, height, ratio, theme, numbered, tall) for look in present]
    )
    first_line = np.zeros(256, np.intp)
    first_line[present] = np.arange(len(present)) * height
    wanted = (first_line[looks][:, None, :] + np.arange(height)[:, None]).reshape(-1, columns)
    for part, place in _bands(painter, box, columns * width, len(wanted)):
        band = lines.take(wanted[part], axis=0)
        painter.drawImage(place, QImage(band.data, columns * width, len(band), _WITH_ALPHA))


@lru_cache(maxsize=160)
def _tile(
    look: int, width: int, height: int, ratio: float, theme: Theme, numbered: bool, tall: bool
) -> NDArray[np.uint32]:
    image = QImage(width, height, _WITH_ALPHA)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(ratio, ratio)
        tile = tile_in(QRectF(0, 0, width / ratio, height / ratio), tall=tall)
        paint_tile(painter, tile, look, theme, numbered=numbered)
    return np.frombuffer(image.constBits(), np.uint32).reshape(height, width).copy()


def paint_dots(
    painter: QPainter,
    xs: Coordinates,
    ys: Coordinates,
    radius: float,
    colours: Sequence[str],
    chosen: NDArray[np.intp],
) -> None:
    """Round dots, the later over the earlier. `chosen` has the index of each one's colour."""
    if not len(xs):
        return
    ratio = sharpness(painter)
    reach = ceil(radius * ratio)
    columns, rows = (np.rint(each * ratio).astype(np.intp) for each in (xs, ys))
    left, top = int(columns.min()) - reach, int(rows.min()) - reach
    width, height = int(columns.max()) + reach + 1 - left, int(rows.max()) + reach + 1 - top
    pixels, centres = np.zeros(width * height, np.uint32), (rows - top) * width + columns - left
    down, across = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    cover = np.rint(np.clip(radius * ratio + 0.5 - np.hypot(down, across), 0, 1) * _DOT_EDGE_STEPS)
    # The faint rims go first, so that none of them cuts into a neighbour.
    for step in range(1, _DOT_EDGE_STEPS + 1):
        offsets = (down * width + across)[cover == step]
        inks = np.array([_faded(name, step / _DOT_EDGE_STEPS) for name in colours], np.uint32)
        pixels[centres[:, None] + offsets] = inks[chosen, None]
    box = QRectF(left / ratio, top / ratio, width / ratio, height / ratio)
    painter.drawImage(box, QImage(pixels.data, width, height, _WITH_ALPHA))


@lru_cache(maxsize=256)
def _faded(name: str, opacity: float) -> int:
    """The colour as a premultiplied pixel."""
    value = QColor(name)
    return qRgba(*(int(part * opacity) for part in (value.red(), value.green(), value.blue(), 255)))
