"""The one interface behind which formulas, proved periods and tables answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence

from laststone.engine.core.period import Period
from laststone.engine.takes.sets import Span, Takes


class Values(ABC):
    """Normal-play values of single piles. Instances do not change, so threads may share them."""

    takes: Takes
    """The takes that the values are for; where `reach` is set, those above it may be left out."""

    reach: int | None = None
    """The largest pile that is answered, or None for every pile."""

    has_nim_values = True
    """False where only outcomes were worked out: a value is then 0 for a loss and 1 for a win."""

    outcome_period: Period | None = None
    """Proved for `takes`, or None."""

    nim_period: Period | None = None

    @abstractmethod
    def value(self, pile: int) -> int: ...

    def of_piles(self, piles: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(map(self.value, piles))

    def reaches(self, pile: int) -> bool:
        return self.reach is None or pile <= self.reach

    def segment(self, start: int, stop: int) -> Sequence[int]:
        """The values of the piles in range(start, stop), all held in memory."""
        return list(map(self.value, range(start, stop)))

    def losing(self, start: int, stop: int) -> Iterator[int]:
        """The piles of value 0 in range(start, stop). A class where they can be far apart overrides this."""
        return (pile for pile in range(start, stop) if self.value(pile) == 0)

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        """The takes from this pile that leave a pile of that value, in rising order.

        This tries each take in turn, so a class with many takes overrides it.
        """
        for take in self.takes:
            if take > pile:
                return
            if self.value(pile - take) == value:
                yield take, take

    def count_leaving(self, pile: int, value: int) -> int | None:
        """How many takes `takes_leaving` stands for, or None if that is not known."""
        return sum(last - first + 1 for first, last in self.takes_leaving(pile, value))
