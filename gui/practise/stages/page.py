"""A stage: what it asks beside the table, and the stars at its end."""

from random import Random

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QStackedWidget, QWidget

from laststone.engine.lessons.attempt import Attempt, star_terms
from laststone.engine.lessons.prepared import Prepared
from laststone.engine.lessons.stage import MOST_STARS, Lesson, Task
from laststone.gui.appearance.text import fill, joined, say
from laststone.gui.play.felt.result import Confetti
from laststone.gui.practise.felt import (
    Felt,
    Stars,
    breakable,
    centred,
    ignore_double_click,
    press_focused,
    stars_in_words,
)
from laststone.gui.practise.stages.find import FindView
from laststone.gui.practise.stages.game import GameView
from laststone.gui.practise.stages.mark import MarkView
from laststone.gui.practise.stages.rule import RuleView
from laststone.gui.practise.stages.view import StageView
from laststone.gui.practise.waiting import WaitingPage
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import (
    STRETCH,
    button,
    column,
    label,
    row,
    set_type_size,
    sidebar,
    sidebar_width,
    widget_with_layout,
)
from laststone.gui.widgets.fitted_label import FittedLabel
from laststone.gui.widgets.tab import is_shortcut


class Celebration(Felt):
    def __init__(self) -> None:
        super().__init__()
        self.stars = Stars()
        self.title, self.remark = self.words(42, 64, bold=True), self.words(18, 96, "on_felt_muted")
        self.go_on, self.again = (
            self.big_button(self.tr("Next")),
            self.big_button(self.tr("Play again"), "ghost"),
        )
        parts = column(
            STRETCH,
            self.stars,
            self.title,
            self.remark,
            centred(self.again, self.go_on),
            STRETCH,
            margins=(24, 10, 24, 10),
        )
        parts.setStretchFactor(self.stars, 2)
        self.setLayout(parts)
        self.confetti = Confetti(self)

    def celebrate(self, attempt: Attempt, headline: str, rest: str) -> None:
        self.stars.show_earned(attempt.stars)
        self.title.setText(headline)
        terms = star_terms(attempt.stage.task, attempt.hidden)
        more = (
            fill(self.tr("For another star: “{term}”."), term=terms[attempt.stars])
            if terms[attempt.stars :]
            else ""
        )
        self.remark.setText(f"{rest}\n{more}".strip())
        announce(self, joined(headline, stars_in_words(attempt.stars), self.remark.text()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.stars.setMaximumHeight(round(130 * self.unit))
        self.confetti.fall.stop()


def _make_view(prepared: Prepared, random: Random, *, is_on_path: bool) -> StageView:
    attempt = prepared.attempt
    if attempt.stage.task.is_game:
        return GameView(attempt, random, is_on_path=is_on_path)
    if prepared.marking:
        return MarkView(attempt, prepared.marking, random)
    return FindView(prepared, random) if attempt.stage.task is Task.FIND else RuleView(attempt, random)


class StagePage(QWidget):
    """One for each visit."""

    tried = Signal(int)
    """Carries the stars earned, which are 0 for a miss."""
    back_wanted = Signal()
    next_wanted = Signal()
    again_wanted = Signal()

    def __init__(self, lesson: Lesson, index: int, random: Random, prepared: Prepared) -> None:
        super().__init__()
        stage, self._animated = lesson.stages[index], True
        self._attempt, self._is_on_path = prepared.attempt, lesson.idea is not None
        self.view = view = _make_view(prepared, random, is_on_path=self._is_on_path)
        self.back, self.skip = button(self.tr("‹ Back")), button(self.tr("Skip for now"), "link")
        self._terms = [Stars(count + 1, 17) for count in range(MOST_STARS)]
        terms = QGridLayout()
        for line, term in enumerate(star_terms(stage.task, lesson.hidden)):
            terms.addWidget(self._terms[line], line, 0)
            terms.addWidget(label(say(term), wrap=True), line, 1)
        terms.setColumnStretch(1, 1)
        place = fill(self.tr("Stage {number} of {count}"), number=index + 1, count=len(lesson.stages))
        self.heading = FittedLabel(22, 56, bold=True)
        self.heading.setText(breakable(say(stage.heading)))
        self.asks = label(role="strong", wrap=True)
        self._rules = label(breakable(say(stage.setup.rules_in_words)), wrap=True)
        counted = label(place, "caption", wrap=True)
        counted.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        top = row(self.back, counted)
        top.setStretchFactor(counted, 1)
        self._sidebar = sidebar(top, self.heading, self.asks, self._rules, 6, terms)
        self.celebration = Celebration()
        self._playing = widget_with_layout(column(view, row(*view.tools, STRETCH, self.skip), spacing=10))
        view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._pages = QStackedWidget()
        self._pages.addWidget(self._playing)
        self._pages.addWidget(self.celebration)
        self._waiting: WaitingPage | None = None
        self.setLayout(row(self._sidebar, column(self._pages, margins=(16, 14, 16, 12)), spacing=0))
        self.back.clicked.connect(self.back_wanted)
        for signal in (self.skip.clicked, view.skipped, self.celebration.go_on.clicked):
            signal.connect(self.next_wanted)
        self.celebration.again.clicked.connect(self.again_wanted)
        view.changed.connect(self._follow)
        view.finished.connect(self._celebrate)
        view.waiting_changed.connect(self._show_waiting)
        self._follow(self._attempt)

    @property
    def main_view(self) -> QWidget:
        if self._waiting:
            return self._waiting.main_view
        return self.celebration.go_on if self._playing.isHidden() else self.view.main_view

    def _show_waiting(self, is_waiting: bool) -> None:
        if is_waiting:
            self._waiting = WaitingPage()
            self._waiting.back.clicked.connect(self.back_wanted)
            self._pages.setCurrentIndex(self._pages.addWidget(self._waiting))
            ignore_double_click(self._waiting)
            self.main_view.setFocus()
        elif self._waiting:
            self._pages.setCurrentWidget(self._playing)
            self._waiting.deleteLater()
            self._waiting = None
            self.view.resume()

    def _follow(self, attempt: Attempt) -> None:
        earlier, self._attempt = self._attempt, attempt
        stage = attempt.stage
        # The path's words for a game speak of its own start.
        has_moved_on = self._is_on_path and stage.task.is_game and attempt.position != stage.setup.start
        self.asks.setText(breakable(say(stage.usual_instruction if has_moved_on else stage.asks)))
        for count, stars in enumerate(self._terms, 1):
            stars.show_earned(count if count <= attempt.stars else 0)
        if attempt.is_done and not earlier.is_done:
            self.tried.emit(attempt.stars)
        elif attempt.misses > earlier.misses:
            self.tried.emit(0)

    def _celebrate(self, words: str) -> None:
        if self._pages.currentWidget() is self.celebration:
            return
        is_rule = self._attempt.stage.task is Task.RULE
        self._pages.setCurrentWidget(self.celebration)
        ignore_double_click(self.celebration)
        self.celebration.celebrate(
            self._attempt, *((self.tr("You found the rule!"), words) if is_rule else (words, ""))
        )
        self.main_view.setFocus()
        if self._animated:
            QTimer.singleShot(0, self, lambda: self.celebration.confetti.throw_over(self.celebration))

    def set_animated(self, animated: bool) -> None:
        self._animated = animated
        self.view.set_animated(animated)

    def showEvent(self, event: QShowEvent) -> None:
        self.view.resume()
        announce(self, "\n".join(each.text() for each in (self.heading, self.asks, self._rules)))

    def hideEvent(self, event: QHideEvent) -> None:
        self.view.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_shortcut(event) or not (
            press_focused(self, event) or (self._playing.isVisible() and self.view.handle_key(event))
        ):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sidebar.setFixedWidth(sidebar_width(self.width()))
        for words in (self.asks, self._rules):
            set_type_size(words, min(max(self.height() / 40, 14), 22))
