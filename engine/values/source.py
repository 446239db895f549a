"""Chooses where the values of a set of takes come from."""

from laststone.engine.errors import NotKnownError
from laststone.engine.messages import QT_TRANSLATE_NOOP
from laststone.engine.takes import Takes
from laststone.engine.values.base import Progress, Values
from laststone.engine.values.formulas import find_formula


def instant_values(takes: Takes, largest_pile: int, *, nim: bool) -> Values | None:
    """Values up to that pile, if they can be had within a few milliseconds and without NumPy."""
    return find_formula(takes)


def find_values(takes: Takes, largest_pile: int, *, nim: bool, progress: Progress | None = None) -> Values:
    """Values up to that pile, or `NotKnownError`. Without `nim`, outcomes are enough."""
    values = instant_values(takes, largest_pile, nim=nim)
    if values is None:
        raise NotKnownError(
            QT_TRANSLATE_NOOP("engine", "The answer is not known: these takes have no formula.")
        )
    return values
