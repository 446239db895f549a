"""Verdicts and winning moves for any number of piles and either ending, built on nim values."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from laststone.engine.core.messages import Message, sentences
from laststone.engine.core.period import Period
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Groups, Reason, Solver
from laststone.engine.core.winning_moves import MoveRun
from laststone.engine.rulesets.subtraction.lengths import game_length
from laststone.engine.rulesets.subtraction.patterns import pattern_in_words
from laststone.engine.rulesets.subtraction.values.formulas import NimFormula, RangeFormula
from laststone.engine.solving.nim_sums import is_losing_sum, sum_reason, values_to_leave
from laststone.engine.solving.pile_values import PileValues, ShiftedValues
from laststone.engine.solving.pile_words import is_short_pattern
from laststone.engine.take_games.rules import FixedTakeRules
from laststone.engine.take_games.take import Take, run_of_takes
from laststone.engine.take_games.words import TakeWords


@dataclass(frozen=True)
class SubtractionSolver(Solver):
    """`values` are those of normal play. Under the misère ending, several piles follow Nim's rule."""

    rules: FixedTakeRules
    values: PileValues

    def covers(self, position: Position) -> bool:
        within_reach = self.values.reaches(max(position))
        return within_reach and (self.values.has_nim_values or not needs_nim_values(self.rules, position))

    @cached_property
    def one_pile(self) -> ShiftedValues:
        """The outcomes of a pile on its own. The misère ending moves them up by the smallest take."""
        return ShiftedValues(self.values, self.rules.takes.smallest if self.rules.misere else 0)

    @property
    def outcome_period(self) -> Period | None:
        return self.one_pile.outcome_period

    def losing_piles(self, start: int, stop: int) -> Iterator[int]:
        """The piles in range(start, stop) that lose on their own."""
        shift = self.one_pile.shift
        return map(shift.__add__, self.values.losing(max(start - shift, 0), max(stop - shift, 0)))

    def nim_values(self, position: Position) -> tuple[int, ...]:
        return self.values.of_piles(position)

    def is_losing(self, position: Position) -> bool:
        if not needs_nim_values(self.rules, position):
            return self.one_pile.value(max(position)) == 0
        return is_losing_sum(self.values.of_piles(position), misere=self.rules.misere)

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
        """The index of the first pile to try, the sizes from there on, and the value to leave in each."""
        if not needs_nim_values(self.rules, position):
            pile, shift = max(position), self.one_pile.shift
            return position.index(pile), (pile - shift,) if pile >= shift else (), (0,)
        return 0, position, values_to_leave(self.values.of_piles(position), misere=self.rules.misere)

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
        size = self._group_size
        return Groups(size, self.one_pile.shift) if size and len(position) == 1 else None

    def losing_positions_in_brief(self, position: Position, words: TakeWords) -> Message | None:
        groups = self.groups(position)
        return groups and words.losing_piles_in_words(groups.size, misere=self.rules.misere)

    def is_workable_by_hand(self, position: Position) -> bool:
        period = self.values.nim_period if len(position) > 1 else self.outcome_period
        return self.values.is_workable_by_hand or is_short_pattern(period, self.values.takes.largest)

    def reason(self, position: Position, move: Take | None, words: TakeWords) -> Reason:
        pile, size, misere = max(position), self._group_size, self.rules.misere
        if needs_nim_values(self.rules, position):
            values = self.values.of_piles(position)
            change = (move.pile, self.values.value(position[move.pile] - move.take)) if move else None
            return sum_reason(values, change, misere=misere, is_nim=isinstance(self.values, NimFormula))
        if size and (groups := words.groups_in_words(pile, size, misere=misere)):
            losing = pile - move.take if move else pile
            return Reason(
                groups,
                words.replies_in_words(losing, size, mine=bool(move)) if losing >= size else None,
                idea=Message("The trick is to answer each move so that the two make {size}.", size=size),
            )
        pattern = pattern_in_words(self.rules.takes, self.one_pile, pile)
        return Reason(sentences(words.how_piles_are_counted(pile), pattern))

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
