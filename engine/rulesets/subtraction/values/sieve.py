"""Tables by a forward sieve.

The first pile that is not struck out is losing, and strikes out every pile one take above it. The same
sieve over the piles that are left finds those of nim value 1, then of 2, and so on.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator

from laststone.engine.core.work import Progress
from laststone.engine.rulesets.subtraction.values.listing import Listing

# Rough costs in nanoseconds. They choose a method and the length of a step, never an answer.
_PER_PILE = 150
_PER_TAKE = 35
_PER_SPAN = 400
_PER_NUMPY_CALL = 500
_PER_NUMPY_TAKE = 2
_NUMPY_IMPORT = 100_000_000
_STEP = 3_000_000
_PILES_COPIED_A_NANOSECOND = 6


def sieve_cost(listing: Listing, size: int, *, nim: bool) -> int:
    """About how many nanoseconds the table takes."""
    cost = _strikes(size, nim) * _strike_cost(listing, _wants_numpy(listing, size, nim))
    most = listing.count if listing.strides else listing.largest // listing.smallest
    passes = min(listing.count, most) + 1 if nim else 1
    return cost + passes * (size // _PILES_COPIED_A_NANOSECOND + 10 * _PER_PILE)


def _strikes(size: int, nim: bool) -> int:
    """At most about half of all piles are losing."""
    return size if nim else size // 2


def _strike_cost(listing: Listing, with_numpy: bool) -> int:
    singles, spans = len(listing.singles), len(listing.wide) + len(listing.strides)
    if with_numpy:
        return _numpy_strike_cost(singles, spans)
    return _PER_PILE + singles * _PER_TAKE + spans * _PER_SPAN


def _numpy_strike_cost(singles: int, spans: int) -> int:
    return _PER_PILE + _PER_NUMPY_CALL + singles * _PER_NUMPY_TAKE + spans * _PER_SPAN


def _wants_numpy(listing: Listing, size: int, nim: bool) -> bool:
    saving = _strike_cost(listing, with_numpy=False) - _strike_cost(listing, with_numpy=True)
    return saving * _strikes(size, nim) > _NUMPY_IMPORT


def sieve_outcomes(listing: Listing, size: int, progress: Progress) -> "array[int]":
    """0 for each losing pile below the size, and 1 for each winning one."""
    sieve = _Sieve(listing, array("B", [1]) * size, _wants_numpy(listing, size, nim=False))
    for pile, _ in sieve.assign(0):
        progress(pile / size)
    return sieve.values


def sieve_nim_values(listing: Listing, size: int, progress: Progress) -> "array[int]":
    sieve = _Sieve(listing, listing.empty_table(size), _wants_numpy(listing, size, nim=True))
    value = done = 0
    while done < size:
        for _, found in sieve.assign(value):
            done += found
            progress(done / size)
        value += 1
    return sieve.values


class _Sieve:
    def __init__(self, listing: Listing, values: "array[int]", with_numpy: bool) -> None:
        self.values = values
        self._listing = listing
        self._unassigned = bytearray([1]) * len(values)
        # The room at the end lets a strike land past the table without a check.
        self._candidates = bytearray(len(values) + listing.largest)
        self._piles_a_step = _STEP // _strike_cost(listing, with_numpy) + 1
        self._struck: set[tuple[int, int]] = set()
        self._scatter = None
        if with_numpy:
            from laststone.engine.rulesets.subtraction.values.scatter import Scatter

            self._scatter = Scatter(listing.singles, self._candidates, len(values))

    def assign(self, value: int) -> Iterator[tuple[int, int]]:
        """Give the value to its piles. After each step, yield the pile reached and how many were found."""
        size = len(self.values)
        self._candidates[:size] = self._unassigned
        if self._scatter:
            self._scatter.restart()
        self._struck.clear()
        struck_up_to = [0] * len(self._listing.wide)
        pile = self._candidates.find(1)
        while pile >= 0:
            pile, found = self._step(pile, value, struck_up_to)
            yield (pile if pile >= 0 else size), found

    def _step(self, pile: int, value: int, struck_up_to: list[int]) -> tuple[int, int]:
        values, unassigned, candidates = self.values, self._unassigned, self._candidates
        find, size, wide, count = candidates.find, len(values), self._listing.wide, self._piles_a_step
        strides = self._listing.strides
        if self._scatter:
            view, by_remainder = self._scatter.view, self._scatter.takes_from(pile)
            wheel = len(by_remainder)
            count = _STEP // _numpy_strike_cost(max(map(len, by_remainder)), len(wide)) + 1
            singles = None
        else:
            singles = list(self._listing.singles[: bisect_left(self._listing.singles, size - pile)])
        for found in range(1, count + 1):
            values[pile] = value
            unassigned[pile] = 0
            if singles is None:
                view[pile:][by_remainder[pile % wheel]] = False
            else:
                for take in singles:
                    candidates[pile + take] = 0
            if wide:
                self._strike_spans(pile, struck_up_to)
            if strides:
                self._strike_strides(pile)
            pile = find(1, pile + 1, size)
            if pile < 0:
                return pile, found
        return pile, count

    def _strike_spans(self, pile: int, struck_up_to: list[int]) -> None:
        # Each span carries on from where it last stopped, so it strikes no pile twice.
        for index, (first, last) in enumerate(self._listing.wide):
            start, stop = max(pile + first, struck_up_to[index]), pile + last + 1
            self._candidates[start:stop] = bytes(stop - start)
            struck_up_to[index] = stop

    def _strike_strides(self, pile: int) -> None:
        # A later pile with the same remainder would strike nothing new.
        for index, stride in enumerate(self._listing.strides):
            if stride and (key := (index, pile % stride.step)) not in self._struck:
                self._struck.add(key)
                hit = range(pile + stride.start, len(self.values), min(stride.step, len(self.values)))
                if hit:
                    self._candidates[hit.start : hit.stop : hit.step] = bytes(len(hit))
