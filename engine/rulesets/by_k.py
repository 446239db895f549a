"""Rules for each value of k, from typed takes or written moves."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting, Settings, ending_name
from laststone.engine.core.work import Progress
from laststone.engine.parsing.pile_takes import depends_on_pile, parse_pile_takes, sets_in
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.invented.reader import read_moves, uses_k
from laststone.engine.rulesets.invented.rules import InventedRules
from laststone.engine.rulesets.subtraction.judges import Formula as Formula
from laststone.engine.rulesets.subtraction.judges import first_nim_move, judges_formula, proved_formula
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.rulesets.twists import NO_TWIST, twisted_rules
from laststone.engine.takes.sets import ANY


class RulesByK(NamedTuple):
    at: Callable[[int | None], Ruleset]
    uses_k: bool = False
    formula: Formula | None = None
    """Answers single piles for any positive k, without the rules being made."""
    first_move: Callable[[Position], tuple[int | None, int]] | None = None
    """Answers any position likewise, with the pile too."""
    find_formula: Callable[[int, Progress], Formula | None] | None = None
    """Looks for a formula that holds from a least k, which may take seconds."""


def typed_rules(text: str, *, misere: bool = False, twist: str = NO_TWIST) -> RulesByK:
    if twist != NO_TWIST or not is_plain(text):
        settings = {Setting.TAKES: text, Setting.TWIST: twist}
        return by_settings(twisted_rules, settings, misere=misere, uses_k=any(map(has_k, sets_in(text))))
    takes = TakesFamily(text)
    is_nim = not takes.uses_k and takes.at() == ANY
    return RulesByK(
        lambda k: Rules(takes.at(k), misere=misere),
        takes.uses_k,
        judges_formula(takes, misere),
        partial(first_nim_move, misere) if is_nim else None,
        partial(proved_formula, takes, misere),
    )


def written_rules(text: str, *, misere: bool = False) -> RulesByK:
    """An invented game. A mistake in its moves is a `TextError`, raised when the rules are made."""
    return RulesByK(lambda k: InventedRules(read_moves(text, k), misere), uses_k(text))


def by_settings(
    make_rules: Callable[[Settings], Ruleset], settings: Mapping[Setting, str], *, misere: bool, uses_k: bool
) -> RulesByK:
    def at(k: int | None) -> Ruleset:
        given = {} if k is None else {Setting.K: str(k)}
        return make_rules(Settings({**settings, Setting.ENDING: ending_name(misere), **given}))

    return RulesByK(at, uses_k)


def is_plain(text: str) -> bool:
    """Whether the takes are one set, which does not depend on the pile."""
    return len(sets_in(text)) == 1 and not depends_on_pile(text)


def has_k(text: str) -> bool:
    """Of one set of takes. Raises `TextError` for a mistake in it."""
    return parse_pile_takes(text, k=1).k is not None if depends_on_pile(text) else TakesFamily(text).uses_k


def are_just_takes(rules: Ruleset) -> bool:
    """Whether `typed_rules` makes these rules from their takes and ending."""
    written = rules.written
    return Setting.TAKES in written and Setting.TWIST not in written and is_plain(written[Setting.TAKES])
