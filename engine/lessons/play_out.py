"""One position, played out between a pupil and an animal, who remarks on it."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

from laststone.engine.core.game import Game
from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.moves import Move
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Solver
from laststone.engine.exercises.trap_words import TrapWords, trap_words
from laststone.engine.lessons.starts import name_of
from laststone.engine.play.match import Match, Players, Seat
from laststone.engine.play.opponents import Level, choose_move
from laststone.engine.rulesets.variants import Setup

ENOUGH_MOVES = 3
"""A long game is cut short after so many right moves in a row."""


@dataclass(frozen=True)
class PlayOut:
    """The pupil has the home seat. Nothing here searches, since the solver covers the whole game."""

    match: Match
    solver: Solver = field(repr=False, compare=False)
    asks_starter: bool = False
    enough: int = ENOUGH_MOVES
    tells_slips: bool = True
    """In a real game, a slip is told only at the end."""
    is_choosing: bool = False
    slip: int | None = None
    """The index of the pupil's latest move that threw a win away."""
    right_in_a_row: int = 0

    @staticmethod
    def begin(
        setup: Setup,
        position: Position,
        solver: Solver,
        starter: Seat | None,
        opponent: Level = Level.PERFECT,
    ) -> "PlayOut":
        """With no `starter`, the pupil chooses. The settings name the old start, so it must not be saved."""
        match = Match.begin(replace(setup, start=position), Players(opponent, starter or Seat.HOME))
        return PlayOut(match, solver, asks_starter=starter is None, is_choosing=starter is None)

    @property
    def start(self) -> Position:
        return self.match.game.start

    @property
    def position(self) -> Position:
        return self.match.game.position

    @property
    def is_won(self) -> bool:
        if self.right_in_a_row < self.enough or self.match.game.is_over:
            return self.match.winner is Seat.HOME
        # With the end in sight, the pupil has the joy of the last move.
        length = self.solver.length(self.position)
        return self.match.to_move is Seat.AWAY and (length is None or length > 2)

    @property
    def is_lost(self) -> bool:
        return self.match.winner is Seat.AWAY

    @property
    def awaits_pupil(self) -> bool:
        return not self.is_choosing and self.match.awaits_person

    @property
    def awaits_opponent(self) -> bool:
        return not self.is_choosing and self.match.awaits_computer and not self.is_won

    @property
    def is_astray(self) -> bool:
        """Whether the pupil can no longer force a win."""
        is_to_move = self.match.to_move is Seat.HOME
        return not self.is_choosing and self.solver.is_losing(self.position) == is_to_move

    @property
    def can_retry(self) -> bool:
        return self.is_lost or (self.tells_slips and self.awaits_pupil and self.is_astray)

    def chosen(self, starter: Seat) -> Self:
        players = self.match.players._replace(starter=starter)
        return replace(self, match=replace(self.match, players=players), is_choosing=False)

    def played(self, move: Move) -> Self:
        """After a legal move of the pupil's."""
        after = replace(self, match=self.match.play(move))
        if not after.is_astray:
            return replace(after, right_in_a_row=self.right_in_a_row + 1)
        return replace(after, right_in_a_row=0, slip=self.slip if self.is_astray else self.match.game.cursor)

    def answered(self, random: Random) -> Self:
        """After the opponent's move."""
        level = self.match.players.computer or Level.PERFECT
        return replace(self, match=self.match.play(choose_move(self.solver, self.position, level, random)))

    def retried(self) -> Self:
        """Back at the slip, or at the choice of who starts. From a lost start, the other side starts."""
        game, cursor = self.match.game, self.slip or 0
        earlier = replace(self.match, game=Game(game.rules, game.start, game.moves[:cursor], cursor))
        again = replace(self, match=earlier, slip=None, right_in_a_row=0)
        if self.slip is not None:
            return again
        if self.asks_starter:
            return replace(again, is_choosing=True)
        return again.chosen(earlier.players.starter.other)

    # What is said.

    @property
    def trap_words(self) -> TrapWords:
        return trap_words(self.match.setup.picture)

    @property
    def retry_words(self) -> Message:
        """For the button."""
        if self.slip is None:
            return Message("Choose again" if self.asks_starter else "Swap who starts")
        setup, position = self.match.setup, self.match.game.positions[self.slip]
        if len(position) > 1 or setup.picture.numbering.shown(position[0]) > 9999:
            return Message("Try that move again")
        return Message("Try {position} again", position=name_of(setup, position))

    @property
    def remark(self) -> Message | None:
        """The opponent's one line, or None before anything has happened. It never states the rule."""
        game = self.match.game
        if self.is_won:
            return Message("You win! Well played." if game.is_over else "You have trapped me. I give up!")
        if self.is_choosing:
            return None
        if self.asks_starter and self.is_astray and game.cursor <= 1 and self.slip is None:
            return self._wrong_starter
        if self.is_lost:
            could = phrase("I win! But you had a way to win.")
            return Message("I win! From that start, you could not." if self._never_had_a_chance else could)
        if not game.cursor:
            return self._good_choice if self.asks_starter else None
        is_praised = self.tells_slips and self.right_in_a_row > 0
        if self.awaits_opponent:
            return Message("Good move! Let me think…" if is_praised else "Let me think…")
        mine = self._report(game.cursor - 1, Message("I"))
        if self.tells_slips and self.slip == game.cursor - 2 and self.is_astray:
            return sentences(self._report(self.slip, Message("You")), mine, Message("Got you!"))
        return sentences(Message("Good move!") if is_praised else None, mine)

    @property
    def _never_had_a_chance(self) -> bool:
        return self.slip is None and not self.asks_starter

    @property
    def _good_choice(self) -> Message:
        is_mine = self.match.to_move is Seat.AWAY
        return Message("Oh dear, I have to start…" if is_mine else "Good choice! Now find the move.")

    @property
    def _wrong_starter(self) -> Message:
        if self.match.players.starter is Seat.HOME:
            return Message(self.trap_words.wrong_to_start)
        return Message("Oops! Whoever starts here can win, and you let me start.")

    def _report(self, index: int, player: Message) -> Message:
        words = self.match.setup.picture.words.describe(self.match.game.turn(index))
        return words.report.given(player=player, did=words.did)
