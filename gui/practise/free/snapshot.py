"""Everything that the Practise tab shows, as one value."""

from typing import NamedTuple

from laststone.engine.core.messages import Message
from laststone.engine.exercises.checking import Feedback
from laststone.engine.exercises.course import Course
from laststone.engine.exercises.exercise import Exercise, Kind
from laststone.engine.exercises.progress import PracticeProgress, Record
from laststone.engine.lessons.marking import Marking
from laststone.engine.rulesets.variants import Setup
from laststone.gui.boards.scene import Marks, Scene


class Snapshot(NamedTuple):
    setup: Setup
    progress: PracticeProgress
    course: Course | None = None
    """None while it is being worked out, or when `problem` says why there is none."""
    problem: Message | None = None
    exercise: Exercise | None = None
    selected_way: int = 0
    marking: Marking | None = None
    notice: Message | None = None
    feedback: Feedback | None = None

    @property
    def record(self) -> Record:
        return self.progress.of(self.setup)

    @property
    def awaited(self) -> Kind | None:
        """The kind of the exercise that is waiting for an answer."""
        return self.exercise.kind if self.exercise and not self.feedback else None


def scene_of(snapshot: Snapshot) -> Scene:
    setup, course, feedback = snapshot.setup, snapshot.course, snapshot.feedback
    position = snapshot.exercise.position if snapshot.exercise else setup.start
    period = course.solver.outcome_period if course else None
    return Scene(
        setup.picture,
        setup.rules,
        position,
        position,
        can_move=snapshot.awaited is Kind.WINNING_MOVE,
        marks=Marks.at(course.solver, position) if course and feedback else None,
        row_width_to_avoid=period.period if period and len(position) == 1 else None,
        hint=feedback.winning_move if feedback else None,
        selected_way=snapshot.selected_way,
    )
