"""The sieve's strikes for many takes at once. The only module that needs NumPy."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_Indexes = NDArray[np.intp]

# With this many takes, a look at which candidates are left costs less than the strikes that it saves.
_DENSE = 8_000


class Scatter:
    def __init__(self, takes: Sequence[int], candidates: bytearray, size: int) -> None:
        self.view = np.frombuffer(candidates, dtype=np.bool_)
        self._takes = np.array(takes, dtype=np.intp)
        self._even, self._odd = (self._takes[self._takes & 1 == parity] for parity in (0, 1))
        self._size = size
        self._ends = [size, size]

    def restart(self) -> None:
        """The candidates have been filled in again."""
        self._ends = [self._size, self._size]

    def takes_from(self, pile: int) -> tuple[_Indexes, _Indexes]:
        """The takes that can still strike a candidate, from the even and from the odd piles from here on.

        Nearly all primes are odd, so one parity soon has no candidates left, which saves most strikes.
        """
        if len(self._takes) < _DENSE:
            fitting = _below(self._takes, self._size - pile)
            return fitting, fitting
        self._ends = [self._end_of_candidates(pile, parity) for parity in (0, 1)]
        even_room, odd_room = (end - pile for end in self._ends)
        return self._fitting(even_room, odd_room), self._fitting(odd_room, even_room)

    def _fitting(self, own_room: int, other_room: int) -> _Indexes:
        if own_room <= 0:
            return self._takes[:0]
        return np.concatenate([_below(self._even, own_room), _below(self._odd, other_room)])

    def _end_of_candidates(self, pile: int, parity: int) -> int:
        """A pile beyond which no candidate has this parity."""
        end = self._ends[parity]
        while end > pile:
            start = max(end - 2**16, pile)
            if self.view[start + (start + parity) % 2 : end : 2].any():
                break
            end = start
        return end


def _below(takes: _Indexes, limit: int) -> _Indexes:
    return takes[: takes.searchsorted(limit)]
