"""A game with its players: whose turn it is, who won, and where undo and redo lead."""

import unicodedata
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from laststone.engine.core.game import Game
from laststone.engine.core.moves import Move
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.variants import Setup

MAX_NAME_LENGTH = 24
DEMONSTRATOR = Level.PERFECT
"""The level that takes the home seat in a demonstration."""


def one_line(text: str) -> str:
    """Without control characters, or spaces to spare."""
    visible = "".join(" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text)
    return " ".join(visible.split())


def tidy_name(name: str) -> str:
    return one_line(name)[:MAX_NAME_LENGTH].rstrip()


class Seat(Enum):
    HOME = 0
    """A person, except in a demonstration."""
    AWAY = 1
    """The computer, or a second person."""

    @property
    def other(self) -> "Seat":
        return Seat(1 - self.value)


class Aid(Enum):
    """What a teacher may hide from a class."""

    HINTS = "hints"
    REASONS = "reasons"
    MARKS = "marks"
    EXPLORE = "explore"
    ANSWERS = "answers"
    """Within Explore: Show the traps, Work it out, Values, Tell me the rule and the pictures."""


class Players(NamedTuple):
    computer: Level | None = Level.EASY
    """Who has the away seat: None for a person."""
    starter: Seat = Seat.HOME
    demonstrator: Level | None = None
    """A computer in the home seat as well."""
    names: tuple[str, str] = ("", "")
    """By seat; empty for the usual name."""

    def level(self, seat: Seat) -> Level | None:
        return self.demonstrator if seat is Seat.HOME else self.computer

    def are_like(self, other: "Players") -> bool:
        """Whether people and computers have the same seats, at whatever level."""
        return all(bool(self.level(seat)) == bool(other.level(seat)) for seat in Seat)

    def mover(self, moves_made: int) -> Seat:
        return self.starter.other if moves_made % 2 else self.starter


@dataclass(frozen=True)
class Match:
    setup: Setup
    players: Players
    game: Game
    earlier_wins: tuple[int, int] = (0, 0)
    """By seat, before this game, so that undoing its end takes the point back."""
    hidden: frozenset[Aid] | None = None
    """Set for a game in a lesson, and in a class file of an earlier release."""
    earlier_players: tuple[Players, ...] = ()
    """Who sat at the table for each move before the players last changed. A save does not hold it."""

    @staticmethod
    def begin(setup: Setup, players: Players) -> "Match":
        return Match(setup, players, Game(setup.rules, setup.start))

    def followed_by(self, setup: Setup, players: Players) -> "Match":
        """The next game. The score runs on while the rules do, and so does what is hidden."""
        hidden = self.hidden if setup.is_same_game(self.setup) else None
        return replace(Match.begin(setup, players), earlier_wins=self.score_carried_to(setup), hidden=hidden)

    def with_teams_of(self, other: "Match") -> "Match":
        """The names and the score of the other match, if that is between the same kinds of player."""
        if not self.players.are_like(other.players):
            return self
        return replace(
            self,
            players=self.players._replace(names=other.players.names),
            earlier_wins=other.score_carried_to(self.setup),
        )

    def has_rules_of(self, setup: Setup) -> bool:
        """Whether that is the same named game with the same rules, from whatever start."""
        return (setup.variant, setup.rules) == (self.setup.variant, self.setup.rules)

    def score_carried_to(self, setup: Setup) -> tuple[int, int]:
        return self.score if self.has_rules_of(setup) else (0, 0)

    def handed_to(self, computer: Level | None, demonstrator: Level | None) -> "Match":
        """Other players go on with this game. The moves so far stay with those who made them."""
        return replace(
            self,
            players=self.players._replace(computer=computer, demonstrator=demonstrator),
            earlier_players=tuple(map(self.players_at, range(len(self.game.moves)))),
        )

    def players_at(self, index: int) -> Players:
        """As they sat for the move with this index, if its maker has left since."""
        seat = self.players.mover(index)
        then = self.earlier_players[index] if index < len(self.earlier_players) else self.players
        return self.players if then.level(seat) is self.players.level(seat) else then

    @property
    def shared_seats(self) -> frozenset[Seat]:
        """Those from which somebody else has made a move."""
        made = range(min(self.game.cursor, len(self.earlier_players)))
        return frozenset(
            self.players.mover(index) for index in made if self.players_at(index) != self.players
        )

    def allows(self, aid: Aid) -> bool:
        return self.hidden is None or aid not in self.hidden

    @property
    def to_move(self) -> Seat:
        return self.players.mover(self.game.cursor)

    @property
    def computer_to_move(self) -> Level | None:
        return None if self.game.is_over else self.players.level(self.to_move)

    @property
    def awaits_computer(self) -> bool:
        return self.computer_to_move is not None

    @property
    def awaits_person(self) -> bool:
        return not self.game.is_over and not self.awaits_computer

    @property
    def winner(self) -> Seat | None:
        if not self.game.is_over:
            return None
        return self.to_move if self.game.rules.misere else self.to_move.other

    @property
    def score(self) -> tuple[int, int]:
        """A game that was over before its first move earns nothing, nor does one that changed hands."""
        home, away = self.earlier_wins
        winner = self.winner if self.game.cursor and not self.shared_seats else None
        return home + (winner is Seat.HOME), away + (winner is Seat.AWAY)

    @property
    def has_begun(self) -> bool:
        """Whether a move has been made that a new game would throw away. The computer's opening is none."""
        return any(map(self.is_decision, range(len(self.game.moves))))

    def play(self, move: Move) -> "Match":
        return replace(
            self, game=self.game.play(move), earlier_players=self.earlier_players[: self.game.cursor]
        )

    def at(self, cursor: int) -> "Match":
        return replace(self, game=self.game.at(cursor))

    def undone(self) -> "Match | None":
        """Back at a person's last decision."""
        cursor = next(filter(self.is_decision, reversed(range(self.game.cursor))), None)
        return None if cursor is None else self.at(cursor)

    def redone(self) -> "Match | None":
        """On at a person's next decision, or after the last move."""
        end = len(self.game.moves)
        cursor = next(filter(self.is_decision, range(self.game.cursor + 1, end)), end)
        return None if cursor == self.game.cursor else self.at(cursor)

    def is_decision(self, cursor: int) -> bool:
        """In a demonstration, every move is a place to stop."""
        return self.players.demonstrator is not None or self.players.level(self.players.mover(cursor)) is None
