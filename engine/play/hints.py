"""Hints: first a nudge, then a winning move."""

from typing import NamedTuple

from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.moves import Move, Turn
from laststone.engine.core.phrasebook import Phrasebook
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Solver


class Hint(NamedTuple):
    message: Message
    move: Move | None = None


def hints(solver: Solver, position: Position, words: Phrasebook) -> tuple[Hint, ...]:
    """The hints for a position that allows a move, in the order in which they are given."""
    move = solver.best_move(position)
    if move is None:
        none = phrase("There is no winning move here. Play on, and watch for a mistake.")
        return (Hint(Message(none)),)
    turn = solver.rules.turn(position, move)
    nudge = sentences(Message("You can win from here."), _nudge(solver, turn, words))
    return Hint(nudge), Hint(words.describe(turn).instruction, move)


def _nudge(solver: Solver, turn: Turn, words: Phrasebook) -> Message:
    if not solver.rules.has_moves(turn.after):
        return Message("Can you end the game now?")
    if nudge := solver.nudge(turn.before, words):
        return nudge
    if sum(map(bool, turn.before)) > 1:
        return Message("Look closely at pile {pile}.", pile=turn.pile + 1)
    return Message("Work up from 0: where would you hate to be on your turn?")
