"""What the pictures share. Most are drawn on a square of 100 units, with (0, 0) in its middle."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache, lru_cache
from math import ceil, cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)

Paint = str | QGradient
"""A name may hold an opacity, as #aarrggbb."""
Sprite = tuple[QPixmap, QPointF]
"""A picture and its middle."""
SHADOW = tuple(f"#{alpha:02x}001210" for alpha in (150, 150, 145, 135, 110, 65, 20, 0))


@lru_cache(maxsize=128)
def shape(steps: str, mirrored: bool = False) -> QPainterPath:
    """A start, then steps parted by commas: 2 numbers for a line, 4 or 6 for a curve.

    With `mirrored`, the steps are the right half of an outline, from the middle line back to it.
    """
    start, *rest = ([float(word) for word in step.split()] for step in steps.split(","))
    path = QPainterPath(QPointF(*start))
    joins: list[Callable[..., None]] = [path.lineTo, path.quadTo, path.cubicTo]
    for step in rest:
        points = [QPointF(x, y) for x, y in zip(step[::2], step[1::2], strict=True)]
        joins[len(points) - 1](*points)
    if mirrored:
        path.connectPath(QTransform.fromScale(-1, 1).map(path.toReversed()))
        path.closeSubpath()
    return path


def oval(x: float, y: float, across: float, down: float | None = None) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), across, across if down is None else down)
    return path


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.52) -> QPainterPath:
    reaches = [(radius * (waist if step % 2 else 1), step * pi / points) for step in range(2 * points)]
    path = QPainterPath()
    path.addPolygon([QPointF(x + reach * sin(turn), y - reach * cos(turn)) for reach, turn in reaches])
    path.closeSubpath()
    return path


def glow(x: float, y: float, radius: float, *colours: str) -> QRadialGradient:
    """The colours, evenly spaced from this point outwards."""
    gradient = QRadialGradient(x, y, radius)
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
    return gradient


def _brush(paint: Paint) -> QBrush:
    return QBrush(QColor(paint)) if isinstance(paint, str) else QBrush(paint)


def stroke(painter: QPainter, path: QPainterPath, paint: Paint, width: float) -> None:
    pen = QPen(
        _brush(paint), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )
    painter.strokePath(path, pen)


def fill_path(painter: QPainter, path: QPainterPath, paint: Paint, rounding: float = 0) -> None:
    """`rounding` swells the shape, and so blunts its corners."""
    painter.fillPath(path, _brush(paint))
    if rounding:
        stroke(painter, path, paint, rounding)


@contextmanager
def placed(painter: QPainter, centre: QPointF, size: float = 100, angle: float = 0) -> Iterator[None]:
    """Makes 100 units this long, about this point, turned clockwise by degrees."""
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(centre)
    painter.rotate(angle)
    painter.scale(size / 100, size / 100)
    try:
        yield
    finally:
        painter.restore()


def fitted(painter: QPainter, box: QRectF) -> AbstractContextManager[None]:
    """Places the square in the middle of a box, as large as fits."""
    return placed(painter, box.center(), min(box.width(), box.height()))


def haze(painter: QPainter, x: float, y: float, across: float, down: float, colours: tuple[str, ...]) -> None:
    """A soft oval, such as a shadow. It is a small picture stretched, since gradients are slow."""
    spot = _spot(colours)
    painter.drawPixmap(QRectF(x - across, y - down, 2 * across, 2 * down), spot, spot.rect())


@cache
def _spot(colours: tuple[str, ...]) -> QPixmap:
    pixmap = blank(64, 64, 1)
    with QPainter(pixmap) as painter:
        painter.fillRect(pixmap.rect(), glow(32, 32, 31, *colours))
    return pixmap


def blank(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(max(ceil(width * ratio), 1), max(ceil(height * ratio), 1))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@lru_cache(maxsize=192)
def sprite(
    draw: Callable[..., None], size: int, ratio: float, room: tuple[float, float], *details: Hashable
) -> Sprite:
    """What `draw(painter, *details)` paints, with 100 units as `size`, in a `room` of so many sizes."""
    pixmap = blank(size * room[0], size * room[1], ratio)
    middle = QPointF(pixmap.width(), pixmap.height()) / (2 * ratio)
    with QPainter(pixmap) as painter, placed(painter, middle, size):
        draw(painter, *details)
    return pixmap, middle


def stamp(painter: QPainter, centre: QPointF, picture: Sprite, scale: float = 1, angle: float = 0) -> None:
    """Upright and at its own size, a sprite lands on whole pixels, which is sharp and quick.

    Another size is for a thing in motion, where smoothing would cost much and not be seen.
    """
    pixmap, middle = picture
    if scale == 1 and not angle:
        painter.drawPixmap(centre - middle, pixmap)
    elif not angle:
        painter.drawPixmap(QRectF(centre - middle * scale, centre + middle * scale), pixmap, pixmap.rect())
    else:
        with placed(painter, centre, 100 * scale, angle):
            painter.drawPixmap(-middle, pixmap)


def pixel_ratio(painter: QPainter) -> float:
    return painter.device().devicePixelRatioF()


def ring_round(painter: QPainter, outline: QPainterPath, colour: str | None, width: float) -> None:
    """Paint it before the thing itself. A dark gap parts the two, in greyscale too."""
    if colour:
        stroke(painter, outline, colour, width)
        stroke(painter, outline, "#0d3f3d", width * 0.25)
