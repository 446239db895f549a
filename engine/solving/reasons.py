"""Why a position is won or lost, in its own numbers."""

from itertools import islice
from typing import NamedTuple

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Argument, Message, one_of, sentences
from laststone.engine.core.primes import PROOF_LIMIT
from laststone.engine.core.takes_in_words import move_in_words
from laststone.engine.core.winning_moves import WinningMoves
from laststone.engine.move_counts import count_winning_moves
from laststone.engine.pictures import pile as bash
from laststone.engine.play.opponents import best_winning_move
from laststone.engine.rulesets.subtraction.patterns import pattern_in_words
from laststone.engine.rulesets.subtraction.rules import Move, Position, after, live_piles
from laststone.engine.rulesets.subtraction.solver import Solver
from laststone.engine.rulesets.variants import Picture, Telling
from laststone.engine.solving import nim_sums as sums

_MOST_OTHER_MOVES = 5
_MOST_SPANS_COUNTED = 1_000


class Reason(NamedTuple):
    pattern: Message
    """Where the position stands. True whoever reads it."""
    advice: Message | None = None
    """Addressed to the player to move."""
    nim_values: tuple[int, ...] = ()
    """One for each pile, where the reason rests on them."""


def explain(solver: Solver, position: Position, telling: Telling) -> Reason:
    live = live_piles(solver.rules, position)
    if not live:
        return Reason(
            Message(
                QT_TRANSLATE_NOOP("engine", "No move is left, and the player who cannot move wins.")
                if solver.rules.misere
                else QT_TRANSLATE_NOOP("engine", "No move is left, and the player who cannot move loses.")
            )
        )
    move = best_winning_move(solver, position)
    if len(live) > 1:
        pattern, values = sums.sum_in_words(solver, position), sums.nim_values(solver, position)
        sequel = move and sums.effect_in_words(solver, position, move)
    else:
        values = ()
        pattern, sequel = _one_pile(solver, position[live[0]], move, telling)
    if move is None:
        no_way = QT_TRANSLATE_NOOP("engine", "Every move leaves your opponent a winning position.")
        return Reason(pattern, sequel or Message(no_way), values)
    sequel = sequel or _consequence(solver, after(position, move))
    others = _other_moves(solver, position, move)
    return Reason(pattern, sentences(move_in_words(telling, position, move), sequel, others), values)


def _one_pile(
    solver: Solver, pile: int, move: Move | None, telling: Telling
) -> tuple[Message, Message | None]:
    """The pattern, and how play goes on after the winning move, or from here if there is none."""
    size = bash.row_size(solver)
    if size is None or telling.picture is Picture.STRIP:
        return pattern_in_words(solver, pile), None
    losing, mine = (pile - move.take, True) if move else (pile, False)
    if telling.picture is Picture.COUNT:
        target = telling.shown(0)
        replies = bash.replies_in_counts(telling.shown(losing), target, size, mine=mine)
        return bash.steps_in_words(target, size), replies
    rows = bash.rows_in_words(pile, size, misere=solver.rules.misere)
    return rows, bash.replies_in_rows(losing, size, mine=mine)


def _consequence(solver: Solver, left: Position) -> Message:
    if not live_piles(solver.rules, left):
        return Message(QT_TRANSLATE_NOOP("engine", "That wins the game."))
    return Message(QT_TRANSLATE_NOOP("engine", "That puts your opponent in a losing position."))


def _other_moves(solver: Solver, position: Position, chosen: Move) -> Message | None:
    spans = list(islice(solver.winning_spans(position), _MOST_SPANS_COUNTED))
    moves = WinningMoves(lambda: spans)
    others = list(islice((move for move in moves if move != chosen), _MOST_OTHER_MOVES))
    if not others:
        return None
    of_pile = QT_TRANSLATE_NOOP("engine", "{take} from pile {pile}")
    parts: list[Argument] = [
        move.take if len(position) == 1 else Message(of_pile, take=move.take, pile=move.pile + 1)
        for move in others
    ]
    # Takes too large to be proved prime are not among the spans.
    is_whole = len(spans) < _MOST_SPANS_COUNTED and (
        max(position) < PROOF_LIMIT or count_winning_moves(solver, position) is not None
    )
    if is_whole and moves.count == len(others) + 1:
        template = QT_TRANSLATE_NOOP("engine", "You can also win with {moves}.")
    elif is_whole:
        template = QT_TRANSLATE_NOOP("engine", "There are {count} winning moves in all, such as {moves}.")
    else:
        template = QT_TRANSLATE_NOOP("engine", "There are at least {count} winning moves, such as {moves}.")
    return Message(template, moves=one_of(parts), count=moves.count)
