"""Checks a typed rule against a game of one pile."""

from laststone.engine.core.work import no_progress
from laststone.engine.explore.checking import check
from laststone.engine.explore.layout import Scope
from laststone.engine.rulesets.findings import findings_for


def check_game(claim, rules, last, picture):
    """The first position from 0 to `last` where the rule is wrong, if there is one."""
    return check(claim, Scope(findings_for(rules), picture, ("n",)), last, no_progress).counterexample
