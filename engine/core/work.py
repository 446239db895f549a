"""How a long computation reports its progress, and how it is cancelled."""

from collections.abc import Callable

Progress = Callable[[float], object]
"""Called often during long work, with the fraction done. It cancels the work by raising."""


def no_progress(fraction: float) -> None:
    """For work that nobody watches."""


def part_of(progress: Progress, start: float, share: float) -> Progress:
    """Progress for a step that begins at the fraction `start` of a larger job, and makes up `share` of it."""
    return lambda fraction: progress(min(start + share * fraction, 1.0))
