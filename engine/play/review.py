"""Judges the moves of a game."""

from enum import Enum, auto
from typing import NamedTuple

from laststone.engine.core.game import Game
from laststone.engine.play.opponents import best_winning_move
from laststone.engine.rulesets.subtraction.rules import Move
from laststone.engine.rulesets.subtraction.solver import Solver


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
    return Judgement(Merit.THREW_AWAY_THE_WIN, best_winning_move(solver, before))


def review(solver: Solver, game: Game) -> tuple[Judgement, ...]:
    return tuple(judge_move(solver, game, index) for index in range(len(game.moves)))
