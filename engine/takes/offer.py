"""The takes that one pile allows just now."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, islice, takewhile
from random import Random
from typing import NamedTuple

from laststone.engine.takes.sets import ANY, Span, Takes

# Of an endless set, a random take is one of this many of the smallest.
_SAMPLED_TAKES = 200


class Offer(NamedTuple):
    """Those of `takes` that are no larger than `most`. A pile that allows no move has a `most` of 0."""

    takes: Takes
    most: int
    barred: int = 0
    """One of them that is not allowed this time."""

    def holds(self, take: int) -> bool:
        """Whether the take is on offer. Raises `NotKnownError` if it is too large to be proved prime."""
        return take <= self.most and take != self.barred and take in self.takes

    def above(self, take: int) -> int | None:
        """The next larger take on offer, if there is one."""
        larger = self.takes.above(take)
        if larger == self.barred:
            return self.above(self.barred)
        return larger if larger and larger <= self.most else None

    def at_most(self, limit: int) -> int | None:
        """The largest take on offer that is no larger than the limit, if there is one."""
        take = self.takes.at_most(min(limit, self.most))
        return self.at_most(self.barred - 1) if take == self.barred else take

    @property
    def largest(self) -> int | None:
        return self.at_most(self.most)

    def rising(self) -> Iterator[int]:
        return filter(self.barred.__ne__, takewhile(self.most.__ge__, self.takes))

    def falling(self) -> Iterator[int]:
        limit = self.most
        while take := self.at_most(limit):
            yield take
            limit = take - 1

    @property
    def spans(self) -> list[Span]:
        """The takes as runs of consecutive numbers. It lists an endless set, so `most` must be small."""
        parts = (
            part
            for first, last in self.takes.spans_up_to(self.most)
            for part in ((first, min(last, self.barred - 1)), (max(first, self.barred + 1), last))
        )
        return [(first, last) for first, last in parts if first <= last]

    def pick(self, random: Random) -> int:
        if self.takes.endless and self.takes != ANY:
            return random.choice(list(islice(self.rising(), _SAMPLED_TAKES)))
        # Exact integers: weights as floats would lose the small spans beside one of 10^18.
        spans = self.spans
        ends = list(accumulate(last - first + 1 for first, last in spans))
        index = random.randrange(ends[-1])
        span = bisect_right(ends, index)
        return spans[span][1] + 1 - (ends[span] - index)
