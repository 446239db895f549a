"""Rules for each value of k, from typed takes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.takes import ANY
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.judges import Formula, first_nim_move, judges_formula
from laststone.engine.rulesets.subtraction.rules import Rules


class RulesByK(NamedTuple):
    at: Callable[[int | None], Ruleset]
    uses_k: bool = False
    formula: Formula | None = None
    """Answers single piles for any positive k, without the rules being made."""
    first_move: Callable[[Position], tuple[int | None, int]] | None = None
    """Answers any position likewise, with the pile too."""


def typed_rules(text: str, *, misere: bool = False) -> RulesByK:
    takes = TakesFamily(text)
    is_nim = not takes.uses_k and takes.at() == ANY
    return RulesByK(
        lambda k: Rules(takes.at(k), misere=misere),
        takes.uses_k,
        judges_formula(takes, misere),
        partial(first_nim_move, misere) if is_nim else None,
    )
