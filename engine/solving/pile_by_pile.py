"""Games whose piles play apart from one another, so that each has a value of its own."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import xor
from typing import Protocol

from laststone.engine.core.budget import Budget
from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.messages import Message, sentences
from laststone.engine.core.period import Period
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Reason, Solver, period_or_not_known
from laststone.engine.core.winning_moves import MoveRun
from laststone.engine.core.work import Progress
from laststone.engine.solving.nim_sums import sum_reason
from laststone.engine.solving.pile_words import worked_out
from laststone.engine.solving.search import as_it_stands, in_any_order, search
from laststone.engine.take_games.rules import TakeRules
from laststone.engine.take_games.take import Take, run_of_takes
from laststone.engine.take_games.words import TakeWords
from laststone.engine.takes.sets import Span


class PileValues(Protocol):
    """One pile's nim values. Or its outcomes alone, under either ending: 0 is then a loss."""

    @abstractmethod
    def reaches(self, pile: int) -> bool: ...

    @abstractmethod
    def value(self, pile: int) -> int: ...

    @abstractmethod
    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        """In rising order."""

    @property
    def outcome_period(self) -> Period | None:
        return None

    @property
    def nim_period(self) -> Period | None:
        return None

    def reason(self, pile: int, words: TakeWords) -> Reason:
        """For when no other pile allows a move."""
        return Reason(
            sentences(words.how_piles_are_counted(pile), worked_out(lambda size: self.value(size) == 0, pile))
        )

    def nudge(self, pile: int, words: TakeWords) -> Message | None:
        return None

    @property
    def is_workable_by_hand(self) -> bool:
        """Whether a person could work out any pile."""
        return False


class PileByPile(TakeRules):
    """Normal play adds up nim values. Misère play has no such rule, and is searched."""

    @abstractmethod
    def values(self, index: int, size: int, budget: Budget, *, nim: bool) -> PileValues:
        """For the pile at that index, up to that size. Without `nim`, its outcomes under this ending."""

    @property
    def piles_are_alike(self) -> bool:
        return True

    def solver_within(self, position: Position, budget: Budget) -> Solver:
        nim = len(self.live_piles(position)) > 1
        if nim and self.misere:
            key = in_any_order if self.piles_are_alike else as_it_stands
            return search(self, position, budget, key=key)
        return self.sum_solver(position, budget, nim=nim)

    def sum_solver(self, position: Position, budget: Budget, *, nim: bool) -> "SumSolver":
        if self.piles_are_alike:
            shared = self.values(0, max(position), budget, nim=nim)
            return SumSolver(self, lambda _: shared, nim)
        each = [self.values(index, size, budget, nim=nim) for index, size in enumerate(position)]
        return SumSolver(self, each.__getitem__, nim)

    def nim_values(self, piles: range, progress: Progress | None) -> Iterable[int]:
        return map(self.values(0, piles[-1], Budget(progress), nim=True).value, piles)

    def period(self, progress: Progress | None, *, nim: bool) -> Period:
        values = self.values(0, MAX_NUMBER, Budget(progress), nim=nim)
        return period_or_not_known(values.nim_period if nim else values.outcome_period)


@dataclass(frozen=True)
class SumSolver(Solver):
    rules: PileByPile
    values_of: Callable[[int], PileValues]
    has_nim_values: bool

    def covers(self, position: Position) -> bool:
        live = self.rules.live_piles(position)
        reached = all(self.values_of(index).reaches(position[index]) for index in live)
        return reached and (self.has_nim_values or len(live) < 2)

    def _values(self, position: Position) -> dict[int, int]:
        """Of the piles that allow a move."""
        return {pile: self.values_of(pile).value(position[pile]) for pile in self.rules.live_piles(position)}

    def nim_sum(self, position: Position) -> int:
        return reduce(xor, self._values(position).values(), 0)

    def is_losing(self, position: Position) -> bool:
        values = self._values(position)
        return reduce(xor, values.values()) == 0 if values else not self.rules.misere

    def winning_runs(self, position: Position) -> Iterator[MoveRun]:
        values = self._values(position)
        total = reduce(xor, values.values(), 0)
        for index, value in values.items() if total else ():
            for span in self.values_of(index).takes_leaving(position[index], total ^ value):
                yield run_of_takes(index, span)

    @property
    def outcome_period(self) -> Period | None:
        return self.values_of(0).outcome_period

    def is_workable_by_hand(self, position: Position) -> bool:
        return len(position) == 1 and self.values_of(0).is_workable_by_hand

    def reason(self, position: Position, move: Take | None, words: TakeWords) -> Reason:
        values = self._values(position)
        if len(values) == 1:
            (only,) = values
            return self.values_of(only).reason(position[only], words)
        after = self._values(self.rules.after(position, move)) if move else {}
        change = (move.pile, after.get(move.pile, 0)) if move else None
        return sum_reason(tuple(values.get(pile, 0) for pile in range(len(position))), change, misere=False)

    def nudge(self, position: Position, words: TakeWords) -> Message | None:
        first, *others = self.rules.live_piles(position)
        return None if others else self.values_of(first).nudge(position[first], words)
