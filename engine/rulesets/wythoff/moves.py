"""The move of Wythoff's game, and the three ways in which one can be made."""

from dataclasses import dataclass

from laststone.engine.core.moves import Move
from laststone.engine.core.positions import Position

FIRST, SECOND, BOTH = WAYS = range(3)


@dataclass(frozen=True)
class WythoffMove(Move):
    """How many are taken from the first pile and from the second. For the queen: how far left and down."""

    first: int
    second: int

    @staticmethod
    def by(way: int, take: int) -> "WythoffMove":
        return WythoffMove(take if way != SECOND else 0, take if way != FIRST else 0)

    @property
    def takes(self) -> tuple[int, int]:
        return self.first, self.second

    @property
    def take(self) -> int:
        return max(self.takes)

    @property
    def way(self) -> int:
        return BOTH if self.first == self.second else FIRST if self.first else SECOND

    @property
    def is_straight(self) -> bool:
        """Whether it goes along one of the three ways, and takes something."""
        return self.take > 0 and self == WythoffMove.by(self.way, self.take)


def most_to_take(position: Position, way: int) -> int:
    return min(position) if way == BOTH else position[way]
