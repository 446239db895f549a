"""The slow part of setting a question, kept apart so that a window can do it in the background."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Solver
from laststone.engine.core.work import Progress
from laststone.engine.lessons.attempt import Attempt
from laststone.engine.lessons.marking import Marking
from laststone.engine.lessons.stage import Lesson, Task
from laststone.engine.lessons.starts import solver_for


class Prepared(NamedTuple):
    """An attempt, with all that showing and marking its present question needs."""

    attempt: Attempt
    solver: Solver
    marking: Marking | None = None
    """Only for marking the traps."""


def first_question(
    lesson: Lesson, index: int, random: Random, answered: Position | None, progress: Progress
) -> Prepared:
    """For a stage that has no obstacle. `answered` is as for `Attempt.begin`."""
    stage = lesson.stages[index]
    try:
        prepared = _with_solver(Attempt.begin(stage, lesson.hidden, random, answered))
    except NotKnownError:
        prepared = _with_solver(Attempt.begin(stage, lesson.hidden, random))
    if stage.task is Task.MARK:
        return prepared._replace(marking=Marking.up_to(stage.setup, progress))
    return prepared


def next_question(attempt: Attempt, random: Random) -> Prepared:
    """Where other starts are out of reach, the first question is set again."""
    try:
        return _with_solver(attempt.next_try(random))
    except NotKnownError:
        return _with_solver(replace(attempt, asked=(*attempt.asked, attempt.asked[0]), is_smaller=False))


def _with_solver(attempt: Attempt) -> Prepared:
    return Prepared(attempt, solver_for(attempt.stage.setup.rules, attempt.position))
