"""Many games at once: each step of the table is one NumPy operation across all of them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from laststone.engine.core.work import Progress, no_progress
from laststone.engine.takes.sets import Takes

MOST_TAKES = 31
"""A pile's value is held as one bit of a word, and no nim value is above the number of takes."""

_PILES_A_REPORT = 256


def few_takes(takes: Takes, size: int) -> list[int] | None:
    """The takes that matter for piles below the size, or None if they are too many for `sweep_values`."""
    listed: list[int] = []
    for first, last in takes.spans_up_to(size - 1) if takes.endless else takes.spans:
        if first < size:
            listed += range(first, min(last + 1, size))[: MOST_TAKES + 1]
            if len(listed) > MOST_TAKES:
                return None
    return listed


def sweep_values(
    games: Sequence[Sequence[int]], size: int, *, nim: bool, progress: Progress = no_progress
) -> NDArray[np.uint8]:
    """A row of normal-play values for each list from `few_takes`. Without `nim`, 0 loses and 1 wins."""
    count, most = len(games), max(1, *map(len, games))
    # A take of `size` never fits, so it pads the shorter lists.
    takes = np.array([[*game, *[size] * (most - len(game))] for game in games], np.intp).T
    margin = int(takes.max())
    word = np.min_scalar_type(1 << most if nim else 1)
    # Bit v of a cell says that its value is v. The margin of zeros stands for the piles below 0.
    bits = np.zeros((margin + size, count), word)
    flat, sources = bits.ravel(), np.ascontiguousarray((margin - takes) * count + np.arange(count))
    one = np.ones(count, word)
    for pile, cells in enumerate(bits[margin:]):
        if pile % _PILES_A_REPORT == 0:
            progress(pile / size)
        reached = np.bitwise_or.reduce(flat[pile * count :].take(sources, mode="wrap"))
        if nim:
            np.bitwise_and(~reached, reached + one, cells)
        else:
            np.bitwise_xor(reached, one, cells)
    values = np.bitwise_count(bits[margin:] - one) if nim else bits[margin:] ^ one
    return np.ascontiguousarray(values.T, np.uint8)
