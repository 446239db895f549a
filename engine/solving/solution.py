"""The library's front door: one position in, everything known about it out."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from laststone.engine.core.arguments import as_position, not_rules
from laststone.engine.core.messages import Message, sentences
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.winning_moves import WinningMoves
from laststone.engine.core.work import Progress
from laststone.engine.pictures.pile import STONES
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


def solve(rules: Ruleset, position: Iterable[int], *, progress: Progress | None = None) -> Solution:
    """Solve a position, given as a tuple of piles, or raise `NotKnownError`.

    Long work calls `progress` with the fraction done; an exception raised there cancels the work.

    >>> from laststone.engine import Rules
    >>> solution = solve(Rules("1..3"), (14,))
    >>> solution.outcome, list(solution.winning_moves)
    (<Outcome.WIN: 'win'>, [Move(pile=0, take=2)])
    """
    piles = as_position(position)
    if not isinstance(rules, Ruleset):
        raise not_rules()
    return solution_of(rules, piles, STONES, progress)


def solution_of(rules: Ruleset, piles: Position, picture: Picture, progress: Progress | None) -> Solution:
    solver = rules.solver(piles, progress)
    reason = explain(solver, piles, picture.words)
    return Solution(
        outcome=Outcome.LOSS if solver.is_losing(piles) else Outcome.WIN,
        winning_moves=solver.winning_moves(piles),
        reason=sentences(reason.pattern, reason.advice),
        length=solver.length(piles),
    )
