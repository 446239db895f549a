"""The move of a game in which stones are taken from one pile."""

from dataclasses import dataclass
from functools import partial

from laststone.engine.core.moves import Move
from laststone.engine.core.winning_moves import MoveRun
from laststone.engine.takes.sets import Span


@dataclass(frozen=True, order=True)
class Take(Move):
    """Remove `take` stones from the pile with the index `pile`. The library calls it `Move`."""

    pile: int
    take: int

    def __repr__(self) -> str:
        return f"Move(pile={self.pile}, take={self.take})"


def run_of_takes(pile: int, takes: Span) -> MoveRun:
    """The moves that take from `takes[0]` to `takes[1]` stones out of that pile."""
    return MoveRun(partial(Take, pile), *takes)
