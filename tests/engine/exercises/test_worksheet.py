from random import Random

import pytest

from laststone.engine import InputError
from laststone.engine.exercises.picker import Picker
from laststone.engine.exercises.trap_words import how_to_read_the_map
from laststone.engine.exercises.worksheet import Difficulty, make_worksheet
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.solving.reasons import explain
from tests.engine.exercises.test_exercises import LARGE_GAMES, game
from tests.oracle import loses


def sheet_for(setup, difficulty=Difficulty.MEDIUM, seed=0):
    return make_worksheet(setup, difficulty, Random(seed))


def questions(sheet):
    return sheet.first_or_second + sheet.winning_move


def positions(sheet):
    return [asked.position for asked in questions(sheet)]


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("name", VARIANTS)
def test_every_position_is_new_within_the_start_and_rightly_answered(name, difficulty):
    setup = VARIANTS[name].set_up()
    sheet = sheet_for(setup, difficulty)
    assert sheet.first_or_second[-1].position == setup.start
    told = {setup.picture.words.position_in_words(each) for each in positions(sheet)}
    assert len(told) == len(positions(sheet)) >= 10
    for position in [*positions(sheet), *sheet.cells]:
        if name == "multiply":
            # Its numbers grow, so the start is the smallest.
            assert position >= setup.start
            continue
        assert sum(position) <= sum(setup.start)
        if len(position) == len(setup.start):
            assert all(size <= most for size, most in zip(position, setup.start, strict=True))
    verdicts = [(asked.position, not asked.winning_moves) for asked in questions(sheet)]
    verdicts += [(cell, cell in sheet.traps) for cell in sheet.cells]
    for position, is_losing in verdicts:
        # Where pieces keep their places, a plain search is quick only for a few.
        if sum(position) <= 7 or setup.picture.name not in ("skittles", "flower"):
            assert loses(setup.rules, position) == is_losing
    assert any(map(setup.rules.has_moves, sheet.traps))


@pytest.mark.parametrize("name", VARIANTS)
def test_the_key_gives_first_the_move_that_the_explanation_describes(name):
    setup = VARIANTS[name].set_up()
    words, picker = setup.picture.words, Picker(setup, Random(0))
    for difficulty in Difficulty:
        sheet = sheet_for(setup, difficulty)
        for asked in (each for each in questions(sheet) if each.winning_moves):
            reason = explain(picker.solver_for(asked.position), asked.position, words)
            turn = setup.rules.turn(asked.position, asked.winning_moves[0])
            instruction = str(words.describe(turn).instruction)
            assert str(reason.advice).startswith(instruction)
            assert str(asked.answer).removeprefix("Go first. ").startswith(instruction)
            best = asked.winning_moves[0]
            idea = picker.solver_for(asked.position).reason(asked.position, best, words).idea
            assert str(idea or "") in f"{asked.answer} {sheet.explanation}"


def test_the_daisys_key_answers_with_the_mirror():
    setup, mirrored = game("daisy"), 0
    for seed in range(5):
        for asked in questions(sheet_for(setup, Difficulty.HARD, seed)):
            if asked.winning_moves and sum(asked.position) > 2:
                first, second = setup.rules.after(asked.position, asked.winning_moves[0])
                assert (first == second, "mirror" in str(asked.answer)) == (True, True)
                mirrored += 1
    assert mirrored >= 10


def test_the_key_states_the_rule():
    assert str(sheet_for(game("bash")).explanation).startswith("A trap is a multiple of 4.")
    assert str(sheet_for(game("got-it")).explanation).startswith("Say the numbers from which steps of 5 lead")


def test_a_map_of_long_numbers_says_where_it_lies():
    setup = game("bash", pile="10^18", k="10^9")
    reading = how_to_read_the_map(setup, [(10**9,), (10**9 + 29,)])
    assert str(reading) == "The map runs from 1,000,000,000 to 1,000,000,029."


def test_skittles_has_a_map_of_two_rows_since_no_single_row_is_a_trap():
    sheet = sheet_for(game("kayles"))
    assert (max(sheet.cells), sheet.columns) == ((5, 5), 6)
    assert sheet.traps == {(1, 4), (4, 1), *((size, size) for size in range(6))}


ROOMY = [game("bash", pile=30), game("daisy"), game("nim", piles="9, 30, 40")]


@pytest.mark.parametrize("setup", [*LARGE_GAMES[:-1], *ROOMY])
def test_half_can_be_won_where_the_game_has_enough_of_each(setup):
    sheet = sheet_for(setup, Difficulty.HARD)
    assert [bool(asked.winning_moves) for asked in questions(sheet)].count(True) == 6
    assert (len(positions(sheet)), max(map(sum, positions(sheet)))) == (12, sum(setup.start))
    assert sheet.traps


@pytest.mark.parametrize(("name", "pile"), [("bash", 7), ("bash", 45), ("1-2-k", 100)])
def test_the_map_runs_from_the_end_of_the_game_to_the_start(name, pile):
    assert sheet_for(game(name, pile=pile)).cells == tuple((size,) for size in range(pile + 1))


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
