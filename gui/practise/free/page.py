"""Free practice: endless stages on the game in the selector."""

from functools import partial
from random import Random

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QStackedLayout

from laststone.engine.core.messages import Message
from laststone.engine.core.settings import Setting
from laststone.engine.exercises.progress import PracticeProgress, Record
from laststone.engine.lessons.free_practice import counted, free_stage
from laststone.engine.lessons.prepared import Prepared
from laststone.engine.lessons.stage import Stage, Task
from laststone.engine.lessons.work import Work
from laststone.engine.play.match import Aid
from laststone.engine.rulesets.variants import Setup
from laststone.gui.appearance.text import say
from laststone.gui.jobs import JobRunner
from laststone.gui.practise.free.level_card import LevelCard
from laststone.gui.practise.questions import ask_first
from laststone.gui.practise.stages.page import StagePage
from laststone.gui.practise.waiting import WaitingPage
from laststone.gui.widgets.basics import STRETCH, button, row, sidebar, sidebar_width
from laststone.gui.widgets.game_form import GameForm
from laststone.gui.widgets.tab import Tab


class FreePractice(Tab):
    progress_changed = Signal(object)
    """Carries the new `PracticeProgress` after a stage or a fresh start, but not after `set_progress`."""

    def __init__(self, setup: Setup, progress: PracticeProgress, random: Random) -> None:
        super().__init__()
        self.setup, self.progress, self._random = setup, progress, random
        self._animated = True
        self._task: Task | None = None
        self._work = Work()
        self.page: StagePage | None = None
        self.form, self.level_card = GameForm(setup), LevelCard()
        self.back, self.start_again = button(self.tr("‹ Map")), button(self.tr("Start again"))
        self._sidebar = sidebar(row(self.back, STRETCH), self.form, self.level_card, self.start_again)
        self.waiting = WaitingPage(margin=16)
        self.waiting.back.hide()
        self.main_view = self
        self._pages = QStackedLayout()
        self.setLayout(row(self._sidebar, self._pages, spacing=0))
        self._pages.addWidget(self.waiting)
        self.dealer = JobRunner(self)
        self.dealer.finished.connect(self._show_stage)
        self.dealer.failed.connect(self._refuse)
        self.form.chosen.connect(self._choose)
        self.form.edited.connect(self._choose)
        self.form.submitted.connect(self._submit)
        self.start_again.clicked.connect(self._ask_to_start_again)
        self.restart()

    @property
    def record(self) -> Record:
        return self.progress.of(self.setup)

    def set_progress(self, progress: PracticeProgress) -> None:
        """The stage in view stays."""
        self.progress = progress
        self.level_card.show_record(self.record)
        self.start_again.setEnabled(self.record.answered > 0)

    def restart(self) -> None:
        """With the first kind of stage, for another game or another pupil."""
        self._task, self._work = None, Work(go=0)
        # A stage has its own start, so the size of a single pile is not asked for.
        self.form.show_only(set(Setting) - {Setting.PILE} | self.setup.picture.numbering.depends_on)
        self.set_progress(self.progress)
        self._deal()

    def _deal(self) -> None:
        work = self._work.next_go(self._random.getrandbits(32))
        self.dealer.start_and_wait_briefly(
            partial(free_stage, self.setup, self.record.level, self._task, work)
        )
        if self.dealer.busy:
            self.waiting.show_cause("")
            self._show(None)

    def _refuse(self, cause: Message) -> None:
        self.waiting.show_cause(say(cause))
        self._show(None)

    def _show_stage(self, dealt: tuple[Stage, Prepared]) -> None:
        stage, prepared = dealt
        page = StagePage(stage, frozenset({Aid.MARKS}), prepared, self._random)
        self._task, self._work = stage.task, page.view.work
        for each in (page.view.back, page.celebration.back, page.celebration.again):
            each.hide()
        page.set_animated(self._animated)
        page.view.worked.connect(self._count)
        page.next_wanted.connect(self._deal)
        self._pages.addWidget(page)
        self._show(page)

    def _show(self, page: StagePage | None) -> None:
        earlier, self.page = self.page, page
        focused = self.window().focusWidget()
        is_in_form = focused is not None and self.form.isAncestorOf(focused)
        self._pages.setCurrentWidget(page or self.waiting)
        if self.isVisible():
            (focused if focused and is_in_form else (page or self.waiting).main_view).setFocus()
        if earlier:
            self._pages.removeWidget(earlier)
            earlier.hide()
            earlier.deleteLater()

    def _count(self, work: Work) -> None:
        earlier, self._work = self._work, work
        if work.is_finished and not earlier.is_finished:
            self._keep(counted(self.record, work))

    def _keep(self, record: Record) -> None:
        self.set_progress(self.progress.with_record(self.setup, record))
        self.progress_changed.emit(self.progress)

    def _choose(self, setup: Setup) -> None:
        if not setup.is_same_game(self.setup):
            self.setup = setup
            self.restart()

    def _submit(self) -> None:
        if setup := self.form.read():
            self._choose(setup)
            # The same Enter has yet to pass through this tab, and must not count as an answer.
            QTimer.singleShot(0, self, self.setFocus)

    def _ask_to_start_again(self) -> None:
        text = self.tr("Forget your progress in this game, and go back to level 1?")
        ask_first(self, text, {self.tr("Start again"): self._start_again}, self.tr("Keep it"))

    def _start_again(self) -> None:
        self._keep(Record())
        self.restart()

    def chosen(self) -> Setup:
        return self.form.setup

    def adopt(self, setup: Setup) -> None:
        if not setup.is_same_game(self.form.setup):
            self.form.show_setup(setup)
        self._choose(setup)

    def set_animated(self, animated: bool) -> None:
        self._animated = animated
        if self.page:
            self.page.set_animated(animated)

    def stop(self) -> None:
        self.dealer.cancel()

    def focusInEvent(self, event: QFocusEvent) -> None:
        (self.page or self.waiting).main_view.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sidebar.setFixedWidth(sidebar_width(self.width()))
