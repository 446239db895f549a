"""Every winning move of a position, however many there are."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from random import Random

from laststone.engine.core.positions import Move
from laststone.engine.core.takes import Span

_MOST_SPANS_COUNTED = 10**6
_MOST_SPANS_TRIED = 2_000
_MOST_SPANS_PICKED = 200


class WinningMoves:
    """A lazy collection, sorted by pile and then by take. It has `count`, since `len` stops at 2^63."""

    def __init__(
        self,
        find_spans: Callable[[], Iterable[tuple[int, Span]]],
        find_count: Callable[[], int | None] | None = None,
        wins: Callable[[Move], bool] | None = None,
    ) -> None:
        """`find_count` and `wins` answer without a walk through the spans, which may be all but endless."""
        self._find_spans, self._find_count, self._wins = find_spans, find_count, wins

    @cached_property
    def count(self) -> int | None:
        """None where the number is not known."""
        if self._find_count:
            return self._find_count()
        spans = iter(self._find_spans())
        total = sum(last - first + 1 for _, (first, last) in islice(spans, _MOST_SPANS_COUNTED))
        return None if any(spans) else total

    def __iter__(self) -> Iterator[Move]:
        return (
            Move(pile, take) for pile, (first, last) in self._find_spans() for take in range(first, last + 1)
        )

    def __bool__(self) -> bool:
        return any(self._find_spans())

    def __contains__(self, move: object) -> bool:
        if isinstance(move, Move) and self._wins:
            return self._wins(move)
        return isinstance(move, Move) and any(
            pile == move.pile and first <= move.take <= last for pile, (first, last) in self._find_spans()
        )

    def largest(self) -> Iterator[Move]:
        """The largest of each of the first runs of takes: there may be more than can be looked through."""
        return (Move(pile, last) for pile, (_, last) in islice(self._find_spans(), _MOST_SPANS_TRIED))

    def pick(self, random: Random) -> Move:
        """Of very many, one of the first few runs."""
        pile, span = random.choice(list(islice(self._find_spans(), _MOST_SPANS_PICKED)))
        return Move(pile, random.randint(*span))

    def first_runs(self, most: int) -> tuple["WinningMoves", bool]:
        """Those that are found first, and whether they are all."""
        spans = list(islice(self._find_spans(), most))
        found = WinningMoves(lambda: spans)
        # Takes too large to be proved prime are counted as not known, and are not among the spans.
        return found, len(spans) < most and self.count == found.count

    def __repr__(self) -> str:
        return f"<WinningMoves count={self.count}>"
