"""Lessons, and classes of simulated pupils who have worked on them."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from random import Random

from laststone.engine.lessons.lesson_file import read_lesson, stage_from, write_lesson
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.pupils import Pupil
from laststone.engine.lessons.results.class_results import ClassResults
from laststone.engine.lessons.results.gathering import Gathered
from laststone.engine.lessons.results.result_file import Result, write_result
from laststone.engine.lessons.stage import MAX_TITLE_LENGTH, Lesson, Task
from tests.engine.lessons.simulated import Guesser, Knower, play_stage

MORNING = datetime(2026, 3, 2, 10, 40, tzinfo=UTC)
BEAT, FIND, MARK, CHOOSE, RULE, CHECK = range(6)


def lesson_of(title, stages):
    return read_lesson(write_lesson(Lesson(title, stages=tuple(stages))))


TRAPS = lesson_of("Traps", [*CHAPTERS[1].stages, stage_from(Task.CHECK, "LS2:bash:20:3:easy")])
_LONG_TITLE = ("Wednesday’s winning ways " * 9)[:MAX_TITLE_LENGTH]
LONGEST = lesson_of(
    _LONG_TITLE, [*TRAPS.stages, *(replace(each, title=_LONG_TITLE) for each in TRAPS.stages)]
)


def pupil_with(name, works, lesson=TRAPS, pupil_id=None):
    """`works` has one go for each stage that was begun, by the stage's index."""
    pupil = Pupil(pupil_id or f"id of {name}", name)
    for index, work in works.items():
        pupil = pupil.with_work(lesson.key(index), work)
    return pupil


def result_with(name, works, lesson=TRAPS, pupil_id=None, time=MORNING):
    return Result.of(lesson, pupil_with(name, works, lesson, pupil_id), time)


def class_of(*results):
    named = tuple((f"{number}.laststone", result) for number, result in enumerate(results, 1))
    return ClassResults().with_files(Gathered(named))


@cache
def _goes_at(index):
    return [
        play_stage(kind(Random(seed)), TRAPS.stages[index]) for seed in (1, 2) for kind in (Knower, Guesser)
    ]


def simulated_class(lesson, count):
    """For `TRAPS` or `LONGEST`. Names are as long as they may be, and some pupils have not finished."""
    random, results = Random(5), []
    for number in range(1, count + 1):
        reached = len(lesson.stages) - random.choice((0, 0, 0, 2))
        works = {index: random.choice(_goes_at(index % len(TRAPS.stages))) for index in range(reached)}
        name = ("Pair {}", "Wilhelmina-Maximiliana{}", "第{}组")[number % 3].format(number)
        results.append(result_with(name, works, lesson))
    return results


def hand_in_to(folder, results):
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{result.file_stem}.laststone" for result in results]
    for path, result in zip(paths, results, strict=True):
        path.write_bytes(write_result(result))
    return paths
