"""Which number players see for a pile of each size."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Self

from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.positions import Position
from laststone.engine.core.settings import Setting

ROW = 10
"""Cells lie in rows of ten, as on a hundred square."""


@dataclass(frozen=True)
class Numbering:
    """The plain numbering, in which a pile is shown as its size. A counting game has another."""

    direction: ClassVar[int] = 1
    """1 if the numbers shown rise with the pile, and -1 if they fall."""
    depends_on: ClassVar[frozenset[Setting]] = frozenset()
    """The settings that change the numbers shown, as a count's target does."""
    pile_count: ClassVar[int | None] = None
    """The number of piles that it can show, or None if it can show any."""
    most_to_mark: ClassVar[int] = 3 * ROW
    """How many positions a pupil is asked to mark at once."""

    last: int = MAX_NUMBER
    """The largest number shown: for a count, its target."""

    @classmethod
    def for_start(cls, start: Position) -> Self:
        """The numbering of a game that starts there. Raises `SettingError` if it cannot show such a start."""
        return cls()

    @property
    def written(self) -> Mapping[str, str]:
        """The entries that a saved game needs in order to make this numbering again."""
        return {}

    def shown(self, pile: int) -> int:
        """The number that players see for a pile of this size. Given that number, it gives the size back."""
        return pile

    def shown_range(self, piles: range) -> range:
        """`shown` for a whole range, which rises both before and after."""
        return piles

    def settings_to_join_at(self, position: Position) -> Mapping[Setting, str]:
        """The settings that start play there and keep this numbering. Empty if typing the piles will do."""
        return {}

    def piles_to_mark(self, losing: int, count: int, *, from_the_end: bool) -> range:
        """About `count` piles in whole rows, in the order shown, around the pile `losing`.

        With `from_the_end`, they are those nearest to the end of the game instead.
        """
        first = 0 if from_the_end or losing < count else losing // ROW * ROW + ROW - count
        return range(first, first + count)
