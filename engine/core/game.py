"""A game as a value: its start, its moves and a cursor."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from laststone.engine.core.errors import InputError
from laststone.engine.core.moves import Move, Turn
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset


@dataclass(frozen=True)
class Game:
    """A start and the moves from it. Those from index `cursor` on have been undone, and can be redone."""

    rules: Ruleset
    start: Position
    moves: tuple[Move, ...] = ()
    cursor: int = 0

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        """The start, and the position after each move."""
        return tuple(accumulate(self.moves, self.rules.after, initial=self.start))

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def is_over(self) -> bool:
        return not self.rules.has_moves(self.position)

    def play(self, move: Move) -> "Game":
        """The game after this move, which replaces any undone ones."""
        if not self.rules.is_legal(self.position, move):
            raise InputError("That move is not allowed.")
        return replace(self, moves=(*self.moves[: self.cursor], move), cursor=self.cursor + 1)

    def turn(self, index: int) -> Turn:
        return Turn(self.positions[index], self.moves[index], self.positions[index + 1])

    def at(self, cursor: int) -> "Game":
        """The same game, undone or redone until that many moves are made."""
        return replace(self, cursor=cursor)
