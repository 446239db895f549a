"""What is known of many positions, as an array with one small number for each."""

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.uint16]
"""Twice the nim value (0 if not asked for), plus 1 if the position is losing; or one of the codes below."""

CEILING = 10_000
"""Stands for itself and every larger nim value, since one may have a hundred digits."""

NOT_KNOWN = 0xFFFD
PENDING = 0xFFFE
ABSENT = 0xFFFF
"""No position is there."""


def has_verdict(code: int) -> bool:
    return code < NOT_KNOWN


def filled(shape: int | tuple[int, ...], code: int) -> Codes:
    return np.full(shape, code, np.uint16)


def overlap(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))
