"""Verdicts and winning moves for any number of piles and either ending, built on nim values."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial, reduce
from operator import xor
from typing import TYPE_CHECKING

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.core.period import Period
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Move, Position
from laststone.engine.core.ruleset import Groups, Reason, Solver
from laststone.engine.core.takes import Span
from laststone.engine.core.winning_moves import WinningMoves
from laststone.engine.rulesets.subtraction.lengths import game_length
from laststone.engine.rulesets.subtraction.patterns import pattern_in_words
from laststone.engine.rulesets.subtraction.values.base import Values
from laststone.engine.rulesets.subtraction.values.formulas import NimFormula, RangeFormula
from laststone.engine.solving.nim_sums import sum_reason

if TYPE_CHECKING:
    from laststone.engine.rulesets.subtraction.rules import Rules

_LONGEST_PERIOD_BY_HAND = 100


@dataclass(frozen=True)
class SubtractionSolver(Solver):
    rules: "Rules"
    values: Values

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
        first, *others = self.values.of_piles(position)
        return first == self._balancing_value(reduce(xor, others), max(others) > 1)

    def winning_moves(self, position: Position) -> WinningMoves:
        def count() -> int | None:
            counts = [self.values.count_leaving(pile, value) for _, pile, value in self._aims(position)]
            return None if None in counts else sum(filter(None, counts))

        def wins(move: Move) -> bool:
            return self.rules.is_legal(position, move) and self.is_losing(self.rules.after(position, move))

        return WinningMoves(partial(self._winning_spans, position), count, wins)

    def _winning_spans(self, position: Position) -> Iterator[tuple[int, Span]]:
        """Runs of winning takes, each with the index of its pile."""
        for index, pile, value in self._aims(position):
            for span in self.values.takes_leaving(pile, value):
                yield index, span

    def _aims(self, position: Position) -> Iterator[tuple[int, int, int]]:
        """Each pile's index, its size as normal play sees it, and the value that a winning move leaves."""
        if not needs_nim_values(self.rules, position):
            if (pile := max(position)) >= self.shift:
                yield position.index(pile), pile - self.shift, 0
            return
        values = self.values.of_piles(position)
        total, large = reduce(xor, values), len(values) - values.count(0) - values.count(1)
        for index, (pile, value) in enumerate(zip(position, values, strict=True)):
            yield index, pile, self._balancing_value(total ^ value, large > (value > 1))

    def length(self, position: Position) -> int | None:
        if needs_nim_values(self.rules, position):
            return None
        return game_length(self.rules.takes, self.rules.misere, max(position))

    @property
    def _group_size(self) -> int | None:
        """m + 1 where the takes are 1..m."""
        values = self.values
        is_bash = isinstance(values, RangeFormula) and values.low == 1 and values.takes == self.rules.takes
        return values.takes.spans[0][1] + 1 if is_bash else None

    def groups(self, position: Position) -> Groups | None:
        return Groups(self._group_size, self.shift) if self._group_size and len(position) == 1 else None

    def is_simple(self, position: Position) -> bool:
        if isinstance(self.values, NimFormula):
            return True
        period = self.values.nim_period if len(position) > 1 else self.outcome_period
        by_hand = max(_LONGEST_PERIOD_BY_HAND, 2 * (self.values.takes.largest or 0))
        return period is not None and period.preperiod + period.period <= by_hand

    def reason(self, position: Position, move: Move | None, picture: Picture) -> Reason:
        pile, size, misere = max(position), self._group_size, self.rules.misere
        if needs_nim_values(self.rules, position):
            values = self.values.of_piles(position)
            change = (move.pile, self.values.value(position[move.pile] - move.take)) if move else None
            return sum_reason(values, change, misere=misere, is_nim=isinstance(self.values, NimFormula))
        if size and (groups := picture.groups_in_words(pile, size, misere=misere)):
            return Reason(
                groups, picture.replies_in_words(pile - move.take if move else pile, size, mine=bool(move))
            )
        return Reason(pattern_in_words(self, pile))

    def nudge(self, position: Position, picture: Picture) -> Message | None:
        size, period = self._group_size, self.outcome_period
        if needs_nim_values(self.rules, position):
            return None
        if size and (nudge := picture.groups_nudge(size, misere=self.rules.misere)):
            return nudge
        if period and max(position) >= period.preperiod + period.period:
            return Message(
                QT_TRANSLATE_NOOP("engine", "The pattern repeats every {period}."), period=period.period
            )
        return None

    def _balancing_value(self, others_xor: int, another_is_above_one: bool) -> int:
        """The one nim value for a pile that makes the whole position losing."""
        return others_xor ^ 1 if self.rules.misere and not another_is_above_one else others_xor


def needs_nim_values(rules: "Rules", position: Position) -> bool:
    """Whether a second pile still allows a move."""
    in_play = filter(rules.takes.smallest.__le__, position)
    return bool(next(in_play, 0) and next(in_play, 0))
