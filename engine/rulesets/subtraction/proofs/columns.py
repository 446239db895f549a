"""The values that a certificate describes, at one value of t."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from laststone.engine.core.period import Period
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.rulesets.subtraction.proofs.certificate import Break, Certificate, Number, Table
from laststone.engine.takes.sets import Span


def evaluate(number: Number, t: int) -> int:
    value = 0
    for coefficient in number:
        value = value * t + coefficient
    return value


class Drift(NamedTuple):
    """A break that comes `times` times, `step` apart."""

    first: int
    step: int
    times: int
    value: int


class Columns:
    """With `misere` the outcomes move up by the smallest take, which gives those of a misère pile."""

    def __init__(self, certificate: Certificate, t: int = 0, *, misere: bool = False) -> None:
        self.q, self._below_zero = certificate.columns, -1 if certificate.nim else 1
        self.has_nim_values = certificate.nim
        self.spans = [(evaluate(low, t), evaluate(high, t)) for low, high in certificate.spans]
        self.rows: list[list[Drift]] = []
        """A row for each part. That of a plain break holds it alone."""
        shift = self.spans[0][0] if misere and self.spans else 0
        recent: list[tuple[int, int]] = []
        self.start = self.end = 0
        for index, part in enumerate(certificate.parts):
            if isinstance(part, Break):
                recent.append((evaluate(part.pile, t) + shift, part.value))
                self.rows.append([Drift(recent[-1][0], 1, 1, part.value)])
            else:
                length, skipped = part.length, evaluate(part.skipped, t)
                steps = [recent[j][0] - recent[j - length][0] for j in range(-length, 0)]
                last = zip(recent[-length:], steps, strict=True)
                self.rows.append([Drift(pile + step, step, skipped, value) for (pile, value), step in last])
                moving = zip(recent[-length * part.rows :], steps * part.rows, strict=True)
                recent = [(pile + skipped * step, value) for (pile, value), step in moving]
            self.end = recent[-1][0]
            if index == certificate.twin:
                self.start = self.end
        self.drifts = any(row[0].times > 1 for row in self.rows)
        self._breaks_repeat = certificate.twin is not None
        if not self._breaks_repeat:
            self.start, self.end = self.end, self.end + self.q
        self.period = self.end - self.start
        """The piles after `start` repeat at this distance, which need not be the least."""
        self._firsts = [row[0].first for row in self.rows]
        self._by_column: dict[int, tuple[list[int], list[list[Drift]]]] = {}
        for row in self.rows:
            for column, group in groupby(sorted(row, key=self._column), self._column):
                firsts, groups = self._by_column.setdefault(column, ([], []))
                groups.append(list(group))
                firsts.append(groups[-1][0].first)

    @staticmethod
    def of_table(spans: tuple[Span, ...], table: Table, *, misere: bool) -> "Columns":
        losing, period = table
        text = "0" + losing + losing[-period:] * 2
        piles = [pile for pile, (before, here) in enumerate(pairwise(text)) if before != here]
        twin = bisect_left(piles, len(losing))
        parts = tuple(
            Break((pile,), int(text[pile + 1] == "0")) for pile in piles if pile <= piles[twin] + period
        )
        takes = tuple(((low,), (high,)) for low, high in spans)
        return Columns(Certificate(takes, False, 1, parts, twin), misere=misere)

    def _column(self, drift: Drift) -> int:
        return drift.first % self.q

    def value(self, pile: int) -> int:
        if self._breaks_repeat and pile > self.end:
            pile = self.end - (self.end - pile) % self.period
        firsts, groups = self._by_column.get(pile % self.q, ((), ()))
        index = bisect_right(firsts, pile)
        if not index:
            return self._below_zero
        group = groups[index - 1]
        if len(group) == 1:
            return group[0].value
        return max(
            (first + min((pile - first) // step, times - 1) * step, value)
            for first, step, times, value in group
            if first <= pile
        )[1]

    def breaks(self, start: int, stop: int) -> Iterator[tuple[int, int]]:
        """The pile and value of each break in range(start, stop)."""
        yield from self._listed_breaks(start, stop)
        if self._breaks_repeat:
            laps = max((start - self.start - 1) // self.period, 1)
            for shift in range(laps * self.period, stop - self.start, self.period):
                for pile, value in self._listed_breaks(max(start - shift, self.start + 1), stop - shift):
                    yield pile + shift, value

    def _listed_breaks(self, start: int, stop: int) -> Iterator[tuple[int, int]]:
        for index in range(max(bisect_right(self._firsts, start) - 1, 0), len(self.rows)):
            row = self.rows[index]
            for turn in range(max((start - row[-1].first) // row[-1].step, 0), row[0].times):
                for first, step, _, value in row:
                    if (pile := first + turn * step) >= stop:
                        return
                    if pile >= start:
                        yield pile, value

    def losing(self, start: int, stop: int) -> Iterator[int]:
        q = self.q
        if stop - start <= q:
            yield from (pile for pile in range(start, stop) if self.value(pile) == 0)
            return
        lost = {pile % q for pile in range(start - q, start) if self.value(pile) == 0}
        breaks = self.breaks(start, stop)
        while start < stop:
            end, value = next(breaks, (stop, 1))
            if lost:
                yield from (pile for pile in range(start, end) if pile % q in lost)
            (lost.discard if value else lost.add)(end % q)
            start = end

    def pieces_reached(self, pile: int) -> Iterator[range]:
        """What the moves from a pile leave, downwards, in runs whose values repeat every q."""
        for low, high in self.spans:
            start, stop = max(pile - high, 0), pile - low + 1
            inner = (each for each, _ in self.breaks(start + 1, stop)) if start + 1 < stop else ()
            yield from (range(end - 1, first - 1, -1) for end, first in pairwise([start, *inner, stop][::-1]))

    def takes_leaving(self, pile: int, value: int) -> Iterator[Span]:
        for left in self.pieces_reached(pile):
            if not any(self.value(each) == value for each in left[: self.q]):
                continue
            if self.q == 1:
                yield pile - left[0], pile - left[-1]
            else:
                yield from ((pile - each, pile - each) for each in left if self.value(each) == value)

    def least_period(self, progress: Progress = no_progress) -> Period:
        period = self.period
        # A lap of the least period holds a part, or lies in a jump, where drift leaves room for few laps.
        for divisor in range(2, max(self.q, 4 * sum(map(len, self.rows))) + 1):
            while period % divisor == 0 and self._repeats(self.start, period // divisor):
                progress(1)
                period //= divisor
        low, high = 0, self.start
        while low < high:
            progress(1)
            middle = (low + high) // 2 if low else 0
            low, high = (low, middle) if self._repeats(middle, period) else (middle + 1, high)
        return Period(low, period)

    def _repeats(self, start: int, distance: int) -> bool:
        """Whether the piles from `start` on repeat. A window, after the misère shift, settles it."""
        head = start + self.q
        # With no takes to give a window, the preperiod and a whole lap settle it.
        stop = head + (self.spans[0][0] + self.spans[-1][1] if self.spans else self.end + self.period)
        later = self.breaks(head + distance, stop + distance)
        return (
            all(next(later, None) == (pile + distance, value) for pile, value in self.breaks(head, stop))
            and next(later, None) is None
            and all(self.value(pile) == self.value(pile + distance) for pile in range(start, head))
        )
