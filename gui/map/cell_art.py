"""The small drawing of a position inside a large cell, with the pieces of the play boards."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import ceil, floor, log
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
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
_SHAPES = {1: QSizeF(180, 150), 2: QSizeF(84, 150)}
"""How large a pile is first drawn, alone in its cell or beside another. It is then shrunk to fit."""
_LOOKS = 7
"""How many different pebbles are used. Each costs time when it is first drawn."""
_MARGIN = 8
"""Round that, for shadows."""
_SIZE_STEP = 1.09
"""Each size that is kept is this much larger than the last, so that zooming seldom makes new ones."""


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
        paint_pebble(painter, place, pitch * 0.9, index % _LOOKS, kind=Stone.PLAIN if index else prize)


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
    "numbers": _stones,
    "biscuits": _biscuits,
    "skittles": _skittles,
    "flower": _flower,
}


def has_art(picture_name: str) -> bool:
    """False where the map itself is the game's board: a strip, a hundred square, a chessboard."""
    return picture_name in _PILES


def pile_stamper(
    painter: QPainter, box: QRectF, picture_name: str, count: int, prize: Stone, theme: Theme
) -> Callable[[float, float, Sequence[int]], None]:
    """What paints `count` piles, one or two, in that box moved by an x and a y. `prize` is the last stone."""
    shape, ratio = _SHAPES[count], sharpness(painter)
    fitting = min(box.width() / _SHAPES[1].width(), box.height() / shape.height())
    scale = _SIZE_STEP ** floor(log(max(fitting, 0.01), _SIZE_STEP))
    top = box.center().y() - (shape.height() / 2 + _MARGIN) * scale
    middles = (box.left() + box.width() / count * (index + 0.5) for index in range(count))
    lefts = [middle - (shape.width() / 2 + _MARGIN) * scale for middle in middles]

    @cache
    def drawing_of(size: int) -> QPixmap:
        return _shrunk(_PileArt(picture_name, size, prize, count, not theme.felt, ratio), scale)

    def stamp(x: float, y: float, piles: Sequence[int]) -> None:
        for left, pile in zip(lefts, piles, strict=True):
            painter.drawPixmap(round(x + left), round(y + top), drawing_of(min(pile, MOST_DRAWN + 1)))

    return stamp


class _PileArt(NamedTuple):
    picture_name: str
    size: int
    prize: Stone
    piles_in_cell: int
    is_outlined: bool
    """Pale pieces need an edge on white paper."""
    ratio: float


@lru_cache(maxsize=512)
def _shrunk(art: _PileArt, scale: float) -> QPixmap:
    large = _drawn(art)
    return large.scaledToWidth(round(large.width() * scale), Qt.TransformationMode.SmoothTransformation)


@lru_cache(maxsize=2 * (MOST_DRAWN + 2))
def _drawn(art: _PileArt) -> QPixmap:
    shape = _SHAPES[art.piles_in_cell]
    pixmap = blank(shape.width() + 2 * _MARGIN, shape.height() + 2 * _MARGIN, art.ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not art.is_outlined:
            _PILES[art.picture_name](painter, QRectF(QPointF(_MARGIN, _MARGIN), shape), art.size, art.prize)
            return pixmap
        plain = _drawn(art._replace(is_outlined=False))
        for shift in ((1.5, 0), (-1.5, 0), (0, 1.5), (0, -1.5)):
            painter.drawPixmap(QPointF(*shift), plain)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), colour("#444444", 0.75))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.drawPixmap(0, 0, plain)
    return pixmap
