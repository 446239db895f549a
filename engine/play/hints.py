"""Hints: first a nudge, then a winning move."""

from typing import NamedTuple

from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Move, Position
from laststone.engine.core.ruleset import Solver


class Hint(NamedTuple):
    message: Message
    move: Move | None = None


def hints(solver: Solver, position: Position, picture: Picture) -> tuple[Hint, ...]:
    """The hints for a position that allows a move, in the order in which they are given."""
    move = solver.best_move(position)
    if move is None:
        none = phrase("There is no winning move here. Play on, and watch for a mistake.")
        return (Hint(Message(none)),)
    nudge = sentences(Message("You can win from here."), _nudge(solver, position, move, picture))
    return Hint(nudge), Hint(picture.tell(picture.move, solver.rules.turn(position, move)), move)


def _nudge(solver: Solver, position: Position, move: Move, picture: Picture) -> Message:
    rules = solver.rules
    if not rules.live_piles(rules.after(position, move)):
        return Message("Can you end the game now?")
    if nudge := solver.nudge(position, picture):
        return nudge
    if len(rules.live_piles(position)) > 1:
        return Message("Look closely at pile {pile}.", pile=move.pile + 1)
    return Message("Work up from 0: where would you hate to be on your turn?")
