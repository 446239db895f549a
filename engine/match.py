"""A game with its players: whose turn it is, who won, and where undo and redo lead."""

from dataclasses import dataclass, replace
from enum import Enum

from laststone.engine.game import Game
from laststone.engine.opponents import Level
from laststone.engine.rules import Move
from laststone.engine.variants import Setup


class Seat(Enum):
    HOME = "home"
    """Always a person."""
    AWAY = "away"
    """The computer, or a second person."""

    @property
    def other(self) -> "Seat":
        return Seat.AWAY if self is Seat.HOME else Seat.HOME


@dataclass(frozen=True)
class Players:
    computer: Level | None = Level.EASY
    """None when two people play."""
    starter: Seat = Seat.HOME

    def is_computer(self, seat: Seat) -> bool:
        return seat is Seat.AWAY and self.computer is not None

    def mover(self, moves_made: int) -> Seat:
        return self.starter.other if moves_made % 2 else self.starter


@dataclass(frozen=True)
class Match:
    setup: Setup
    players: Players
    game: Game

    @staticmethod
    def begin(setup: Setup, players: Players) -> "Match":
        return Match(setup, players, Game(setup.rules, setup.start))

    @property
    def to_move(self) -> Seat:
        return self.players.mover(self.game.cursor)

    @property
    def awaits_computer(self) -> bool:
        return not self.game.is_over and self.players.is_computer(self.to_move)

    @property
    def awaits_person(self) -> bool:
        return not self.game.is_over and not self.players.is_computer(self.to_move)

    @property
    def winner(self) -> Seat | None:
        if not self.game.is_over:
            return None
        return self.to_move if self.game.rules.misere else self.to_move.other

    @property
    def has_begun(self) -> bool:
        """Whether a person has made a move, which a new game would throw away."""
        return any(map(self._is_decision, range(len(self.game.moves))))

    def play(self, move: Move) -> "Match":
        return replace(self, game=self.game.play(move))

    def undone(self) -> "Match | None":
        """Back at a person's last decision."""
        cursor = next(filter(self._is_decision, reversed(range(self.game.cursor))), None)
        return None if cursor is None else replace(self, game=self.game.at(cursor))

    def redone(self) -> "Match | None":
        """On at a person's next decision, or after the last move."""
        end = len(self.game.moves)
        cursor = next(filter(self._is_decision, range(self.game.cursor + 1, end)), end)
        return None if cursor == self.game.cursor else replace(self, game=self.game.at(cursor))

    def _is_decision(self, cursor: int) -> bool:
        return not self.players.is_computer(self.players.mover(cursor))
