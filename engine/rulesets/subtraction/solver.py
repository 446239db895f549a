"""Verdicts and winning moves for any number of piles and either ending, built on nim values."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import xor

from laststone.engine.core.messages import Message, sentences
from laststone.engine.core.period import Period
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Groups, Reason, Solver
from laststone.engine.core.winning_moves import MoveRun
from laststone.engine.rulesets.subtraction.lengths import game_length
from laststone.engine.rulesets.subtraction.patterns import pattern_in_words
from laststone.engine.rulesets.subtraction.values.base import Values
from laststone.engine.rulesets.subtraction.values.formulas import NimFormula, RangeFormula
from laststone.engine.solving.nim_sums import sum_reason
from laststone.engine.take_games.rules import FixedTakeRules
from laststone.engine.take_games.take import Take, run_of_takes
from laststone.engine.take_games.words import TakeWords

_LONGEST_PERIOD_BY_HAND = 100


@dataclass(frozen=True)
class SubtractionSolver(Solver):
    rules: FixedTakeRules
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

    def winning_runs(self, position: Position) -> Iterator[MoveRun]:
        first, piles, values = self._aims(position)
        for index, found in enumerate(map(self.values.takes_leaving, piles, values), first):
            for span in found:
                yield run_of_takes(index, span)

    def count_winning_moves(self, position: Position) -> int | None:
        _, piles, values = self._aims(position)
        counts = list(map(self.values.count_leaving, piles, values))
        return None if None in counts else sum(filter(None, counts))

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

    def losing_positions_in_brief(self, position: Position, words: TakeWords) -> Message | None:
        groups = self.groups(position)
        return groups and words.losing_piles_in_words(groups.size, misere=self.rules.misere)

    def is_workable_by_hand(self, position: Position) -> bool:
        if isinstance(self.values, NimFormula):
            return True
        period = self.values.nim_period if len(position) > 1 else self.outcome_period
        by_hand = max(_LONGEST_PERIOD_BY_HAND, 2 * (self.values.takes.largest or 0))
        return period is not None and period.preperiod + period.period <= by_hand

    def reason(self, position: Position, move: Take | None, words: TakeWords) -> Reason:
        pile, size, misere = max(position), self._group_size, self.rules.misere
        if needs_nim_values(self.rules, position):
            values = self.values.of_piles(position)
            change = (move.pile, self.values.value(position[move.pile] - move.take)) if move else None
            return sum_reason(values, change, misere=misere, is_nim=isinstance(self.values, NimFormula))
        if size and (groups := words.groups_in_words(pile, size, misere=misere)):
            return Reason(
                groups,
                words.replies_in_words(pile - move.take if move else pile, size, mine=bool(move)),
                idea=Message("The trick is to answer each move so that the two make {size}.", size=size),
            )
        return Reason(sentences(words.how_piles_are_counted(pile), pattern_in_words(self, pile)))

    def nudge(self, position: Position, words: TakeWords) -> Message | None:
        size, period = self._group_size, self.outcome_period
        if needs_nim_values(self.rules, position):
            return None
        if size and (nudge := words.groups_nudge(size, misere=self.rules.misere)):
            return nudge
        if period and max(position) >= period.preperiod + period.period:
            return Message("The pattern repeats every {period}.", period=period.period)
        return None


def needs_nim_values(rules: FixedTakeRules, position: Position) -> bool:
    """Whether a second pile still allows a move."""
    in_play = filter(rules.takes.smallest.__le__, position)
    return bool(next(in_play, 0) and next(in_play, 0))
