"""Fibonacci Nim: the first move may not take all, and each later one at most k times the one before.

Every pile is, in just one way, a sum of key numbers each more than k times the one below it. For k = 2 they
are the Fibonacci numbers. The player to move wins when the smallest part may be taken (Schwenk, 1970).
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from laststone.engine.core.budget import Budget
from laststone.engine.core.messages import Message, phrase, sentences, series
from laststone.engine.core.period import Period
from laststone.engine.core.positions import Position, memory_of
from laststone.engine.core.ruleset import Reason, Solver, no_nim_values
from laststone.engine.core.settings import Setting, Settings, ending_name
from laststone.engine.core.winning_moves import MoveRun
from laststone.engine.core.work import Progress
from laststone.engine.parsing.numbers import parse_positive
from laststone.engine.take_games.rules import TakeRules
from laststone.engine.take_games.take import Take
from laststone.engine.take_games.words import TakeWords
from laststone.engine.takes.offer import Offer
from laststone.engine.takes.sets import ANY

# The budget then allows the 2.3 million key numbers that k = 10,000 has up to 10^100.
_STEPS_A_KEY = 4
_MOST_NAMED = 6


@dataclass(frozen=True)
class FibonacciNim(TakeRules):
    factor: int = 2
    misere: bool = False

    least_pile = 2
    ends_at_zero = True
    pile_count = 1
    last_move_matters = True

    @property
    def written(self) -> Mapping[Setting, str]:
        return {Setting.K: str(self.factor), Setting.ENDING: ending_name(self.misere)}

    def offer(self, position: Position, pile: int) -> Offer:
        last, size = memory_of(position), position[pile]
        return Offer(ANY, min(self.factor * last[0], size) if last else max(size - 1, 0))

    def objection(self, position: Position, move: Take, words: TakeWords) -> Message:
        if not 0 < move.take <= position[0]:
            return words.objection(Offer(ANY, position[0]), move.take)
        return self.memory_in_words(position)

    def in_words(self, words: TakeWords, piles: int) -> Message:
        later = {
            1: phrase("After that, take no more than the last take."),
            2: phrase("After that, take up to double the last take."),
        }.get(self.factor, phrase("After that, take up to {factor} times the last take."))
        first = phrase("On the first move, take any number, but not all.")
        return sentences(Message(first), Message(later, factor=self.factor))

    def memory_in_words(self, position: Position) -> Message:
        if not (last := memory_of(position)):
            return Message("The first move may not take all.")
        limit = phrase("The last take was {take}, so the limit is {limit}.")
        return Message(limit, take=last[0], limit=self.factor * last[0])

    def period(self, progress: Progress | None, *, nim: bool) -> Period | None:
        """The key numbers lie ever further apart. In misère, a first move can leave just the last stone."""
        if nim:
            raise no_nim_values()
        return Period(0, 1) if self.misere else None

    def solver_within(self, position: Position, budget: Budget) -> "FibonacciSolver":
        factor = self.factor
        keys, added = [factor + 1], 0
        while keys[-1] <= position[0] or len(keys) < _MOST_NAMED:
            budget.spend(_STEPS_A_KEY)
            # The next key number is the last one, plus the first that is at least a k-th of it.
            least = -(-keys[-1] // factor)
            while keys[added] < least:
                added += 1
            keys.append(keys[-1] + (least if least <= factor else keys[added]))
        return FibonacciSolver(self, keys)


@dataclass(frozen=True)
class FibonacciSolver(Solver):
    """Under the misère ending it sets the last stone aside, and plays normally with the rest."""

    rules: FibonacciNim
    keys: Sequence[int]
    """The key numbers above k. All up to k are key numbers too."""

    def covers(self, position: Position) -> bool:
        return len(position) == 1 and position[0] <= self.keys[-1]

    def _terms(self, position: Position) -> list[int]:
        """The key numbers that add up to the pile, the smallest first."""
        rest, terms = max(position[0] - self.rules.misere, 0), []
        while rest:
            terms.append(rest if rest <= self.rules.factor else self.keys[bisect_right(self.keys, rest) - 1])
            rest -= terms[-1]
        return terms[::-1]

    def is_losing(self, position: Position) -> bool:
        most, terms = self.rules.offer(position, 0).most, self._terms(position)
        return (not terms or terms[0] > most) if most else not self.rules.misere

    def winning_runs(self, position: Position) -> list[MoveRun]:
        """The smallest terms together, if the next is out of the opponent's reach."""
        most, terms = self.rules.offer(position, 0).most, self._terms(position)
        takes = [
            take
            for take, beyond in zip(accumulate(terms), [*terms[1:], None], strict=False)
            if take <= most and (beyond is None or beyond > self.rules.factor * take)
        ]
        return [MoveRun.of(Take(0, take)) for take in takes]

    def is_workable_by_hand(self, position: Position) -> bool:
        return self.rules.factor <= 2

    @property
    def _key_numbers(self) -> Message:
        small = [*range(1, min(self.rules.factor, _MOST_NAMED) + 1), *self.keys[:_MOST_NAMED]][:_MOST_NAMED]
        template = {
            1: phrase("powers of 2 (1, 2, 4, 8, …)"),
            2: phrase("Fibonacci numbers (1, 2, 3, 5, 8, 13, …)"),
        }.get(self.rules.factor, phrase("key numbers of this game ({examples}, …)"))
        return Message(template, examples=series(small))

    def reason(self, position: Position, move: Take | None, words: TakeWords) -> Reason:
        terms, most = self._terms(position), self.rules.offer(position, 0).most
        if not terms:
            return Reason(Message("Only the last stone is left, and it must be taken."))
        aside = phrase("Set aside the last stone, which nobody wants. That leaves {others}.")
        parts = [*map(str, terms[::-1])]
        parts[1:-2] = parts[1:-2] if len(parts) <= _MOST_NAMED else ["…"]
        split = Message(
            "Split the pile into {numbers}, the largest first: {pile} = {sum}."
            if terms[1:]
            else "The pile is one of the {numbers}, so it is a single part.",
            numbers=self._key_numbers,
            pile=sum(terms),
            sum=" + ".join(parts),
        )
        reach = Message(
            "The smallest part, {part}, may be taken."
            if move
            else "The smallest part, {part}, is out of reach: at most {limit} may be taken.",
            part=terms[0],
            limit=most,
        )
        advice = Message("The next part is then too big for your opponent to take whole.")
        return Reason(
            sentences(Message(aside, others=sum(terms)) if self.rules.misere else None, split, reach),
            advice if move and terms[1:] else None,
            idea=Message(
                "Split the pile into {numbers}, and take the smallest part.", numbers=self._key_numbers
            ),
        )

    def nudge(self, position: Position, words: TakeWords) -> Message:
        aside = phrase("Set aside the last stone, which nobody wants. That leaves {others}.")
        return sentences(
            Message(aside, others=position[0] - 1) if self.rules.misere else None,
            Message("Split the pile into {numbers}.", numbers=self._key_numbers),
        )


def fibonacci_rules(settings: Settings) -> FibonacciNim:
    return FibonacciNim(settings.read(Setting.K, parse_positive), settings.misere)
