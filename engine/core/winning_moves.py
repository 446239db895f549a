"""Every winning move of a position, however many there are."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.moves import Move

_MOST_RUNS_TRIED = 2_000
_MOST_RUNS_PICKED = 200


class MoveRun(NamedTuple):
    """The moves `move_for(first)` to `move_for(last)`, of which there may be too many to list."""

    move_for: Callable[[int], Move]
    first: int
    last: int

    @staticmethod
    def of(move: Move) -> "MoveRun":
        """A run of just this move."""
        return MoveRun(lambda _: move, 0, 0)


def count_moves(runs: Iterable[MoveRun]) -> int:
    return sum(run.last - run.first + 1 for run in runs)


class WinningMoves:
    """A lazy collection, in the order of the game's moves. It has `count`, since `len` stops at 2^63."""

    def __init__(
        self,
        find_runs: Callable[[], Iterable[MoveRun]],
        find_count: Callable[[], int | None],
        wins: Callable[[Move], bool],
    ) -> None:
        self._find_runs, self._find_count, self._wins = find_runs, find_count, wins

    @property
    def count(self) -> int:
        """Raises `NotKnownError` where the moves cannot all be counted."""
        if self.count_if_known is None:
            raise NotKnownError("The number of winning moves is not known.")
        return self.count_if_known

    @cached_property
    def count_if_known(self) -> int | None:
        return self._find_count()

    def __iter__(self) -> Iterator[Move]:
        for move_for, first, last in self._find_runs():
            yield from map(move_for, range(first, last + 1))

    def __bool__(self) -> bool:
        return any(self._find_runs())

    def __contains__(self, move: object) -> bool:
        return isinstance(move, Move) and self._wins(move)

    def last_of_each_run(self) -> Iterator[Move]:
        """A sample that favours large takes. It stops after the first two thousand runs."""
        return (run.move_for(run.last) for run in islice(self._find_runs(), _MOST_RUNS_TRIED))

    def pick(self, random: Random) -> Move:
        """One at random, from the first two hundred runs. There must be one."""
        run = random.choice(list(islice(self._find_runs(), _MOST_RUNS_PICKED)))
        return run.move_for(random.randint(run.first, run.last))

    def count_in_first_runs(self, most: int) -> tuple[int, bool]:
        """How many moves the first `most` runs hold, and whether those are all the winning moves."""
        runs = list(islice(self._find_runs(), most))
        # Takes too large to be proved prime are counted as not known, and are not among the runs.
        return count_moves(runs), len(runs) < most and self.count_if_known == count_moves(runs)

    def __repr__(self) -> str:
        return f"<WinningMoves count={self.count_if_known}>"
