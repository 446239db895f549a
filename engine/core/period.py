"""A pattern that repeats for ever."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Period:
    """value(n + period) = value(n) for every n from `preperiod` on, and both are the least that do."""

    preperiod: int
    period: int

    def fold(self, pile: int) -> int:
        """The smallest pile that stands at the same place in the pattern, and so has the same value."""
        return pile if pile < self.preperiod else self.preperiod + (pile - self.preperiod) % self.period
