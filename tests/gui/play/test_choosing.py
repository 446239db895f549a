"""Choosing a game, a start and who starts."""

import pytest
from PySide6.QtCore import Qt

from laststone.engine import Move
from laststone.engine.play.match import Seat
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.catalogue import GROUPS, VARIANTS
from laststone.gui.worksheet.dialog import WorksheetDialog

CONTROL = Qt.KeyboardModifier.ControlModifier


def test_the_gallery_has_every_game_and_works_by_keys(driver):
    gallery, (first, second, *_) = driver.window.play.gallery, GROUPS.values()
    driver.press(Qt.Key.Key_G, CONTROL)
    assert [card.isVisible() for card in gallery.cards.values()] == [True] * len(VARIANTS)
    driver.type_keys("1")
    driver.press(Qt.Key.Key_Right)
    assert gallery.cards[first[1]].hasFocus()
    driver.press(Qt.Key.Key_Escape)
    assert (driver.position, driver.table.board.hasFocus()) == ((10,), True)
    driver.press(Qt.Key.Key_G, CONTROL)
    for _ in range(0, len(first), 5):
        driver.press(Qt.Key.Key_Down)
    driver.press(Qt.Key.Key_Return)
    assert driver.match.setup.variant is second[0]
    assert driver.table.board.hasFocus()


def test_a_new_game_closes_the_gallery(driver):
    driver.click(driver.window.play.setup_panel.all_games)
    driver.press(Qt.Key.Key_N, CONTROL)
    assert driver.table.isVisible()


def test_the_open_list_gives_both_names(driver):
    selector = driver.window.play.setup_panel.form.selector
    assert selector.currentText() == "Last stone wins"
    assert selector.currentData(Qt.ItemDataRole.AccessibleTextRole) == "Last stone wins (Bash game)"


def test_a_count_is_named_after_its_target(driver):
    driver.start("count-to-100", pile="31")
    assert driver.window.play.setup_panel.form.selector.currentText() == "Count to 31"
    assert driver.match.setup.file_name == "count-to-31"
    driver.window.show_worksheet()
    assert driver.window.findChild(WorksheetDialog).heading.placeholderText() == "Count to 31"


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_surprise_is_fresh_and_can_be_won_from_either_seat(driver, variant):
    panel, controller = driver.window.play.setup_panel, driver.window.controller
    driver.play_against(Level.PERFECT)
    driver.start(variant)
    controller.set_computer_waits(True)
    for starter in Seat:
        driver.choose(panel.starter, starter)
        for _ in range(4):
            before = driver.match.setup
            driver.click(panel.surprise)
            setup = driver.match.setup
            assert (setup.variant, setup.rules) == (before.variant, before.rules)
            assert setup.start != before.start
            assert not driver.match.game.is_over
            is_lost = setup.rules.solver(setup.start).is_losing(setup.start)
            assert is_lost == (driver.match.players.starter is Seat.AWAY)


def test_choosing_who_starts_is_a_move_with_its_keys_hint_and_undo(driver):
    controller, notice = driver.window.controller, driver.table.caption.notice
    driver.start("bash", pile="8")
    driver.choose(driver.window.play.setup_panel.starter, None)
    assert driver.table.accessibleName() == "Who should start?"
    driver.click_move(Move(0, 1))
    assert (driver.position, notice.text()) == ((8,), "First choose who starts.")
    driver.type_keys("h")
    assert "second" not in notice.text()
    driver.type_keys("h")
    assert notice.text() == "Go second."
    driver.type_keys("2")
    driver.wait_for_turn()
    assert (driver.match.players.starter, driver.match.game.cursor) == (Seat.AWAY, 1)
    driver.press(Qt.Key.Key_Z, CONTROL)
    assert (driver.position, controller.snapshot.is_choosing) == ((8,), True)
    assert not controller.reply_timer.isActive()
    driver.type_keys("1")
    assert (driver.position, driver.table.accessibleName()) == ((8,), "Your turn")
    driver.play_out()
    driver.click(driver.table.result.rematch)
    driver.click(driver.table.starter_bar.buttons[Seat.AWAY])
    assert driver.match.players.starter is Seat.AWAY


def test_with_the_choice_a_surprise_may_call_for_going_first_or_second(driver):
    panel, controller, verdicts = driver.window.play.setup_panel, driver.window.controller, set()
    driver.choose(panel.starter, None)
    for _ in range(12):
        driver.click(panel.surprise)
        assert controller.snapshot.is_choosing
        verdicts.add(driver.position[0] % 4 == 0)
    assert verdicts == {True, False}
