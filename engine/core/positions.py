"""Positions and moves, in any family of games."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

Position = tuple[int, ...]
"""The sizes of the piles. A family whose rules look back uses the subtype `Remembered`."""


class Remembered(tuple[int, ...]):
    """Piles, with what the rules recall of the play so far, such as the last take."""

    memory: tuple[int, ...]

    def __new__(cls, piles: Iterable[int], memory: Iterable[int]) -> Self:
        position = super().__new__(cls, piles)
        position.memory = tuple(memory)
        return position

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple) and (*self, self.memory) == (*other, memory_of(other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((*self, *self.memory))


def memory_of(position: Position) -> tuple[int, ...]:
    """Empty at the start of a game."""
    return position.memory if isinstance(position, Remembered) else ()


def with_pile(position: Position, index: int, size: int) -> Position:
    return (*position[:index], size, *position[index + 1 :])


@dataclass(frozen=True, order=True)
class Move:
    """Remove `take` stones from the pile whose index in the position is `pile`."""

    pile: int
    take: int


class Turn(NamedTuple):
    before: Position
    move: Move
    after: Position


MOVE_KEYS = ("take", "at")
"""What files call the numbers of `Ruleset.write_move`."""


def pile_name(position: Position, move: Move) -> int | str:
    """As answers give it. The index after the last pile's stands for the piles together."""
    return move.pile + 1 if move.pile < len(position) else "both"
