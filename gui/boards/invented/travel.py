"""Which stone goes where, when a move changes some piles into others."""

from typing import NamedTuple, cast

from laststone.engine.core.moves import Turn
from laststone.engine.rulesets.invented.moves import Change


class StoneAt(NamedTuple):
    pile: int
    height: int
    """Counted from 1 at the bottom."""


class Travel:
    """Stones leave from the tops of the piles that shrink, and fill those that grow.

    Any that are left over leave the table, and any that are lacking appear. When a pile is split, its last
    part stays where it was, and the other parts come off its top.

    >>> travel = Travel(Turn((9, 4), Change(0, 1, (2, 7)), (2, 7, 4)))
    >>> travel.origin(StoneAt(0, 1)), travel.origin(StoneAt(2, 4))
    (StoneAt(pile=0, height=8), StoneAt(pile=1, height=4))
    """

    def __init__(self, turn: Turn) -> None:
        self._after, self._split = turn.after, cast(Change, turn.move).index
        self._new_piles = len(turn.after) - len(turn.before)
        before = (*turn.before[: self._split], *[0] * self._new_piles, *turn.before[self._split :])
        self._kept = list(map(min, before, turn.after))
        self._gains = [after - kept for after, kept in zip(turn.after, self._kept, strict=True)]
        self._losses = [size - kept for size, kept in zip(before, self._kept, strict=True)]

    def pile_after(self, pile: int) -> int:
        """The index, after the move, of the pile that had this index before it."""
        return pile + self._new_piles if pile >= self._split else pile

    def pile_before(self, pile: int) -> int:
        """The reverse. A new pile gives the one that it was split from."""
        return max(pile - self._new_piles, self._split) if pile >= self._split else pile

    def left_on(self, pile: int) -> tuple[int, ...]:
        """What the move makes of a pile: one size, or several after a split."""
        last = self.pile_after(pile)
        return self._after[pile if pile == self._split else last : last + 1]

    def kept_on(self, pile: int) -> int:
        """How many stones of a pile the move does not touch."""
        return self._kept[self.pile_after(pile)]

    def origin(self, stone: StoneAt) -> StoneAt | None:
        """Where a stone lay before the move, or None if it is new."""
        if stone.height <= self._kept[stone.pile]:
            return StoneAt(self.pile_before(stone.pile), stone.height)
        rank = sum(self._gains[: stone.pile]) + stone.height - self._kept[stone.pile]
        for pile, loss in enumerate(self._losses):
            if rank <= loss:
                return StoneAt(self.pile_before(pile), self._kept[pile] + rank)
            rank -= loss
        return None

    def place_among_taken(self, stone: StoneAt) -> int | None:
        """For a stone as it lay before: its place, from 0, among those that leave the table, if it does."""
        pile = self.pile_after(stone.pile)
        place = sum(self._losses[:pile]) + stone.height - self._kept[pile] - sum(self._gains) - 1
        return place if stone.height > self._kept[pile] and place >= 0 else None
