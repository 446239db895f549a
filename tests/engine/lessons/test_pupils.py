import json

import pytest

from laststone.engine.core.errors import InputError
from laststone.engine.exercises.progress import Record
from laststone.engine.lessons.lesson_file import read_lesson
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.pupils import MAX_PUPILS, Pupil, Register, Score
from tests.engine.exercises.test_exercises import game
from tests.engine.lessons.test_lesson_file import DATA
from tests.paths import FIXTURES

SECOND = (FIXTURES / "version-2" / "progress.json").read_text()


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


def test_version_2_opens_whole_and_is_written_alike():
    register = Register.from_data(json.loads(SECOND))
    owls, foxes = register.pupils
    assert (owls.name, owls.stars_in(CHAPTERS[0]), owls.practice.of(game("bash"))) == (
        "Owls",
        3,
        Record(6, 9),
    )
    assert (foxes.score(CHAPTERS[1], 1), foxes.score(read_lesson(DATA), 0)) == (Score(2, 4), Score(1, 2))
    assert register.find(register.latest) == foxes
    assert register.to_data() == json.loads(SECOND)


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


def test_the_best_stars_stay():
    assert Pupil().after_try("a", 2).after_try("a", 0).after_try("a", 1).scores == {"a": Score(2, 3)}


def test_the_path_opens_where_the_pupil_has_got_to():
    skipper = Pupil().after_try("race/2", 0)
    pupils = (Pupil(), skipper, skipper.after_try("race/5", 1), skipper.after_try("queen/6", 1))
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
