"""A set of takes and an ending, played on a tuple of piles."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, takewhile

from laststone.engine.core.arguments import as_whole, holds_numbers
from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_LISTED_TAKES
from laststone.engine.core.period import Period
from laststone.engine.core.positions import Position
from laststone.engine.core.settings import Setting, Settings
from laststone.engine.core.work import Progress
from laststone.engine.parsing.numbers import parse_positive
from laststone.engine.parsing.takes import TakesFamily, no_takes, parse_takes, too_many_takes
from laststone.engine.rulesets.subtraction.solver import SubtractionSolver, needs_nim_values
from laststone.engine.rulesets.subtraction.values.source import find_values, periodic_values, values_within
from laststone.engine.take_games.rules import FixedTakeRules
from laststone.engine.takes.sets import Takes

_MOST_TO_TABULATE = 10_000
_STRETCH = 1 << 14


@dataclass(frozen=True, init=False)
class Rules(FixedTakeRules):
    """What may be taken, and whether the last move wins or (misère) loses.

    >>> Rules("1,2,3") == Rules("1..3") == Rules(range(1, 4)) == Rules([3, 2, 1])
    True
    """

    takes: Takes
    misere: bool

    def __init__(self, takes: str | Iterable[int], *, misere: bool = False) -> None:
        object.__setattr__(self, "takes", _as_takes(takes))
        object.__setattr__(self, "misere", bool(misere))

    def __repr__(self) -> str:
        return f"Rules({str(self.takes)!r}, misere={self.misere})"

    def sizes_for_beginners(self, usual: int) -> Iterable[int]:
        # Hardly anything loses within a long run of takes, so the search also starts again beyond one.
        first, last = max(self.takes.spans, key=lambda span: span[1] - span[0], default=(0, 0))
        beyond = max(usual, 2 * last + 3 * self.least_pile)
        starts = [beyond] if first == self.least_pile < last else [usual, beyond]
        sizes = chain.from_iterable(map(super().sizes_for_beginners, starts))
        return takewhile(_MOST_TO_TABULATE.__ge__, sizes) if self.takes.endless else sizes

    def losing_piles(self, piles: range, progress: Progress | None) -> Iterator[int]:
        return self.solver_within((piles[-1],), Budget(progress)).losing_piles(piles.start, piles.stop)

    def nim_values(self, piles: range, progress: Progress | None) -> Iterator[int]:
        values, stop = find_values(self.takes, piles[-1], nim=True, progress=progress), piles.stop
        parts = (values.segment(start, min(start + _STRETCH, stop)) for start in piles[::_STRETCH])
        return chain.from_iterable(parts)

    def period(self, progress: Progress | None, *, nim: bool) -> Period | None:
        values = periodic_values(self.takes, nim=nim, progress=progress)
        return values.nim_period if nim else SubtractionSolver(self, values).outcome_period

    def solver_within(self, position: Position, budget: Budget) -> SubtractionSolver:
        nim = needs_nim_values(self, position)
        return SubtractionSolver(self, values_within(self.takes, max(position), budget, nim=nim))


def subtraction_rules(settings: Settings) -> Rules:
    k = settings.read(Setting.K, parse_positive) if Setting.K in settings else None
    return Rules(settings.read(Setting.TAKES, lambda text: TakesFamily(text).at(k)), misere=settings.misere)


def _as_takes(takes: str | Iterable[int]) -> Takes:
    if isinstance(takes, Takes):
        return takes
    if isinstance(takes, str):
        return parse_takes(takes)
    if isinstance(takes, range) and takes.step == 1 and takes:
        return Takes.of([(as_whole(takes[0], least=1), as_whole(takes[-1], least=1))])
    if not holds_numbers(takes):
        raise InputError("Takes are text or a collection of numbers, such as [1, 3, 4].")
    listed = [as_whole(take, least=1) for take in islice(takes, MAX_LISTED_TAKES + 1)]
    if not listed:
        raise no_takes()
    if len(listed) > MAX_LISTED_TAKES:
        raise too_many_takes()
    return Takes.of((take, take) for take in listed)
