"""The values of one finite set of takes, however large they are."""

from collections.abc import Iterable, Iterator

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.messages import QT_TRANSLATE_NOOP
from laststone.engine.core.takes import Span, Takes
from laststone.engine.core.work import Progress, no_progress, part_of
from laststone.engine.rulesets.subtraction.proofs.budget import INSTANT_WORK, SET_WORK, Budget, checking
from laststone.engine.rulesets.subtraction.proofs.certificate import Certificate
from laststone.engine.rulesets.subtraction.proofs.checker import check_set
from laststone.engine.rulesets.subtraction.proofs.columns import Columns
from laststone.engine.rulesets.subtraction.proofs.search import search
from laststone.engine.rulesets.subtraction.values.base import Values

_MAX_SCATTERED_TAKES = 100_000


class BreakValues(Values):
    def __init__(self, takes: Takes, outcomes: Columns, nim: Columns | None, progress: Progress) -> None:
        self.takes, self._outcomes, self._values = takes, outcomes, nim or outcomes
        self.has_nim_values = nim is not None
        self.outcome_period = outcomes.least_period(progress)
        self.nim_period = nim.least_period(progress) if nim else None

    def value(self, pile: int) -> int:
        return self._values.value(pile)

    def losing(self, start: int, stop: int) -> Iterator[int]:
        return self._outcomes.losing(start, stop)

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        return self._values.takes_leaving(pile, value)


def break_values(
    takes: Takes, *, nim: bool, instant: bool = False, progress: Progress | None = None
) -> BreakValues:
    """Proved values of every pile, or `NotKnownError`. With `instant` it gives up within milliseconds."""
    progress = progress or no_progress
    budget = Budget(INSTANT_WORK if instant else SET_WORK, progress)
    outcomes = Columns(prove_set(takes, budget))
    values = Columns(prove_set(takes, budget, nim=True)) if nim else None
    if (values or outcomes).q > 1 and sum(high - low for low, high in takes.spans) > _MAX_SCATTERED_TAKES:
        raise NotKnownError(
            QT_TRANSLATE_NOOP("engine", "Not known: the winning moves may be too many to list.")
        )
    return BreakValues(takes, outcomes, values, part_of(progress, 1, 0))


def prove_set(takes: Takes, budget: Budget, *, nim: bool = False) -> Certificate:
    """A certificate that the checker has accepted."""
    if takes.endless:
        raise endless()
    certificate = search(takes.spans, budget, nim=nim)
    with checking():
        check_set(takes.spans, certificate, budget.spend)
    return certificate


def endless() -> NotKnownError:
    return NotKnownError(
        QT_TRANSLATE_NOOP("engine", "Not known: rules are proved only for a finite set of takes.")
    )
