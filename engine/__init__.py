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
    from laststone.engine.answers.solution import Outcome, Solution, solve
    from laststone.engine.core.errors import InputError, LastStoneError, NotKnownError
    from laststone.engine.core.messages import Message
    from laststone.engine.core.winning_moves import WinningMoves
    from laststone.engine.parsing.numbers import parse_number
    from laststone.engine.rulesets.subtraction.rules import Move, Rules
    from laststone.engine.rulesets.subtraction.sequences import (
        losing_positions,
        nim_period,
        nim_values,
        outcome_period,
    )
    from laststone.engine.rulesets.subtraction.values.base import Period
else:
    # Each name loads when it is first used, so that the window's start pays only for what it needs.
    _HOMES = {
        "InputError": "core.errors",
        "LastStoneError": "core.errors",
        "Message": "core.messages",
        "Move": "rulesets.subtraction.rules",
        "NotKnownError": "core.errors",
        "Outcome": "answers.solution",
        "Period": "rulesets.subtraction.values.base",
        "Rules": "rulesets.subtraction.rules",
        "Solution": "answers.solution",
        "WinningMoves": "core.winning_moves",
        "losing_positions": "rulesets.subtraction.sequences",
        "nim_period": "rulesets.subtraction.sequences",
        "nim_values": "rulesets.subtraction.sequences",
        "outcome_period": "rulesets.subtraction.sequences",
        "parse_number": "parsing.numbers",
        "solve": "answers.solution",
    }

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__():
        return sorted(__all__)
