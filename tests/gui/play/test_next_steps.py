"""What Play offers after a slip, a lost start and a first win."""

import pytest

from laststone.engine.play.match import Seat
from laststone.engine.play.opponents import Level
from laststone.engine.take_games.take import Take
from laststone.gui.appearance.theme import contrast, current_theme


def test_show_me_where_goes_to_the_last_slip_first(driver):
    driver.window.documents.open_code("LS2:bash:10:3:perfect:1-2-1-3-1-2")
    assert driver.window.controller.snapshot.missed_wins == [0, 2, 4]
    driver.click(driver.table.result.review)
    assert driver.window.controller.snapshot.viewing == 4


@pytest.mark.parametrize("level", Level)
def test_a_hint_in_a_start_that_is_lost_anyway_offers_to_swap(driver, level):
    driver.window.documents.open_code(f"LS2:bash:8:3:{level.value}")
    driver.window.controller.give_hint()
    assert driver.table.caption.remedy.text() == "Swap who starts"
    driver.click(driver.table.caption.remedy)
    assert driver.match.players.starter is Seat.AWAY


def test_the_score_runs_on_from_another_start_but_not_into_another_game(driver):
    documents = driver.window.documents
    documents.open_code("LS2:bash:3:3:two:3")
    documents.open_code("LS2:bash:9:3:two")
    assert driver.match.score == (1, 0)
    driver.start("nim")
    assert driver.match.score == (0, 0)


def test_a_first_win_offers_fox_and_the_path(driver):
    driver.window.documents.open_code("LS2:bash:3:3:easy")
    driver.click_move(Take(0, 3))
    result = driver.table.result
    driver.wait_until(result.isVisible, "the game is won")
    assert (result.next_level.text(), result.next_level.isVisible()) == ("Challenge Fox", True)
    driver.click(result.path)
    assert driver.window.tab_in_view is driver.window.show_practise()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_numbers_that_may_be_said_stand_out(driver, scheme):
    driver.window.appearance.set_scheme(scheme)
    driver.window.documents.open_code("LS2:race-to-20:20:1+2:two")
    board = driver.table.board
    image = driver.table.grab().toImage()

    def colour_beside_number(take):
        point = board.mapTo(driver.table, board.drawing.point_for(Take(0, take)).toPoint())
        return image.pixelColor(point.x() - 18, point.y()).name()

    assert current_theme().felt == scheme
    assert contrast(colour_beside_number(2), colour_beside_number(3)) >= 4.5
    assert driver.window.play.switch.text() == "Show the numbers to say"
