import json
import re
from dataclasses import replace
from random import Random

import pytest

from laststone.engine import InputError, Move, NotKnownError
from laststone.engine.core.settings import Setting
from laststone.engine.exercises.checking import check
from laststone.engine.exercises.course import Course
from laststone.engine.exercises.exercise import Kind, question
from laststone.engine.exercises.levels import LEVELS, plan_levels
from laststone.engine.exercises.progress import MAX_GAMES, PracticeProgress, Record, game_key
from laststone.engine.exercises.worksheet import Difficulty, make_worksheet
from laststone.engine.lessons.free_practice import marking_of
from laststone.engine.rulesets.catalogue import VARIANTS
from tests.oracle import Oracle


def game(variant="own", **settings):
    return VARIANTS[variant].set_up({Setting(name): str(text) for name, text in settings.items()})


def random_game(seed):
    """A course, its oracle, and how many of its levels the oracle can search quickly."""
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
    course = Course.prepare(setup)
    reach = max(course.levels.tops[-1], *setup.start) + 100
    takes = [take for take in range(1, reach + 1) if take in setup.rules.takes]
    return course, Oracle(takes, setup.rules.misere), 2 if len(setup.start) > 1 else LEVELS


@pytest.mark.parametrize("seed", range(40))
def test_every_answer_is_judged_as_exhaustive_search_does(seed):
    (course, oracle, levels), random = random_game(seed), Random(seed)

    def is_right(exercise, answer):
        feedback = check(course.solver, exercise, course.setup.picture, answer)
        for message in (question(exercise, course.setup.picture), feedback.verdict, feedback.reason.pattern):
            assert re.fullmatch(r"[^{}]+[.?]”?", str(message))
        if exercise.kind is Kind.FIRST_OR_SECOND:
            assert str(feedback.verdict).startswith("Go second") == oracle.is_losing(exercise.position)
        if exercise.kind is Kind.WINNING_MOVE and answer is None:
            assert ("no winning move" in str(feedback.verdict)) == oracle.is_losing(exercise.position)
        return feedback.is_right

    for level in range(levels):
        exercise = course.exercise(Kind.FIRST_OR_SECOND, level, random)
        losing = oracle.is_losing(exercise.position)
        assert (is_right(exercise, True), is_right(exercise, False)) == (not losing, losing)

        exercise = course.exercise(Kind.WINNING_MOVE, level, random)
        moves, winning = oracle.moves(exercise.position), oracle.winning_moves(exercise.position)
        assert moves
        assert is_right(exercise, None) == (not winning)
        for move in [*winning[:2], *random.sample(moves, min(len(moves), 4))]:
            assert is_right(exercise, Move(*move)) == (move in winning)

        exercise = course.exercise(Kind.MARK_LOSING, level, random)
        cells = frozenset(cell for cell in exercise.cells if oracle.is_losing(exercise.at(cell)))
        assert min(exercise.cells) >= 0
        marking = replace(marking_of(course, exercise), marked=frozenset(map(exercise.at, cells)))
        assert marking.checked().is_done
        wrong = marking.marked ^ {random.choice(marking.cells)}
        assert not replace(marking, marked=wrong).checked().is_done


@pytest.mark.parametrize("seed", range(100, 124))
def test_answer_keys_agree_with_exhaustive_search(seed):
    course, oracle, levels = random_game(seed)
    difficulty = list(Difficulty)[seed % 3] if levels == LEVELS else Difficulty.EASY
    if not oracle.moves(course.setup.start):
        with pytest.raises(InputError, match="no move"):
            make_worksheet(course, difficulty, Random(seed))
        return
    sheet = make_worksheet(course, difficulty, Random(seed))
    assert sheet.losing_cells == {cell for cell in sheet.grid.cells if oracle.is_losing(sheet.grid.at(cell))}
    for asked in sheet.first_or_second + sheet.winning_move:
        winning = oracle.winning_moves(asked.exercise.position)
        assert [(move.pile, move.take) for move in asked.winning_moves] == winning[:3]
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


@pytest.mark.parametrize("setup", [*(variant.set_up() for variant in VARIANTS.values()), *LARGE_GAMES])
def test_levels_get_harder_and_about_half_the_starts_are_winnable(setup):
    course, random = Course.prepare(setup), Random(1)
    tops = course.levels.tops
    assert list(tops) == sorted(tops)
    assert tops[0] < tops[-1] >= max(setup.start)
    for level in range(LEVELS):
        starts = [course.exercise(Kind.WINNING_MOVE, level, random).position for _ in range(80)]
        assert 24 <= sum(map(course.solver.is_losing, starts)) <= 56
        assert max(map(max, starts)) <= tops[level]
        grid = course.marking(level, random)
        assert len(grid.cells) <= 100
        assert any(course.solver.is_losing(grid.at(cell)) for cell in grid.cells)


def test_count_to_100_has_the_whole_hundred_square_and_speaks_of_numbers_said():
    setup = game("count-to-100")
    sheet = make_worksheet(Course.prepare(setup), Difficulty.EASY, Random(0))
    assert list(map(setup.picture.numbering.shown, sheet.grid.cells)) == list(range(1, 101))
    assert sorted(map(setup.picture.numbering.shown, sheet.losing_cells)) == list(range(1, 101, 11))
    assert len({asked.exercise.position for asked in sheet.first_or_second + sheet.winning_move}) == 12
    assert "number said" in str(question(sheet.winning_move[0].exercise, setup.picture))


def test_what_is_not_known_is_said():
    levels = Course.prepare(game("subtract-a-square", pile="10^18")).levels
    assert str(levels.note).startswith(f"The exercises stop at {levels.tops[-1]}:")
    with pytest.raises(InputError, match="no move"):
        Course.prepare(game("count-to-100", pile=0))


def test_levels_stop_where_knowledge_does():
    def knowing_up_to(limit):
        def solve(position):
            if max(position) > limit:
                raise NotKnownError("Too far.")
            return game("subtract-a-square").rules.solver(position)

        return solve

    levels = plan_levels(game("subtract-a-square"), knowing_up_to(50))
    assert max(levels.tops) <= 50
    assert "not known" in str(levels.note)
    with pytest.raises(NotKnownError):
        plan_levels(game("subtract-a-square"), knowing_up_to(5))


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
    sheet = make_worksheet(Course.prepare(game("got-it")), difficulty, Random(0))
    assert len({asked.exercise.position for asked in sheet.first_or_second + sheet.winning_move}) == 12
