"""What a teacher should know before handing a stage out. A check may take seconds."""

from dataclasses import replace
from threading import Lock

from cachetools import LRUCache, cached

from laststone.engine.core.errors import LastStoneError
from laststone.engine.core.messages import Message
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.lessons.marking import Marking
from laststone.engine.lessons.rule_test import RuleTest
from laststone.engine.lessons.stage import Lesson, Stage, Task
from laststone.engine.lessons.starts import losing_among, nearby, solver_for
from laststone.engine.play.match import Seat
from laststone.engine.rulesets.variants import Setup

_REMEMBERED_STAGES = 128


def task_and_game(stage: Stage) -> tuple[object, ...]:
    """Equal for stages that differ only in their words and players."""
    setup = stage.setup
    return stage.task, setup.variant, setup.rules, setup.start, setup.picture


@cached(LRUCache(_REMEMBERED_STAGES), key=lambda stage, *_: task_and_game(stage), lock=Lock())
def obstacle(stage: Stage, progress: Progress = no_progress) -> Message | None:
    """Why the stage cannot be played at all. The answer is remembered."""
    progress(0)
    setup, task = stage.setup, stage.task
    try:
        if not setup.rules.has_moves(setup.start):
            return Message("There is no move to make from this start.")
        solver_for(setup.rules, setup.start)
        if task is Task.FIND and _winnable_starts_near(setup, progress) < 2:
            return Message("Too few starts like this one have a winning move. Choose another start or task.")
        if task is Task.MARK and (marking := Marking.up_to(setup, progress)).marked == marking.losing:
            return Message("There is no trap to find near the end of this game. Choose another game or task.")
        if task is Task.RULE and RuleTest.of(setup).truth is None:
            return Message("No short rule is known for this game. Choose another game or task.")
    except LastStoneError as error:
        return error.message
    return None


def _winnable_starts_near(setup: Setup, progress: Progress) -> int:
    starts = nearby(setup)
    return len(set(starts) - losing_among(setup.rules, starts, progress))


def look_for_obstacles(lesson: Lesson, progress: Progress) -> None:
    """Afterwards, `obstacle` answers at once for each stage of the lesson."""
    for stage in lesson.stages:
        obstacle(stage, progress)


def problem(stage: Stage, progress: Progress = no_progress) -> Message | None:
    """Its obstacle, or why a pupil cannot win from its start."""
    if cause := obstacle(stage, progress):
        return cause
    if stage.task is Task.BEAT and with_winning_starter(stage).starter is not stage.starter:
        return Message(
            "The pupil cannot win this unless {opponent} slips. Change who starts, or the start.",
            opponent=stage.opponent.character,
        )
    if stage.task is Task.FIND and losing_among(stage.setup.rules, [stage.setup.start]):
        return Message("This start has no winning move, so pupils will get others near it.")
    return None


def with_winning_starter(stage: Stage) -> Stage:
    solver = stage.setup.rules.instant_solver(stage.setup.start)
    return replace(stage, starter=Seat.AWAY if solver and solver.is_losing(stage.setup.start) else Seat.HOME)
