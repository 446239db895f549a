"""Overshoot: a take may be larger than the pile, and empties it.

With largest take w, the piles 1 to w all win, just as the piles below 0 would in the plain game. So a pile
has the outcome of a plain one that is w + 1 smaller, or 1 smaller if the last move loses.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from laststone.engine.core.budget import Budget
from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.period import Period
from laststone.engine.core.positions import Position, with_pile
from laststone.engine.core.ruleset import Reason
from laststone.engine.core.settings import Setting, SettingError, Settings
from laststone.engine.rulesets.subtraction.rules import Rules, subtraction_rules
from laststone.engine.rulesets.subtraction.values.source import values_within
from laststone.engine.solving.pile_by_pile import PileByPile
from laststone.engine.solving.pile_values import PileValues, ShiftedValues
from laststone.engine.solving.pile_words import is_short_pattern, place_in_pattern
from laststone.engine.solving.plain_table import tabulate_until_periodic
from laststone.engine.solving.sliding_mex import SlidingMex
from laststone.engine.take_games.take import Take
from laststone.engine.take_games.words import TakeWords
from laststone.engine.takes.offer import Offer
from laststone.engine.takes.sets import Span, Takes

OVERSHOOT = "overshoot"


@dataclass(frozen=True)
class Overshoot(PileByPile):
    takes: Takes
    misere: bool = False

    @property
    def written(self) -> Mapping[Setting, str]:
        return {**Rules(self.takes, misere=self.misere).written, Setting.TWIST: OVERSHOOT}

    @property
    def largest(self) -> int:
        return self.takes.spans[-1][1]

    def offer(self, position: Position, pile: int) -> Offer:
        return Offer(self.takes, self.largest if position[pile] else 0)

    def take_leaving(self, position: Position, pile: int, size: int) -> int:
        """To empty a pile, the smallest take that is large enough."""
        take = position[pile] - size
        return (size == 0 < take and self.takes.above(take - 1)) or take

    def after(self, position: Position, move: Take) -> Position:
        return with_pile(position, move.pile, max(position[move.pile] - move.take, 0))

    def in_words(self, words: TakeWords, piles: int) -> Message:
        return sentences(
            Rules(self.takes).in_words(words, piles),
            words.say(phrase("A move may be too big: it then goes as far as {target}, and stops.")),
        )

    def sizes_for_beginners(self, usual: int) -> Iterable[int]:
        return super().sizes_for_beginners(max(usual, 2 * self.largest + 3 * self.takes.smallest))

    def values(self, index: int, size: int, budget: Budget, *, nim: bool) -> PileValues:
        if nim and len(self.takes.spans) > 1:
            return tabulate_until_periodic(self, self._nim_values(budget), size, self.largest, budget)
        plain = values_within(self.takes, size + self.largest * nim, budget, nim=False)
        if nim:
            # For takes of p to q, the p plain piles of value 0 are the empty pile and those below it.
            return _FromPlainGame(plain, 1 - self.takes.smallest, self)
        return _FromPlainGame(plain, 1 if self.misere else self.largest + 1, self)

    def _nim_values(self, budget: Budget) -> Iterator[int]:
        values, sliding = [0], SlidingMex(budget)
        yield 0
        for pile in count(1):
            runs = [range(max(pile - last, 0), max(pile - first, 0) + 1) for first, last in self.takes.spans]
            values.append(sliding.mex(values, runs))
            yield values[-1]


class _FromPlainGame(ShiftedValues):
    """The plain game's values, shifted as the top of this file says. Only the empty pile is special."""

    def __init__(self, plain: PileValues, shift: int, rules: Overshoot) -> None:
        super().__init__(plain, shift)
        self.rules = rules
        self._end_loses = shift != 1

    def value(self, pile: int) -> int:
        return super().value(pile) if pile else int(not self._end_loses)

    def takes_leaving(self, pile: int, value: int) -> Iterator[Span]:
        for first, last in super().takes_leaving(pile, value):
            if first < pile:
                yield first, min(last, pile - 1)
        if value == 0 and self._end_loses:
            yield from ((max(first, pile), last) for first, last in self.rules.takes.spans if last >= pile)

    @cached_property
    def outcome_period(self) -> Period | None:
        plain = self.plain.outcome_period
        # A period of the takes that fit says nothing of a game in which all of them can be played.
        if plain is None or self.plain.takes != self.rules.takes:
            return None
        if plain.preperiod:
            return Period(plain.preperiod + self.shift, plain.period)
        # The piles from 1 up to the shift all win, and the pattern, carried back, may not say so.
        end, stretch = plain.period, 1
        while stretch < 2 * (self.shift - 1):
            start = max(end - min(stretch, self.shift - 1), 0)
            if (losing := max(self.plain.losing(start, end), default=None)) is not None:
                return Period(losing - end + self.shift + 1, end)
            stretch *= 2
        return Period(int(self.is_losing(0) != self.is_losing(plain.period)), plain.period)

    @cached_property
    def nim_period(self) -> Period | None:
        return self.outcome_period

    @cached_property
    def is_workable_by_hand(self) -> bool:
        return is_short_pattern(self.outcome_period, self.rules.largest)

    def reason(self, pile: int, words: TakeWords) -> Reason:
        idea = words.say(
            phrase("Within {largest} of the end, anyone can finish. So keep your opponent further off.")
            if self._end_loses
            else phrase("From {smallest} or less, every move ends the game. So leave your opponent there."),
            largest=self.rules.largest,
            smallest=self.rules.takes.smallest,
        )
        pattern = place_in_pattern(self.is_losing, self.outcome_period, pile)
        return Reason(sentences(words.how_piles_are_counted(pile), pattern), idea=idea)

    def nudge(self, pile: int, words: TakeWords) -> Message:
        return Message(
            "Work back from the end: from how far off can a move not finish the game?"
            if self._end_loses
            else "Work back from the end: from how near must every move finish the game?"
        )


def overshoot_rules(settings: Settings) -> Overshoot:
    takes = subtraction_rules(settings).takes
    if takes.endless:
        clash = phrase("Overshoot needs a largest take, and these takes are endless.")
        raise SettingError(Setting.TAKES, Message(clash))
    return Overshoot(takes, settings.misere)
