"""Proofs of periods.

With a largest take of w, each value depends on the w before it alone. So once a window of w values
occurs a second time, everything between the two repeats for ever.
"""

from array import array
from bisect import bisect_left
from collections.abc import Callable
from math import isqrt

from laststone.engine.core.period import Period
from laststone.engine.core.work import Progress

_STEP = 1 << 18


def prove_period(values: "array[int]", window: int, progress: Progress) -> Period | None:
    """The least period and preperiod, if the last window of the table has occurred before."""
    if len(values) <= window:
        return None
    period = distance_to_earlier_window(values, window, progress)
    if period is None:
        return None
    data, width = values.tobytes(), values.itemsize
    view = memoryview(data)

    def repeats_from(pile: int) -> bool:
        progress(1)
        return data.startswith(view[pile * width : (pile + window) * width], (pile + period) * width)

    return Period(bisect_left(range(len(values) - window - period), True, key=repeats_from), period)


def least_period(value_of: Callable[[int], object], known: Period) -> Period:
    """The least period and preperiod of values that are proved to repeat as `known` says."""
    start, whole = known.preperiod, known.period
    cycle = [value_of(pile) for pile in range(start, start + whole)]
    small = [step for step in range(1, isqrt(whole) + 1) if whole % step == 0]
    divisors = [*small, *(whole // step for step in reversed(small))]
    least = next(step for step in divisors if cycle[step:] == cycle[:-step])
    while start and value_of(start - 1) == value_of(start - 1 + least):
        start -= 1
    return Period(start, least)


def distance_to_earlier_window(values: "array[int]", window: int, progress: Progress) -> int | None:
    """How far back the table's last `window` values occurred before, or None if they never did."""
    # Searching forwards takes linear time and searching backwards may not, so the stretches are turned round.
    last_window = _backwards(values, 0, window, progress)
    step = max(_STEP, window)
    for nearest in range(1, len(values) - window + 1, step):
        stretch = _backwards(values, nearest, step + window - 1, progress)
        if (index := find_items(stretch, last_window, values.itemsize)) >= 0:
            return nearest + index
    return None


def _backwards(values: "array[int]", skipped: int, count: int, progress: Progress) -> bytes:
    """That many values, read from the end of the table after skipping some."""
    stop = len(values) - skipped
    start = max(stop - count, 0)
    parts = []
    for end in range(stop, start, -_STEP):
        progress(1)
        parts.append(values[max(end - _STEP, start) : end][::-1])
    return b"".join(parts)


def find_items(data: bytes, wanted: bytes, width: int, start: int = 0) -> int:
    """Like `bytes.find`, but counting and matching whole items of that width."""
    offset = data.find(wanted, start * width)
    while offset > 0 and offset % width:
        offset = data.find(wanted, offset + -offset % width)
    return offset // width
