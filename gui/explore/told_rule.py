"""The rule that is told: its words, and where it is proved, its cases, their pictures and its code."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QProgressBar, QPushButton, QSizePolicy, QWidget

from laststone.engine.core.settings import Setting
from laststone.engine.explore.telling import Told
from laststone.engine.explore.views import View, views_of
from laststone.engine.rulesets.proved_rules import Case
from laststone.engine.solving.reasons import says_losing
from laststone.gui.appearance.text import joined, say
from laststone.gui.explore.rule_controller import RuleController, Telling
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.explore.why_true import WhyTrue
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import STRETCH, button, column, label, row, show_text, styled
from laststone.gui.widgets.fitted_label import abridged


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


class ToldRule(QWidget):
    """Its two buttons for code are laid out by the card, which keeps them in view."""

    every_k_wanted = Signal()

    def __init__(self, controller: RuleController) -> None:
        super().__init__()
        self._controller = controller
        self._told: Told | None = None
        self.cases: list[CaseButton] = []
        self.headline, self.words = label(role="title", wrap=True), label(wrap=True)
        self.note = label(role="note", wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(self.tr("Looking for the rule…"))
        self.why = WhyTrue()
        self.every_k = button(self.tr("Find it for every k"), "link")
        self.every_k.clicked.connect(self.every_k_wanted)
        self.copy_python, self.copy_cpp = button(self.tr("Copy Python")), button(self.tr("Copy C++"))
        for each, language in ((self.copy_python, "python"), (self.copy_cpp, "cpp")):
            each.clicked.connect(partial(self._copy, language))
        self._list = column(spacing=6)
        parts = self.headline, self.progress, self.words, self.note, self._list, self.why
        self.setLayout(column(*parts, row(self.every_k, STRETCH)))

    def show_telling(self, telling: Telling | None, snapshot: Snapshot) -> None:
        told = telling.told if telling else None
        self.setVisible(telling is not None)
        self.progress.setVisible(told is None)
        self.progress.setValue(int(100 * ((telling and telling.progress) or 0)))
        if told is not self._told or not told:
            self._show_told(told, snapshot)
        for index, each in enumerate(self.cases):
            each.setChecked(bool(telling and self.cases[1:] and index == telling.chosen))
        self.why.show_case(telling.case if telling else None)

    def _show_told(self, told: Told | None, snapshot: Snapshot) -> None:
        self._told, rule = told, told.rule if told else None
        self.headline.setText(abridged(say(told.headline)) if told else self.tr("Looking for the rule…"))
        show_text(self.words, abridged("\n\n".join(map(say, told.lines))) if told else "")
        is_bookish = rule or (told and says_losing(told.headline, *told.lines))
        glossary = snapshot.setup.picture.words.losing_explained if is_bookish else ""
        show_text(self.note, say((rule and snapshot.style.meaning_of_n) or glossary))
        for each in self.cases:
            each.hide()
            each.deleteLater()
        # The one case of a single game would only repeat the headline.
        cases = rule.cases if rule and snapshot.view is View.EVERY_K else ()
        self.cases = [CaseButton(case) for case in cases]
        for index, each in enumerate(self.cases):
            each.clicked.connect(partial(self._controller.choose_case, index))
            self._list.addWidget(each)
        for before, after in pairwise([self.every_k, *self.cases]):
            QWidget.setTabOrder(before, after)
        for each_copy in (self.copy_python, self.copy_cpp):
            each_copy.setVisible(rule is not None)
        has_k = Setting.K in snapshot.setup.settings and snapshot.view is not View.EVERY_K
        self.every_k.setVisible(bool(rule and has_k and View.EVERY_K in views_of(snapshot.setup)))
        if told:
            announce(self, self.headline.text())

    def _copy(self, language: str) -> None:
        if self._told and (rule := self._told.rule):
            QGuiApplication.clipboard().setText(rule.python if language == "python" else rule.cpp)
            show_text(self.note, self.tr("Copied, ready to paste."))
            announce(self, self.note.text())
