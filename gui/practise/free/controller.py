"""Sets exercises, has the engine check the answers, and announces each new state."""

from collections import deque
from random import Random

from PySide6.QtCore import QObject, Signal

from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move
from laststone.engine.core.positions import Position
from laststone.engine.exercises.checking import all_marked, check
from laststone.engine.exercises.course import Course
from laststone.engine.exercises.exercise import Answer, Kind
from laststone.engine.exercises.progress import ROUND, PracticeProgress, Record
from laststone.engine.lessons.attempt import MISSES_BEFORE_HELP
from laststone.engine.lessons.free_practice import marking_of, next_exercise
from laststone.engine.rulesets.variants import Setup
from laststone.gui.practise.courses import CourseLoader
from laststone.gui.practise.free.snapshot import Snapshot


class PractiseController(QObject):
    changed = Signal(object)
    """Carries the new `Snapshot`."""
    progress_changed = Signal(object)

    def __init__(self, parent: QObject, setup: Setup, random: Random | None = None) -> None:
        super().__init__(parent)
        self._random = random or Random()
        self._recent: deque[Position] = deque(maxlen=6)
        self._misses = self._skips = 0
        """Misses in a row, and exercises skipped in this game."""
        self.loader = CourseLoader(self)
        self.loader.finished.connect(self._set_exercise)
        self.loader.failed.connect(self._no_course)
        self.snapshot = Snapshot(setup, PracticeProgress())
        self.loader.load(setup)

    def choose(self, setup: Setup) -> None:
        if setup.is_same_game(self.snapshot.setup):
            return
        self._recent.clear()
        self._misses = self._skips = 0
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

    def restart(self) -> None:
        """For another pupil."""
        self._misses = self._skips = 0
        if self.snapshot.course:
            self._set_exercise(self.snapshot.course)

    def skip(self) -> None:
        """On to the next kind of exercise, at no cost."""
        if self.snapshot.course and self.snapshot.awaited:
            self._misses, self._skips = 0, self._skips + 1
            self._set_exercise(self.snapshot.course)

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
            if refusal := snapshot.setup.menu_at(snapshot.exercise.position).objection(move):
                self.refuse(refusal)
            else:
                self._answer(Kind.WINNING_MOVE, move)

    def refuse(self, cause: Message) -> None:
        self._publish(self.snapshot._replace(notice=cause))

    def select_way(self, pile: int) -> None:
        exercise = self.snapshot.exercise
        if exercise and pile == self.snapshot.setup.menu_at(exercise.position).open_way(pile):
            self._publish(self.snapshot._replace(selected_way=pile, notice=None))

    def toggle(self, cell: Position) -> None:
        if marking := self.snapshot.marking:
            self._publish(self.snapshot._replace(marking=marking.toggled(cell)))

    def check_marks(self) -> None:
        """Wrong marks can be mended, so the exercise goes on until they are all right."""
        old = self.snapshot
        if not (old.course and old.exercise and old.marking and old.awaited):
            return
        marking = old.marking.checked()
        if marking.is_done:
            feedback = all_marked(old.course.solver, old.exercise, old.setup.picture)
            self._count(old._replace(marking=marking, feedback=feedback, notice=None), True)
            return
        if marking.checks >= MISSES_BEFORE_HELP:
            marking = marking.with_worked_step()
        new = old._replace(marking=marking, notice=marking.worked_step or marking.verdict)
        self._count(new, False) if old.marking.is_new_answer else self._publish(new)

    def _answer(self, kind: Kind, answer: Answer) -> None:
        old = self.snapshot
        if old.course and old.exercise and old.awaited is kind:
            feedback = check(old.course.solver, old.exercise, old.setup.picture, answer)
            self._count(old._replace(feedback=feedback, notice=None), feedback.is_right)

    def _count(self, snapshot: Snapshot, is_right: bool) -> None:
        self._misses = 0 if is_right else self._misses + 1
        progress = snapshot.progress.with_record(snapshot.setup, snapshot.record.after(is_right))
        self._publish(snapshot._replace(progress=progress))
        self.progress_changed.emit(progress)

    def _set_exercise(self, course: Course) -> None:
        setup, progress, record = self.snapshot.setup, self.snapshot.progress, self.snapshot.record
        kind = ROUND[(record.right + self._skips) % len(ROUND)]
        exercise = next_exercise(course, kind, record.level, self._misses, self._recent, self._random)
        marking = marking_of(course, exercise) if kind is Kind.MARK_LOSING else None
        self._recent.append(exercise.position)
        pile = setup.menu_at(exercise.position).open_way(0)
        self._publish(
            Snapshot(setup, progress, course, exercise=exercise, selected_way=pile, marking=marking)
        )

    def _no_course(self, cause: Message) -> None:
        self._publish(self.snapshot._replace(problem=cause))

    def _publish(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.changed.emit(snapshot)
