"""Free practice: endless stages on one game, which grow with the pupil's right answers."""

from laststone.engine.core.errors import LastStoneError
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.exercises.progress import Record
from laststone.engine.lessons.prepared import Prepared, prepare
from laststone.engine.lessons.stage import Stage, Task
from laststone.engine.lessons.work import Work
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.variants import Setup

_TASKS = (Task.FIND, Task.CHOOSE, Task.MARK)


def free_stage(
    setup: Setup, level: int, after: Task | None, work: Work, progress: Progress = no_progress
) -> tuple[Stage, Prepared]:
    """Of the next kind that the game allows. Raises one of the engine's errors if it allows none."""
    first = _TASKS.index(after) + 1 if after else 0
    *stages, last = (
        Stage(task, setup, Level.PERFECT, level=level) for task in (_TASKS * 2)[first : first + 3]
    )
    for stage in stages:
        try:
            return stage, prepare(stage, work, progress)
        except LastStoneError:
            continue
    return last, prepare(last, work, progress)


def counted(record: Record, finished: Work) -> Record:
    """Each position of a stage is an answer, and each miss or hint makes one of them wrong."""
    for index in range(finished.solved):
        record = record.after(index >= finished.slips)
    return record
