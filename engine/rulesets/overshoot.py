"""Overshoot: a take may be larger than the pile, and empties it.

With largest take w, the piles 1 to w all win, just as the piles below 0 would in the plain game. So a pile
has the outcome of a plain one that is w + 1 smaller, or 1 smaller if the last move loses.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count

from laststone.engine.core.budget import Budget
from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.period import Period
from laststone.engine.core.positions import Position, with_pile
from laststone.engine.core.ruleset import Reason
from laststone.engine.core.settings import Setting, SettingError, Settings
from laststone.engine.rulesets.subtraction.rules import Rules, subtraction_rules
from laststone.engine.rulesets.subtraction.shifted import Shifted, values_within
from laststone.engine.solving.pile_by_pile import PileByPile, PileValues
from laststone.engine.solving.pile_words import place_in_pattern
from laststone.engine.solving.recurrences import Recurrence, work_out
from laststone.engine.solving.windows import Windows
from laststone.engine.take_games.take import Take
from laststone.engine.take_games.words import TakeWords
from laststone.engine.takes.offer import Offer
from laststone.engine.takes.sets import Span, Takes

_LONGEST_PERIOD_BY_HAND = 100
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

    def sizes_for_beginners(self, plain: int) -> Iterable[int]:
        return super().sizes_for_beginners(max(plain, 2 * self.largest + 3 * self.takes.smallest))

    def values(self, index: int, size: int, budget: Budget, *, nim: bool) -> PileValues:
        if nim and len(self.takes.spans) > 1:
            return _NimTable(self, work_out(self._nim_values(budget), size, self.largest, budget))
        plain = values_within(self.takes, size + self.largest * nim, budget, nim=False)
        if nim:
            # For takes of p to q, the p plain piles of value 0 are the empty pile and those below it.
            return _FromPlain(plain, 1 - self.takes.smallest, self)
        return _FromPlain(plain, 1 if self.misere else self.largest + 1, self)

    def _nim_values(self, budget: Budget) -> Iterator[int]:
        values, windows = [0], Windows(budget)
        yield 0
        for pile in count(1):
            runs = [range(max(pile - last, 0), max(pile - first, 0) + 1) for first, last in self.takes.spans]
            values.append(windows.mex(values, runs))
            yield values[-1]

    def emptying(self, pile: int) -> Iterator[Span]:
        return ((max(first, pile), last) for first, last in self.takes.spans if last >= pile)


@dataclass(frozen=True)
class _FromPlain(Shifted):
    rules: Overshoot

    @property
    def _end_loses(self) -> bool:
        return self.shift != 1

    def value(self, pile: int) -> int:
        return super().value(pile) if pile else int(not self._end_loses)

    def takes_leaving(self, pile: int, value: int) -> Iterator[Span]:
        for first, last in super().takes_leaving(pile, value):
            if first < pile:
                yield first, min(last, pile - 1)
        if value == 0 and self._end_loses:
            yield from self.rules.emptying(pile)

    @property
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
        return Period(int((self.value(0) == 0) != (self.value(plain.period) == 0)), plain.period)

    @property
    def nim_period(self) -> Period | None:
        return self.outcome_period

    @property
    def is_workable_by_hand(self) -> bool:
        period, by_hand = self.outcome_period, max(_LONGEST_PERIOD_BY_HAND, 2 * self.rules.largest)
        return period is not None and period.preperiod + period.period <= by_hand

    def reason(self, pile: int, words: TakeWords) -> Reason:
        idea = words.say(
            phrase("Within {largest} of the end, anyone can finish. So keep your opponent further off.")
            if self._end_loses
            else phrase("From {smallest} or less, every move ends the game. So leave your opponent there."),
            largest=self.rules.largest,
            smallest=self.rules.takes.smallest,
        )
        pattern = place_in_pattern(lambda size: self.value(size) == 0, self.outcome_period, pile)
        return Reason(sentences(words.how_piles_are_counted(pile), pattern), idea=idea)

    def nudge(self, pile: int, words: TakeWords) -> Message:
        return Message(
            "Work back from the end: from how far off can a move not finish the game?"
            if self._end_loses
            else "Work back from the end: from how near must every move finish the game?"
        )


@dataclass(frozen=True)
class _NimTable(PileValues):
    rules: Overshoot
    table: Recurrence

    def reaches(self, pile: int) -> bool:
        return self.table.reaches(pile)

    def value(self, pile: int) -> int:
        return self.table[pile]

    def takes_leaving(self, pile: int, value: int) -> Iterator[Span]:
        for take in Offer(self.rules.takes, pile - 1).rising():
            if self.table[pile - take] == value:
                yield take, take
        if value == 0:
            yield from self.rules.emptying(pile)

    @property
    def outcome_period(self) -> Period | None:
        return self.table.period_of(lambda pile: self.table[pile] == 0)

    @property
    def nim_period(self) -> Period | None:
        return self.table.period_of(self.value)


def overshoot_rules(settings: Settings) -> Overshoot:
    takes = subtraction_rules(settings).takes
    if takes.endless:
        clash = phrase("Overshoot needs a largest take, and these takes are endless.")
        raise SettingError(Setting.TAKES, Message(clash))
    return Overshoot(takes, settings.misere)
