"""Tables in which each entry follows from a window of those before it, worked out until they repeat."""

from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import isqrt

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_RECURRENCE
from laststone.engine.core.period import Period
from laststone.engine.solving.periods import prove_period

FIRST_LENGTH = 256
"""A table goes no further than this, or than the pile asked about."""


@dataclass(frozen=True, eq=False)
class Recurrence:
    entries: "array[int]"
    period: Period | None = None

    def reaches(self, pile: int) -> bool:
        return self.period is not None or pile < len(self.entries)

    def __getitem__(self, pile: int) -> int:
        if self.period and pile >= len(self.entries):
            pile = self.period.preperiod + (pile - self.period.preperiod) % self.period.period
        return self.entries[pile]

    def period_of(self, derived: Callable[[int], object]) -> Period | None:
        """The least period of something that follows from the entries, and so repeats where they do."""
        if self.period is None:
            return None
        start, whole = self.period.preperiod, self.period.period
        cycle = [derived(pile) for pile in range(start, start + whole)]
        small = [step for step in range(1, isqrt(whole) + 1) if whole % step == 0]
        steps = [*small, *(whole // step for step in reversed(small))]
        least = next(step for step in steps if cycle[step:] == cycle[:-step])
        while start and derived(start - 1) == derived(start - 1 + least):
            start -= 1
        return Period(start, least)


def work_out(entries: Iterator[int], pile: int, window: int | None, budget: Budget) -> Recurrence:
    """Up to that pile, or to a proved period. The entries spend the budget; with no window, none is proved.

    The entries below the first whole window may have rules of their own.
    """
    table = array("q")
    last = min(pile, MAX_RECURRENCE)
    while len(table) <= last:
        table.extend(islice(entries, min(len(table) // 2, last + 1 - len(table)) or FIRST_LENGTH))
        found = prove_period(table[window:], window, lambda _: budget.spend(1)) if window else None
        if found and window:
            return Recurrence(table, Period(found.preperiod + window, found.period))
    if pile < len(table):
        return Recurrence(table)
    raise NotKnownError("No period was proved, and the table stops at a pile of {limit}.", limit=last)
