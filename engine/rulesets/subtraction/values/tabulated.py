"""Values that were worked out pile by pile, and that go on for ever where a period was proved."""

import re
from array import array
from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import takewhile

from laststone.engine.core.period import Period
from laststone.engine.core.work import Progress, part_of
from laststone.engine.rulesets.subtraction.values.listing import Listing
from laststone.engine.rulesets.subtraction.values.sieve import sieve_cost, sieve_nim_values, sieve_outcomes
from laststone.engine.rulesets.subtraction.values.sliding import slide_nim_values, sliding_cost
from laststone.engine.rulesets.subtraction.values.strides import (
    count_united,
    parts_leaving,
    period_is_proved,
    united,
)
from laststone.engine.solving.periods import find_items, prove_period
from laststone.engine.solving.pile_values import PileValues
from laststone.engine.takes.sets import Span, Takes

_STRETCH = 1 << 16
# Trying more takes than this one by one would make the window stutter at each move.
_MANY_SINGLES = 10_000
_ZERO_OR_ONE = b"\0" + b"\1" * 255


class TabulatedValues(PileValues):
    """Once a period is proved, only the piles up to the end of its first round are kept."""

    def __init__(self, takes: Takes, size: int, *, nim: bool, progress: Progress) -> None:
        """Work out the piles below the size, and look for a period among them."""
        self.takes, self.has_nim_values = takes, nim
        self._listing = Listing.of(takes, size - 1, progress)
        self._values = _work_out(self._listing, size, nim, progress)
        finishing = part_of(progress, 1, 0)
        if takes.has_period and (takes.largest or 0) < size:
            outcomes = _outcomes(self._values, finishing) if nim else self._values
            self.outcome_period = _period_of(outcomes, takes, finishing)
            if nim and self.outcome_period:
                self.nim_period = _period_of(self._values, takes, finishing)
        self._period = self.nim_period if nim else self.outcome_period
        if self._period:
            self._values = self._values[: self._period.preperiod + self._period.period]
        else:
            self.reach = size - 1

    @property
    def bytes_held(self) -> int:
        return len(self._values) * self._values.itemsize + 8 * len(self._listing.singles)

    def value(self, pile: int) -> int:
        return self._values[pile if pile < len(self._values) else self._proved_period().fold(pile)]

    def _proved_period(self) -> Period:
        if self._period is None:
            raise IndexError("the pile is beyond the table's reach")
        return self._period

    def segment(self, start: int, stop: int) -> "array[int]":
        values = self._values
        if stop <= len(values) or stop <= start:
            return values[start:stop] if start < stop else values[:0]
        period = self._proved_period()
        first = period.fold(start)
        head = values[first : first + stop - start]
        cycles, rest = divmod(stop - start - len(head), period.period)
        if cycles:
            head += values[period.preperiod :] * cycles
        head += values[period.preperiod : period.preperiod + rest]
        return head

    def losing(self, start: int, stop: int) -> Iterator[int]:
        for base in range(start, stop, _STRETCH):
            stretch = self.segment(base, min(base + _STRETCH, stop))
            data, zero = stretch.tobytes(), bytes(stretch.itemsize)
            index = -1
            while (index := find_items(data, zero, len(zero), index + 1)) >= 0:
                yield base + index

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        if value > self._listing.count:
            return []
        if self._listing.strides:
            return united(parts_leaving(self, self._period, pile, value))
        singles = ((take, take) for take in self._single_takes_leaving(pile, value))
        return merge(singles, self._wide_takes_leaving(pile, value)) if self._listing.wide else singles

    def count_leaving(self, pile: int, value: int) -> int | None:
        if self._listing.strides:
            return count_united(parts_leaving(self, self._period, pile, value))
        return super().count_leaving(pile, value)

    def _single_takes_leaving(self, pile: int, value: int) -> Iterable[int]:
        singles, is_stored = self._listing.singles, pile < len(self._values)
        if is_stored and len(singles) >= _MANY_SINGLES:
            from laststone.engine.rulesets.subtraction.values.scatter import takes_to_value

            return takes_to_value(singles, self._values, pile, value)
        value_of = self._values.__getitem__ if is_stored else self.value
        return (take for take in takewhile(pile.__ge__, singles) if value_of(pile - take) == value)

    def _wide_takes_leaving(self, pile: int, value: int) -> Iterator[Span]:
        width = self._values.itemsize
        if value >= 256**width:
            return
        item = array(self._values.typecode, [value]).tobytes()
        run = re.compile(b"(?:%s)*" % re.escape(item))
        for first, last in self._listing.wide:
            for least in range(first, min(last, pile) + 1, _STRETCH):
                most = min(least + _STRETCH - 1, last, pile)
                by_take = self.segment(pile - most, pile - least + 1)[::-1].tobytes()
                end = 0
                while (index := find_items(by_take, item, width, end)) >= 0:
                    end = next(run.finditer(by_take, index * width)).end() // width
                    yield least + index, least + end - 1


def _period_of(values: "array[int]", takes: Takes, progress: Progress) -> Period | None:
    if takes.largest is not None:
        return prove_period(values, takes.largest, progress)
    seen = prove_period(values, len(values) // 2 + 1, progress)
    return seen if seen and period_is_proved(takes, seen, len(values)) else None


def table_cost(listing: Listing, size: int, *, nim: bool) -> int:
    """About how many nanoseconds a table takes, by the quicker method."""
    cost = sieve_cost(listing, size, nim=nim)
    return min(cost, sliding_cost(listing, size)) if nim and not listing.strides else cost


def _work_out(listing: Listing, size: int, nim: bool, progress: Progress) -> "array[int]":
    if not nim:
        return sieve_outcomes(listing, size, progress)
    if not listing.strides and sliding_cost(listing, size) < sieve_cost(listing, size, nim=True):
        return slide_nim_values(listing, size, progress)
    return sieve_nim_values(listing, size, progress)


def _outcomes(nim_values: "array[int]", progress: Progress) -> "array[int]":
    outcomes = array("B")
    for start in range(0, len(nim_values), _STRETCH):
        progress(1)
        stretch = nim_values[start : start + _STRETCH]
        outcomes.frombytes(
            stretch.tobytes().translate(_ZERO_OR_ONE) if stretch.itemsize == 1 else bytes(map(bool, stretch))
        )
    return outcomes
