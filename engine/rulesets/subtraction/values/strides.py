"""Takes in even steps, which may be far too many to list."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from itertools import groupby
from math import lcm

from laststone.engine.core.period import Period
from laststone.engine.solving.pile_values import PileValues
from laststone.engine.takes.sets import Span, Takes

MOST_COUNTED = 100_000


def united(parts: Sequence[Iterable[int]]) -> Iterator[Span]:
    """Each take of the rising parts, once and in order."""
    return ((take, take) for take, _ in groupby(merge(*parts)))


def count_united(parts: Sequence[Iterable[int]]) -> int | None:
    """How many different takes the parts hold. None where long ranges might overlap."""
    long = [part for part in parts if isinstance(part, range) and part[MOST_COUNTED:]]
    if len({part.step for part in long}) > 1 or len({part.start % part.step for part in long}) < len(long):
        return None
    others = united([part for part in parts if part not in long])
    return sum((part[-1] - part.start) // part.step + 1 for part in long) + sum(
        not any(take in part for part in long) for take, _ in others
    )


def parts_leaving(values: PileValues, period: Period | None, pile: int, value: int) -> list[Iterable[int]]:
    """The takes that leave a pile of that value, as rising parts."""

    def leaving(takes: Iterable[int]) -> Iterable[int]:
        return (take for take in takes if values.value(pile - take) == value)

    takes = values.takes
    parts = [leaving(range(first, min(last, pile) + 1)) for first, last in takes.spans]
    if period is None:
        return parts + [leaving(part.members(pile)) for part in takes.endless]
    last = pile - period.preperiod
    for part in takes.progressions:
        cycle = lcm(part.step, period.period)
        starts = leaving(part.members(min(last, part.first + cycle - 1)))
        parts += [range(start, last + 1, cycle) for start in starts]
        parts.append(leaving(range(part.above(last), pile + 1, part.step)))
    return parts


def period_is_proved(takes: Takes, seen: Period, size: int) -> bool:
    """Whether a repetition that lasts to the end of a table is proved to last for ever.

    Let the cycle be a multiple of the period and of each step. From one cycle further on, a progression
    reaches one more cycle of piles; if it reached a whole cycle of the repetition before, no value is new.
    """
    cycle = lcm(seen.period, *(part.step for part in takes.progressions))
    window = max([*(last for _, last in takes.spans), *(part.first for part in takes.progressions)])
    return seen.preperiod + window + 2 * cycle <= size
