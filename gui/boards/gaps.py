"""Showing a few of very many numbers."""

from collections.abc import Iterable


def with_gaps(numbers: Iterable[int]) -> list[int | None]:
    """In order, with None wherever more than one is left out."""
    shown: list[int | None] = []
    last = None
    for number in sorted(numbers):
        if last is not None and number - last > 1:
            shown.append(last + 1 if number - last == 2 else None)
        shown.append(last := number)
    return shown
