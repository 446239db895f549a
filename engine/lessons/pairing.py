"""Piles that a child splits into groups of 1, 2, 4 and 8, and pairs up, to find the rule of Nim."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from laststone.engine.core.messages import Message
from laststone.engine.core.phrasebook import Phrasebook
from laststone.engine.core.positions import Position
from laststone.engine.lessons.play_out import PlayOut

_PILE_COUNTS = range(3, 6)
_LARGEST_PILE = 15


class Group(NamedTuple):
    pile: int
    size: int

    @property
    def can_split(self) -> bool:
        return self.size.bit_count() > 1


def pairing_helps(games: Sequence[PlayOut], words: Phrasebook) -> bool:
    """Whether the piles are few and small, and who wins is told by their own sizes in binary."""
    if not all(len(game.start) in _PILE_COUNTS and max(game.start) <= _LARGEST_PILE for game in games):
        return False
    reasons = (
        (game.solver.reason(game.start, game.solver.best_move(game.start), words), game) for game in games
    )
    return any(reason.nim_values == game.start and max(game.start) > 1 for reason, game in reasons)


@dataclass(frozen=True)
class Pairing:
    groups: tuple[Group, ...]
    pairs: tuple[tuple[Group, Group], ...] = ()
    held: Group | None = None
    """Picked up, and waiting for its partner."""
    was_refused: bool = False

    @staticmethod
    def of(position: Position) -> "Pairing":
        return Pairing(tuple(Group(pile, size) for pile, size in enumerate(position) if size))

    def partner_of(self, group: Group) -> Group | None:
        return next((pair[1 - pair.index(group)] for pair in self.pairs if group in pair), None)

    def clicked(self, group: Group) -> Self:
        """A pile splits, a pair comes apart, and a group is picked up or joins the one in hand."""
        idle = replace(self, held=None, was_refused=False)
        if group.can_split:
            sizes = (1 << bit for bit in reversed(range(group.size.bit_length())))
            parts = (Group(group.pile, size) for size in sizes if size & group.size)
            return replace(idle, groups=(*(each for each in self.groups if each != group), *parts))
        if self.partner_of(group):
            return replace(idle, pairs=tuple(pair for pair in self.pairs if group not in pair))
        if self.held is None:
            return replace(idle, held=group)
        if self.held == group:
            return idle
        if self.held.size != group.size:
            return replace(idle, was_refused=True)
        return replace(idle, pairs=(*self.pairs, (self.held, group)))

    @property
    def prompt(self) -> Message:
        """It tells what is on the table, and leaves it to the child what that means."""
        if self.was_refused:
            return Message("Partners must be the same size.")
        if self.held:
            return Message("Now click another group of {size}.", size=self.held.size)
        if any(group.can_split for group in self.groups):
            return Message("Click a pile to split it into 4s, 2s and 1s.")
        alone = [group.size for group in self.groups if not self.partner_of(group)]
        if len(set(alone)) < len(alone):
            return Message("Click two groups of the same size to pair them.")
        return Message("Some groups have no partner." if alone else "Every group has a partner!")
