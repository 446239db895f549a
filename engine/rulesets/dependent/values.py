"""The values of one pile: by formula for halves and divisors, and else by table."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_DEPENDENT_TABLE, MAX_FACTORED
from laststone.engine.core.messages import Message, phrase, sentences, series
from laststone.engine.core.period import Period
from laststone.engine.core.ruleset import Reason
from laststone.engine.parsing.pile_takes import PileTakes
from laststone.engine.solving.pile_values import PileValues
from laststone.engine.solving.plain_table import PlainTable, TriedValues
from laststone.engine.solving.sliding_mex import SlidingMex
from laststone.engine.take_games.rules import TakeRules
from laststone.engine.take_games.words import TakeWords
from laststone.engine.takes.sets import Span

HALF = "1..n/2"
_MOST_NAMED = 5


@dataclass(frozen=True)
class Halves(PileValues):
    """Takes of at most half. A pile of 2j has value j, and one of 2j + 1 has the value of j.

    Under the misère ending it is the piles of value 1 that lose, so the lowest bit is flipped.
    """

    misere: bool
    is_workable_by_hand = True

    def value(self, pile: int) -> int:
        return (pile + 1) // _lowest_bit(pile + 1) // 2 ^ self.misere

    def takes_leaving(self, pile: int, value: int) -> Iterator[Span]:
        left = self._largest_below(pile, value)
        if left is not None and pile - left <= pile // 2:
            yield pile - left, pile - left

    def _largest_below(self, pile: int, value: int) -> int | None:
        """The largest smaller pile of that value. Those of value v are (2v + 1) × a power of 2, less 1."""
        odd = 2 * (value ^ self.misere) + 1
        return (odd << (pile // odd).bit_length() - 1) - 1 if odd <= pile else None

    def reason(self, pile: int, words: TakeWords) -> Reason:
        traps = series((3 if self.misere else 2) * 2**doublings - 1 for doublings in range(_MOST_NAMED))
        rule = phrase(
            "The losing positions are {traps} and so on: each is double the one before, and 1 more."
        )
        if self.value(pile) == 0:
            here = Message("{pile} is one of them.", pile=pile)
        else:
            below = self._largest_below(pile, 0) or 0
            here = Message(
                "{pile} lies between {below} and {above}.", pile=pile, below=below, above=2 * below + 1
            )
        idea = phrase("Double a trap and add 1: from there, half is just too little to reach it.")
        return Reason(
            sentences(words.how_piles_are_counted(pile), Message(rule, traps=traps), here), idea=Message(idea)
        )

    def nudge(self, pile: int, words: TakeWords) -> Message:
        return Message("Find the smallest trap. From how far above it is it out of reach?")


class Divisors(TriedValues):
    """A pile's value is how often it can be halved, and 1 more if it may be taken whole."""

    reach = MAX_FACTORED
    is_workable_by_hand = True

    def __init__(self, rules: TakeRules, *, may_take_all: bool) -> None:
        super().__init__(rules)
        self.may_take_all = may_take_all
        self.outcome_period = Period(1, 1 if may_take_all else 2)

    def value(self, pile: int) -> int:
        return _lowest_bit(pile).bit_length() - 1 + self.may_take_all if pile else 0

    def reason(self, pile: int, words: TakeWords) -> Reason:
        if self.may_take_all:
            return Reason(Message("Every number divides itself, so one move can end the game."))
        pattern = phrase(
            "An odd number has only odd divisors, so every move from it leaves an even number. "
            "From an even number, a move of 1 leaves an odd one. The game ends at 1, which is odd."
        )
        here = Message("{pile} is odd." if pile % 2 else "{pile} is even.", pile=pile)
        idea = Message("Always leave an odd number, and an even one must come back.")
        return Reason(sentences(words.how_piles_are_counted(pile), Message(pattern), here), idea=idea)

    def nudge(self, pile: int, words: TakeWords) -> Message:
        return Message("Think about odd and even.")


def tabulate(rules: TakeRules, takes: PileTakes, last: int, budget: Budget, *, misere: bool) -> PlainTable:
    """The nim values of the piles up to `last`, or with `misere` their outcomes under that ending."""
    if last > MAX_DEPENDENT_TABLE:
        raise NotKnownError(
            "No formula is known for these takes, and their table stops at a pile of {limit}.",
            limit=MAX_DEPENDENT_TABLE,
        )
    values: list[int] = []
    sliding = SlidingMex(budget)
    # Each divisor waits at its next multiple.
    divisors: defaultdict[int, list[int]] = defaultdict(list)
    for pile in range(last + 1):
        runs = [range(pile - high, pile - low + 1) for low, high in takes.spans(pile)]
        others = set()
        if takes.has_divisors and pile:
            for divisor in divisors.pop(pile, ()):
                others.add(values[pile - divisor])
                divisors[pile + divisor].append(divisor)
            divisors[2 * pile].append(pile)
        least = sliding.mex(values, runs, others)
        values.append(int(least > 0 or not (others or any(runs))) if misere else least)
    return PlainTable(rules, values)


def _lowest_bit(number: int) -> int:
    return number & -number
