"""The rules of takes that depend on the pile."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import isqrt

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_FACTORED
from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Solver
from laststone.engine.core.settings import Setting, Settings, ending_name
from laststone.engine.parsing.numbers import parse_positive
from laststone.engine.parsing.pile_takes import PileTakes, parse_pile_takes
from laststone.engine.rulesets.dependent.values import HALF, Divisors, Halves, tabulate
from laststone.engine.solving.pile_by_pile import PileByPile
from laststone.engine.solving.pile_values import PileValues
from laststone.engine.take_games.take import Take
from laststone.engine.take_games.words import TakeWords
from laststone.engine.takes.in_words import takes_that_fit
from laststone.engine.takes.offer import Offer
from laststone.engine.takes.sets import ANY, Takes

_MOST_SCANNED = 1_000
_NAMED = {
    HALF: phrase("A move may use up at most half of what is left."),
    "divisors": phrase("A move must be a number that divides what is left exactly."),
    "proper divisors": phrase(
        "A move must be a number that divides what is left exactly, but not all of it."
    ),
}


@dataclass(frozen=True)
class Dependent(PileByPile):
    takes: PileTakes
    misere: bool = False

    @property
    def written(self) -> Mapping[Setting, str]:
        k = {} if self.takes.k is None else {Setting.K: str(self.takes.k)}
        return {Setting.TAKES: self.takes.text, Setting.ENDING: ending_name(self.misere), **k}

    @cached_property
    def least_pile(self) -> int:
        return next((pile for pile in range(1, _MOST_SCANNED) if self.live_piles((pile,))), _MOST_SCANNED)

    @property
    def ends_at_zero(self) -> bool:
        # That every pile allows a move is claimed only where it is plain.
        items = self.takes.text.split(",")
        return not {"1", "n", "1..n", "divisors", "(n+1)/2..n"}.isdisjoint(items)

    def check_start(self, piles: Position) -> None:
        if self.takes.has_divisors and max(piles) > MAX_FACTORED:
            raise NotKnownError("Divisors are worked out for piles of up to {limit}.", limit=MAX_FACTORED)

    def live_piles(self, position: Position) -> list[int]:
        return [index for index, pile in enumerate(position) if _allows_a_move(self.takes, pile)]

    def offer(self, position: Position, pile: int) -> Offer:
        self.check_start(position[pile : pile + 1])
        return _offer(self.takes, position[pile])

    def objection(self, position: Position, move: Take, words: TakeWords) -> Message:
        offer, size = self.offer(position, move.pile), position[move.pile]
        if not 0 < move.take <= size:
            return words.objection(Offer(ANY, size), move.take)
        allowed = offer.most and Message(words.not_a_take, take=move.take, takes=takes_that_fit(*offer))
        return sentences(self._rule, allowed or None)

    @property
    def _rule(self) -> Message:
        own = phrase("A move may be {takes}, where n is what is left and / rounds down.")
        rule = Message(_NAMED.get(self.takes.text, own), takes=self.takes.text.replace(",", ", "))
        return sentences(rule, None if self.takes.k is None else Message("k is {k}.", k=self.takes.k))

    def in_words(self, words: TakeWords, piles: int) -> Message:
        return sentences(Message("Choose one pile.") if piles > 1 else None, self._rule)

    def solver_within(self, position: Position, budget: Budget) -> Solver:
        self.check_start(position)
        return super().solver_within(position, budget)

    def values(self, index: int, size: int, budget: Budget, *, nim: bool) -> PileValues:
        misere = self.misere and not nim
        if self.takes.text == HALF:
            return Halves(misere)
        if self.takes.text in ("divisors", "proper divisors") and not misere:
            return Divisors(self, may_take_all=self.takes.text == "divisors")
        return tabulate(self, self.takes, size, budget, misere=misere)


def _allows_a_move(takes: PileTakes, pile: int) -> bool:
    return (takes.has_divisors and pile > 1) or any(first <= last for first, last in takes.spans(pile))


@lru_cache(maxsize=1024)
def _offer(takes: PileTakes, pile: int) -> Offer:
    spans = [(first, last) for first, last in takes.spans(pile) if first <= last]
    if takes.has_divisors:
        small = [factor for factor in range(1, isqrt(pile) + 1) if pile % factor == 0]
        spans += [(take, take) for factor in small for take in (factor, pile // factor) if take < pile]
    if not spans:
        return Offer(ANY, 0)
    allowed = Takes.of(spans)
    (first, last), *others = allowed.spans
    return Offer(allowed, pile) if others or first > 1 else Offer(ANY, last)


def dependent_rules(settings: Settings) -> Dependent:
    k = settings.read(Setting.K, parse_positive) if Setting.K in settings else None
    return Dependent(settings.read(Setting.TAKES, lambda text: parse_pile_takes(text, k)), settings.misere)
