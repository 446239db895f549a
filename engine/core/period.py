"""A pattern that repeats for ever."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Period:
    """value(n + period) = value(n) for every n from `preperiod` on, and both are the least that do."""

    preperiod: int
    period: int
