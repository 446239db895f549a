import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from laststone.engine import InputError, LastStoneError, Rules
from laststone.engine.core.errors import TooNewError
from laststone.engine.core.settings import Setting, SettingError
from laststone.engine.formats.game_code import read_code, write_code
from laststone.engine.formats.saved_game import read_game, write_game
from laststone.engine.play.match import DEMONSTRATOR, Aid, Match, Players, Seat, tidy_name
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.catalogue import VARIANTS, setup_at
from tests.paths import FIXTURES

VERSION_1 = FIXTURES / "version-1"
SAVED = (VERSION_1 / "autosave.laststone").read_bytes()


@st.composite
def matches(draw):
    variant = draw(st.sampled_from(list(VARIANTS.values())))
    texts = {
        Setting.PILE: ["0", "37", "10^30", "10^100"],
        Setting.K: ["1", "2", "1e9"],
        Setting.PILES: ["5", "0 7 2^63"],
        Setting.MOVES: [
            "n -> n - i; n -> i and n - i if i < n",
            "n → n/2 if n is even and n > k",
            "a,b -> a-i,b",
        ],
        Setting.TAKES: ["1 3 4", "2..10^9, 10^12", "1, powers of 3, squares", "odd", "(n+1)/2..n", "1|2,3|n"],
    }
    choices = {field.setting: texts.get(field.setting) or [*dict(field.choices)] for field in variant.fields}
    try:
        setup = variant.set_up({setting: draw(st.sampled_from(each)) for setting, each in choices.items()})
    except SettingError:
        setup = variant.set_up()
    if draw(st.booleans()):
        setup = setup_at(setup, setup.rules, tuple(pile // 2 for pile in setup.start))
    computer = draw(st.sampled_from([None, *Level]))
    demonstrator = computer and draw(st.sampled_from([None, DEMONSTRATOR]))
    names = draw(st.tuples(*[st.text(max_size=30).map(tidy_name)] * 2))
    match = Match.begin(setup, Players(computer, draw(st.sampled_from(Seat)), demonstrator, names))
    for _ in range(draw(st.integers(0, 4))):
        if not match.game.is_over:
            match = match.play(setup.rules.random_move(match.game.position, draw(st.randoms())))

    return replace(match.at(draw(st.integers(0, match.game.cursor))), earlier_wins=(2, 5))


@given(matches())
def test_a_saved_game_comes_back_whole(match):
    loaded = read_game(write_game(match))
    assert loaded.setup.is_same_game(match.setup)
    assert replace(loaded, setup=match.setup) == match


@given(matches())
def test_a_code_holds_the_game_as_it_stands(match):
    code = write_code(match)
    loaded = read_code(f" {code[:9].upper()}\n{code[9:]} ")
    signs = ":+-._/@%"
    assert set(code.lower()) <= set("abcdefghijklmnopqrstuvwxyz0123456789" + signs)
    assert loaded.setup.is_same_game(match.setup)
    assert (loaded.setup.rules, loaded.setup.picture) == (match.setup.rules, match.setup.picture)
    assert (loaded.game.position, loaded.to_move) == (match.game.position, match.to_move)
    assert loaded.players == match.players._replace(names=("", ""))


def test_version_1_files_open():
    match = read_game(SAVED)
    assert (match.setup.variant.id, match.game.rules) == ("1-2-k", Rules("1,2,10^9"))
    assert (match.game.position, len(match.game.moves)) == ((10**30 - 10**9 - 2,), 3)
    assert match.players == Players(Level.MEDIUM, Seat.HOME, None, ("Zoë 小明", ""))
    assert match.score == (2, 1)
    handed_out = read_game((VERSION_1 / "class.laststone").read_bytes())
    assert (handed_out.setup.picture.numbering.last, handed_out.hidden) == (
        100,
        frozenset(Aid) - {Aid.ANSWERS},
    )


@pytest.mark.parametrize(
    ("code", "rules", "position", "players"),
    [
        ("LS1:bash:10:3:easy:2-1", Rules("1..3"), (7,), Players()),
        ("LS1:bash-misere:12:2:two", Rules("1,2", misere=True), (12,), Players(None)),
        (
            "LS1:count-to-100:27..100:10:perfect-starts:7",
            Rules("1..10"),
            (66,),
            Players(Level.PERFECT, Seat.AWAY),
        ),
        ("LS1:1-2-k:20:6:medium:6", Rules("1,2,6"), (14,), Players(Level.MEDIUM)),
        ("LS1:nim:3+4+5:watch-easy:a2-c5", Rules("any"), (1, 4, 0), Players(demonstrator=Level.PERFECT)),
        ("LS1:nim-misere:3+5+7:easy", Rules("any", misere=True), (3, 5, 7), Players()),
        ("LS1:subtract-a-square:29:easy:25", Rules("squares"), (4,), Players()),
        ("LS1:subtract-a-prime:30:easy:7", Rules("primes"), (23,), Players()),
        ("LS1:got-it:23:4:easy", Rules("1..4"), (23,), Players()),
        (
            "LS1:own:5..7+powers_of_3:20:misere:strip:easy:9",
            Rules("5..7,powers of 3", misere=True),
            (11,),
            Players(),
        ),
    ],
)
def test_version_1_codes_open(code, rules, position, players):
    match = read_code(code)
    assert (match.game.rules, match.game.position, match.players) == (rules, position, players)
    assert write_code(match) == code.replace("LS1", "LS3").replace(":strip:", ":strip:none:")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252", "gbk"])
def test_a_file_saved_again_by_notepad_opens(encoding):
    assert write_game(read_game(SAVED.decode().replace("\n", "\r\n").encode(encoding))) == SAVED.replace(
        b'"version": 1', b'"version": 3'
    )


def changed(**entries):
    return json.dumps(json.loads(SAVED) | entries).encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SAVED[:200], "cut short at line"),
        (b"", "cut short"),
        (b"\x89PNG\r\n", "not text"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[1]", "not a Last Stone file"),
        (changed(version=4), "newer Last Stone"),
        (changed(variant="chess"), "“chess”, is not known"),
        (changed(variant="bash"), "rules are not those of"),
        (changed(undo_position=4), "undo_position"),
        (changed(undo_position=True), "undo_position"),
        (changed(moves=[{"pile": 1, "take": "3"}] * 2), "Move 1 is against the rules"),
        (changed(moves=[{"pile": 1, "take": 1}]), "“take”"),
        (changed(moves=[0] * 50_001), "limit of 50,000 moves"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read_game(data)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("hello", "starts with"),
        ("LS1:bash:10", "cut short"),
        ("LS1:bash:10:3:hard", "“hard”"),
        ("LS1:bash:10:3:easy:4", "against the rules"),
        ("LS1:nim:3+4:easy:2", "“2” is not a move"),
        ("LS1:own:1:5:normal:spiral:easy", "“spiral”"),
        ("LS1:nim:10^9+7:easy", "“\\^” does not belong"),
        ("LS1:got-it:24..23:4:easy", "past its target"),
    ],
)
def test_a_bad_code_is_refused_by_cause(code, cause):
    with pytest.raises(InputError, match=cause):
        read_code(code)


def test_many_short_ranges_are_saved_within_the_limit_on_listed_takes():
    takes = ",".join(f"{first}-{first + 1}" for first in range(1, 3000, 3))
    match = Match.begin(VARIANTS["own"].set_up({Setting.TAKES: takes}), Players())
    assert read_game(write_game(match)).game == read_code(write_code(match)).game == match.game


def test_a_later_code_is_too_new():
    with pytest.raises(TooNewError):
        read_code("ls4:anything")


@given(matches().map(write_code), st.integers(0, 60), st.integers(0, 3), st.text(":+-._a019", max_size=2))
def test_a_mistyped_code_opens_or_is_refused(code, place, cut, typed):
    try:
        match = read_code(code[:place] + typed + code[place + cut :])
    except LastStoneError:
        return
    assert read_game(write_game(match)).game == match.game
