import json
from dataclasses import replace
from random import Random

import pytest

from laststone.engine.core.errors import InputError, TooNewError
from laststone.engine.formats.data import read_record
from laststone.engine.lessons.lesson_file import is_lesson, write_lesson
from laststone.engine.lessons.results.class_results import ClassResults
from laststone.engine.lessons.results.gathering import Gathered
from laststone.engine.lessons.results.mistakes import commonest_mistakes
from laststone.engine.lessons.results.outcome import outcome_of
from laststone.engine.lessons.results.pupil_work import sections_of
from laststone.engine.lessons.results.result_file import is_result, read_result, write_result
from laststone.engine.lessons.results.spreadsheet import spreadsheet_rows
from laststone.engine.lessons.work import TriedRule
from tests.engine.lessons.results.classroom import LONGEST, RULE, TRAPS, result_with, simulated_class
from tests.paths import FIXTURES

HANDED_IN = (FIXTURES / "version-3" / "result.laststone").read_bytes()


def test_a_result_comes_back_as_it_was_written():
    for result in simulated_class(LONGEST, 6):
        data = write_result(result)
        assert read_result(data) == result
        assert data.isascii()
        assert len(data) < 16_000


def test_a_result_of_version_3_opens_whole():
    result = read_result(HANDED_IN)
    assert (result.name, result.lesson.title, result.stars) == ("Pair 2", "Traps", 8)
    assert [
        str(outcome_of(*each).words) for each in zip(result.lesson.stages, result.scores, strict=True)
    ] == ["3 slips", "3 slips", "1 slip", "3 slips", "1 slip", "0 of 5"]
    work = result.scores[RULE].first
    assert work.rules == (TriedRule("the even numbers", False), TriedRule("the 4 times table", True))
    assert work.why == "=1+1 <b>it worked</b>"


def test_results_and_lessons_are_told_apart_and_an_older_copy_calls_a_result_too_new():
    assert is_result(HANDED_IN)
    assert not is_lesson(HANDED_IN)
    assert not is_result(write_lesson(TRAPS))
    with pytest.raises(TooNewError):
        read_record(HANDED_IN, 2)


def test_two_pupils_of_one_name_get_different_file_names_that_any_system_takes():
    one, other = (result_with("Sam / 李?", {}, pupil_id=each).file_stem for each in ("a", "b"))
    assert one != other
    assert one.startswith("Sam-李-Traps-")
    assert len(result_with("W" * 24, {}, replace(TRAPS, title="李" * 60)).file_stem.encode()) < 200


def _entries(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _entries(value[key])


def test_a_damaged_result_is_refused_or_can_be_shown():
    random, shown = Random(1), 0
    for _ in range(300):
        record = json.loads(HANDED_IN)
        holder, key = random.choice([*_entries(record)])
        holder[key] = random.choice(
            [None, "", "x", "1 2 3", "9" * 99, -1, 0, 10**30, True, [], {}, "\ud800{"]
        )
        try:
            result = read_result(json.dumps(record).encode())
        except InputError:
            continue
        results = ClassResults().with_files(Gathered((("a", result),)))
        lines = [line for section in sections_of(result) for line in section.lines]
        assert all(str(line).encode() for line in [*lines, *commonest_mistakes(results)])
        assert len(spreadsheet_rows(results)) == 2
        shown += 1
    assert shown > 20
