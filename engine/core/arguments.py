"""Checks on the arguments that callers of the library pass in."""

import operator
from collections.abc import Iterable

from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.positions import Position


def as_position(piles: Iterable[int]) -> Position:
    """Check the piles, and turn NumPy's integers, which wrap round, into Python's."""
    if not holds_numbers(piles):
        raise InputError("A position is a tuple of piles, such as (14,).")
    position = tuple(piles)
    # There may be a million, so they are looked at one by one only if some need it.
    if set(map(type, position)) != {int} or min(position) < 0 or max(position) > MAX_NUMBER:
        position = tuple(map(as_whole, position))
    if not position:
        raise InputError("A position needs at least one pile.")
    return position


def holds_numbers(collection: object) -> bool:
    """Whether it can be gone through as numbers. Text and bytes can be gone through, but are a mistake."""
    return isinstance(collection, Iterable) and not isinstance(collection, str | bytes | bytearray)


def as_whole(number: int, least: int = 0) -> int:
    """A Python integer from `least` to 10^100, or `InputError`. A pile has a least of 0, and a take of 1."""
    try:
        whole = operator.index(number)
    except TypeError:
        raise InputError("“{text}” is not a whole number.", text=repr(number)[:40]) from None
    if not least <= whole <= MAX_NUMBER:
        raise InputError("A take must be from 1 to 10^100." if least else "A pile must be from 0 to 10^100.")
    return whole
