"""The nim values of rows: a table, and where one can be proved, its period."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import chain, count
from operator import or_

import numpy as np
from numpy.typing import NDArray

from laststone.engine.core.period import Period
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.parsing.k_values import size_of
from laststone.engine.solving.periods import least_period
from laststone.engine.takes.sets import Span, Takes

_Values = NDArray[np.uint16]
_BLOCK = 64
_ROWS_A_STEP = 128


@dataclass(frozen=True, eq=False)
class RowValues:
    """The nim value of each length of row in `table`, and of every longer one if there is a `period`."""

    takes: Takes
    table: _Values
    period: Period | None

    def reaches(self, length: int) -> bool:
        return self.period is not None or length < max(len(self.table), self.takes.smallest)

    def of_row(self, length: int) -> int:
        return int(self.table[self._folded(length)]) if length >= self.takes.smallest else 0

    def of_ring(self, length: int) -> int:
        """Wherever it is opened, a ring becomes a row."""
        reached: set[int] = set()
        for first, last in self.takes.spans_up_to(length):
            reached.update(self._stretch(length - last, last - first + 1).tolist())
        return next(value for value in count() if value not in reached)

    def of(self, length: int, *, ring: bool) -> int:
        return self.of_ring(length) if ring else self.of_row(length)

    def least_period(self, *, ring: bool, nim: bool) -> Period | None:
        """The least period of one row's or ring's outcomes, or with `nim` of its nim values."""
        if self.period is None:
            return None
        # A ring's value depends on the rows that its takes leave, so it may settle later.
        known = Period(self.period.preperiod + ring * self.takes.spans[-1][1], self.period.period)
        value_of = self.of_ring if ring else self.of_row
        return least_period(value_of if nim else lambda length: value_of(length) == 0, known)

    def splits(self, rest: int, value: int) -> Iterator[int]:
        """Each `left`, rising, for which rows of `left` and `rest - left` have this value together."""
        head, middle, tail = self._splits(rest, value)
        rounds = zip(*middle, strict=False)
        done = min(map(size_of, middle), default=0)
        return chain(head, chain.from_iterable(rounds), (each[done] for each in middle if each[done:]), tail)

    def count_splits(self, rest: int, value: int) -> int:
        head, middle, tail = self._splits(rest, value)
        return len(head) + sum(map(size_of, middle)) + len(tail)

    def _splits(self, rest: int, value: int) -> tuple[list[int], list[range], list[int]]:
        """The splits with a short left row, with two long rows (which repeat), and with a short right row."""

        def among(first: int, how_many: int) -> list[int]:
            sums = self._stretch(first, how_many) ^ self._stretch(rest - first - how_many + 1, how_many)[::-1]
            return [first + index for index in np.flatnonzero(sums == value).tolist()]

        if self.period is None or rest < len(self.table):
            return among(0, rest + 1), [], []
        start, step = self.period.preperiod, self.period.period
        head = among(0, start)
        middle = [range(left, rest - start + 1, step) for left in among(start, step)]
        return head, middle, [rest - left for left in reversed(head)]

    def _stretch(self, first: int, how_many: int) -> _Values:
        start = first if first + how_many <= len(self.table) else self._folded(first)
        return self.table[start : start + how_many]

    def _folded(self, length: int) -> int:
        return self.period.fold(length) if self.period else length


@lru_cache(maxsize=16)
def first_values(takes: Takes) -> RowValues:
    """A table so short that nobody waits for it. It is enough to prove the periods of the named games."""
    return tabulate(takes, 255)


def tabulate(takes: Takes, last: int, progress: Progress = no_progress) -> RowValues:
    """The values of rows up to `last`, or fewer once their period is proved."""
    table, reached = np.zeros(last + 1, np.uint16), _Reached(takes.spans_up_to(last))
    for length in range(last + 1):
        table[length] = reached.least_missing(length)
        half = length // 2 + 1
        reached.add(table[:half] ^ table[length::-1][:half])
        if length % _ROWS_A_STEP == 0:
            progress((length / max(last, 1)) ** 2)
        is_round = length > _ROWS_A_STEP and length & (length + 1) == 0
        if (is_round or length == last) and (
            period := _proved_period(table[: length + 1], takes.spans[-1][1])
        ):
            return RowValues(takes, table[: length + 1], period)
    return RowValues(takes, table, None)


class _Reached:
    """For each number of pieces left, the values of all ways to split them, as the bits of an integer."""

    def __init__(self, spans: tuple[Span, ...]) -> None:
        self._wide = [(first, last) for first, last in spans if last - first > 2 * _BLOCK]
        self._takes = [
            take for span in spans if span not in self._wide for take in range(span[0], span[1] + 1)
        ]
        self._bits: list[int] = []
        self._blocks: list[int] = []

    def add(self, values: _Values) -> None:
        is_there = np.packbits(np.bincount(values) > 0, bitorder="little")
        self._bits.append(int.from_bytes(is_there.tobytes(), "little"))
        if len(self._bits) % _BLOCK == 0:
            self._blocks.append(reduce(or_, self._bits[-_BLOCK:]))

    def least_missing(self, length: int) -> int:
        parts = [self._bits[length - take] for take in self._takes if take <= length]
        for first, last in self._wide:
            parts += self._between(max(length - last, 0), max(length - first + 1, 0))
        bits = reduce(or_, parts, 0)
        return (~bits & (bits + 1)).bit_length() - 1

    def _between(self, start: int, stop: int) -> list[int]:
        """By whole blocks where it can, so that a wide range of takes costs little more than a narrow one."""
        first, last = -(-start // _BLOCK), stop // _BLOCK
        if first >= last:
            return self._bits[start:stop]
        return (
            self._bits[start : first * _BLOCK] + self._blocks[first:last] + self._bits[last * _BLOCK : stop]
        )


def _proved_period(table: _Values, largest_take: int) -> Period | None:
    """Guy and Smith, 1956: a period p that holds from n ≥ 1 to 2n + 2p + the largest take never ends."""
    room, data = len(table) - 1 - largest_take, table.tobytes()
    view, width = memoryview(data), table.itemsize
    for period in range(1, room // 2):
        latest_start = room // 2 - period
        if data.startswith(view[(latest_start + period) * width :], latest_start * width):
            return least_period(table.item, Period(latest_start, period))
    return None
