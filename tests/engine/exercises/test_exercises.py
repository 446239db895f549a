import json
from random import Random

import pytest

from laststone.engine import InputError
from laststone.engine.core.settings import Setting
from laststone.engine.exercises.levels import LEVELS, level_sizes
from laststone.engine.exercises.picker import Picker
from laststone.engine.exercises.progress import MAX_GAMES, PracticeProgress, Record, game_key
from laststone.engine.exercises.worksheet import Difficulty, make_worksheet
from laststone.engine.rulesets.catalogue import VARIANTS
from tests.oracle import Oracle


def game(variant="own", **settings):
    return VARIANTS[variant].set_up({Setting(name): str(text) for name, text in settings.items()})


def random_game(seed):
    """A game, its oracle, and how many of its levels the oracle can search quickly."""
    random = Random(seed)
    ending, picture = random.choice(["normal", "misere"]), random.choice(["pile", "strip"])
    if seed % 4 == 0:
        setup = game("count-to-100", pile=random.randint(1, 260), k=random.randint(1, 12))
    elif seed % 4 == 1:
        takes = random.choice(["any", "squares", "1,3,4", "2,3", "1..4", "fibonacci"])
        setup = game(takes=takes, piles=random.choice(["3,4", "5,6,7"]), ending=ending, picture=picture)
    else:
        listed = ",".join(map(str, random.sample(range(1, 12), random.randint(1, 4))))
        takes = random.choice([listed, listed, listed, "squares", "primes", "powers of 3", "any"])
        setup = game(takes=takes, piles=random.randint(0, 300), ending=ending, picture=picture)
    reach = max(level_sizes(Picker(setup, random))[-1], *setup.start) + 100
    takes = [take for take in range(1, reach + 1) if take in setup.rules.takes]
    return setup, Oracle(takes, setup.rules.misere), 2 if len(setup.start) > 1 else LEVELS


@pytest.mark.parametrize("seed", range(100, 124))
def test_answer_keys_agree_with_exhaustive_search(seed):
    setup, oracle, levels = random_game(seed)
    difficulty = list(Difficulty)[seed % 3] if levels == LEVELS else Difficulty.EASY
    if not oracle.moves(setup.start):
        with pytest.raises(InputError, match="no move"):
            make_worksheet(setup, difficulty, Random(seed))
        return
    sheet = make_worksheet(setup, difficulty, Random(seed))
    assert sheet.traps == set(filter(oracle.is_losing, sheet.cells))
    for asked in sheet.first_or_second + sheet.winning_move:
        winning = oracle.winning_moves(asked.position)
        given = {(move.pile, move.take) for move in asked.winning_moves}
        assert (given <= set(winning), len(given)) == (True, len(winning[:3]))
        assert (str(asked.answer) in ("Go second.", "There is no winning move.")) == (not winning)


LARGE_GAMES = [
    game("bash", pile="10^18", k="10^9"),
    game("bash-misere", pile="10^100", k="10^18"),
    game("1-2-k", pile="10^18", k="3*10^9"),
    game("count-to-100", pile="10^18", k="10^9"),
    game("nim", piles="10^18, 10^18, 5"),
    game(takes="10^9..2*10^9", piles="10^18"),
    game(takes="1,3,4", piles="10^18"),
    game(takes="8, 12..10^9", piles="20"),
]


def test_count_to_100_has_the_whole_hundred_square():
    setup = game("count-to-100")
    sheet = make_worksheet(setup, Difficulty.EASY, Random(0))
    assert [100 - pile for (pile,) in sheet.cells] == list(range(1, 101))
    assert sorted(100 - pile for (pile,) in sheet.traps) == list(range(1, 101, 11))
    assert len({asked.position for asked in sheet.first_or_second + sheet.winning_move}) == 12
    assert sheet.columns == 10


def test_progress_is_kept_by_rules_and_survives_json():
    progress = PracticeProgress().with_record(game("bash"), Record().after(True).after(False))
    assert progress.of(game(takes="1,2,3", piles=99)) == Record(1, 2)
    assert progress.of(game("bash", k=4)) == progress.of(game("bash-misere", k=3)) == Record()
    assert json.loads(json.dumps(progress.to_data())) == [
        {"game": "takes=1..3;ending=normal;piles=1", "right": 1, "answered": 2}
    ]
    assert game_key(game("count-to-100")) == "takes=1..10;ending=normal;count=100"
    assert PracticeProgress.from_data(progress.to_data()) == progress


def test_progress_is_bounded():
    progress = PracticeProgress()
    for k in range(1, MAX_GAMES + 2):
        progress = progress.with_record(game("bash", k=k), Record(1, 1))
    assert progress.of(game("bash", k=1)) == Record()
    for setup in (
        game(takes=",".join(str(10**99 + 2 * step) for step in range(900))),
        game("count-to-100", pile="10^100", k="10^100"),
    ):
        progress = progress.with_record(setup, Record(1, 1))
    assert len(progress.games) == MAX_GAMES
    assert PracticeProgress.from_data(progress.to_data()) == progress


GOOD = {"game": "a", "right": 1, "answered": 2}
ODD_GAMES = [
    None,
    [3],
    [GOOD, GOOD],
    [GOOD | {"game": str(number)} for number in range(MAX_GAMES + 1)],
    *([GOOD | {"right": odd}] for odd in (True, 1.0, "1", -1, 3)),
    *([GOOD | {"game": odd}] for odd in ("", "x" * 301, "\n", 1, [])),
    [GOOD | {"answered": 10**9}],
    [GOOD | {"more": 1}],
]


@pytest.mark.parametrize("data", [{}, *ODD_GAMES])
def test_odd_progress_is_refused(data):
    with pytest.raises(InputError):
        PracticeProgress.from_data(data)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_game_with_few_losing_starts_does_not_repeat_a_question(difficulty):
    sheet = make_worksheet(game("got-it"), difficulty, Random(0))
    assert len({asked.position for asked in sheet.first_or_second + sheet.winning_move}) == 12


@pytest.mark.parametrize("start", [21, 111, 999])
def test_a_game_whose_numbers_grow_has_cells_to_mark_from_any_start(start):
    setup = VARIANTS["multiply"].set_up({Setting.PILE: str(start)})
    cells = make_worksheet(setup, Difficulty.EASY, Random(1)).cells
    assert len(cells) >= 10
    assert min(cells) >= (start,)
