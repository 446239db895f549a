"""The table."""

from functools import cache, lru_cache
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPixmap, qRgba

from laststone.gui.art.drawing import blank, glow, pixel_ratio

_LIGHT = ("#1e7d73", "#1b736b", "#15625d", "#0e4b49")
_DARK = ("#17564f", "#144d48", "#0f3e3c", "#092b2c")
"""From under the lamp to the corners."""


def paint_felt(painter: QPainter, box: QRectF, *, dark: bool = False, corner: int = 20) -> None:
    painter.drawPixmap(
        box.topLeft(), felt(round(box.width()), round(box.height()), pixel_ratio(painter), dark, corner)
    )


@lru_cache(maxsize=4)
def felt(width: int, height: int, ratio: float, dark: bool = False, corner: int = 20) -> QPixmap:
    pixmap = blank(width, height, ratio)
    # In the screen's own pixels, so that the grain stays fine.
    pixmap.setDevicePixelRatio(1)
    with QPainter(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        # A large gradient is slow. A small one is stretched, and the grain hides its steps.
        painter.drawPixmap(pixmap.rect(), _lamplight(dark))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        painter.drawTiledPixmap(pixmap.rect(), _grain())
        _round_off(painter, QRectF(pixmap.rect()), corner * ratio)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


@cache
def _lamplight(dark: bool) -> QPixmap:
    pixmap = blank(200, 200, 1)
    with QPainter(pixmap) as painter:
        painter.fillRect(pixmap.rect(), glow(100, 92, 140, *(_DARK if dark else _LIGHT)))
    return pixmap


@cache
def _grain() -> QPixmap:
    side = 192
    noise = Random(1).randbytes(side * side)
    image = QImage(noise, side, side, side, QImage.Format.Format_Indexed8)
    image.setColorTable(
        [qRgba(190, 255, 240, n % 7) if n % 2 else qRgba(0, 0, 0, n % 13) for n in range(256)]
    )
    return QPixmap.fromImage(image)


def _round_off(painter: QPainter, box: QRectF, corner: float) -> None:
    outside = QPainterPath()
    outside.addRect(box)
    outside.addRoundedRect(box, corner, corner)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
    painter.fillPath(outside, Qt.GlobalColor.black)
