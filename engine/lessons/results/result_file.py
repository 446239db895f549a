"""One pupil's work on a lesson, and the file in which it is handed in."""

import json
import re
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from laststone.engine.formats.data import Record, bad_entry, checked, entry, read_record, write_record
from laststone.engine.lessons.lesson_file import has_entries, read_lesson, write_lesson
from laststone.engine.lessons.pupils import Pupil, Score, read_score
from laststone.engine.lessons.stage import Lesson
from laststone.engine.play.match import tidy_name

RESULT_FORMAT = 3
"""Results begin at 3, so that a copy which knows only games and lessons refuses one as too new."""
MAX_RESULT_BYTES = 2**20


class Result(NamedTuple):
    lesson: Lesson
    pupil_id: str
    name: str
    scores: tuple[Score, ...]
    """One for each stage."""
    handed_in: datetime | None = None
    """By the pupil's clock. None for a pupil of this computer."""

    @staticmethod
    def of(lesson: Lesson, pupil: Pupil, handed_in: datetime | None = None) -> "Result":
        scores = tuple(pupil.score(lesson, index) for index in range(len(lesson.stages)))
        return Result(lesson, pupil.id, pupil.name, scores, handed_in)

    @property
    def stars(self) -> int:
        return sum(score.stars for score in self.scores)

    @property
    def file_stem(self) -> str:
        """It ends in four signs of the pupil's own, so that two of one name can save to one folder."""
        words = re.findall(r"\w+", f"{self.name} {str(self.lesson.title)[:30]}")
        return "-".join([*words, sha256(self.pupil_id.encode()).hexdigest()[:4]])


def is_result(data: bytes) -> bool:
    return has_entries(data, "result", "version")


def write_result(result: Result) -> bytes:
    """The lesson goes with it, so that the teacher needs no other file."""
    record = {
        "name": result.name,
        "id": result.pupil_id,
        "handed_in": result.handed_in.isoformat(timespec="seconds") if result.handed_in else "",
        "stages": [score.to_data() for score in result.scores],
        "lesson_file": json.loads(write_lesson(result.lesson)),
    }
    return write_record({"version": RESULT_FORMAT, "result": record})


def read_result(data: bytes) -> Result:
    """The whole result, or an `InputError` with the cause."""
    record = entry(read_record(data, RESULT_FORMAT), "result", dict)
    lesson = _read_lesson(json.dumps(entry(record, "lesson_file", dict)).encode())
    scores = tuple(read_score(checked(each, "stages", dict)) for each in entry(record, "stages", list))
    if len(scores) != len(lesson.stages):
        raise bad_entry("stages")
    if not (name := tidy_name(entry(record, "name", str))):
        raise bad_entry("name")
    return Result(lesson, entry(record, "id", str), name, scores, _read_time(record))


# A whole class hands in the same lesson.
_read_lesson = lru_cache(maxsize=4)(read_lesson)


def _read_time(record: Record) -> datetime:
    with suppress(ValueError):
        if (time := datetime.fromisoformat(entry(record, "handed_in", str))).tzinfo:
            return time
    raise bad_entry("handed_in")
