"""Rules for each value of k, from typed takes."""

from collections.abc import Callable
from typing import NamedTuple

from laststone.engine.core.ruleset import Ruleset
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.judges import Formula, judges_formula
from laststone.engine.rulesets.subtraction.rules import Rules


class RulesByK(NamedTuple):
    at: Callable[[int | None], Ruleset]
    uses_k: bool = False
    formula: Formula | None = None
    """Answers single piles for any positive k, without the rules being made."""


def typed_rules(text: str, *, misere: bool = False) -> RulesByK:
    takes = TakesFamily(text)
    return RulesByK(lambda k: Rules(takes.at(k), misere=misere), takes.uses_k, judges_formula(takes, misere))
