"""One pile's values in a table that was filled in pile by pile, for the games that have no quicker way."""

from array import array
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_RECURRENCE
from laststone.engine.core.period import Period
from laststone.engine.solving.periods import least_period, prove_period
from laststone.engine.solving.pile_values import PileValues
from laststone.engine.take_games.rules import TakeRules
from laststone.engine.takes.sets import Span

FIRST_LENGTH = 256
"""A table is this long, or as long as the pile asked about needs."""


class TriedValues(PileValues):
    """Finds the takes that leave a value by trying each one that the rules allow."""

    def __init__(self, rules: TakeRules) -> None:
        self.rules = rules

    def takes_leaving(self, pile: int, value: int) -> Iterator[Span]:
        for first, last in self.rules.offer((pile,), 0).spans:
            for take in range(first, min(last + 1, pile)):
                if self.value(pile - take) == value:
                    yield take, take
            # Any number of takes may empty the pile, and one try does for them all.
            if last >= pile and self.value(0) == value:
                yield max(first, pile), last


class PlainTable(TriedValues):
    """The values of the first piles. With a proved period of them, it answers for every pile."""

    def __init__(self, rules: TakeRules, values: Sequence[int], period: Period | None = None) -> None:
        super().__init__(rules)
        self._values, self.period = values, period
        self.reach = None if period else len(values) - 1

    def value(self, pile: int) -> int:
        return self._values[self.period.fold(pile) if self.period else pile]

    @cached_property
    def outcome_period(self) -> Period | None:
        return self.period and least_period(self.is_losing, self.period)

    @cached_property
    def nim_period(self) -> Period | None:
        return self.period and least_period(self.value, self.period)


def tabulate_until_periodic(
    rules: TakeRules, values: Iterator[int], pile: int, window: int | None, budget: Budget
) -> PlainTable:
    """Draws `values` up to that pile, or until they prove a period. They spend the budget as they come.

    From the pile `window` on, each value must follow from that many before it.
    With no window, no period is looked for.
    """
    table = array("q")
    last = min(pile, MAX_RECURRENCE)
    while len(table) <= last:
        table.extend(islice(values, min(len(table) // 2, last + 1 - len(table)) or FIRST_LENGTH))
        if window and (found := prove_period(table[window:], window, lambda _: budget.spend(1))):
            return PlainTable(rules, table, Period(found.preperiod + window, found.period))
    if pile < len(table):
        return PlainTable(rules, table)
    raise NotKnownError("No period was proved, and the table stops at a pile of {limit}.", limit=last)
