"""The values of a subtraction game, lent to the families that play like one from another start."""

from collections.abc import Iterable
from dataclasses import dataclass

from laststone.engine.core.budget import Budget
from laststone.engine.core.period import Period
from laststone.engine.rulesets.subtraction.values.base import Values
from laststone.engine.rulesets.subtraction.values.source import find_values, instant_values
from laststone.engine.solving.pile_by_pile import PileValues
from laststone.engine.takes.sets import Span, Takes


def values_within(takes: Takes, pile: int, budget: Budget, *, nim: bool) -> Values:
    if not budget.is_instant:
        return find_values(takes, pile, nim=nim, progress=budget.progress)
    if values := instant_values(takes, pile, nim=nim):
        return values
    raise budget.exhausted()


@dataclass(frozen=True)
class Shifted(PileValues):
    """A pile plays like one that is `shift` smaller, and those below `shift` are winning."""

    plain: Values
    shift: int

    def reaches(self, pile: int) -> bool:
        return self.plain.reaches(pile)

    def value(self, pile: int) -> int:
        return self.plain.value(pile - self.shift) if pile >= self.shift else 1

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        return self.plain.takes_leaving(pile - self.shift, value) if pile >= self.shift else ()

    @property
    def outcome_period(self) -> Period | None:
        """Where the shift is 0 or the smallest take."""
        period = self.plain.outcome_period
        return period and Period(period.preperiod and period.preperiod + self.shift, period.period)
