"""Numbers short enough to draw."""

from PySide6.QtGui import QFontMetricsF

from laststone.engine.core.messages import format_number
from laststone.gui.appearance.theme import font
from laststone.gui.widgets.fitted_label import abridged


def brief(number: int) -> str:
    text = format_number(number)
    return text if number < 10**21 else abridged(text)


def last_digits(number: int) -> str:
    return f"…{number % 1000:03}" if number >= 1000 else str(number)


def text_width(text: str, size: int, *, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold=bold)).horizontalAdvance(text)
