"""Free practice: its parts, and the wires between them and the controller."""

from random import Random

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent

from laststone.engine.core.settings import Setting
from laststone.engine.exercises.progress import PracticeProgress
from laststone.engine.rulesets.catalogue import setup_at
from laststone.engine.rulesets.variants import Setup
from laststone.gui.appearance.text import joined, say
from laststone.gui.practise.free.cards import FeedbackCard, ProgressCard
from laststone.gui.practise.free.controller import PractiseController
from laststone.gui.practise.free.exercise_area import ExerciseArea
from laststone.gui.practise.free.snapshot import Snapshot
from laststone.gui.practise.questions import ask_first
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import (
    STRETCH,
    button,
    column,
    label,
    row,
    show_text,
    sidebar,
    sidebar_width,
    widget_with_layout,
)
from laststone.gui.widgets.game_form import GameForm
from laststone.gui.widgets.tab import Tab, is_shortcut


class FreePractice(Tab):
    progress_changed = Signal(object)
    """Carries the new `PracticeProgress` after an answer or a fresh start, but not after `set_progress`."""

    def __init__(self, setup: Setup, random: Random | None = None) -> None:
        super().__init__()
        self.controller = controller = PractiseController(self, setup, random)
        self.form = GameForm(setup)
        self.note = label(role="note", wrap=True)
        self.area = ExerciseArea(controller)
        self.progress_card, self.feedback_card = ProgressCard(), FeedbackCard()
        self.start_again = button(self.tr("Start again"))
        self.play_it = button(self.tr("Play from here"))
        self.back = button(self.tr("‹ Back"))
        self._sidebar = sidebar(row(self.back, STRETCH), self.form, self.note, self.play_it, self.start_again)
        cards = column(self.progress_card, spacing=14, margins=(0, 4, 0, 0))
        cards.addWidget(self.feedback_card, 1)
        self._right = widget_with_layout(cards)
        middle = row(self.area, self._right, spacing=18, margins=(20, 12, 18, 16))
        self.setLayout(row(self._sidebar, middle, spacing=0))
        self.form.chosen.connect(controller.choose)
        self.form.edited.connect(controller.choose)
        self.form.submitted.connect(self._submit)
        self.start_again.clicked.connect(self._ask_to_start_again)
        self.play_it.clicked.connect(self._play_it)
        self.feedback_card.next.clicked.connect(self._go_on)
        self.feedback_card.skip.clicked.connect(controller.skip)
        controller.progress_changed.connect(self.progress_changed)
        controller.changed.connect(self._show_snapshot)
        self._show_snapshot(controller.snapshot)

    @property
    def progress(self) -> PracticeProgress:
        return self.controller.snapshot.progress

    def set_progress(self, value: PracticeProgress) -> None:
        self.controller.set_progress(value)
        self._show_progress(self.controller.snapshot)

    def catch_up(self, value: PracticeProgress) -> None:
        self.controller.catch_up(value)
        self._show_progress(self.controller.snapshot)

    def _show_snapshot(self, snapshot: Snapshot) -> None:
        self.area.show_snapshot(snapshot)
        self.main_view = self.area.view
        # An exercise has its own start, so the size of a single pile is not asked for.
        self.form.show_only(set(Setting) - {Setting.PILE} | snapshot.setup.picture.numbering.depends_on)
        note = snapshot.course.levels.note if snapshot.course else None
        own_starts = self.tr("Each exercise has its own starting position.")
        show_text(self.note, joined(own_starts, say(note or "")) if snapshot.course else "")
        self.play_it.setEnabled(snapshot.feedback is not None and self.area.view is self.area.board)
        self._right.setVisible(snapshot.exercise is not None)
        self._show_progress(snapshot)
        self.feedback_card.show_snapshot(snapshot, self.area.how_to_answer)
        if snapshot.feedback:
            announce(self, self.feedback_card.spoken)

    def _show_progress(self, snapshot: Snapshot) -> None:
        self.progress_card.show_snapshot(snapshot)
        self.start_again.setEnabled(snapshot.record.answered > 0)

    def _submit(self) -> None:
        if setup := self.form.read():
            self.controller.choose(setup)
            # The same Enter has yet to pass through this tab, and must not count as an answer.
            QTimer.singleShot(0, self, self.setFocus)

    def _go_on(self) -> None:
        self.setFocus()
        self.controller.go_on()

    def _play_it(self) -> None:
        setup, exercise = self.controller.snapshot.setup, self.controller.snapshot.exercise
        if exercise:
            self.play_wanted.emit(setup_at(setup, setup.rules, exercise.position))

    def _ask_to_start_again(self) -> None:
        text = self.tr("Forget your progress in this game, and go back to level 1?")
        ask_first(self, text, {self.tr("Start again"): self._restart}, self.tr("Keep it"))

    def _restart(self) -> None:
        self.setFocus()
        self.controller.start_again()

    def chosen(self) -> Setup:
        return self.form.setup

    def adopt(self, setup: Setup) -> None:
        if not setup.is_same_game(self.form.setup):
            self.form.show_setup(setup)
        self.controller.choose(setup)

    def set_animated(self, animated: bool) -> None:
        self.area.board.animated = animated

    def stop(self) -> None:
        self.controller.loader.cancel()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter in the form is meant for the form, and must not hand in an answer.
        is_for_form = self.form.focusWidget() is self.window().focusWidget() and not event.text().isdecimal()
        if is_for_form or is_shortcut(event) or not self.area.handle_key(event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sidebar.setFixedWidth(sidebar_width(self.width()))
        self._right.setFixedWidth(min(max(round(self.width() * 0.21), 208), 380))
