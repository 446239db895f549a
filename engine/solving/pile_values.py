"""What a solver may ask about single piles, whether a formula, a proved period or a table answers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from laststone.engine.core.messages import Message, sentences
from laststone.engine.core.period import Period
from laststone.engine.core.ruleset import Reason
from laststone.engine.solving.pile_words import worked_out
from laststone.engine.take_games.words import TakeWords
from laststone.engine.takes.sets import ANY, Span, Takes


class PileValues(ABC):
    """The value of each size of one pile, where 0 is a loss. It never changes, so threads may share it."""

    takes: Takes = ANY
    """The takes of the game that these values are for. Those above `reach` may be left out."""
    reach: int | None = None
    """The largest pile that is answered, or None for every pile."""
    has_nim_values = True
    """False where only outcomes were worked out, so that any value but 0 just means a win."""

    # A subclass either assigns these three, or works them out when they are first asked for.

    @cached_property
    def outcome_period(self) -> Period | None:
        """The period of wins and losses with `takes`, if one is proved."""
        return None

    @cached_property
    def nim_period(self) -> Period | None:
        return None

    @cached_property
    def is_workable_by_hand(self) -> bool:
        """Whether a person could work out any pile too, by a short rule."""
        return False

    @abstractmethod
    def value(self, pile: int) -> int:
        """The nim value of a pile of that size, or without `has_nim_values` just 0 for a loss."""

    def is_losing(self, pile: int) -> bool:
        return self.value(pile) == 0

    def of_piles(self, piles: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(map(self.value, piles))

    def reaches(self, pile: int) -> bool:
        """Whether the other methods may be asked about this pile."""
        return self.reach is None or pile <= self.reach

    def segment(self, start: int, stop: int) -> Sequence[int]:
        """`value` for each size in range(start, stop), as a list or an array."""
        return list(map(self.value, range(start, stop)))

    def losing(self, start: int, stop: int) -> Iterator[int]:
        """The losing sizes in range(start, stop). This tries each, so a subclass may have a quicker way."""
        return filter(self.is_losing, range(start, stop))

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        """The takes from this pile that leave a pile of that value, as rising (first, last) runs.

        This tries each of `takes` in turn. A class with very many, or with other rules, replaces it.
        """
        for take in self.takes:
            if take > pile:
                return
            if self.value(pile - take) == value:
                yield take, take

    def count_leaving(self, pile: int, value: int) -> int | None:
        """How many takes leave a pile of that value, or None if they cannot be counted."""
        return sum(last - first + 1 for first, last in self.takes_leaving(pile, value))

    def reason(self, pile: int, words: TakeWords) -> Reason:
        """Why the pile wins or loses, when no other pile allows a move."""
        return Reason(sentences(words.how_piles_are_counted(pile), worked_out(self.is_losing, pile)))

    def nudge(self, pile: int, words: TakeWords) -> Message | None:
        """A first hint, when no other pile allows a move."""
        return None


class ShiftedValues(PileValues):
    """Each pile plays like the one of `plain` that is `shift` smaller, and the piles below `shift` win."""

    def __init__(self, plain: PileValues, shift: int) -> None:
        self.plain, self.shift, self.takes, self.reach = plain, shift, plain.takes, plain.reach

    @cached_property
    def outcome_period(self) -> Period | None:
        """Right only for a shift of 0 or of the smallest take. A subclass with another must replace it."""
        period = self.plain.outcome_period
        return period and Period(period.preperiod and period.preperiod + self.shift, period.period)

    def value(self, pile: int) -> int:
        return self.plain.value(pile - self.shift) if pile >= self.shift else 1

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        return self.plain.takes_leaving(pile - self.shift, value) if pile >= self.shift else ()
