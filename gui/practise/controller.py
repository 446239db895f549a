"""Sets exercises, has the engine check the answers, and announces each new state."""

from collections import deque
from random import Random

from PySide6.QtCore import QObject, Signal

from laststone.engine.core.messages import Message
from laststone.engine.core.positions import Move, Position
from laststone.engine.exercises.checking import check
from laststone.engine.exercises.course import Course
from laststone.engine.exercises.exercise import Answer, Kind
from laststone.engine.exercises.progress import PracticeProgress, Record
from laststone.engine.rulesets.variants import Setup
from laststone.gui.practise.courses import CourseLoader
from laststone.gui.practise.snapshot import Snapshot


class PractiseController(QObject):
    changed = Signal(object)
    """Carries the new `Snapshot`."""
    progress_changed = Signal(object)

    def __init__(self, parent: QObject, setup: Setup, random: Random | None = None) -> None:
        super().__init__(parent)
        self._random = random or Random()
        self._recent: deque[Position] = deque(maxlen=6)
        self.loader = CourseLoader(self)
        self.loader.finished.connect(self._set_exercise)
        self.loader.failed.connect(self._no_course)
        self.snapshot = Snapshot(setup, PracticeProgress())
        self.loader.load(setup)

    def choose(self, setup: Setup) -> None:
        if setup.is_same_game(self.snapshot.setup):
            return
        self._recent.clear()
        self.snapshot = Snapshot(setup, self.snapshot.progress)
        self.loader.load(setup)
        if self.loader.busy:
            self._publish(self.snapshot)

    def set_progress(self, progress: PracticeProgress) -> None:
        earlier, self.snapshot = self.snapshot, self.snapshot._replace(progress=progress)
        if earlier.course and self.snapshot.record != earlier.record:
            self._set_exercise(earlier.course)

    def catch_up(self, progress: PracticeProgress) -> None:
        """Count another window's answers too. The exercise in view stays."""
        self.snapshot = self.snapshot._replace(progress=progress)

    def start_again(self) -> None:
        self.set_progress(self.snapshot.progress.with_record(self.snapshot.setup, Record()))
        self.progress_changed.emit(self.snapshot.progress)

    def go_on(self) -> None:
        if self.snapshot.course and self.snapshot.feedback:
            self._set_exercise(self.snapshot.course)

    def choose_to_go(self, *, first: bool) -> None:
        self._answer(Kind.FIRST_OR_SECOND, first)

    def say_no_move_wins(self) -> None:
        self._answer(Kind.WINNING_MOVE, None)

    def play(self, move: Move) -> None:
        snapshot = self.snapshot
        if snapshot.exercise and snapshot.awaited is Kind.WINNING_MOVE:
            if refusal := snapshot.setup.rules.objection(
                snapshot.exercise.position, move, snapshot.setup.picture
            ):
                self.refuse(refusal)
            else:
                self._answer(Kind.WINNING_MOVE, move)

    def refuse(self, cause: Message) -> None:
        self._publish(self.snapshot._replace(notice=cause))

    def select_pile(self, pile: int) -> None:
        exercise = self.snapshot.exercise
        if exercise and pile in self.snapshot.setup.rules.live_piles(exercise.position):
            self._publish(self.snapshot._replace(selected_pile=pile, notice=None))

    def toggle(self, cell: int) -> None:
        if self.snapshot.awaited is Kind.MARK_LOSING:
            self._publish(self.snapshot._replace(marked=self.snapshot.marked ^ {cell}))

    def check_marks(self) -> None:
        self._answer(Kind.MARK_LOSING, self.snapshot.marked)

    def _answer(self, kind: Kind, answer: Answer) -> None:
        old = self.snapshot
        if old.course and old.exercise and old.awaited is kind:
            feedback = check(old.course.solver, old.exercise, old.setup.picture, answer)
            progress = old.progress.with_record(old.setup, old.record.after(feedback.is_right))
            self._publish(old._replace(feedback=feedback, progress=progress, notice=None))
            self.progress_changed.emit(progress)

    def _set_exercise(self, course: Course) -> None:
        setup, progress, record = self.snapshot.setup, self.snapshot.progress, self.snapshot.record
        exercise = course.exercise(record.next_kind, record.level, self._random, self._recent)
        self._recent.append(exercise.position)
        pile = min(setup.rules.live_piles(exercise.position), default=0)
        self._publish(Snapshot(setup, progress, course, exercise=exercise, selected_pile=pile))

    def _no_course(self, cause: Message) -> None:
        self._publish(self.snapshot._replace(problem=cause))

    def _publish(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.changed.emit(snapshot)
