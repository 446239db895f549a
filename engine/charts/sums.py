"""The codes of a whole region of several piles, from the nim values of each pile alone."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from laststone.engine.charts.codes import CEILING, Codes

_LOW_BITS = CEILING.bit_length()


def codes_of_sums(values: Sequence[Sequence[int]], *, nim: bool, misere: bool = False) -> Codes:
    """`values` has a run of nim values for each of two or more piles. The last pile is the first index.

    With `misere`, the game must be one whose ending plays as that of Nim does.
    """
    first, *others = values
    rest = [0]
    for run in reversed(others):
        rest = [total ^ value for total in rest for value in run]
    across, down = _small_stand_ins(first, rest)
    losing = down[:, None] == across
    if misere:
        # With no value above 1, it is an XOR of 1 that loses.
        rows = np.ones(1, np.bool_)
        for run in reversed(others):
            rows = np.logical_and.outer(rows, [value < 2 for value in run]).ravel()
        losing[rows] = down[rows, None] == across ^ (across < 2)
    codes: Codes = losing.astype(np.uint16)
    if nim:
        codes |= np.minimum(down[:, None] ^ across, CEILING).astype(np.uint16) << 1
    return codes.reshape([len(run) for run in reversed(values)])


def _small_stand_ins(*runs: Sequence[int]) -> list[NDArray[np.int32]]:
    """Numbers that NumPy can hold. The XOR of any two is that of the true values, as far as `CEILING`."""
    ranks, low = {0: 0}, (1 << _LOW_BITS) - 1
    return [
        np.array(
            [ranks.setdefault(value >> _LOW_BITS, len(ranks)) << _LOW_BITS | value & low for value in run],
            np.int32,
        )
        for run in runs
    ]
