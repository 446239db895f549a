"""Verdicts and winning moves for any number of piles and either ending, built on nim values."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial, reduce
from operator import xor
from typing import TYPE_CHECKING

from laststone.engine.core.messages import Message, sentences
from laststone.engine.core.period import Period
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Move, Position
from laststone.engine.core.ruleset import Groups, Reason, Solver
from laststone.engine.core.winning_moves import WinningMoves
from laststone.engine.rulesets.subtraction.lengths import game_length
from laststone.engine.rulesets.subtraction.patterns import pattern_in_words
from laststone.engine.rulesets.subtraction.values.base import Values
from laststone.engine.rulesets.subtraction.values.formulas import NimFormula, RangeFormula
from laststone.engine.solving.nim_sums import sum_reason
from laststone.engine.solving.pile_words import distance_left
from laststone.engine.takes.sets import Span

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
        values = self.values.of_piles(position)
        return reduce(xor, values) == (1 if self.rules.misere and max(values) <= 1 else 0)

    def winning_moves(self, position: Position) -> WinningMoves:
        # Unlike closures, these can be pickled.
        return WinningMoves(
            partial(self._spans, position), partial(self._count, position), partial(self._wins, position)
        )

    def _spans(self, position: Position) -> Iterator[tuple[int, Span]]:
        first, piles, values = self._aims(position)
        for index, found in enumerate(map(self.values.takes_leaving, piles, values), first):
            for span in found:
                yield index, span

    def _count(self, position: Position) -> int | None:
        _, piles, values = self._aims(position)
        counts = list(map(self.values.count_leaving, piles, values))
        return None if None in counts else sum(filter(None, counts))

    def _wins(self, position: Position, move: Move) -> bool:
        return self.rules.is_legal(position, move) and self.is_losing(self.rules.after(position, move))

    def _aims(self, position: Position) -> tuple[int, Position, Iterable[int]]:
        """From which index on: the piles as normal play sees them, and the value to leave in each."""
        if not needs_nim_values(self.rules, position):
            pile = max(position)
            return position.index(pile), (pile - self.shift,) if pile >= self.shift else (), (0,)
        values = self.values.of_piles(position)
        total = reduce(xor, values)
        if self.rules.misere and (large := len(values) - values.count(0) - values.count(1)) <= 1:
            # Where no other pile's value is above 1, the aim is an odd number of 1s.
            return 0, position, (total ^ value ^ (large == (value > 1)) for value in values)
        return 0, position, map(total.__xor__, values)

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
                groups,
                picture.replies_in_words(pile - move.take if move else pile, size, mine=bool(move)),
                idea=Message("The trick is to answer each move so that the two make {size}.", size=size),
            )
        return Reason(sentences(distance_left(pile, picture), pattern_in_words(self, pile)))

    def nudge(self, position: Position, picture: Picture) -> Message | None:
        size, period = self._group_size, self.outcome_period
        if needs_nim_values(self.rules, position):
            return None
        if size and (nudge := picture.groups_nudge(size, misere=self.rules.misere)):
            return nudge
        if period and max(position) >= period.preperiod + period.period:
            return Message("The pattern repeats every {period}.", period=period.period)
        return None


def needs_nim_values(rules: "Rules", position: Position) -> bool:
    """Whether a second pile still allows a move."""
    in_play = filter(rules.takes.smallest.__le__, position)
    return bool(next(in_play, 0) and next(in_play, 0))
