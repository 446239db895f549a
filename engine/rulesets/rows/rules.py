"""Rows and rings: how they are stored, and which solver answers for them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_NUMBER, MAX_ROW_TABLE, MISERE_ROW_FACTOR
from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.period import Period
from laststone.engine.core.positions import Position, memory_of
from laststone.engine.core.ruleset import Ruleset, Solver, period_or_not_known
from laststone.engine.core.settings import Setting, SettingError, Settings
from laststone.engine.core.work import Progress
from laststone.engine.parsing.tokens import excerpt
from laststone.engine.rulesets.rows.moves import RowMoves
from laststone.engine.rulesets.rows.solver import RowSolver
from laststone.engine.rulesets.rows.values import RowValues, first_values, tabulate
from laststone.engine.rulesets.subtraction.rules import subtraction_rules
from laststone.engine.solving.search import search
from laststone.engine.takes.offer import Offer


class RowRules(RowMoves):
    @property
    def written(self) -> Mapping[Setting, str]:
        return {**super().written, Setting.TWIST: "ring" if self.ring else "rows"}

    def as_new_game(self, position: Position) -> tuple[Ruleset, Position] | None:
        if memory_of(position) and not any(self.rings(position)):
            return replace(self, ring=False), tuple(position)
        return super().as_new_game(position)

    def solver_within(self, position: Position, budget: Budget) -> Solver:
        if not self.misere:
            return RowSolver(self, self.values(max(position), budget))
        if max(position) > (limit := MISERE_ROW_FACTOR * (self.least_pile + 1)):
            raise NotKnownError(
                "When the last move loses, rows and rings are searched, and only up to {limit} long.",
                limit=limit,
            )
        return search(self, position, budget, key=self._shape, sequels=self._next_shapes)

    def nim_values(self, piles: range, progress: Progress | None) -> Iterable[int]:
        return map(partial(self.values(piles[-1], Budget(progress)).of, ring=self.ring), piles)

    def period(self, progress: Progress | None, *, nim: bool) -> Period | None:
        if self.misere and not nim:
            return period_or_not_known(None)
        return period_or_not_known(
            self.values(MAX_NUMBER, Budget(progress)).least_period(ring=self.ring, nim=nim)
        )

    def values(self, longest: int, budget: Budget) -> RowValues:
        """The nim values of rows up to that length, or `NotKnownError`."""
        if (values := first_values(self.takes)).reaches(longest):
            return values
        if budget.is_instant:
            raise budget.exhausted()
        values = tabulate(self.takes, min(longest, MAX_ROW_TABLE), budget.progress)
        if not values.reaches(longest):
            raise NotKnownError(
                "Rows of up to {limit} show no period that can be proved, so longer ones are not known.",
                limit=MAX_ROW_TABLE,
            )
        return values

    def _shape(self, position: Position) -> Position:
        """The sorted lengths that allow a move, with a ring's negative. Nothing else decides who wins."""
        least = self.takes.smallest
        piles = zip(position, self.rings(position), strict=True)
        return tuple(sorted(-length if is_ring else length for length, is_ring in piles if length >= least))

    def _next_shapes(self, shape: Position) -> Iterator[Position]:
        """The shapes that one move leads to."""
        least = self.takes.smallest
        for length in set(shape):
            others = list(shape)
            others.remove(length)
            for take in Offer(self.takes, abs(length)).rising():
                rest = abs(length) - take
                for left in range(rest // 2 + 1 if length > 0 else 1):
                    parts = [left, rest - left] if left >= least else [rest - left] * (rest - left >= least)
                    yield tuple(sorted(others + parts))


def row_rules(settings: Settings) -> RowRules:
    takes = subtraction_rules(settings).takes
    if takes.endless:
        clash = phrase("Rows and rings need a list of takes that ends, such as 1, 2. “{takes}” is endless.")
        raise SettingError(Setting.TAKES, Message(clash, takes=excerpt(str(takes))))
    return RowRules(takes, settings.misere, settings[Setting.TWIST] == "ring")
