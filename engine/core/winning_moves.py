"""Every winning move of a position, however many there are."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from random import Random

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.positions import Move
from laststone.engine.takes.sets import Span

_MOST_SPANS_COUNTED = 10**6
_MOST_SPANS_TRIED = 2_000
_MOST_SPANS_PICKED = 200

Found = tuple[int, Span] | Move
"""A pile with a run of takes, or one move, which may say more than its pile and take."""


class WinningMoves:
    """A lazy collection, sorted by pile and then by take. It has `count`, since `len` stops at 2^63."""

    def __init__(
        self,
        find_spans: Callable[[], Iterable[Found]],
        find_count: Callable[[], int | None] | None = None,
        wins: Callable[[Move], bool] | None = None,
        plainest: Move | None = None,
    ) -> None:
        """`find_count` and `wins` answer without a walk through the spans, which may be all but endless.

        `plainest` shows the game's idea better than the others, so it is the one to `pick`.
        """
        self._find_spans, self._find_count, self._wins = find_spans, find_count, wins
        self._plainest = plainest

    @property
    def count(self) -> int:
        """Raises `NotKnownError` where the moves cannot all be counted."""
        if self.count_if_known is None:
            raise NotKnownError("The number of winning moves is not known.")
        return self.count_if_known

    @cached_property
    def count_if_known(self) -> int | None:
        if self._find_count:
            return self._find_count()
        spans = iter(self._find_spans())
        total = sum(last - first + 1 for first, last in map(_span, islice(spans, _MOST_SPANS_COUNTED)))
        return None if any(spans) else total

    def __iter__(self) -> Iterator[Move]:
        for found in self._find_spans():
            first, last = _span(found)
            yield from (_move(found, take) for take in range(first, last + 1))

    def __bool__(self) -> bool:
        return any(self._find_spans())

    def __contains__(self, move: object) -> bool:
        if isinstance(move, Move) and self._wins:
            return self._wins(move)
        return isinstance(move, Move) and any(
            _span(found)[0] <= move.take <= _span(found)[1] and _move(found, move.take) == move
            for found in self._find_spans()
        )

    def largest(self) -> Iterator[Move]:
        """The largest of each of the first runs of takes: there may be more than can be looked through."""
        return (_move(found, _span(found)[1]) for found in islice(self._find_spans(), _MOST_SPANS_TRIED))

    def pick(self, random: Random) -> Move:
        """Of very many, one of the first few runs."""
        if self._plainest:
            return self._plainest
        found = random.choice(list(islice(self._find_spans(), _MOST_SPANS_PICKED)))
        return _move(found, random.randint(*_span(found)))

    def first_runs(self, most: int) -> tuple["WinningMoves", bool]:
        """Those that are found first, and whether they are all."""
        spans = list(islice(self._find_spans(), most))
        found = WinningMoves(lambda: spans)
        # Takes too large to be proved prime are counted as not known, and are not among the spans.
        return found, len(spans) < most and self.count_if_known == found.count_if_known

    def __repr__(self) -> str:
        return f"<WinningMoves count={self.count_if_known}>"


def _span(found: Found) -> Span:
    return (found.take, found.take) if isinstance(found, Move) else found[1]


def _move(found: Found, take: int) -> Move:
    return found if isinstance(found, Move) else Move(found[0], take)
