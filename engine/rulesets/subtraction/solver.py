"""Verdicts and winning moves for any number of piles and either ending, built on nim values."""

from collections.abc import Iterator
from functools import partial, reduce
from itertools import islice
from operator import xor
from typing import NamedTuple

from laststone.engine.core.takes import Span
from laststone.engine.core.winning_moves import WinningMoves
from laststone.engine.rulesets.subtraction.rules import Position, Rules
from laststone.engine.rulesets.subtraction.values.base import Period, Progress, Values
from laststone.engine.rulesets.subtraction.values.formulas import find_formula


class Solver(NamedTuple):
    """Answers at once for every position that it covers: the one it was made for, and all that follow."""

    rules: Rules
    values: Values

    @staticmethod
    def instant(rules: Rules, position: Position) -> "Solver | None":
        """A solver, if one can be had without keeping anybody waiting."""
        if (
            (formula := find_formula(rules.takes))
            and formula.outcome_period
            and formula.reaches(max(position))
        ):
            return Solver(rules, formula)
        # Tables load only for a game that has no formula.
        from laststone.engine.rulesets.subtraction.values.source import instant_values

        values = instant_values(rules.takes, max(position), nim=needs_nim_values(rules, position))
        return None if values is None else Solver(rules, values)

    @staticmethod
    def prepare(rules: Rules, position: Position, progress: Progress | None = None) -> "Solver":
        """A solver, after as much work as it takes, or `NotKnownError`."""
        from laststone.engine.rulesets.subtraction.values.source import find_values

        nim = needs_nim_values(rules, position)
        return Solver(rules, find_values(rules.takes, max(position), nim=nim, progress=progress))

    def covers(self, position: Position) -> bool:
        within_reach = self.values.reaches(max(position))
        return within_reach and (self.values.has_nim_values or not needs_nim_values(self.rules, position))

    @property
    def shift(self) -> int:
        """On one pile, the misère losing positions are the normal ones moved up by the smallest take."""
        return self.rules.takes.smallest if self.rules.misere else 0

    @property
    def outcome_period(self) -> Period | None:
        """The proved period of one pile's outcomes under these rules' ending."""
        normal = self.values.outcome_period
        if normal is None or normal.preperiod == 0:
            return normal
        return Period(normal.preperiod + self.shift, normal.period)

    def is_losing_pile(self, pile: int) -> bool:
        return pile >= self.shift and self.values.value(pile - self.shift) == 0

    def is_losing(self, position: Position) -> bool:
        if not needs_nim_values(self.rules, position):
            return self.is_losing_pile(max(position))
        first, *others = map(self.values.value, position)
        return first == self._balancing_value(reduce(xor, others), max(others) > 1)

    def winning_moves(self, position: Position) -> WinningMoves:
        return WinningMoves(partial(self.winning_spans, position))

    def winning_spans(self, position: Position) -> Iterator[tuple[int, Span]]:
        """Runs of winning takes, each with the index of its pile."""
        if not needs_nim_values(self.rules, position):
            pile = max(position)
            spans = self.values.takes_leaving(pile - self.shift, 0) if pile >= self.shift else ()
            yield from ((position.index(pile), span) for span in spans)
            return
        values = list(map(self.values.value, position))
        total, large = reduce(xor, values), sum(value > 1 for value in values)
        for index, (pile, value) in enumerate(zip(position, values, strict=True)):
            wanted = self._balancing_value(total ^ value, large > (value > 1))
            for span in self.values.takes_leaving(pile, wanted):
                yield index, span

    def _balancing_value(self, others_xor: int, another_is_above_one: bool) -> int:
        """The one nim value for a pile that makes the whole position losing."""
        return others_xor ^ 1 if self.rules.misere and not another_is_above_one else others_xor


def needs_nim_values(rules: Rules, position: Position) -> bool:
    """Whether a second pile still allows a move."""
    smallest = rules.takes.smallest
    return len(position) > 1 and any(islice((pile for pile in position if pile >= smallest), 1, 2))
