"""The card beneath the grid: a rule to test, or why the rule that was found is true."""

from laststone.engine.rulesets.proved_rules import Case
from laststone.gui.appearance.text import fill
from laststone.gui.explore.controller import ExploreController
from laststone.gui.explore.rule_tester import RuleTester
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.explore.why_true import WhyTrue
from laststone.gui.widgets.basics import Card, button, column, row
from laststone.gui.widgets.fitted_label import FittedLabel


class RuleCard(Card):
    def __init__(self, controller: ExploreController) -> None:
        super().__init__()
        self.test, self.find_rule = (
            button(self.tr("Test your rule"), "mode"),
            button(self.tr("Find the rule"), "mode"),
        )
        for mode in (self.test, self.find_rule):
            mode.setCheckable(True)
        self.test.clicked.connect(controller.close_finding)
        self.find_rule.clicked.connect(controller.find_rule)
        self.heading = FittedLabel(15, 26, bold=True)
        self.tester, self.why = RuleTester(controller), WhyTrue()
        modes = row(self.test, self.find_rule, 10, self.heading, spacing=4)
        self.setLayout(column(modes, self.tester, self.why, spacing=6, margins=(16, 8, 12, 6)))

    def show_snapshot(self, snapshot: Snapshot, *, may_answer: bool) -> None:
        finding = snapshot.finding
        case = finding.case if finding else None
        self.test.setChecked(not finding)
        self.find_rule.setChecked(bool(finding))
        self.find_rule.setVisible(may_answer and snapshot.has_provable_rule)
        self.heading.setText(self._heading(case) if case else "")
        self.tester.setVisible(not finding)
        self.tester.show_snapshot(snapshot)
        self.why.setVisible(case is not None)
        if case:
            self.why.show_strip(case.strip)

    def _heading(self, case: Case) -> str:
        if case.strip.sample_k is not None:
            return fill(self.tr("Why it is true, shown for k = {k}"), k=case.strip.sample_k)
        if case.condition:
            return fill(self.tr("Why it is true · {case}"), case=case.condition)
        return self.tr("Why it is true")
