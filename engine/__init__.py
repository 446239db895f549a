"""Take-away games, solved exactly. Only the names in `__all__` are public; every submodule is private."""

from laststone.engine.errors import InputError, LastStoneError, NotKnownError
from laststone.engine.messages import Message
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.rules import Move, Rules
from laststone.engine.sequences import losing_positions, nim_period, nim_values, outcome_period
from laststone.engine.solution import Outcome, Solution, solve
from laststone.engine.values.base import Period
from laststone.engine.winning_moves import WinningMoves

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
