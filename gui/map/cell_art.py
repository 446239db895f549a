"""The small drawing of a position inside a large cell, with the pieces of the play boards."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from laststone.gui.appearance.theme import Theme, colour
from laststone.gui.art.biscuits import paint_biscuit
from laststone.gui.art.drawing import blank
from laststone.gui.art.pebbles import Stone, paint_heap, paint_pebble
from laststone.gui.art.pieces import paint_daisy_centre, paint_petal, paint_skittle
from laststone.gui.map.raster import sharpness

MOST_DRAWN = 40
"""A larger pile is drawn as one more than this, which stands for any number."""
_EDGE = "#500d3f3d"
"""Round skittles that overlap."""
_SIZE_STEP = 6
"""Drawings come in steps of this many pixels, so that zooming seldom makes new ones."""


def _places(box: QRectF, count: int) -> tuple[list[QPointF], float]:
    """The middles of that many pieces in rows, and the width that each may take."""

    def pitch_for(across: int) -> float:
        return min(box.width() / across, box.height() / max(ceil(count / across), 1))

    # Rows of five or ten are easiest to count. A narrow box stacks its pieces.
    across = max((5, 10) if box.width() > box.height() * 0.8 else (2, 3, 4), key=pitch_for)
    pitch = pitch_for(across)
    corner = QPointF(box.center().x() - across * pitch / 2, box.top())
    places = (divmod(index, across) for index in range(count))
    return [corner + QPointF(x + 0.5, y + 0.5) * pitch for y, x in places], pitch


def _stones(painter: QPainter, box: QRectF, count: int, prize: Stone) -> None:
    if count > MOST_DRAWN:
        paint_heap(painter, box)
        return
    places, pitch = _places(box, count)
    for index, place in enumerate(places):
        paint_pebble(painter, place, pitch * 0.9, index, kind=Stone.PLAIN if index else prize)


def _biscuits(painter: QPainter, box: QRectF, count: int, prize: Stone) -> None:
    places, pitch = _places(box, count * (count <= MOST_DRAWN))
    for place in places:
        paint_biscuit(painter, place, pitch * 0.92)


def _skittles(painter: QPainter, box: QRectF, count: int, prize: Stone) -> None:
    """Always one row, since it matters which are neighbours. A long one runs back into the distance."""
    is_long = count > 6
    pitch = box.width() / max(count + 0.5, 5)
    height = min(box.width() * (0.46 if count <= 10 else 0.36), box.height())
    drop = (box.height() - height) / count if is_long else 0
    for index in range(count * (count <= MOST_DRAWN)):
        along = index - (count - 1) / 2
        foot = box.center() + QPointF(along * pitch * 0.94, along * drop + height / 2)
        paint_skittle(painter, foot, height, ring=_EDGE if is_long else None)


def _flower(painter: QPainter, box: QRectF, count: int, prize: Stone) -> None:
    radius = min(box.width(), box.height()) * 0.52
    for index in range(count):
        paint_petal(painter, box.center(), radius, index * 360 / count, max(count, 8))
    paint_daisy_centre(painter, box.center(), radius)


_PILES: dict[str, Callable[[QPainter, QRectF, int, Stone], None]] = {
    "pile": _stones,
    "biscuits": _biscuits,
    "skittles": _skittles,
    "flower": _flower,
}


def has_art(picture_name: str) -> bool:
    """False where the map itself is the game's board: a strip, a hundred square, a chessboard."""
    return picture_name in _PILES


def paint_piles(
    painter: QPainter, box: QRectF, picture_name: str, piles: Sequence[int], prize: Stone, theme: Theme
) -> None:
    """The piles side by side. `prize` is what the last stone is."""
    share, ratio = box.width() / len(piles), sharpness(painter)
    room = share * (0.88 if piles[1:] else 1)
    width, height = (max(int(side // _SIZE_STEP), 1) * _SIZE_STEP for side in (room, box.height()))
    for index, pile in enumerate(piles):
        draw = _drawing if theme.felt else _outlined_drawing
        drawing = draw(picture_name, min(pile, MOST_DRAWN + 1), prize, width, height, ratio)
        left = box.left() + share * (index + 0.5) - width / 2
        painter.drawPixmap(QPointF(round(left) - _SIZE_STEP, round(box.top()) - _SIZE_STEP), drawing)


@lru_cache(maxsize=256)
def _drawing(picture_name: str, count: int, prize: Stone, width: int, height: int, ratio: float) -> QPixmap:
    """With a margin all round, for shadows."""
    pixmap = blank(width + 2 * _SIZE_STEP, height + 2 * _SIZE_STEP, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _PILES[picture_name](painter, QRectF(_SIZE_STEP, _SIZE_STEP, width, height), count, prize)
    return pixmap


@lru_cache(maxsize=128)
def _outlined_drawing(
    picture_name: str, count: int, prize: Stone, width: int, height: int, ratio: float
) -> QPixmap:
    """Pale pieces need an edge on white paper."""
    drawing = _drawing(picture_name, count, prize, width, height, ratio)
    pixmap = blank(width + 2 * _SIZE_STEP, height + 2 * _SIZE_STEP, ratio)
    with QPainter(pixmap) as painter:
        for shift in ((0.6, 0), (-0.6, 0), (0, 0.6), (0, -0.6)):
            painter.drawPixmap(QPointF(*shift), drawing)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), colour("#444444", 0.75))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.drawPixmap(0, 0, drawing)
    return pixmap
