"""What free practice asks next."""

from collections.abc import Sequence
from random import Random

from laststone.engine.core.positions import Position
from laststone.engine.exercises.course import Course
from laststone.engine.exercises.exercise import Exercise, Kind
from laststone.engine.lessons.attempt import MISSES_BEFORE_HELP
from laststone.engine.lessons.marking import Marking

_DRAWS = 8


def next_exercise(
    course: Course, kind: Kind, level: int, misses: int, recent: Sequence[Position], random: Random
) -> Exercise:
    """Never the last position again where there is another, and a smaller case after misses in a row."""
    if kind is Kind.MARK_LOSING:
        return course.exercise(kind, level, random)
    is_smaller = misses >= MISSES_BEFORE_HELP
    level, avoid = (max(level - 1, 0), ()) if is_smaller else (level, recent)
    drawn = []
    for _ in range(_DRAWS):
        exercise = course.exercise(kind, level, random, avoid)
        if not recent or exercise.position != recent[-1]:
            drawn.append(exercise)
            if not is_smaller:
                break
    return min(drawn, key=lambda each: sum(each.position), default=exercise)


def marking_of(course: Course, exercise: Exercise) -> Marking:
    return Marking.of(course.setup, dict.fromkeys(map(exercise.at, exercise.cells), course.solver))
