"""The results of a class on one lesson, with each pupil counted once."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from laststone.engine.core.messages import Message
from laststone.engine.lessons.pupils import Register
from laststone.engine.lessons.results.gathering import Gathered, LeftOut
from laststone.engine.lessons.results.outcome import Standing, outcome_of
from laststone.engine.lessons.results.result_file import Result
from laststone.engine.lessons.stage import Lesson
from laststone.engine.lessons.work import Work

_MOST_NAMED = 8


class Row(NamedTuple):
    name: Message | str
    """With a number, where two pupils have the same."""
    result: Result
    file_name: str = ""
    other_names: tuple[str, ...] = ()
    """Under which the same work was handed in as well."""


@dataclass(frozen=True)
class ClassResults:
    lesson: Lesson | None = None
    """None until a result has been added."""
    pupils: tuple[Row, ...] = ()
    """In the order in which they came. `rows` has them ready to be shown."""
    left_out: tuple[LeftOut, ...] = ()
    other_files: tuple[str, ...] = ()

    @staticmethod
    def of_this_computer(register: Register, lesson: Lesson) -> "ClassResults":
        """Every pupil with a name, and one without who has begun the lesson."""
        rows = []
        for pupil in register.pupils:
            result = Result.of(lesson, pupil)
            standings = {
                outcome_of(*each).standing for each in zip(lesson.stages, result.scores, strict=True)
            }
            if pupil.name or standings != {Standing.NOT_YET}:
                rows.append(Row(pupil.name or Message("No name yet"), result))
        return ClassResults(lesson, tuple(rows))

    def with_files(self, gathered: Gathered) -> "ClassResults":
        """The first files settle the lesson. What was left out stays listed until its file is added."""
        lesson = self.lesson or commonest_lesson(gathered)
        added = {name for name, _ in gathered.results} | {each.file_name for each in gathered.left_out}
        left_out = [*(each for each in self.left_out if each.file_name not in added), *gathered.left_out]
        pupils = list(self.pupils)
        for file_name, result in gathered.results:
            if lesson and result.lesson.id != lesson.id:
                left_out.append(LeftOut(file_name, _another_lesson(result.lesson, lesson)))
            else:
                _add(pupils, Row(result.name, result, file_name))
        return ClassResults(lesson, tuple(pupils), tuple(left_out), gathered.other_files)

    def is_for_another_lesson_than(self, gathered: Gathered) -> bool:
        lesson = commonest_lesson(gathered)
        return lesson is not None and self.lesson is not None and lesson.id != self.lesson.id

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        """By name, with Pair 2 before Pair 10."""
        rows, seen = [], Counter[str]()
        for row in sorted(self.pupils, key=lambda row: (_name_order(row.result.name), row.result.pupil_id)):
            name = row.result.name.casefold()
            seen[name] += 1
            numbered = Message("{name} ({number})", name=row.name, number=seen[name])
            rows.append(row._replace(name=numbered) if self._name_counts[name] > 1 else row)
        return tuple(rows)

    @cached_property
    def _name_counts(self) -> Counter[str]:
        return Counter(row.result.name.casefold() for row in self.pupils)

    @property
    def notes(self) -> list[Message]:
        """What the teacher should know about the files, the gravest first."""
        notes = [
            Message("“{name}” was left out. {cause}", name=each.file_name, cause=each.cause)
            for each in self.left_out
        ]
        shared = {row.result.name.casefold(): row.result.name for row in self.pupils}
        notes += [
            Message("{count} pupils are called {name}. Each has a row.", count=count, name=shared[name])
            for name, count in self._name_counts.items()
            if count > 1
        ]
        notes += [
            Message("{name} also handed in as {other}, and counts once.", name=row.name, other=other)
            for row in self.rows
            for other in row.other_names
        ]
        if self.other_files:
            names = [*self.other_files[:_MOST_NAMED], *(["…"] if self.other_files[_MOST_NAMED:] else [])]
            notes.append(Message("Not results, and passed over: {names}", names=", ".join(names)))
        return notes


def commonest_lesson(gathered: Gathered) -> Lesson | None:
    """The one that most pupils handed in, however many copies there are of a file."""
    lessons = {result.lesson.id: result.lesson for _, result in gathered.results}
    pupils = dict.fromkeys((result.lesson.id, result.pupil_id) for _, result in gathered.results)
    counts = Counter(lesson_id for lesson_id, _ in pupils)
    return lessons[counts.most_common(1)[0][0]] if counts else None


def _another_lesson(other: Lesson, lesson: Lesson) -> Message:
    if other.title == lesson.title:
        return Message("It is from a lesson with the same title, but other stages.")
    return Message("It is from another lesson, “{title}”.", title=other.heading)


def _add(pupils: list[Row], new: Row) -> None:
    """Of one pupil's files the one with most work wins, since a school's clocks are often wrong."""
    for index, old in enumerate(pupils):
        if is_same_pupil(old.result, new.result):
            kept = max(old, new, key=lambda row: (_how_far(row.result), row.result.handed_in))
            names = {*old.other_names, old.result.name, new.result.name} - {kept.result.name}
            pupils[index] = kept._replace(other_names=tuple(sorted(names)))
            return
    pupils.append(new)


def is_same_pupil(one: Result, other: Result) -> bool:
    """An id is not enough, as computers may be copies of one another. A first go's seed is never shared."""
    if one.pupil_id != other.pupil_id:
        return False
    goes = zip(one.scores, other.scores, strict=True)
    same_seeds = [a.first.seed == b.first.seed for a, b in goes if a.first and b.first]
    return any(same_seeds) if same_seeds else one.name == other.name


def _how_far(result: Result) -> list[tuple[int, int, int]]:
    """It only grows while a pupil works."""
    works = (score.latest or Work(go=0) for score in result.scores)
    return [
        (work.go, work.stars, work.solved + work.slips + len(work.answers) + len(work.rules))
        for work in works
    ]


def _name_order(name: str) -> list[tuple[str, int]]:
    return [(letters, int(digits or 0)) for letters, digits in re.findall(r"(\D*)(\d*)", name.casefold())]
