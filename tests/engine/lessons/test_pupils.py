import json

import pytest

from laststone.engine.core.errors import InputError
from laststone.engine.exercises.progress import Record
from laststone.engine.lessons.lesson_file import read_lesson
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.pupils import MAX_PUPILS, Pupil, Register, Score
from laststone.engine.lessons.work import Answer, Work
from tests.engine.exercises.test_exercises import game
from tests.engine.lessons.test_lesson_file import DATA
from tests.paths import FIXTURES

SECOND = (FIXTURES / "version-2" / "progress.json").read_text()
THIRD = (FIXTURES / "version-3" / "progress.json").read_text()


def test_version_1_becomes_the_first_pupils_practice():
    old = json.loads((FIXTURES / "version-1" / "progress-of-six-games.json").read_text())
    register = Register.from_data(old)
    (pupil,) = register.pupils
    games = [
        game(name) for name in ("bash", "bash-misere", "count-to-100", "1-2-k", "nim", "subtract-a-square")
    ]
    assert [pupil.practice.of(each) for each in games] == [
        Record(5 * step + 1, 7 * step + 2) for step in range(6)
    ]
    assert register.to_data()["pupils"][0]["games"] == old["games"]
    assert Register.from_data(register.to_data()) == register


def test_version_2_opens_whole_and_its_stars_stay():
    register = Register.from_data(json.loads(SECOND))
    owls, foxes = register.pupils
    assert (owls.name, owls.stars_in(CHAPTERS[0]), owls.practice.of(game("bash"))) == (
        "Owls",
        3,
        Record(6, 9),
    )
    assert (foxes.score(CHAPTERS[1], 1), foxes.score(read_lesson(DATA), 0)) == (Score(2, 4), Score(1, 2))
    assert register.find(register.latest) == foxes
    assert register.to_data() == json.loads(SECOND) | {"version": 3}
    again = foxes.score(CHAPTERS[1], 1).work_to_do(seed=9)
    assert again.go == 2
    assert foxes.with_work("traps/2", again.missed().missed().finished()).scores["traps/2"][:2] == (2, 7)


def test_version_3_opens_whole_and_is_written_alike():
    register = Register.from_data(json.loads(THIRD))
    marks, rule = (register.pupils[0].score(CHAPTERS[1], index) for index in (2, 4))
    assert (marks.first.wrong_marks, marks.first.missed_traps, marks.latest.go) == (((6,),), ((8,),), 2)
    assert rule.first.rules == (("the even numbers", False, False), ("The multiples of 4", True, True))
    assert rule.first.answers == (Answer((10**20 + 1,), True, True), Answer((23,), False, left=(22,)))
    assert rule.first.why == "因为 it worked"
    assert register.to_data() == json.loads(THIRD)


@pytest.mark.parametrize(
    ("old", "new"),
    [('"go": 2', '"go": 0'), ('"6"', '"-6"'), ('"6"', '"²"'), ('"card": true', '"card": 1'), ('"23"', "23")],
)
def test_odd_work_is_refused(old, new):
    with pytest.raises(InputError):
        Register.from_data(json.loads(THIRD.replace(old, new)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"stars": 3', '"stars": 4'),
        ('"stars": 3', '"stars": true'),
        ('"tries": 4', '"tries": -1'),
        ('"id": "first"', '"id": "5f0c2a91be47"'),
        ('"Owls"', "null"),
        ('"right": 6', '"right": 60'),
        ('"pupils"', '"people"'),
    ],
)
def test_odd_progress_is_refused(old, new):
    with pytest.raises(InputError):
        Register.from_data(json.loads(SECOND.replace(old, new)))


def test_the_best_stars_and_the_first_go_stay():
    first, second = Work().missed().finished(), Work(go=2).missed().missed().finished()
    assert Score().with_work(first).with_work(second) == Score(2, 5, first, second)


def test_a_second_window_on_the_same_go_wipes_neither_a_miss_nor_a_finish():
    score = Score().with_work(Work().missed()).with_work(Work().finished())
    assert (score.stars, score.first.misses) == (2, 1)
    assert score.with_work(Work().missed()) == score


def test_the_path_opens_where_the_pupil_has_got_to():
    skipper, won = Pupil().with_work("race/2", Work().missed()), Work().finished()
    pupils = (Pupil(), skipper, skipper.with_work("race/5", won), skipper.with_work("queen/6", won))
    assert [each.chapter_in_hand(CHAPTERS).id for each in pupils] == [
        "first-stones",
        "race",
        "poison",
        "first-stones",
    ]


def test_a_name_must_be_there_be_new_and_find_room():
    register = Register(tuple(Pupil(str(number), f"Table {number}") for number in range(MAX_PUPILS)))
    first = register.pupils[0]
    assert register.objection_to("table 0", first) is None
    assert "Type a name" in str(register.objection_to("", first))
    assert "already" in str(register.objection_to("table 1", first))
    assert "room for 40" in str(register.objection_to("Owls", None))
