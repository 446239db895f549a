"""Numbers short enough to draw, and which of them to put along an edge."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count, groupby
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QFontMetricsF, QPainter

from laststone.engine.core.messages import format_number
from laststone.gui.appearance.theme import colour, font
from laststone.gui.boards.paint import laid_out
from laststone.gui.widgets.fitted_label import abridged


def brief(number: int) -> str:
    text = format_number(number)
    return text if number < 10**21 else abridged(text)


def last_digits(number: int) -> str:
    return f"…{number % 1000:03}" if number >= 1000 else str(number)


@lru_cache(maxsize=512)
def text_width(text: str, size: int, *, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold=bold)).horizontalAdvance(text)


class Label(NamedTuple):
    text: str
    size: int
    ink: str
    right: float
    middle: float
    """Half way down it."""
    bold: bool = False


def paint_labels(painter: QPainter, labels: Iterable[Label]) -> None:
    """The font and the pen are set only when they change, as that costs more than the writing."""
    for (size, ink, bold), alike in groupby(labels, attrgetter("size", "ink", "bold")):
        painter.setFont(font(size, bold=bold))
        painter.setPen(colour(ink))
        for label in alike:
            words, half = laid_out(label.text, size, bold)
            painter.drawStaticText(QPointF(label.right - 2 * half.x(), label.middle - half.y()), words)


def round_steps(indexes: range, pitch: float, room: float, first: int = 0) -> range:
    """Indexes whose labels are round numbers, at least `room` apart. Index 0 has the label `first`."""
    steps = (base * 10**power for power in count() for base in (1, 2, 5))
    step = next(step for step in steps if step * pitch >= room)
    return range(indexes.start + -(indexes.start + first) % step, indexes.stop, step)
