"""The middle of the Practise tab: the question, the board or grid, and every way of answering."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from laststone.engine.core.messages import Message
from laststone.engine.exercises.exercise import Kind, question, title
from laststone.engine.lessons.marking import Marking
from laststone.gui.appearance.text import fill, say
from laststone.gui.boards.entry.move_entry import MoveEntry
from laststone.gui.practise.free.controller import PractiseController
from laststone.gui.practise.free.snapshot import Snapshot, scene_of
from laststone.gui.practise.mark_grid import MarkGrid
from laststone.gui.widgets.access import announce, set_accessible_value
from laststone.gui.widgets.basics import STRETCH, button, column, label, row, show_text
from laststone.gui.widgets.legend import Legend


class ExerciseArea(QWidget):
    def __init__(self, controller: PractiseController) -> None:
        super().__init__()
        self._controller = controller
        self._snapshot = controller.snapshot
        scene = scene_of(self._snapshot)
        self.headline = label(role="headline", wrap=True)
        self.question = label(role="lead", wrap=True)
        self._entry = MoveEntry(self, scene)
        self.board, self.grid, self.move_bar = (
            self._entry.board,
            MarkGrid(Marking.blank(self._snapshot.setup)),
            self._entry.bar,
        )
        self._views = QStackedWidget()
        for view in (self.board, self.grid, QWidget()):
            self._views.addWidget(view)
        self.notice = label(role="notice", wrap=True)
        self.legend = Legend()
        self.legend.setFixedHeight(42)
        self.first, self.second = button(self.tr("Go first")), button(self.tr("Go second"))
        self.no_move = button(self.tr("There is no winning move"))
        self.check = button(self.tr("Check my marks"), "primary")
        self._buttons = {
            self.first: Kind.FIRST_OR_SECOND,
            self.second: Kind.FIRST_OR_SECOND,
            self.no_move: Kind.WINNING_MOVE,
            self.check: Kind.MARK_LOSING,
        }
        for each in self._buttons:
            each.setFixedHeight(42)
            each.setMinimumWidth(max(each.sizeHint().width(), 140))
        self.setLayout(
            column(
                self.headline,
                self.question,
                10,
                self._views,
                6,
                self.notice,
                4,
                self.move_bar,
                self.legend,
                6,
                row(STRETCH, *self._buttons, STRETCH),
                spacing=2,
            )
        )
        self._entry.move_wanted.connect(controller.play)
        self._entry.mistyped.connect(controller.refuse)
        self._entry.way_wanted.connect(controller.select_way)
        self.grid.toggled.connect(controller.toggle)
        self.first.clicked.connect(partial(controller.choose_to_go, first=True))
        self.second.clicked.connect(partial(controller.choose_to_go, first=False))
        self.no_move.clicked.connect(controller.say_no_move_wins)
        self.check.clicked.connect(controller.check_marks)

    @property
    def view(self) -> QWidget:
        return self._views.currentWidget() or self.board

    @property
    def how_to_answer(self) -> str:
        kind = self._snapshot.awaited
        if kind is Kind.FIRST_OR_SECOND:
            return self.tr("Click a button, or press 1 to go first and 2 to go second.")
        if kind is Kind.MARK_LOSING:
            return self.tr(
                "Click a cell to mark or clear it, or use the arrow keys and Space. Enter checks your marks."
            )
        scene = self.board.scene
        return (
            say(scene.picture.words.say(scene.picture.words.how_to_answer, len(scene.position)))
            if kind
            else ""
        )

    def show_snapshot(self, snapshot: Snapshot) -> None:
        earlier, self._snapshot, kind = self._snapshot, snapshot, snapshot.awaited
        focused = self.window().focusWidget()
        had_focus = focused is not None and self.isAncestorOf(focused)
        self._show_exercise(snapshot)
        show_text(self.notice, say(snapshot.notice) if snapshot.notice else "")
        announce(self, self.notice.text())
        self.legend.set_text(self._legend(snapshot))
        # A widget that is hidden or disabled hands the focus to whatever comes next.
        if had_focus and kind is not earlier.awaited:
            self.view.setFocus()
        self.move_bar.setVisible(kind is Kind.WINNING_MOVE)
        self.legend.setVisible(kind is not Kind.WINNING_MOVE and not snapshot.notice)
        # The buttons stay after the answer, so that nothing jumps and a second click does nothing.
        for each, its_kind in self._buttons.items():
            each.setVisible(snapshot.exercise is not None and snapshot.exercise.kind is its_kind)
            each.setEnabled(kind is its_kind)
        if snapshot.exercise is not earlier.exercise:
            self.move_bar.finish_typing()
            if had_focus:
                self.view.setFocus()
            announce(self, f"{self.headline.text()} {self.question.text()}")
        elif snapshot.selected_way != earlier.selected_way:
            announce(self, self.board.accessibleDescription())

    def _show_exercise(self, snapshot: Snapshot) -> None:
        exercise, picture = snapshot.exercise, snapshot.setup.picture
        if exercise is None:
            problem = snapshot.problem
            self.headline.setText(self.tr("No exercises") if problem else self.tr("Working it out…"))
            self.question.setText(say(problem) if problem else "")
            self._views.setCurrentIndex(self._views.count() - 1)
            return
        self.headline.setText(say(title(exercise.kind, picture)))
        self.question.setText(say(question(exercise, picture)))
        if snapshot.marking:
            self.grid.show_marking(snapshot.marking)
            self._views.setCurrentWidget(self.grid)
            return
        scene, value = scene_of(snapshot), say(picture.words.position_in_words(exercise.position))
        if scene.can_move and len(scene.position) > 1 and not scene.menu.way_buttons:
            chosen = self.tr("{position} Number {pile} is selected.")
            value = fill(chosen, position=value, pile=scene.selected_way + 1)
        set_accessible_value(self.board, value)
        self._entry.show_scene(scene)
        self._views.setCurrentWidget(self.board)

    def _legend(self, snapshot: Snapshot) -> str:
        if snapshot.feedback is None:
            return say(snapshot.marking.opening) if snapshot.marking else ""
        picture, marks = snapshot.setup.picture, self.board.scene.marks
        if self.view is self.board and marks and not marks.groups:
            return say(picture.words.say(picture.words.answer_legend, len(snapshot.setup.start)))
        return say(Message(picture.words.legend))

    def handle_key(self, event: QKeyEvent) -> bool:
        key, text, kind = event.key(), event.text(), self._snapshot.awaited
        if kind is Kind.WINNING_MOVE and self._entry.handle_key(event):
            return True
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # A key that is held down would rush past the reason.
            if not event.isAutoRepeat():
                self._press_enter()
        elif kind is Kind.FIRST_OR_SECOND and text in ("1", "2"):
            self._controller.choose_to_go(first=text == "1")
        elif kind is Kind.WINNING_MOVE and key == Qt.Key.Key_N:
            self._controller.say_no_move_wins()
        else:
            return False
        return True

    def _press_enter(self) -> None:
        focused = self.window().focusWidget()
        if isinstance(focused, QPushButton):
            focused.click()
        elif self._snapshot.feedback:
            self._controller.go_on()
        else:
            self._controller.check_marks()
