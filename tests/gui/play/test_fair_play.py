"""Who is credited with a game, what follows a lost start, and what a new game gives away."""

import pytest
from PySide6.QtCore import Qt

from laststone.engine.play.match import Seat
from laststone.engine.play.opponents import Level
from laststone.gui.play.phrases import move_sentence
from tests.gui.play.test_table import open_game


def test_another_game_starts_with_why_closed_and_the_same_one_keeps_it(driver):
    play = driver.window.play
    driver.type_keys("w")
    driver.click(play.setup_panel.new_game)
    assert driver.table.why_panel.isVisible()
    driver.start("kayles")
    assert not driver.table.why_panel.isVisible()
    assert (play.why.isChecked(), driver.table.board.scene.marks) == (False, None)


@pytest.mark.parametrize("by_key", [False, True])
def test_after_a_lost_start_the_main_button_swaps_who_starts(driver, by_key):
    result = driver.table.result
    open_game(driver, "bash:4:3:perfect")
    driver.play_out()
    assert (result.swap.property("role"), result.rematch.property("role")) == ("gold", "ghost")
    assert result.swap.y() < result.rematch.y()
    driver.press(Qt.Key.Key_Return) if by_key else driver.click(result.swap)
    driver.play_out()
    assert driver.match.winner is Seat.HOME
    assert (result.swap.property("role"), result.rematch.property("role")) == ("ghost", "gold")
    assert result.rematch.y() < result.swap.y()


@pytest.mark.parametrize("level", [Level.PERFECT, None])
def test_a_game_that_changed_hands_is_not_scored_and_its_moves_keep_their_maker(driver, level):
    open_game(driver, "bash:5:3:easy:1-1")
    driver.play_against(level)
    assert move_sentence(driver.match, 1) == "Chick took 1 and left 3."
    assert driver.table.seats[1].status == "Waiting"
    assert driver.table.board.scene.shared_seats == {Seat.AWAY}
    driver.play_out()
    assert (driver.match.winner, driver.match.score) == (Seat.HOME, (0, 0))
    assert driver.window.controller.snapshot.streak == 0
    assert driver.table.result.words.text().endswith("so it is not scored.")


def test_a_game_counts_once_the_other_opponents_moves_are_undone(driver):
    open_game(driver, "bash:5:3:easy:1-1")
    driver.play_against(Level.PERFECT)
    driver.click(driver.window.play.undo)
    driver.play_out()
    assert move_sentence(driver.match, 1).startswith("Owl took")
    assert driver.match.score == (1, 0)


def test_a_new_opponent_makes_its_own_opening(driver):
    open_game(driver, "bash:8:3:easy")
    driver.window.controller.swap_starter()
    driver.wait_for_turn()
    driver.play_against(Level.PERFECT)
    driver.play_out()
    assert move_sentence(driver.match, 0).startswith("Owl took")
    assert driver.match.score == (1, 0)
