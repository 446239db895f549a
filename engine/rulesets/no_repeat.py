"""No repeats: a take may not equal the one just made. Dudeney's game of 37 is the best known.

A position loses when it has no winning take but the barred one. So a table need only say, for each pile,
whether it has none, just one (and which), or more.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_RECURRENCE
from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.period import Period
from laststone.engine.core.positions import Position, memory_of
from laststone.engine.core.ruleset import Reason, Solver
from laststone.engine.core.settings import Setting, Settings
from laststone.engine.rulesets.subtraction.rules import subtraction_rules
from laststone.engine.solving.periods import least_period
from laststone.engine.solving.pile_words import LONGEST_PERIOD_BY_HAND, place_in_pattern
from laststone.engine.solving.plain_table import FIRST_LENGTH, PlainTable, tabulate_until_periodic
from laststone.engine.solving.search import in_any_order, search
from laststone.engine.take_games.rules import FixedTakeRules
from laststone.engine.take_games.take import Take
from laststone.engine.take_games.words import TakeWords
from laststone.engine.takes.offer import Offer
from laststone.engine.takes.sets import Takes

NO_REPEAT = "no-repeat"
_NONE, _SEVERAL = 0, -1


@dataclass(frozen=True)
class NoRepeat(FixedTakeRules):
    takes: Takes
    misere: bool = False

    ends_at_zero = False
    last_move_matters = True

    @property
    def written(self) -> Mapping[Setting, str]:
        return {**super().written, Setting.TWIST: NO_REPEAT}

    def position_after_take(self, piles: Position, take: int) -> Position:
        if take not in self.takes:
            raise InputError("{take} is not one of this game’s takes.", take=take)
        return super().position_after_take(piles, take)

    def offer(self, position: Position, pile: int) -> Offer:
        return Offer(self.takes, position[pile], *memory_of(position))

    def live_piles(self, position: Position) -> list[int]:
        smallest = self.takes.smallest
        least = self.takes.above(smallest) if memory_of(position) == (smallest,) else smallest
        return [index for index, pile in enumerate(position) if least and pile >= least]

    def objection(self, position: Position, move: Take, words: TakeWords) -> Message:
        if memory_of(position) == (move.take,):
            return Message("{take} was the last move, and no move may be repeated.", take=move.take)
        return super().objection(tuple(position), move, words)

    def in_words(self, words: TakeWords, piles: int) -> Message:
        no_repeat = Message("You may not repeat the move just made.")
        return sentences(super().in_words(words, piles), no_repeat)

    def memory_in_words(self, position: Position) -> Message | None:
        last = memory_of(position)
        return Message("A move of {take} is barred.", take=last[0]) if last else None

    def solver_within(self, position: Position, budget: Budget) -> Solver:
        if len(position) > 1:
            return search(self, position, budget, key=in_any_order)
        (pile,) = position
        takes = self._winning_takes(pile, budget)
        return NoRepeatSolver(self, tabulate_until_periodic(self, takes, pile, self.takes.largest, budget))

    def _winning_takes(self, top: int, budget: Budget) -> Iterator[int]:
        """For each pile from 0: its only winning take, `_NONE` or `_SEVERAL`. True up to the pile `top`."""
        found: dict[int, int] = {}
        few = self.takes.first(2)
        reach = min(max(top, FIRST_LENGTH), MAX_RECURRENCE)
        for pile in count():
            entry = found.pop(pile, _NONE)
            yield entry
            budget.spend(2)
            if entry == _SEVERAL:
                continue
            for take in [entry] if entry else Offer(self.takes, reach - pile).rising():
                budget.spend(1)
                is_stuck = (pile < few[-1] and (pile < few[0] or take == few[0])) or few == [take]
                if not (self.misere and is_stuck):
                    found[pile + take] = _SEVERAL if pile + take in found else take


@dataclass(frozen=True)
class NoRepeatSolver(Solver):
    rules: NoRepeat
    table: PlainTable
    """The value of a pile is its only winning take, `_NONE` or `_SEVERAL`."""

    def covers(self, position: Position) -> bool:
        return len(position) == 1 and self.table.reaches(position[0])

    def is_losing(self, position: Position) -> bool:
        if self.rules.misere and not self.rules.live_piles(position):
            return False
        return self.table.value(position[0]) in (_NONE, *memory_of(position))

    def _loses_with_nothing_barred(self, pile: int) -> bool:
        return self.is_losing((pile,))

    @cached_property
    def outcome_period(self) -> Period | None:
        return self.table.period and least_period(self._loses_with_nothing_barred, self.table.period)

    def is_workable_by_hand(self, position: Position) -> bool:
        period = self.table.period
        return period is not None and period.period <= LONGEST_PERIOD_BY_HAND

    def reason(self, position: Position, move: Take | None, words: TakeWords) -> Reason:
        (pile,) = position
        fresh = Message("First suppose that no move is barred.")
        pattern = place_in_pattern(self._loses_with_nothing_barred, self.outcome_period, pile)
        barred = advice = None
        if move is None and not self._loses_with_nothing_barred(pile):
            only = phrase("But the only winning move here is {take}, and that is barred.")
            barred = Message(only, take=memory_of(position)[0])
        elif move is None and self.table.value(pile) == _NONE and memory_of(position):
            barred = Message("A barred move does not help.")
        elif move and self.table.value(pile - move.take) == move.take:
            block = phrase("Your opponent’s only winning move would be {take}, and you have just barred it.")
            advice = Message(block, take=move.take)
        idea = Message(
            "Reach {place}, or use up the one move that your opponent needs.", place=words.good_place
        )
        return Reason(sentences(words.how_piles_are_counted(pile), fresh, pattern, barred), advice, idea=idea)

    def nudge(self, position: Position, words: TakeWords) -> Message:
        return Message("Your move also bars a move. Which one would your opponent want?")


def no_repeat_rules(settings: Settings) -> NoRepeat:
    return NoRepeat(subtraction_rules(settings).takes, settings.misere)
