"""Text that shrinks to fit its box."""

import re

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from laststone.gui.appearance.text import unbroken
from laststone.gui.appearance.theme import colour, current_theme, font

_LONG_NUMBER = re.compile(r"\b(\d{1,3},\d{3}),(?:\d{3},){4,}(\d{3},\d{3})\b")
_WRAPPED = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextWordWrap.value
_SMALLEST_FONT = 11


def abridged(text: str) -> str:
    """With the middle left out of each number of more than 21 digits."""
    return _LONG_NUMBER.sub(r"\1,…,\2", unbroken(text))


def paint_fitted(
    painter: QPainter, box: QRectF, text: str, size: int, name: str, *, bold: bool = False
) -> None:
    """Wrapped, in the largest font up to that size that fits; cut short if none does."""
    text = abridged(text)

    def fits(words: str, pixels: int) -> bool:
        needed = QFontMetricsF(font(pixels, bold=bold)).boundingRect(box, _WRAPPED, words)
        return needed.height() <= box.height() + 1 and needed.width() <= box.width() + 1

    size = next((pixels for pixels in range(size, _SMALLEST_FONT, -1) if fits(text, pixels)), _SMALLEST_FONT)
    while len(text) > 8 and not fits(text, size):
        text = f"{text[: len(text) * 9 // 10 - 1]}…"
    painter.setFont(font(size, bold=bold))
    painter.setPen(colour(name))
    painter.drawText(box, _WRAPPED, text)


class FittedLabel(QLabel):
    """Its text shrinks to fit, so that the grid beside it stays still while the pointer moves."""

    def __init__(self, size: int, height: int, *, bold: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._bold = bold
        self.set_size(size, height)

    def set_size(self, size: int, height: int) -> None:
        self._size = size
        self.setFixedHeight(height)

    def sizeHint(self) -> QSize:
        return QSize(40, self.height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_fitted(
                painter, QRectF(self.rect()), self.text(), self._size, current_theme().text, bold=self._bold
            )
