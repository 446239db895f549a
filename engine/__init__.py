"""Take-away games, solved exactly. Only the names in `__all__` are public; every submodule is private."""

from importlib import import_module
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from laststone.engine.errors import InputError, LastStoneError, NotKnownError
    from laststone.engine.messages import Message
    from laststone.engine.parsing.numbers import parse_number
    from laststone.engine.rules import Move, Rules
    from laststone.engine.sequences import losing_positions, nim_period, nim_values, outcome_period
    from laststone.engine.solution import Outcome, Solution, solve
    from laststone.engine.values.base import Period
    from laststone.engine.winning_moves import WinningMoves
else:
    # Each name loads when it is first used, so that the window's start pays only for what it needs.
    _HOMES = {
        "InputError": "errors",
        "LastStoneError": "errors",
        "Message": "messages",
        "Move": "rules",
        "NotKnownError": "errors",
        "Outcome": "solution",
        "Period": "values.base",
        "Rules": "rules",
        "Solution": "solution",
        "WinningMoves": "winning_moves",
        "losing_positions": "sequences",
        "nim_period": "sequences",
        "nim_values": "sequences",
        "outcome_period": "sequences",
        "parse_number": "parsing.numbers",
        "solve": "solution",
    }

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__():
        return sorted(__all__)
