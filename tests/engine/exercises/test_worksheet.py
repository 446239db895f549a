from random import Random

import pytest

from laststone.engine import InputError
from laststone.engine.exercises.worksheet import Difficulty, make_worksheet
from laststone.engine.rulesets.catalogue import VARIANTS
from tests.engine.exercises.test_exercises import LARGE_GAMES, game
from tests.oracle import loses


def sheet_for(setup, difficulty=Difficulty.MEDIUM, seed=0):
    return make_worksheet(setup, difficulty, Random(seed))


def questions(sheet):
    return sheet.first_or_second + sheet.winning_move


def positions(sheet):
    return [asked.exercise.position for asked in questions(sheet)]


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("name", VARIANTS)
def test_every_position_is_new_within_the_start_and_rightly_answered(name, difficulty):
    setup = VARIANTS[name].set_up()
    sheet = sheet_for(setup, difficulty)
    assert sheet.first_or_second[-1].exercise.position == setup.start
    told = {setup.picture.words.position_in_words(each) for each in positions(sheet)}
    assert len(told) == len(positions(sheet)) >= 10
    for position in [*positions(sheet), *map(sheet.grid.at, sheet.grid.cells)]:
        assert sum(position) <= sum(setup.start)
        if len(position) == len(setup.start):
            assert all(size <= most for size, most in zip(position, setup.start, strict=True))
    verdicts = [(asked.exercise.position, not asked.winning_moves) for asked in questions(sheet)]
    verdicts += [(sheet.grid.at(cell), cell in sheet.losing_cells) for cell in sheet.grid.cells]
    for position, is_losing in verdicts:
        # Where pieces keep their places, a plain search is quick only for a few.
        if sum(position) <= 7 or setup.picture.name not in ("skittles", "flower"):
            assert loses(setup.rules, position) == is_losing
    assert sheet.losing_cells


ROOMY = [game("bash", pile=30), game("daisy"), game("nim", piles="9, 30, 40")]


@pytest.mark.parametrize("setup", [*LARGE_GAMES[:-1], *ROOMY])
def test_half_can_be_won_where_the_game_has_enough_of_each(setup):
    sheet = sheet_for(setup, Difficulty.HARD)
    assert [bool(asked.winning_moves) for asked in questions(sheet)].count(True) == 6
    assert (len(positions(sheet)), max(map(sum, positions(sheet)))) == (12, sum(setup.start))
    assert sheet.losing_cells


@pytest.mark.parametrize(("name", "pile"), [("bash", 7), ("bash", 45), ("1-2-k", 100)])
def test_the_grid_runs_from_the_end_of_the_game_to_the_start(name, pile):
    assert sheet_for(game(name, pile=pile)).grid.cells == range(pile + 1)


def test_a_harder_sheet_has_larger_positions():
    totals = [sum(map(sum, positions(sheet_for(game("bash", pile=80), each)))) for each in Difficulty]
    assert totals[0] < totals[1] < totals[2]


@pytest.mark.parametrize("pile", [1, 2, 5, 11])
def test_a_small_start_gives_a_shorter_sheet_and_says_so(pile):
    sheet = sheet_for(game("bash", pile=pile))
    assert sorted(positions(sheet)) == [(size,) for size in range(1, pile + 1)]
    assert "few positions" in str(sheet.note)


def test_a_start_beyond_the_levels_of_practise_is_still_used():
    sheet = sheet_for(game("subtract-a-square", pile=150))
    assert (max(positions(sheet)), sheet.note) == ((150,), None)


def test_a_start_that_is_not_known_is_not_asked():
    sheet = sheet_for(game("subtract-a-square", pile="10^18"))
    assert str(sheet.note).startswith(f"The exercises stop at {max(positions(sheet))[0]}:")


def test_a_start_without_a_move_has_no_sheet():
    with pytest.raises(InputError, match="no move"):
        sheet_for(game(takes="5, 6", piles="4"))
