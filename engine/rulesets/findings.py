"""Which kind of `Findings` serves a game in Explore."""

from laststone.engine.charts.findings import Findings
from laststone.engine.charts.periodic import PeriodFindings, SumFindings
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.rulesets.invented.findings import InventedFindings
from laststone.engine.rulesets.invented.rules import InventedRules
from laststone.engine.rulesets.rows.row_findings import RowFindings
from laststone.engine.rulesets.rows.rules import RowRules
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.rulesets.subtraction.take_findings import SubtractionFindings as SubtractionFindings
from laststone.engine.rulesets.wythoff.queen_findings import WythoffFindings
from laststone.engine.rulesets.wythoff.rules import WythoffRules
from laststone.engine.solving.pile_by_pile import PileByPile
from laststone.engine.take_games.rules import TakeRules
from laststone.engine.takes.sets import Takes


def findings_for(rules: Ruleset) -> Findings:
    """Where Explore starts from: nothing is worked out yet."""
    if isinstance(rules, InventedRules):
        return InventedFindings(rules)
    if isinstance(rules, WythoffRules):
        return WythoffFindings(rules)
    if isinstance(rules, Rules):
        return SubtractionFindings.of(rules)
    if isinstance(rules, RowRules):
        return Findings(rules) if rules.misere else RowFindings(rules)
    if isinstance(rules, PileByPile) and not rules.misere:
        return SumFindings(rules)
    return PeriodFindings(rules) if isinstance(rules, TakeRules) else Findings(rules)


def findings_with_takes(like: Findings, takes: Takes) -> SubtractionFindings:
    """The same for the subtraction game with those takes, and with the ending of `like`."""
    return SubtractionFindings.of(Rules(takes, misere=like.rules.misere))
