"""Positions, in any family of games."""

from collections.abc import Iterable
from typing import Self

Position = tuple[int, ...]
"""The sizes of the piles. Where earlier moves matter too, it is a `PositionWithMemory`."""


class PositionWithMemory(tuple[int, ...]):
    """Piles, with numbers that the rules keep from earlier moves, such as the last take."""

    memory: tuple[int, ...]

    def __new__(cls, piles: Iterable[int], memory: Iterable[int]) -> Self:
        position = super().__new__(cls, piles)
        position.memory = tuple(memory)
        return position

    def __getnewargs__(self) -> tuple[Position, tuple[int, ...]]:
        """Copying and pickling call `__new__` with these."""
        return tuple(self), self.memory

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple) and (*self, self.memory) == (*other, memory_of(other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((*self, *self.memory))


def memory_of(position: Position) -> tuple[int, ...]:
    """What the position keeps from earlier moves. Empty for plain piles, as at the start of a game."""
    return position.memory if isinstance(position, PositionWithMemory) else ()


def with_pile(position: Position, index: int, size: int) -> Position:
    """The same piles, but with that size at that index. Any memory is dropped."""
    return (*position[:index], size, *position[index + 1 :])
