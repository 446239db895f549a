"""On a projector the board is as large as in the window, and the game can be changed."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue import VARIANTS

SIZE_OF_A_PIECE = {
    "pile": lambda drawing: drawing._pitch,
    "strip": lambda drawing: drawing._tracks[0].width,
    "count": lambda drawing: min(drawing._width, drawing._height),
    "queen": lambda drawing: drawing._piece,
    "piece": lambda drawing: drawing._piece,
    "biscuits": lambda drawing: drawing._stacks[0].pitch,
    "skittles": lambda drawing: drawing._pitch,
    "flower": lambda drawing: drawing._radius,
    "numbers": lambda drawing: drawing._bays.pitch,
}


def resize(driver, size):
    for _ in range(3):
        driver.window.resize(*size)
        QTest.qWait(0)
    assert driver.window.size().toTuple() == size


def project(driver, size=(1024, 768)):
    driver.window.projector.action.trigger()
    driver.wait_until(lambda: driver.window.size() == driver.window.screen().size(), "the screen is filled")
    resize(driver, size)
    assert driver.table.size().toTuple() == size


def sizes_of_pieces(driver):
    sizes = {}
    for name, variant in VARIANTS.items():
        driver.window.play.setup_panel.form.choose(variant)
        sizes[name] = SIZE_OF_A_PIECE[driver.match.setup.picture.name](driver.table.board.drawing)
    return sizes


@pytest.mark.parametrize("size", [(1024, 768), (1280, 800), (1920, 1080)])
def test_no_board_is_smaller_than_in_the_window(driver, size):
    resize(driver, size)
    in_window = sizes_of_pieces(driver)
    project(driver, size)
    for _ in ("with the scoreboard", "with the game's numbers"):
        projected = sizes_of_pieces(driver)
        assert {
            name: (each, in_window[name]) for name, each in projected.items() if each < in_window[name]
        } == {}
        driver.window.play.commands.change_game.trigger()


def test_the_larger_cells_of_a_strip_leave_its_goal_in_view(driver):
    driver.start("1-2-k")
    project(driver)
    assert 0 in driver.table.board.drawing._tracks[0].xs


def open_the_numbers(driver, name):
    driver.start(name)
    project(driver)
    driver.click(driver.table.tools.buttons[driver.window.play.commands.change_game])
    form = driver.window.play.setup_panel.form
    assert all(each.isVisible() for each in form.inputs.values())
    return form


def retype(field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)


def test_a_new_target_applies_at_once_and_enter_gives_the_keys_back(driver):
    form = open_the_numbers(driver, "got-it")
    retype(form.inputs[Setting.PILE], "31")
    form.finish_typing()
    assert (driver.position, driver.window.play.game_card.isVisible()) == ((31,), True)
    driver.press(Qt.Key.Key_Return)
    assert driver.table.is_projecting
    assert driver.table.scoreboard.isVisible()
    assert driver.table.board.hasFocus()


def test_a_game_in_progress_is_kept_until_new_game(driver):
    form = open_the_numbers(driver, "got-it")
    driver.table.board.setFocus()
    driver.type_keys("1")
    for text in ("many", "31"):
        retype(form.inputs[Setting.PILE], text)
        form.finish_typing()
        assert form.errors[Setting.PILE].isVisible() == (text == "many")
        assert driver.window.play.game_card.pending.isVisible() == (text == "31")
        assert driver.match.game.start == (23,)
    driver.click(driver.table.tools.buttons[driver.window.play.commands.new_game])
    assert driver.position == (31,)


def test_the_form_goes_back_to_the_window_as_it_was(driver):
    panel = driver.window.play.setup_panel
    before = panel.form.selector.font().pixelSize()
    form = open_the_numbers(driver, "bash")
    assert form.selector.font().pixelSize() == 18
    driver.window.projector.leave()
    assert panel.isAncestorOf(form)
    assert all(each.isVisible() for each in (form.rules, panel.all_games, *form.inputs.values()))
    assert form.selector.font().pixelSize() == before
