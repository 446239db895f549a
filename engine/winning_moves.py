"""Every winning move of a position, however many there are."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from laststone.engine.rules import Move
from laststone.engine.takes import Span


class WinningMoves:
    """A lazy collection, sorted by pile and then by take. It has `count`, since `len` stops at 2^63."""

    def __init__(self, find_spans: Callable[[], Iterable[tuple[int, Span]]]) -> None:
        self._find_spans = find_spans

    @cached_property
    def count(self) -> int:
        return sum(last - first + 1 for _, (first, last) in self._find_spans())

    def __iter__(self) -> Iterator[Move]:
        return (
            Move(pile, take) for pile, (first, last) in self._find_spans() for take in range(first, last + 1)
        )

    def __bool__(self) -> bool:
        return any(self._find_spans())

    def __contains__(self, move: object) -> bool:
        return isinstance(move, Move) and any(
            pile == move.pile and first <= move.take <= last for pile, (first, last) in self._find_spans()
        )

    def __repr__(self) -> str:
        return f"<WinningMoves count={self.count}>"
