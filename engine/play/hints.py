"""Hints: first a nudge, then a winning move."""

from typing import NamedTuple

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message, sentences
from laststone.engine.core.takes_in_words import move_in_words
from laststone.engine.pictures.pile import row_size
from laststone.engine.play.opponents import best_winning_move
from laststone.engine.rulesets.subtraction.rules import Move, Position, after, live_piles
from laststone.engine.rulesets.subtraction.solver import Solver
from laststone.engine.rulesets.variants import Picture, Telling


class Hint(NamedTuple):
    message: Message
    move: Move | None = None


def hints(solver: Solver, position: Position, telling: Telling) -> tuple[Hint, ...]:
    """The hints for a position that allows a move, in the order in which they are given."""
    move = best_winning_move(solver, position)
    if move is None:
        none = QT_TRANSLATE_NOOP("engine", "There is no winning move here. Play on, and watch for a mistake.")
        return (Hint(Message(none)),)
    nudge = sentences(
        Message(QT_TRANSLATE_NOOP("engine", "You can win from here.")),
        _nudge(solver, position, move, telling),
    )
    return Hint(nudge), Hint(move_in_words(telling, position, move), move)


def _nudge(solver: Solver, position: Position, move: Move, telling: Telling) -> Message:
    size, period = row_size(solver), solver.outcome_period
    if not live_piles(solver.rules, after(position, move)):
        return Message(QT_TRANSLATE_NOOP("engine", "Can you end the game now?"))
    if len(live_piles(solver.rules, position)) > 1:
        return Message(QT_TRANSLATE_NOOP("engine", "Look closely at pile {pile}."), pile=move.pile + 1)
    if size and telling.picture is Picture.COUNT:
        back = QT_TRANSLATE_NOOP("engine", "Count back from {target} in steps of {size}.")
        return Message(back, target=telling.shown(0), size=size)
    if size and telling.picture is Picture.PILE:
        return Message(
            QT_TRANSLATE_NOOP("engine", "Set the last stone aside, and think in groups of {size}.")
            if solver.rules.misere
            else QT_TRANSLATE_NOOP("engine", "Think in groups of {size}."),
            size=size,
        )
    if period and max(position) >= period.preperiod + period.period:
        return Message(
            QT_TRANSLATE_NOOP("engine", "The pattern repeats every {period}."), period=period.period
        )
    return Message(QT_TRANSLATE_NOOP("engine", "Work up from 0: where would you hate to be on your turn?"))
