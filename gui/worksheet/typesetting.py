"""Lays text, lines and figures out on pages, once, so that the preview, the PDF and the printer agree."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QTextLayout,
    QTextOption,
)

from laststone.gui.appearance.text import unbroken
from laststone.gui.appearance.theme import font
from laststone.gui.map.raster import is_on_pixels, sharpness
from laststone.gui.widgets.shapes import pen

MARGIN = 46
"""In points, as is every length here."""

_BLACK = "#000000"
_LEADING = 1.35
# Fonts come in whole pixels, so text is measured and drawn this many times larger, and scaled down.
_FINE = 10


class Text(NamedTuple):
    baseline: QPointF
    words: str
    size: float
    bold: bool


class Figure(NamedTuple):
    box: QRectF
    image: Callable[[], QImage]
    """Called only to paint, since a page is laid out several times before it fits."""


class Shape(NamedTuple):
    outline: QPainterPath
    weight: float = 1
    """Of its line."""
    fill: str | None = None


Item = Text | Figure | Shape | QLineF | QRectF
Page = list[Item]


@lru_cache(maxsize=64)
def _font(size: float, bold: bool) -> QFont:
    fine = QFont(font(round(size * _FINE), bold=bold))
    fine.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return fine


def width_of(words: str, size: float, *, bold: bool = False) -> float:
    return QFontMetricsF(_font(size, bold)).horizontalAdvance(unbroken(words)) / _FINE


def wrapped(words: str, width: float, size: float, *, bold: bool = False) -> list[str]:
    layout, option = QTextLayout(words, _font(size, bold)), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    # Qt counts in UTF-16 units, and Python in characters.
    units, lines = words.encode("utf-16-le", "replace"), []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * _FINE)
        part = units[2 * line.textStart() : 2 * (line.textStart() + line.textLength())]
        lines.append(unbroken(part.decode("utf-16-le", "replace")).rstrip())
    layout.endLayout()
    return lines


def height_of(lines: int, size: float) -> float:
    return lines * size * _LEADING


class Typesetter:
    """Fills pages from the top. `y` is where the next thing goes."""

    def __init__(self, paper: QSizeF) -> None:
        self.left, self.right = float(MARGIN), paper.width() - MARGIN
        self.width = self.right - self.left
        self.pages: list[Page] = [[]]
        self.y = float(MARGIN)
        self.bottom = paper.height() - MARGIN

    def make_room(self, height: float) -> None:
        if self.y + height > self.bottom and self.pages[-1]:
            self.pages.append([])
            self.y = MARGIN

    def add(self, item: Item) -> None:
        self.pages[-1].append(item)

    def put(self, lines: list[str], x: float, size: float, *, bold: bool = False) -> None:
        """Lines that start at `y`, which stays where it is."""
        for index, line in enumerate(lines):
            self.add(Text(QPointF(x, self.y + height_of(index, size) + size), line, size, bold))

    def centred(self, words: str, centre: QPointF, size: float, width: float, *, bold: bool = False) -> None:
        """One line, in smaller type if it is wider than `width`."""
        size = min(size, size * width / max(width_of(words, size, bold=bold), 1))
        baseline = centre + QPointF(-width_of(words, size, bold=bold) / 2, size * 0.36)
        self.add(Text(baseline, words, size, bold))

    def paragraph(self, words: str, size: float, *, bold: bool = False, after: float = 0) -> None:
        for line in wrapped(words, self.width, size, bold=bold):
            self.make_room(height_of(1, size))
            self.put([line], self.left, size, bold=bold)
            self.y += height_of(1, size)
        self.y += after


def paint_page(painter: QPainter, area: QRectF, page: Page, paper: QSizeF) -> None:
    scale = min(area.width() / paper.width(), area.height() / paper.height())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(area.topLeft())
    painter.scale(scale, scale)
    for item in page:
        painter.setPen(QPen(Qt.GlobalColor.black, 0.6))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if isinstance(item, Text):
            painter.save()
            painter.scale(1 / _FINE, 1 / _FINE)
            painter.setFont(_font(item.size, item.bold))
            painter.drawText(item.baseline * _FINE, item.words)
            painter.restore()
        elif isinstance(item, Figure):
            _paint_figure(painter, item)
        elif isinstance(item, Shape):
            painter.setPen(pen(_BLACK, item.weight))
            if item.fill:
                painter.setBrush(QColor(item.fill))
            painter.drawPath(item.outline)
        elif isinstance(item, QLineF):
            painter.drawLine(item)
        else:
            painter.drawRect(item)
    painter.restore()


def _paint_figure(painter: QPainter, figure: Figure) -> None:
    image = figure.image()
    if is_on_pixels(painter):
        # A painter shrinks an image by skipping pixels, which loses thin lines.
        size = (figure.box.size() * sharpness(painter)).toSize()
        image = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
    painter.drawImage(figure.box, image)
