"""Take-away games, solved exactly. Only the names in `__all__` are public; every submodule is private."""

from laststone.engine.core.errors import InputError, LastStoneError, NotKnownError
from laststone.engine.core.messages import Message
from laststone.engine.core.period import Period
from laststone.engine.core.winning_moves import WinningMoves
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.rulesets.subtraction.library import (
    losing_positions,
    nim_period,
    nim_values,
    outcome_period,
    solve,
)
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.solving.solution import Outcome, Solution
from laststone.engine.take_games.take import Take as Move

__all__ = [
    "InputError",
    "LastStoneError",
    "Message",
    "Move",
    "NotKnownError",
    "Outcome",
    "Period",
    "Rules",
    "Solution",
    "WinningMoves",
    "losing_positions",
    "nim_period",
    "nim_values",
    "outcome_period",
    "parse_number",
    "solve",
]
