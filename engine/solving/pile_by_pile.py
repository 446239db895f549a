"""Games whose piles play apart from one another, so that each has a value of its own."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from laststone.engine.core.budget import Budget
from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.messages import Message
from laststone.engine.core.period import Period
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Reason, Solver, period_or_not_known
from laststone.engine.core.winning_moves import MoveRun
from laststone.engine.core.work import Progress
from laststone.engine.solving.nim_sums import is_losing_sum, sum_reason, values_to_leave
from laststone.engine.solving.pile_values import PileValues
from laststone.engine.solving.search import as_it_stands, in_any_order, search
from laststone.engine.take_games.rules import TakeRules
from laststone.engine.take_games.take import Take, run_of_takes
from laststone.engine.take_games.words import TakeWords


class PileByPile(TakeRules):
    """Rules that are solved from each pile's values. Several piles under the misère ending are searched."""

    piles_are_alike = True
    """Whether every pile has the same rule."""

    @abstractmethod
    def values(self, index: int, size: int, budget: Budget, *, nim: bool) -> PileValues:
        """The nim values of the pile at that index, up to that size. Without `nim`, its outcomes will do."""

    def solver_within(self, position: Position, budget: Budget) -> Solver:
        nim = len(self.live_piles(position)) > 1
        if nim and self.misere:
            key = in_any_order if self.piles_are_alike else as_it_stands
            return search(self, position, budget, key=key)
        return self.sum_solver(position, budget, nim=nim)

    def sum_solver(self, position: Position, budget: Budget, *, nim: bool) -> "SumSolver":
        """A solver by the piles' values. Without `nim`, it covers only positions with one pile in play."""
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
    """Adds up nim values. `values_of` gives the values of the pile with an index."""

    rules: PileByPile
    values_of: Callable[[int], PileValues]
    has_nim_values: bool

    def covers(self, position: Position) -> bool:
        live = self.rules.live_piles(position)
        reached = all(self.values_of(index).reaches(position[index]) for index in live)
        return reached and (self.has_nim_values or len(live) < 2)

    def nim_values(self, position: Position) -> tuple[int, ...]:
        live = set(self.rules.live_piles(position))
        piles = enumerate(position)
        return tuple(self.values_of(index).value(pile) if index in live else 0 for index, pile in piles)

    def is_losing(self, position: Position) -> bool:
        if self.rules.misere and not self.rules.has_moves(position):
            return False
        return is_losing_sum(self.nim_values(position))

    def winning_runs(self, position: Position) -> Iterator[MoveRun]:
        values = self.nim_values(position)
        wanted = list(values_to_leave(values))
        for index in () if is_losing_sum(values) else self.rules.live_piles(position):
            for span in self.values_of(index).takes_leaving(position[index], wanted[index]):
                yield run_of_takes(index, span)

    @property
    def outcome_period(self) -> Period | None:
        return self.values_of(0).outcome_period

    def is_workable_by_hand(self, position: Position) -> bool:
        return len(position) == 1 and self.values_of(0).is_workable_by_hand

    def reason(self, position: Position, move: Take | None, words: TakeWords) -> Reason:
        first, *others = self.rules.live_piles(position)
        if not others:
            return self.values_of(first).reason(position[first], words)
        change = (move.pile, self.nim_values(self.rules.after(position, move))[move.pile]) if move else None
        return sum_reason(self.nim_values(position), change, misere=False)

    def nudge(self, position: Position, words: TakeWords) -> Message | None:
        first, *others = self.rules.live_piles(position)
        return None if others else self.values_of(first).nudge(position[first], words)
