import json
import re
from dataclasses import replace
from random import Random

import pytest

from laststone.engine.core.errors import InputError, LastStoneError
from laststone.engine.lessons.lesson_file import is_lesson, read_lesson, stage_from, write_lesson
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.prepared import prepare
from laststone.engine.lessons.problems import obstacle, problem, with_winning_starter
from laststone.engine.lessons.stage import Lesson, Stage, Task
from laststone.engine.lessons.work import Work
from laststone.engine.play.match import Aid, Seat
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.catalogue import VARIANTS
from tests.paths import FIXTURES

LESSON = FIXTURES / "version-2" / "lesson.laststone"
DATA = LESSON.read_bytes().replace(b"\r\n", b"\n")


def test_the_fixture_opens_whole_and_is_written_alike():
    lesson = read_lesson(DATA)
    first = lesson.stages[0]
    assert (lesson.title, lesson.instruction) == ("Class 4: 取石子", "Work in pairs.")
    assert lesson.hidden == {Aid.HINTS, Aid.MARKS, Aid.ANSWERS}
    assert [stage.task for stage in lesson.stages] == [
        Task.BEAT,
        Task.FIND,
        Task.MARK,
        Task.CHOOSE,
        Task.RULE,
    ]
    assert (first.title, first.setup.start, first.opponent, first.starter) == (
        "Warm up",
        (8,),
        Level.MEDIUM,
        Seat.AWAY,
    )
    assert write_lesson(lesson) == re.sub(b"LS[12]:", b"LS3:", DATA).replace(b'"version": 2', b'"version": 3')
    assert read_lesson(write_lesson(lesson)) == lesson
    assert read_lesson(DATA.decode().encode("utf-16")) == lesson


def test_stars_outlast_a_mended_instruction_but_not_another_game():
    def id_with(old, new):
        return read_lesson(DATA.replace(old, new)).id

    assert id_with(b"in pairs", b"alone") == read_lesson(DATA).id != id_with(b"bash:8", b"bash:12")


def test_games_and_class_files_are_no_lessons():
    for path in FIXTURES.glob("*/*.laststone"):
        assert is_lesson(path.read_bytes()) == ("lesson" in path.name)


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.id)
def test_any_chapter_can_be_a_lesson(chapter):
    for stage, read in zip(chapter.stages, read_lesson(write_lesson(chapter)).stages, strict=True):
        assert (read.task, read.opponent, str(read.asks)) == (stage.task, stage.opponent, str(stage.asks))
        assert read.setup.is_same_game(stage.setup)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"version": 2', b'"version": 4', "newer Last Stone"),
        (b"LS2:fib", b"LS9:fib", "Stage 4: It was made by a newer"),
        (b'"mark"', b'"sing"', "Stage 3: “sing” is not a known value for “task”"),
        (b"nim:3+5", b"chess:3+5", "Stage 2: .*chess"),
        (b"medium-starts", b"two", "Stage 1: .*against the computer"),
        (b"medium-starts", b"medium:1", "Stage 1: .*no move made"),
        (b'"Warm up"', b"7", "Stage 1: .*“title” is missing or wrong"),
        (b"Work in pairs.", b"x" * 201, "“instruction” is longer than the limit of 200"),
        (b'"hints"', b'"cake"', "“cake” is not a known value for “hide”"),
        (b'"stages"', b'"steps"', "“stages” is missing"),
    ],
)
def test_a_damaged_or_too_new_lesson_is_refused_with_the_cause(old, new, cause):
    with pytest.raises(InputError, match=cause):
        read_lesson(DATA.replace(old, new))


@pytest.mark.parametrize("count", [0, 13])
def test_too_few_or_too_many_stages_are_refused(count):
    record = json.loads(DATA)
    record["lesson"]["stages"] = record["lesson"]["stages"][:1] * count
    with pytest.raises(InputError, match=f"It has {count} stages"):
        read_lesson(json.dumps(record).encode())


def test_a_lesson_with_bytes_missing_is_refused_or_can_be_written_again():
    random, opened = Random(1), 0
    for _ in range(600):
        place = random.randrange(len(DATA))
        try:
            lesson = read_lesson(DATA[:place] + DATA[place + random.randint(1, 4) :])
        except LastStoneError:
            continue
        opened += 1
        assert len(lesson.stages) == 5
        assert read_lesson(write_lesson(lesson)) == lesson
    assert 0 < opened < 600


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("task", Task)
def test_any_game_makes_a_stage_of_any_kind_or_says_why_not(variant, task):
    stage = with_winning_starter(Stage(task, variant.set_up()))
    (read,) = read_lesson(write_lesson(Lesson(stages=(stage,)))).stages
    assert (read.setup.rules, read.setup.start, read.starter) == (
        stage.setup.rules,
        stage.setup.start,
        stage.starter,
    )
    if cause := obstacle(stage):
        assert "Choose" in str(cause)
    else:
        assert prepare(stage, Work(1, go=2))


def test_a_teacher_is_told_of_a_game_that_cannot_be_won():
    stage = stage_from(Task.BEAT, "LS1:bash:12:3:perfect")
    assert "cannot win" in str(problem(stage))
    assert problem(replace(stage, starter=Seat.AWAY)) is None


def test_a_teacher_is_told_of_a_game_that_cannot_be_lost():
    assert "Any move wins" in str(problem(stage_from(Task.FIND, "LS2:own:1+3:9:normal:pile:none:easy")))


def test_stars_stored_by_version_2_are_found_under_the_same_name():
    ids = json.loads((FIXTURES / "version-2" / "lesson-ids.json").read_text())
    lessons = (Lesson("Stars", "", (stage_from(Task.BEAT, code),)) for code in ids)
    assert [read_lesson(write_lesson(lesson)).id for lesson in lessons] == list(ids.values())
