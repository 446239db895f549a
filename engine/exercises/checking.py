"""Whether an answer is right, and why."""

from dataclasses import dataclass

from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.moves import Move
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Reason, Solver
from laststone.engine.exercises.exercise import Answer, Exercise, Kind
from laststone.engine.solving.reasons import explain


@dataclass(frozen=True)
class Feedback:
    is_right: bool
    verdict: Message
    reason: Reason
    winning_move: Move | None = None


def losing_cells(solver: Solver, exercise: Exercise) -> frozenset[int]:
    return frozenset(cell for cell in exercise.cells if solver.is_losing(exercise.at(cell)))


def check(solver: Solver, exercise: Exercise, picture: Picture, answer: Answer) -> Feedback:
    """A move that is given as the answer must be legal."""
    position = exercise.position
    best, reason = solver.best_move(position), explain(solver, position, picture.words)
    if isinstance(answer, Move):
        wins = solver.is_losing(solver.rules.after(position, answer))
        verdict = _verdict_on_move(solver, position, picture, answer)
        return Feedback(wins, verdict, reason, answer if wins else best)
    if exercise.kind is Kind.FIRST_OR_SECOND:
        template = (
            phrase("Go first: the player to move can win.")
            if best
            else phrase("Go second. This is why going first loses.")
        )
    else:
        template = phrase("There is a winning move.") if best else phrase("There is no winning move.")
    return Feedback(bool(answer) == bool(best), Message(template), reason, best)


def _verdict_on_move(solver: Solver, position: Position, picture: Picture, move: Move) -> Message:
    turn = solver.rules.turn(position, move)
    left, yours = turn.after, picture.words.describe(turn).instruction
    if solver.is_losing(left):
        return Message("Your move wins: “{yours}”", yours=yours)
    reply = solver.best_move(left)
    refutation = Message(
        "You chose “{yours}” Your opponent wins with “{reply}”"
        if reply
        else "You chose “{yours}” That is the last move, and it loses.",
        yours=yours,
        reply=picture.words.describe(solver.rules.turn(left, reply)).instruction if reply else "",
    )
    none = Message("There is no winning move.")
    return sentences(refutation, none if solver.is_losing(position) else None)


def all_marked(solver: Solver, exercise: Exercise, picture: Picture) -> Feedback:
    """Marks are mended until they are right. The reason given is that of the last losing cell."""
    position = exercise.at(max(losing_cells(solver, exercise) or exercise.cells))
    reason = explain(solver, position, picture.words)
    told = picture.words.finished_game_in_words() if position == (0,) and not solver.rules.misere else None
    if told is None:
        suppose = Message("Suppose that it is your turn.")
        told = sentences(suppose, picture.words.position_in_words(position), reason.pattern)
    verdict = Message("Every mark is in its place.")
    return Feedback(True, verdict, reason._replace(pattern=told, idea=None))
