import json
import re
import shlex

import pytest

from laststone.engine.core.errors import InputError
from laststone.engine.core.settings import Setting
from laststone.engine.exercises.progress import game_key
from laststone.engine.formats.game_code import read_code, write_code
from laststone.engine.formats.saved_game import read_game, write_game
from laststone.engine.lessons.lesson_file import read_lesson, write_lesson
from laststone.engine.play.match import Match, Players
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.rows.runs import PlacedMove
from tests.paths import DOCS, FIXTURES

SECOND = FIXTURES / "version-2"
CODES = json.loads((SECOND / "codes.json").read_text())
THIRD = FIXTURES / "version-3"
THIRD_CODES = json.loads((THIRD / "codes.json").read_text())


def begun(variant, **settings):
    return Match.begin(
        VARIANTS[variant].set_up({Setting(key): text for key, text in settings.items()}), Players()
    )


@pytest.mark.parametrize(
    ("match", "code"),
    [
        (begun("own"), "LS3:own:1+3+4:20:normal:pile:none:easy"),
        (begun("race-to-20"), "LS3:race-to-20:20:1+2:easy"),
        (begun("own", takes="1..3", picture="count"), "LS3:own:1..3:20:normal:count:none:easy"),
        (begun("race-to-20", takes="1, 3"), "LS3:race-to-20:20:1+3:easy"),
        (begun("dont-say-21"), "LS3:dont-say-21:21:1..3:easy"),
        (begun("own", takes="odd"), "LS3:own:odd:20:normal:pile:none:easy"),
        (begun("own", takes="(n+1)/2..n"), "LS3:own:%28n%2b1%29/2..n:20:normal:pile:none:easy"),
    ],
)
def test_a_game_is_written_in_the_present_version_under_its_own_name(match, code):
    assert write_code(match) == code
    assert json.loads(write_game(match))["version"] == int(code[2])
    assert read_game(write_game(match)).setup.is_same_game(match.setup)
    assert read_code(code).game == match.game


@pytest.mark.parametrize("name", CODES)
def test_version_2_files_and_codes_open_and_are_written_alike(name):
    data = (SECOND / f"{name}.laststone").read_bytes().replace(b"\r\n", b"\n")
    saved, coded = read_game(data), read_code(CODES[name]["code"])
    assert list(saved.game.position) == CODES[name]["position"]
    assert saved.game == coded.game
    assert write_game(saved) == data.replace(b'"version": 2', b'"version": 3')
    assert write_code(coded) == CODES[name]["code"].replace("LS2", "LS3")


@pytest.mark.parametrize("name", THIRD_CODES)
def test_version_3_files_and_codes_open_and_are_written_alike(name):
    data, code = (THIRD / f"{name}.laststone").read_bytes().replace(b"\r\n", b"\n"), THIRD_CODES[name]["code"]
    saved, coded = read_game(data), read_code(f"{code[:30]}\r\n{code[30:]}".upper())
    assert list(saved.game.position) == THIRD_CODES[name]["position"]
    assert saved.game == coded.game
    assert (write_game(saved), write_code(coded)) == (data, code)
    assert shlex.quote(code) == code


def test_a_lesson_of_invented_games_opens_and_keeps_its_id():
    data = (THIRD / "lesson.laststone").read_bytes().replace(b"\r\n", b"\n")
    lesson = read_lesson(data)
    assert [stage.setup.picture.name for stage in lesson.stages] == ["piece", "numbers"]
    assert (lesson.id, write_lesson(lesson)) == ("lesson-978d2a5f19cd295f", data)


def test_an_invented_game_is_loaded_only_if_its_moves_are_its_own():
    data = (THIRD / "split-unevenly.laststone").read_bytes()
    with pytest.raises(InputError, match="not those of"):
        read_game(data.replace(b"2i < n", b"2i <= n"))
    with pytest.raises(InputError, match="Move 1 is against the rules"):
        read_code("LS3:split-unevenly:8:two:@4.4")


def test_a_file_that_names_an_older_game_opens_as_the_game_that_was_played():
    match = read_game((SECOND / "race-to-20-as-version-1.laststone").read_bytes())
    assert write_code(match) == "LS3:race-to-20:20:1+2:easy:2-1"


def test_only_a_count_can_be_joined_part_of_the_way():
    with pytest.raises(InputError, match="Only a count"):
        read_code("LS2:bash:3..10:3:easy")


def test_rows_past_the_twenty_sixth_have_letters_too():
    match = begun("kayles", piles="100")
    for pile in range(30):
        match = match.play(PlacedMove(pile, 1, 2))
    assert write_code(match).endswith("-z1.2-aa1.2-ab1.2-ac1.2-ad1.2")
    assert read_code(write_code(match)).game == match.game


def test_the_codes_in_the_manual_are_written_as_they_stand():
    codes = re.findall(r"LS\d:[^`\"\s]+", (DOCS / "formats.md").read_text(encoding="utf-8"))
    assert [write_code(read_code(code)) for code in codes] == codes != []


def test_a_twist_has_progress_of_its_own_and_old_keys_stay():
    assert game_key(begun("own").setup) == "takes=1,3,4;ending=normal;piles=1"
    assert (
        game_key(begun("invent", moves="N→N−K", piles="9").setup)
        == "moves=n -> n - k;ending=normal;k=10;piles=1"
    )
    assert (
        game_key(begun("own", twist="overshoot").setup) == "takes=1,3,4;ending=normal;twist=overshoot;piles=1"
    )
