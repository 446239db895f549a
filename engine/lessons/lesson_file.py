"""A lesson as a `.laststone` file."""

import json
from dataclasses import replace

from laststone.engine.core.errors import InputError
from laststone.engine.core.messages import Message
from laststone.engine.formats.data import (
    GAME_FORMAT,
    Record,
    checked,
    entry,
    named,
    read_record,
    write_record,
)
from laststone.engine.formats.game_code import read_code
from laststone.engine.lessons.lesson_id import lesson_id
from laststone.engine.lessons.stage import (
    MAX_INSTRUCTION_LENGTH,
    MAX_STAGES,
    MAX_TITLE_LENGTH,
    Lesson,
    Stage,
    Task,
)
from laststone.engine.play.match import Aid, Match, one_line


def has_entries(data: bytes, *keys: str) -> bool:
    """Tells the kinds of file apart, before one is read strictly."""
    try:
        record = json.loads(data)
    except (ValueError, RecursionError):
        return False
    return isinstance(record, dict) and all(key in record for key in keys)


def is_lesson(data: bytes) -> bool:
    return has_entries(data, "lesson")


def write_lesson(lesson: Lesson) -> bytes:
    stages = [
        {
            "task": stage.task.value,
            "game": stage.code,
            "title": str(stage.title),
            "instruction": str(stage.instruction),
            **({"why": True} if stage.asks_why else {}),
        }
        for stage in lesson.stages
    ]
    record = {
        "title": str(lesson.title),
        "instruction": str(lesson.instruction),
        "hide": [aid.value for aid in Aid if aid in lesson.hidden],
        "stages": stages,
    }
    return write_record({"version": GAME_FORMAT, "lesson": record})


def read_draft(data: bytes) -> Lesson:
    """A lesson that is still being made, and so may have no stage yet."""
    return read_lesson(data, fewest_stages=0)


def read_lesson(data: bytes, *, fewest_stages: int = 1) -> Lesson:
    """The whole lesson, or one of the engine's errors with the cause."""
    record = entry(read_record(data, GAME_FORMAT), "lesson", dict)
    listed = entry(record, "stages", list)
    if not fewest_stages <= len(listed) <= MAX_STAGES:
        raise InputError(
            "It has {count} stages, and a lesson has from 1 to {limit}.", count=len(listed), limit=MAX_STAGES
        )
    aids = {aid.value: aid for aid in Aid}
    lesson = Lesson(
        *_read_texts(record),
        tuple(_read_stage(number, stage) for number, stage in enumerate(listed, 1)),
        frozenset(named(name, "hide", aids) for name in checked(record.get("hide", []), "hide", list)),
    )
    return replace(lesson, id=lesson_id(lesson))


def stage_from(task: Task, code: str, title: Message | str = "", instruction: Message | str = "") -> Stage:
    match = read_code(code)
    players = match.players
    if task is Task.PLAY:
        return replace(_play_stage(match), title=title, instruction=instruction)
    if players.computer is None or players.demonstrator or match.game.moves:
        raise InputError("A stage’s game must be against the computer, with no move made yet.")
    return Stage(task, match.setup, players.computer, players.starter, title, instruction)


def _play_stage(match: Match) -> Stage:
    stage = Stage(Task.PLAY, match.setup, match.players.computer, match.players.starter)
    return stage if stage.match == match else replace(stage, resumed=match)


def class_lesson(match: Match, hidden: frozenset[Aid]) -> Lesson:
    """A lesson of one Play stage: what Save for a class writes, and what an older class file opens as."""
    lesson = Lesson(stages=(_play_stage(replace(match, hidden=None)),), hidden=hidden)
    return replace(lesson, id=lesson_id(lesson))


def _read_stage(number: int, data: object) -> Stage:
    try:
        record = checked(data, "stages", dict)
        task = named(record.get("task"), "task", {task.value: task for task in Task})
        stage = stage_from(task, entry(record, "game", str), *_read_texts(record))
        return replace(stage, asks_why=checked(record.get("why", False), "why", bool))
    except InputError as error:
        raise InputError("Stage {number}: {cause}", number=number, cause=error.message) from None


def _read_texts(record: Record) -> tuple[str, str]:
    return _read_text(record, "title", MAX_TITLE_LENGTH), _read_text(
        record, "instruction", MAX_INSTRUCTION_LENGTH
    )


def _read_text(record: Record, key: str, limit: int) -> str:
    text = checked(record.get(key, ""), key, str)
    if len(text) > limit:
        raise InputError("“{key}” is longer than the limit of {limit} characters.", key=key, limit=limit)
    return one_line(text)
