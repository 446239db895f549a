"""Numbers short enough to draw, and which of them to put along an edge."""

from functools import lru_cache
from itertools import count

from PySide6.QtGui import QFontMetricsF

from laststone.engine.core.messages import format_number
from laststone.gui.appearance.theme import font
from laststone.gui.widgets.fitted_label import abridged


def brief(number: int) -> str:
    text = format_number(number)
    return text if number < 10**21 else abridged(text)


def last_digits(number: int) -> str:
    return f"…{number % 1000:03}" if number >= 1000 else str(number)


@lru_cache(maxsize=512)
def text_width(text: str, size: int, *, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold=bold)).horizontalAdvance(text)


def round_steps(indexes: range, pitch: float, room: float, first: int = 0) -> range:
    """Indexes whose labels are round numbers, at least `room` apart. Index 0 has the label `first`."""
    steps = (base * 10**power for power in count() for base in (1, 2, 5))
    step = next(step for step in steps if step * pitch >= room)
    return range(indexes.start + -(indexes.start + first) % step, indexes.stop, step)
