"""The takes that fit in a table, laid out for working through it."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import merge
from itertools import chain, groupby, islice

from laststone.engine.core.work import Progress
from laststone.engine.takes.endless import Progression
from laststone.engine.takes.sets import Span, Takes

# A shorter span is quicker to treat as so many single takes.
_LEAST_WIDE_SPAN = 8
_LEAST_WIDE_SPAN_AMONG_MANY = 128
_MANY_SPANS = 8
_STEP = 8_192


@dataclass(frozen=True)
class Listing:
    """Each take is in `singles` or in one of the `wide` spans, which both rise, or in `strides`."""

    singles: Sequence[int]
    wide: Sequence[Span]
    strides: Sequence[range]

    @staticmethod
    def of(takes: Takes, largest_pile: int, progress: Progress) -> "Listing":
        spans = [(first, min(last, largest_pile)) for first, last in takes.spans if first <= largest_pile]
        least = _LEAST_WIDE_SPAN_AMONG_MANY if len(spans) > _MANY_SPANS else _LEAST_WIDE_SPAN
        wide = [(first, last) for first, last in spans if last - first >= least]
        narrow = chain.from_iterable(range(first, last + 1) for first, last in spans if last - first < least)
        members = [part.members(largest_pile) for part in takes.endless if not isinstance(part, Progression)]
        rising = _outside(wide, (take for take, _ in groupby(merge(narrow, *members))), progress)
        return Listing(array("q", rising), wide, [part.members(largest_pile) for part in takes.progressions])

    @property
    def count(self) -> int:
        return (
            len(self.singles)
            + sum(map(len, self.strides))
            + sum(last - first + 1 for first, last in self.wide)
        )

    @property
    def smallest(self) -> int:
        return min([*self.singles[:1], *(first for first, _ in self.wide[:1])], default=1)

    @property
    def largest(self) -> int:
        return max([*self.singles[-1:], *(last for _, last in self.wide[-1:])], default=0)

    def empty_table(self, size: int) -> "array[int]":
        """Zeros, each with room for any nim value: none is above the number of takes."""
        return array("B" if self.count < 2**8 else "H" if self.count < 2**16 else "I", [0]) * size


def _outside(spans: Sequence[Span], rising: Iterator[int], progress: Progress) -> Iterator[int]:
    ahead = list(reversed(spans))
    while some := list(islice(rising, _STEP)):
        progress(0)
        for take in some:
            while ahead and ahead[-1][1] < take:
                ahead.pop()
            if not ahead or take < ahead[-1][0]:
                yield take
