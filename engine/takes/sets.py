"""A set of takes, held in one form however it was typed, and never listed in full."""

import heapq
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, groupby, islice
from math import lcm

from laststone.engine.core.limits import MAX_LISTED_TAKES
from laststone.engine.takes.endless import AnyNumber, Endless, Powers, Primes, Progression, Squares
from laststone.engine.takes.primes import PROOF_LIMIT

Span = tuple[int, int]
"""The first and the last of a run of consecutive numbers."""

# Progressions can hold every number between them, so a search for one that they miss must stop.
LONGEST_SCAN = 1_000


@dataclass(frozen=True)
class Takes:
    """Build one with `Takes.of`, which merges the spans and drops what an endless set already holds."""

    spans: tuple[Span, ...]
    endless: tuple[Endless, ...] = ()

    @staticmethod
    def of(spans: Iterable[Span], endless: Iterable[Endless] = ()) -> "Takes":
        sets = sorted(set(endless), key=str)
        if AnyNumber() in sets:
            return ANY
        sets = [part for part in sets if not any(_absorbs(other, part) for other in sets)]
        takes = Takes(_beside(sets, _merged(spans)) if sets else _merged(spans), tuple(sets))
        return ANY if takes._holds_everything() else takes

    @property
    def progressions(self) -> list[Progression]:
        return [part for part in self.endless if isinstance(part, Progression)]

    @property
    def has_period(self) -> bool:
        """Whether the outcomes must repeat in the end, as they do if only progressions are endless."""
        return len(self.progressions) == len(self.endless)

    def _holds_everything(self) -> bool:
        if not (parts := self.progressions):
            return False
        start = max(part.first for part in parts)
        stop = start + lcm(*(part.step for part in parts))
        return (
            stop <= LONGEST_SCAN
            and all(take in self for take in range(1, start))
            and all(any(take in part for part in parts) for take in range(start, stop))
        )

    def __contains__(self, take: int) -> bool:
        span = self._span_from_at_most(take)
        return (span is not None and take <= span[1]) or any(take in part for part in self.endless)

    def __iter__(self) -> Iterator[int]:
        listed = chain.from_iterable(range(first, last + 1) for first, last in self.spans)
        return (take for take, _ in groupby(heapq.merge(listed, *self.endless)))

    def __str__(self) -> str:
        """The form that the parser reads back."""
        # Pairs are spelt out, unless that could pass the limit on listed takes.
        widest_list = 1 if 2 * len(self.spans) + len(self.endless) <= MAX_LISTED_TAKES else 0
        listed = (
            f"{first}..{last}" if last - first > widest_list else ",".join(map(str, range(first, last + 1)))
            for first, last in self.spans
        )
        return ",".join([*listed, *map(str, self.endless)])

    @cached_property
    def smallest(self) -> int:
        return next(iter(self))

    @property
    def largest(self) -> int | None:
        """None for an endless set."""
        return None if self.endless else self.spans[-1][1]

    def first(self, how_many: int) -> list[int]:
        return list(islice(self, how_many))

    def at_most(self, limit: int) -> int | None:
        """The largest take that is known to fit in a pile of this size."""
        span = self._span_from_at_most(limit)
        candidates = [span and min(span[1], limit), *(part.at_most(limit) for part in self.endless)]
        return max(filter(None, candidates), default=None)

    def above(self, take: int) -> int | None:
        """The next larger take, if there is one."""
        listed = (max(first, take + 1) for first, last in self.spans if last > take)
        return min(
            [*islice(listed, 1), *filter(None, (part.above(take) for part in self.endless))], default=None
        )

    def spans_up_to(self, limit: int) -> tuple[Span, ...]:
        """The takes that fit in a pile. This lists an endless set, so the pile must be of table size."""
        if self == ANY:
            return ((1, limit),) if limit else ()
        listed = ((first, min(last, limit)) for first, last in self.spans if first <= limit)
        members = ((take, take) for part in self.endless for take in part.members(limit))
        return _merged(chain(listed, members))

    def _span_from_at_most(self, take: int) -> Span | None:
        index = bisect_right(self.spans, take, key=lambda span: span[0])
        return self.spans[index - 1] if index else None


ANY = Takes((), (AnyNumber(),))


def _merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    merged: list[Span] = []
    for first, last in sorted(spans):
        if merged and first <= merged[-1][1] + 1:
            merged[-1] = (merged[-1][0], max(last, merged[-1][1]))
        else:
            merged.append((first, last))
    return tuple(merged)


def _absorbs(whole: Endless, part: Endless) -> bool:
    """Powers of 2 and squares both hold every power of 4, and the even numbers every multiple of 4."""
    match whole, part:
        case Progression(step=stride), Progression(first, step):
            return whole != part and first in whole and step % stride == 0
        case Powers(first=1) | Squares(), Powers(base, first=1):
            return whole != part and base in whole
    return False


def _beside(sets: list[Endless], spans: Iterable[Span]) -> tuple[Span, ...]:
    """The fewest and shortest spans that, with the endless sets, make up the same takes."""

    def not_held(take: int) -> bool:
        # Beyond the proofs of primality, a take simply stays listed.
        return not any(take in part for part in sets if take < PROOF_LIMIT or part != Primes())

    kept: list[Span] = []
    for first, last in spans:
        needed = range(first, last + 1)
        start = next(filter(not_held, needed[:LONGEST_SCAN]), first if needed[LONGEST_SCAN:] else None)
        if start:
            gap = range(kept[-1][1] + 1 if kept else start, start)
            if kept and not gap[LONGEST_SCAN:] and not any(map(not_held, gap)):
                start = kept.pop()[0]
            kept.append((start, next(filter(not_held, needed[::-1][:LONGEST_SCAN]), last)))
    return tuple(kept)
