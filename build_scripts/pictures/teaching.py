"""The picture of the class table in docs/teaching.md. Its class is made up."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.pictures.studio import posed_window, save_picture
from laststone.engine.lessons.lesson_file import read_lesson, write_lesson
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.pupils import Pupil
from laststone.engine.lessons.results.result_file import Result, write_result
from laststone.engine.lessons.stage import Task
from laststone.engine.lessons.work import Answer, TriedRule, Work

# For each pair, the slips at each stage that it reached. An h is a hint.
_PAIRS = (
    "000000",
    "00h000",
    "010010",
    "10h121",
    "h2h1",
    "022124",
    "000000",
    "100h01",
    "2h",
    "001000",
    "01h213",
)
_WRONG_RULES = ("the even numbers", "the 5 times table")
_CHECKED = (14, 16, 18, 23, 21)


def _work(task: Task, slips: str) -> Work:
    if slips == "h":
        return Work(hints=1).finished()
    work = Work(misses=int(slips))
    if task is Task.MARK and work.misses:
        work = work.with_wrong_marks([(6,)])
    if task is Task.RULE:
        wrong = [TriedRule(words, is_right=False) for words in _WRONG_RULES[: work.misses]]
        right = TriedRule("The multiples of 4", is_right=True, from_card=True)
        work = replace(work, rules=(*wrong, right), why="because it worked")
    if task is Task.CHECK:
        answers = (_answer(pile, is_right=index >= work.misses) for index, pile in enumerate(_CHECKED))
        work = replace(work, answers=tuple(answers))
    return work.finished()


def _answer(pile: int, *, is_right: bool) -> Answer:
    """Whoever is wrong starts, and takes 1."""
    take = pile % 4 if is_right else 1
    return Answer((pile,), is_right, starts=take > 0, left=(pile - take,) if take else None)


def the_class() -> None:
    traps = CHAPTERS[1]
    check = replace(traps.stages[1], task=Task.CHECK, instruction="")
    lesson = read_lesson(write_lesson(replace(traps, stages=(*traps.stages, check))))
    with posed_window() as driver, TemporaryDirectory() as folder:
        for number, slips in enumerate(_PAIRS, 1):
            pupil = Pupil(str(number), f"Pair {number}")
            for index, each in enumerate(slips):
                pupil = pupil.with_work(lesson.key(index), _work(lesson.stages[index].task, each))
            result = Result.of(lesson, pupil, datetime(2026, 3, 2, 10, 40, tzinfo=UTC))
            Path(folder, f"{result.file_stem}.laststone").write_bytes(write_result(result))
        driver.window.documents.open_dropped([Path(folder)])
        page = driver.window.show_practise().results
        driver.wait_until(lambda: not page.reader.busy, "the results are read")
        page.table.selectRow(5)
        page.table.clearFocus()
        save_picture(driver.window, "class-table")


if __name__ == "__main__":
    the_class()
