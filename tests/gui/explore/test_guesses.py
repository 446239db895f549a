"""Explore for a class: blank at first, marked by guesses, and silent until Reveal."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from laststone.engine.charts.codes import GUESSED, GUESSED_RIGHT, GUESSED_WRONG, UNMARKED
from laststone.engine.core.settings import Setting
from laststone.engine.explore.cells import Cell
from laststone.engine.play.match import Aid
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.explore.export import Format
from laststone.gui.explore.snapshot import View
from laststone.gui.self_test.exploring import find_rule, open_explore, wait_for_explore
from tests.gui.explore.test_explore import centre, enter, own_game


def guess(driver, tab, *cells):
    for cell in cells:
        driver.click(tab.grid, centre(tab, Cell(*cell)).toPoint())


def check(driver, tab):
    driver.click(tab.grid_card.check)
    driver.wait_until(lambda: tab.controller.snapshot.is_checked, "the guesses are checked")


@pytest.mark.parametrize("view", View)
def test_two_games_with_other_answers_look_the_same_until_revealed(driver, view):
    def seen(ending):
        tab = own_game(driver, "2,4,k" if view is View.FAMILY else "2,4,7", view, ending, revealed=False)
        tab.controller.select(Cell(1, 4))
        words = [each.text() for each in tab.grid_card.findChildren(QLabel) if each.isVisible()]
        assert not tab.side_panel.to_period.isEnabled()
        assert not tab.side_panel.colouring.isEnabled()
        assert not tab.export_menu.copy_data.isEnabled()
        assert not tab.export_menu.saves[Format.CSV].isEnabled()
        assert tab.page().drawing.codes_seen == [UNMARKED]
        hidden = tab.grid.grab().toImage(), words, tab.grid.accessibleDescription()
        driver.click(tab.reveal)
        wait_for_explore(driver, tab)
        return hidden, tab.grid.grab().toImage()

    (hidden, shown), (other_hidden, other_shown) = seen("normal"), seen("misere")
    assert hidden == other_hidden
    assert shown != other_shown


def test_check_shows_which_guesses_are_right_and_no_more(driver):
    tab = open_explore(driver, "bash", View.CHART, revealed=False)
    assert not tab.grid_card.check.isEnabled()
    guess(driver, tab, (0, 4), (0, 6), (0, 7), (0, 7))
    driver.press(Qt.Key.Key_Right)
    driver.press(Qt.Key.Key_Space)
    assert tab.grid.drawing().codes[0, 4:9].tolist() == [GUESSED, UNMARKED, GUESSED, UNMARKED, GUESSED]
    check(driver, tab)
    assert tab.grid.drawing().codes[0, 4:9:2].tolist() == [GUESSED_RIGHT, GUESSED_WRONG, GUESSED_RIGHT]
    assert tab.grid.drawing().codes[0, 0] == UNMARKED
    assert tab.grid.accessibleDescription() == "Right guesses: 2 of 3. Right: 8 is losing."
    tab.controller.set_width(4)
    assert tab.grid.drawing().codes[:3, 0].tolist() == [UNMARKED, GUESSED_RIGHT, GUESSED_RIGHT]
    driver.click(tab.grid_card.clear)
    assert tab.grid.drawing().codes_seen == [UNMARKED]


def test_another_game_starts_blank_again(driver):
    tab = open_explore(driver, "bash", View.CHART, revealed=False)
    guess(driver, tab, (0, 4))
    driver.click(tab.reveal)
    enter(driver, tab, tab.side_panel.form.inputs[Setting.K], "4")
    assert tab.grid.drawing().codes_seen == [UNMARKED]


def test_a_game_of_several_piles_opens_on_the_chart_of_two(driver):
    tab = open_explore(driver, "bash", View.CHART, revealed=False)
    for name, view in (("nim", View.PAIRS), ("1-2-k", View.CHART), ("nim", View.PAIRS)):
        driver.choose(tab.side_panel.form.selector, VARIANTS[name])
        assert tab.controller.snapshot.view is view
    guess(driver, tab, (2, 2), (2, 3))
    check(driver, tab)
    assert tab.grid.drawing().codes[2, 2:4].tolist() == [GUESSED_RIGHT, GUESSED_WRONG]


def test_a_lesson_switches_the_answers_off(driver):
    tab = open_explore(driver, "1-2-k", View.CHART)
    find_rule(driver, tab)
    tab.hide_aids(frozenset({Aid.ANSWERS}))
    assert not any(
        each.isVisible() for each in (tab.reveal, tab.walk, tab.rule_card.find_rule, tab.cases_card)
    )
    assert tab.grid.drawing().codes_seen == [UNMARKED]
    tab.hide_aids(frozenset())
    assert tab.reveal.isVisible()


def test_reveal_speaks_to_a_class_and_grows_on_a_projector(driver):
    driver.window.resize(1024, 768)
    tab = open_explore(driver, "bash", View.CHART)
    assert tab.grid_card.result.text().endswith("Those are the multiples of 4.")
    assert "make it up to 4" in tab.grid_card.proof.text()
    driver.window.projector.action.trigger()
    driver.window.resize(1024, 768)
    driver.wait_until(lambda: tab.grid.drawing().numbering[0] >= 20, "the numbers grow", seconds=5)
