"""Everything that is known about one position of any game."""

from dataclasses import dataclass
from enum import StrEnum

from laststone.engine.core.messages import Message, sentences
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.winning_moves import WinningMoves
from laststone.engine.core.work import Progress
from laststone.engine.solving.reasons import explain


class Outcome(StrEnum):
    """The result for the player to move, under best play."""

    WIN = "win"
    LOSS = "loss"


@dataclass(frozen=True, kw_only=True, eq=False)
class Solution:
    outcome: Outcome
    winning_moves: WinningMoves
    reason: Message
    length: int | None
    """Moves left under best play, by both players together, or None where that is not worked out."""


def solution_of(rules: Ruleset, piles: Position, picture: Picture, progress: Progress | None) -> Solution:
    solver = rules.solver(piles, progress)
    reason = explain(solver, piles, picture.words)
    return Solution(
        outcome=Outcome.LOSS if solver.is_losing(piles) else Outcome.WIN,
        winning_moves=solver.winning_moves(piles),
        reason=sentences(reason.pattern, reason.advice),
        length=solver.length(piles),
    )
