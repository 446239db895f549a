"""Text that shrinks to fit its box."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from laststone.gui.appearance.text import unbroken
from laststone.gui.appearance.theme import colour, current_theme, font

Icon = Callable[[QPainter, QRectF], None]

_LONG_NUMBER = re.compile(r"\b(\d{1,3},\d{3}),(?:\d{3},){4,}(\d{3},\d{3})\b")
_WRAPPED = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextWordWrap.value
_SMALLEST_FONT = 11


def abridged(text: str) -> str:
    """With the middle left out of each number of more than 21 digits."""
    return _LONG_NUMBER.sub(r"\1,…,\2", unbroken(text))


class Fitted(NamedTuple):
    text: str
    size: int
    width: float
    is_cut: bool
    """Whether no font was small enough."""


def _icon_side(box: QRectF, size: float, icon: Icon | None) -> float:
    return min(size * 1.6, box.height()) if icon else 0


@lru_cache(maxsize=256)
def _fitted(text: str, width: int, height: int, size: int, bold: bool) -> Fitted:
    def needed(words: str, pixels: int) -> QRectF:
        return QFontMetricsF(font(pixels, bold=bold)).boundingRect(
            QRectF(0, 0, width, height), _WRAPPED, words
        )

    def fits(words: str, pixels: int) -> bool:
        box = needed(words, pixels)
        return box.height() <= height + 1 and box.width() <= width + 1

    size = next((pixels for pixels in range(size, _SMALLEST_FONT, -1) if fits(text, pixels)), _SMALLEST_FONT)
    is_cut = not fits(text, size)
    while len(text) > 8 and not fits(text, size):
        text = f"{text[: len(text) * 9 // 10 - 1]}…"
    return Fitted(text, size, needed(text, size).width(), is_cut)


def paint_fitted(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    name: str,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    icon: Icon | None = None,
) -> None:
    """Wrapped, in the largest font up to that size that fits. An icon stands just before it."""
    side = _icon_side(box, size, icon)
    box = box.adjusted(side * 1.25, 0, 0, 0)
    # Drawn exactly as wide as it is measured, or it may wrap elsewhere and run over the icon.
    box.setWidth(int(box.width()))
    text, size, width, _ = _fitted(abridged(text), int(box.width()), int(box.height()), int(size), bold)
    if icon and text:
        start = box.center().x() - width / 2 if align == Qt.AlignmentFlag.AlignHCenter else box.left()
        icon(painter, QRectF(start - side * 1.25, box.center().y() - side / 2, side, side))
    painter.setFont(font(size, bold=bold))
    painter.setPen(colour(name))
    painter.drawText(box, _WRAPPED | align.value, text)


class FittedLabel(QLabel):
    """Its text shrinks to fit, so that what lies beside it stays still."""

    def __init__(self, size: int, height: int, *, bold: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.bold = bold
        self.ink = "text"
        """The name of one of the theme's colours."""
        self.icon: Icon | None = None
        self._zoom = 1.0
        self.set_size(size, height)

    def set_size(self, size: float, height: int) -> None:
        self._usual: tuple[float, int] | None = size, height
        self.magnify(self._zoom)

    def magnify(self, zoom: float) -> None:
        """A label that was given its `place` keeps it."""
        self._zoom = zoom
        if self._usual:
            self._size = self._usual[0] * zoom
            self.setFixedHeight(round(self._usual[1] * zoom))

    def place(self, box: QRect, size: float) -> None:
        self._usual, self._size = None, size
        self.setFixedHeight(box.height())
        self.setGeometry(box)

    def size_for_one_line(self, width: int, size: float) -> float:
        """Up to a third smaller than this size."""
        needed = QFontMetricsF(font(int(size), bold=self.bold)).horizontalAdvance(abridged(self.text()))
        return size * min(max(width / (needed + 2.4 * size), 2 / 3), 1)

    @property
    def fitted(self) -> Fitted:
        width = self.width() - 1.25 * _icon_side(QRectF(self.rect()), self._size, self.icon)
        return _fitted(abridged(self.text()), int(width), self.height(), int(self._size), self.bold)

    def sizeHint(self) -> QSize:
        return QSize(40, self.height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = getattr(current_theme(), self.ink)
        align = self.alignment() & Qt.AlignmentFlag.AlignHorizontal_Mask
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = QRectF(self.rect())
            paint_fitted(
                painter, box, self.text(), self._size, ink, bold=self.bold, align=align, icon=self.icon
            )


def felt_label(parent: QWidget, ink: str = "on_felt", *, bold: bool = False) -> FittedLabel:
    """Centred, for a parent that gives it its `place`."""
    made = FittedLabel(14, 20, bold=bold)
    made.ink = ink
    made.setParent(parent)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made
