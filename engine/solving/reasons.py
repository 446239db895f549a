"""Why a position is won or lost, in its own numbers."""

from itertools import islice

from laststone.engine.core.messages import Message, one_of, phrase, sentences
from laststone.engine.core.moves import Move
from laststone.engine.core.phrasebook import Phrasebook
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Reason, Solver

_MOST_OTHER_MOVES = 5
_MOST_RUNS_COUNTED = 1_000


def explain(solver: Solver, position: Position, words: Phrasebook) -> Reason:
    move = solver.best_move(position)
    if move is None and not solver.rules.has_moves(position):
        return Reason(
            Message(
                "No move is left, and the player who cannot move wins."
                if solver.rules.misere
                else "No move is left, and the player who cannot move loses."
            )
        )
    reason = solver.reason(position, move, words)
    columns = phrase("To win, leave an even number of 1s in every column.")
    idea = columns if reason.nim_values else words.usual_idea
    reason = reason._replace(idea=reason.idea or Message(idea))
    if move is None:
        no_way = phrase("Every move leaves your opponent a winning position.")
        return reason._replace(advice=reason.advice or Message(no_way))
    turn = solver.rules.turn(position, move)
    sequel = reason.advice or _consequence(solver, turn.after)
    others = _other_moves(solver, position, move, words)
    return reason._replace(advice=sentences(words.describe(turn).instruction, sequel, others))


def says_losing(*reasons: Message | None) -> bool:
    """Whether they use the books' word for a trap. The English decides, in every language."""
    return any("losing" in str(each).lower() for each in reasons)


def _consequence(solver: Solver, left: Position) -> Message:
    if not solver.rules.has_moves(left):
        return Message("That wins the game.")
    return Message("That puts your opponent in a losing position.")


def _other_moves(solver: Solver, position: Position, chosen: Move, words: Phrasebook) -> Message | None:
    moves = solver.winning_moves(position)
    others = list(islice((move for move in moves if move != chosen), _MOST_OTHER_MOVES))
    if not others:
        return None
    parts = [words.describe(solver.rules.turn(position, move)).brief for move in others]
    count, is_whole = moves.count_in_first_runs(_MOST_RUNS_COUNTED)
    if is_whole and count == len(others) + 1:
        template = phrase("You can also win with {moves}.")
    elif is_whole:
        template = phrase("There are {count} winning moves in all, such as {moves}.")
    else:
        template = phrase("There are at least {count} winning moves, such as {moves}.")
    return Message(template, moves=one_of(parts), count=count)
