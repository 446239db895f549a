"""Why a position is won or lost, in its own numbers."""

from itertools import islice

from laststone.engine.core.messages import Message, one_of, phrase, sentences
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Move, Position
from laststone.engine.core.ruleset import Reason, Solver

_MOST_OTHER_MOVES = 5
_MOST_SPANS_COUNTED = 1_000


def explain(solver: Solver, position: Position, picture: Picture) -> Reason:
    move = solver.best_move(position)
    if move is None and not solver.rules.live_piles(position):
        return Reason(
            Message(
                "No move is left, and the player who cannot move wins."
                if solver.rules.misere
                else "No move is left, and the player who cannot move loses."
            )
        )
    reason = solver.reason(position, move, picture)
    idea = (
        phrase("To win, leave an even number of 1s in every column.")
        if reason.nim_values
        else phrase("A losing position is a trap: every move from it can be answered.")
    )
    reason = reason._replace(idea=reason.idea or Message(idea))
    if move is None:
        no_way = phrase("Every move leaves your opponent a winning position.")
        return reason._replace(advice=reason.advice or Message(no_way))
    turn = solver.rules.turn(position, move)
    sequel = reason.advice or _consequence(solver, turn.after)
    others = _other_moves(solver, position, move, picture)
    return reason._replace(advice=sentences(picture.tell(picture.move, turn), sequel, others))


def _consequence(solver: Solver, left: Position) -> Message:
    if not solver.rules.live_piles(left):
        return Message("That wins the game.")
    return Message("That puts your opponent in a losing position.")


def _other_moves(solver: Solver, position: Position, chosen: Move, picture: Picture) -> Message | None:
    moves, is_whole = solver.winning_moves(position).first_runs(_MOST_SPANS_COUNTED)
    others = list(islice((move for move in moves if move != chosen), _MOST_OTHER_MOVES))
    if not others:
        return None
    parts = [picture.move_in_brief(solver.rules.turn(position, move)) for move in others]
    if is_whole and moves.count_if_known == len(others) + 1:
        template = phrase("You can also win with {moves}.")
    elif is_whole:
        template = phrase("There are {count} winning moves in all, such as {moves}.")
    else:
        template = phrase("There are at least {count} winning moves, such as {moves}.")
    return Message(template, moves=one_of(parts), count=moves.count_if_known or 0)
