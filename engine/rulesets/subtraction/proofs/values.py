"""The values of one finite set of takes, however large they are."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.work import Progress, no_progress, part_of
from laststone.engine.rulesets.subtraction.proofs.budget import INSTANT_WORK, SET_WORK, ProofBudget, checking
from laststone.engine.rulesets.subtraction.proofs.certificate import Certificate
from laststone.engine.rulesets.subtraction.proofs.checker import check_set
from laststone.engine.rulesets.subtraction.proofs.columns import Columns
from laststone.engine.rulesets.subtraction.proofs.search import search
from laststone.engine.solving.pile_values import PileValues
from laststone.engine.takes.sets import Span, Takes

_MAX_SCATTERED_TAKES = 100_000


class BreakValues(PileValues):
    def __init__(self, takes: Takes, outcomes: Columns, nim: Columns | None, progress: Progress) -> None:
        self.takes, self._outcomes, self._values = takes, outcomes, nim or outcomes
        self.has_nim_values = nim is not None
        self.outcome_period = outcomes.least_period(progress)
        self.nim_period = nim.least_period(progress) if nim else None

    def value(self, pile: int) -> int:
        return self._values.value(pile)

    def segment(self, start: int, stop: int) -> Sequence[int]:
        q = self._values.q
        run = array("I", map(self.value, range(start, min(start + q, stop))))
        for pile, value in chain(self._values.breaks(start + q, stop), [(stop, 0)]):
            missing = pile - start - len(run)
            run += (run[-q:] * (missing // q + 1))[:missing]
            run.append(value)
        return run[:-1]

    def losing(self, start: int, stop: int) -> Iterator[int]:
        return self._outcomes.losing(start, stop)

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        return self._values.takes_leaving(pile, value)

    def count_leaving(self, pile: int, value: int) -> int:
        columns = self._values
        return sum(
            (left[index] - left.stop - 1) // columns.q + 1
            for left in columns.pieces_reached(pile)
            for index, each in enumerate(left[: columns.q])
            if columns.value(each) == value
        )


def break_values(
    takes: Takes, *, nim: bool, instant: bool = False, progress: Progress | None = None
) -> BreakValues:
    """Proved values of every pile, or `NotKnownError`. With `instant` it gives up within milliseconds."""
    progress = progress or no_progress
    budget = ProofBudget(INSTANT_WORK if instant else SET_WORK, progress)
    outcomes = Columns(prove_set(takes, budget))
    values = Columns(prove_set(takes, budget, nim=True)) if nim else None
    if (values or outcomes).drifts and sum(high - low for low, high in takes.spans) > _MAX_SCATTERED_TAKES:
        raise NotKnownError("Not known: the winning moves may be too many to list.")
    return BreakValues(takes, outcomes, values, part_of(progress, 1, 0))


def prove_set(takes: Takes, budget: ProofBudget, *, nim: bool = False) -> Certificate:
    """A certificate that the checker has accepted."""
    if takes.endless:
        raise endless()
    certificate = search(takes.spans, budget, nim=nim)
    with checking():
        check_set(takes.spans, certificate, budget.spend)
    return certificate


def endless() -> NotKnownError:
    return NotKnownError("Not known: with k, rules are proved only for a finite set of takes.")
