"""A class's results as the rows of a spreadsheet: one for each pupil, and a few columns for each stage."""

from collections.abc import Callable, Sequence

from laststone.engine.core.messages import Argument, Message
from laststone.engine.lessons.pupils import Score
from laststone.engine.lessons.results.class_results import ClassResults, Row
from laststone.engine.lessons.results.outcome import Standing, first_go, outcome_of, right_answers
from laststone.engine.lessons.results.pupil_work import (
    about_stage,
    first_answers,
    reasons_given,
    rule_in_words,
    stage_name,
)
from laststone.engine.lessons.stage import Stage, Task
from laststone.engine.lessons.work import Work

_Cell = int | Message | str | Sequence[Message] | None


def spreadsheet_rows(
    results: ClassResults, say: Callable[[Argument], str] = str
) -> list[list[int | str | None]]:
    """Headings first. `say` translates. Counts are numbers, and are empty for a stage that was not begun."""

    def written(cell: _Cell) -> int | str | None:
        if cell is None or isinstance(cell, int):
            return cell
        return say(cell) if isinstance(cell, Message | str) else " ".join(map(say, cell))

    pupils = [_columns_of(row) for row in results.rows]
    headings: list[list[int | str | None]] = [[say(heading) for heading, _ in each] for each in pupils[:1]]
    return headings + [[written(cell) for _, cell in each] for each in pupils]


def _columns_of(row: Row) -> list[tuple[Message | str, _Cell]]:
    result = row.result
    columns: list[tuple[Message | str, _Cell]] = [
        (Message("Name"), row.name),
        (Message("Stars, of {count}", count=result.lesson.most_stars), result.stars),
    ]
    for index, (stage, score) in enumerate(zip(result.lesson.stages, result.scores, strict=True)):
        name = stage_name(result.lesson, index)
        columns.append((name, outcome_of(stage, score).words))
        for heading, cell in _details_of(stage, score).items():
            columns.append((about_stage(result.lesson, index, heading), cell))
    return columns


def _details_of(stage: Stage, score: Score) -> dict[Message, _Cell]:
    work = first_go(score) or Work()
    is_known = first_go(score) is not None and outcome_of(stage, score).standing is not Standing.NOT_YET
    details: dict[Message, _Cell] = {Message("best stars"): score.stars}
    if stage.task is Task.CHECK:
        details[Message("right answers")] = right_answers(work) if is_known else None
    else:
        if stage.task is not Task.PLAY:
            details[Message("slips")] = work.misses if is_known else None
        details[Message("hints")] = work.hints if is_known else None
    if stage.task is not Task.PLAY:
        details[Message("first answers")] = first_answers(stage, work)
    if stage.task is Task.RULE:
        details[Message("rules tried")] = [*map(rule_in_words, work.rules)]
        details[Message("why")] = reasons_given(score.first, score.later)
    return details
