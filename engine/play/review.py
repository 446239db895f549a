"""Judges the moves of a game."""

from enum import Enum, auto
from typing import NamedTuple

from laststone.engine.core.game import Game
from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.moves import Move
from laststone.engine.core.phrasebook import Phrasebook
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Solver
from laststone.engine.play.match import Match


class Merit(Enum):
    KEPT_THE_WIN = auto()
    THREW_AWAY_THE_WIN = auto()
    ALREADY_LOST = auto()
    NOT_KNOWN = auto()


class Judgement(NamedTuple):
    merit: Merit
    better: Move | None = None


def judge_move(solver: Solver, game: Game, index: int) -> Judgement:
    before, left = game.positions[index : index + 2]
    if not solver.covers(before):
        return Judgement(Merit.NOT_KNOWN)
    if solver.is_losing(before):
        return Judgement(Merit.ALREADY_LOST)
    if solver.is_losing(left):
        return Judgement(Merit.KEPT_THE_WIN)
    return Judgement(Merit.THREW_AWAY_THE_WIN, solver.best_move(before))


def review(solver: Solver, game: Game) -> tuple[Judgement, ...]:
    return tuple(judge_move(solver, game, index) for index in range(len(game.moves)))


_PLAIN = {
    Merit.KEPT_THE_WIN: phrase("A winning move."),
    Merit.ALREADY_LOST: phrase("No move could win from here."),
    Merit.NOT_KNOWN: phrase("Whether that was a good move is not known."),
    Merit.THREW_AWAY_THE_WIN: phrase("That threw away a win."),
}


def judgement_in_words(
    solver: Solver, position: Position, judgement: Judgement, words: Phrasebook
) -> Message:
    verdict = Message(_PLAIN[judgement.merit])
    if judgement.better is None:
        return verdict
    turn = solver.rules.turn(position, judgement.better)
    if not solver.rules.has_moves(turn.after):
        why = Message("which wins at once")
    elif shared := solver.losing_positions_in_brief(position, words):
        why = shared
    else:
        why = words.good_place
    return sentences(verdict, words.describe(turn).better.given(why=why))


def last_slip(solver: Solver, match: Match) -> int | None:
    """The index of the latest move by which the player to move threw away a win."""
    own_moves = range(match.game.cursor - 2, -1, -2)
    return next((index for index in own_moves if judge_move(solver, match.game, index).better), None)
