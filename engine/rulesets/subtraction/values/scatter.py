"""Many takes at once, by NumPy: the sieve's strikes, and the search for a move.

Among the primes, nearly every strike is wasted: the candidates soon shrink to a few remainders modulo
2 × 3 × 5 × 7, and no large prime leads from one of those to another. Such strikes are left out.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

WHEEL = 2 * 3 * 5 * 7

# With this many takes, a look at which candidates are left costs less than the strikes that it saves.
_DENSE = 8_000
_STRETCH = 256 * WHEEL


def takes_to_value(takes: Sequence[int], values: Sequence[int], pile: int, value: int) -> list[int]:
    """Those of the rising takes that leave a pile of that value."""
    rising = np.asarray(takes)
    fitting = rising[: rising.searchsorted(pile, side="right")]
    found: list[int] = fitting[np.asarray(values)[pile - fitting] == value].tolist()
    return found


class Scatter:
    def __init__(self, takes: Sequence[int], candidates: bytearray, size: int) -> None:
        self.view = np.frombuffer(candidates, dtype=np.bool_)
        self._candidates, self._size = candidates, size
        self._takes = np.array(takes, dtype=np.intp)
        remainders = np.arange(WHEEL)
        is_coprime = np.gcd(remainders, WHEEL) == 1
        self._landings = (remainders[:, None] + remainders[is_coprime]) % WHEEL
        coprime = is_coprime[self._takes % WHEEL]
        self._coprime = self._takes[coprime]
        self._coprime_last = np.concatenate([self._takes[~coprime], self._coprime])
        self.restart()

    def restart(self) -> None:
        """The candidates have been filled in again."""
        self._last = [self._size - 1 - (self._size - 1 - remainder) % WHEEL for remainder in range(WHEEL)]

    def takes_from(self, pile: int) -> list[NDArray[np.intp]]:
        """For each remainder, the takes that may still strike a candidate from such a pile, from here on."""
        if len(self._takes) < _DENSE:
            return [self._takes[: self._takes.searchsorted(self._size - pile)]] * WHEEL
        self._last = [self._last_candidate(last, pile) for last in self._last]
        room = np.array(self._last) - pile
        others = len(self._takes) - len(self._coprime)
        counts = others + self._coprime.searchsorted(room[self._landings].max(axis=1), side="right")
        return [self._coprime_last[:count] for count in np.where(room < 0, 0, counts).tolist()]

    def _last_candidate(self, last: int, pile: int) -> int:
        """Going down from `last` by whole turns of the wheel. Below the pile if there is none."""
        while last >= pile and not self._candidates[last]:
            stretch = self._candidates[max(last - _STRETCH, last % WHEEL) : last + 1 : WHEEL]
            last -= WHEEL * (len(stretch) - 1 - stretch.rfind(1))
        return last
