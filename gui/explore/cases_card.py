"""The rule that was found, case by case, with its code."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QProgressBar, QPushButton, QSizePolicy, QWidget

from laststone.engine.charts.style import chart_style
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.proved_rules import Case, Rule
from laststone.gui.appearance.text import joined, say
from laststone.gui.appearance.theme import current_theme
from laststone.gui.boards.paint import draw_badge
from laststone.gui.explore.controller import ExploreController
from laststone.gui.explore.snapshot import Finding, Snapshot
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import (
    STRETCH,
    Card,
    button,
    column,
    label,
    row,
    scrolling,
    show_text,
    styled,
)
from laststone.gui.widgets.fitted_label import FittedLabel


class CaseButton(QPushButton):
    """A button that holds wrapped text, which a button's own caption cannot."""

    def __init__(self, case: Case) -> None:
        super().__init__()
        styled(self, "case")
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        parts = [
            (case.condition, "caption"),
            (case.definition, ""),
            *((line, "title") for line in case.lines),
        ]
        labels = [label(say(words), role, wrap=True) for words, role in parts if words]
        self._box = column(*labels, spacing=4, margins=(12, 9, 10, 9))
        self.setLayout(self._box)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleName(joined(*(each.text() for each in labels)))

    def sizeHint(self) -> QSize:
        return self._box.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._box.minimumSize()


class CasesCard(Card):
    every_k_wanted = Signal()

    def __init__(self, controller: ExploreController) -> None:
        super().__init__()
        self._controller = controller
        self._rule: Rule | None = None
        self.cases: list[CaseButton] = []
        self.status = FittedLabel(15, 40, bold=True)
        self.note = label(role="note", wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(self.tr("Looking for the rule…"))
        self.stop = button(self.tr("Stop"))
        self.stop.clicked.connect(controller.close_finding)
        self.every_k = button(self.tr("Find it for every k"), "link")
        self.every_k.clicked.connect(self.every_k_wanted)
        self._list = column(spacing=8)
        self._scroller = scrolling(
            column(self.progress, self._list, self.note, row(self.every_k, self.stop, STRETCH), STRETCH)
        )
        self.copy_python, self.copy_cpp = button(self.tr("Copy as Python")), button(self.tr("Copy as C++"))
        for each, language in ((self.copy_python, "python"), (self.copy_cpp, "cpp")):
            each.setProperty("narrow", True)
            each.clicked.connect(partial(self._copy, language))
        copies = row(self.copy_python, self.copy_cpp, spacing=6)
        layout = column(self.status, self._scroller, copies, spacing=6, margins=(12, 6, 12, 10))
        layout.addStrut(246)
        self.setLayout(layout)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if not (finding := snapshot.finding):
            return
        if finding.rule is not self._rule:
            self._list_cases(finding.rule)
        if (status := self._status(finding)) != self.status.text():
            self.status.setText(status)
            announce(self, status)
        self.status.icon = _paint_tick if finding.rule else None
        show_text(self.note, self._note(snapshot, finding))
        for index, each in enumerate(self.cases):
            if index == finding.chosen and not each.isChecked():
                self._scroll_to(each)
            each.setChecked(index == finding.chosen)
        self.progress.setValue(int(100 * (finding.progress or 0)))
        for part in (self.progress, self.stop):
            part.setVisible(finding.progress is not None)
        for part in (self.copy_python, self.copy_cpp):
            part.setVisible(finding.rule is not None)
        self.every_k.setVisible(
            bool(finding.rule and snapshot.chart and Setting.K in snapshot.setup.settings)
        )

    def _scroll_to(self, case: CaseButton) -> None:
        """If it is too tall to be seen whole, its condition matters most."""
        self._scroller.ensureVisible(0, case.geometry().bottom(), 0, 0)
        self._scroller.ensureVisible(0, case.y(), 0, 0)

    def _status(self, finding: Finding) -> str:
        if finding.rule:
            return say(finding.rule.headline)
        return self.tr("No rule was found") if finding.refusal else self.tr("Looking for the rule…")

    def _note(self, snapshot: Snapshot, finding: Finding) -> str:
        if not finding.rule:
            return say(finding.refusal or "")
        return joined(
            say(chart_style(snapshot.layout.picture).meaning_of_n),
            self.tr("Choose a case to light it on the chart.") if self.cases[1:] else "",
        )

    def _list_cases(self, rule: Rule | None) -> None:
        for each in self.cases:
            each.hide()
            each.deleteLater()
        self._scroller.verticalScrollBar().setValue(0)
        self._rule, self.cases = rule, [CaseButton(case) for case in (rule.cases if rule else ())]
        for index, each in enumerate(self.cases):
            each.clicked.connect(partial(self._choose, index))
            self._list.addWidget(each)
        for before, after in pairwise([self.stop, *self.cases]):
            QWidget.setTabOrder(before, after)

    def _choose(self, index: int) -> None:
        self._controller.choose_case(index)

    def _copy(self, language: str) -> None:
        if self._rule:
            QGuiApplication.clipboard().setText(self._rule.python if language == "python" else self._rule.cpp)
            show_text(self.note, self.tr("Copied, ready to paste."))
            announce(self, self.note.text())


def _paint_tick(painter: QPainter, box: QRectF) -> None:
    draw_badge(painter, current_theme(), box.center(), box.height() / 2, good=True)
