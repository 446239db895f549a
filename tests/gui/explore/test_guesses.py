"""Explore for a class: blank at first, marked by guesses, and silent until the traps are shown."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from laststone.engine.core.settings import Setting
from laststone.engine.explore.cells import Cell
from laststone.engine.explore.marks import Mark
from laststone.engine.explore.views import View
from laststone.engine.play.match import Aid
from laststone.gui.explore.export import Format
from laststone.gui.map.paint_signs import _traps_reached
from laststone.gui.self_test.exploring import open_explore, open_rule_card, tell_rule, wait_for_explore
from tests.gui.explore.test_explore import centre, enter, looks, own_game, traps_in_view


def guess(driver, tab, *cells):
    for cell in cells:
        driver.click(tab.map, centre(tab, Cell(*cell)).toPoint())


@pytest.mark.parametrize(
    ("view", "piles"), [(View.TRAPS, "20"), (View.EVERY_K, "20"), (View.TRAPS, "3, 4, 1")]
)
def test_two_games_with_other_answers_look_the_same_until_revealed(driver, view, piles):
    def seen(ending):
        tab = own_game(driver, "2,4,k" if view is View.EVERY_K else "2,4,7", view, ending, False, piles)
        open_rule_card(driver, tab)
        QTest.qWait(1)
        tab.controller.select(Cell(1, 4))
        tab.map.zoom_to_suit()
        words = [each.text() for each in tab.table.findChildren(QLabel) if each.isVisible()]
        assert not tab.table.go_card.to_period.isEnabled()
        assert not tab.export_menu.copy_data.isEnabled()
        assert not tab.export_menu.saves[Format.CSV].isEnabled()
        assert not tab.page().view.shows_traps
        # The last stone is gold or poison, which the rules say anyway.
        hidden = looks(tab), words, tab.map.accessibleDescription()
        driver.click(tab.reveal)
        wait_for_explore(driver, tab)
        return hidden, looks(tab)

    (hidden, shown), (other_hidden, other_shown) = seen("normal"), seen("misere")
    assert hidden == other_hidden
    assert shown != other_shown


def test_clicks_mark_a_trap_then_no_trap_and_check_says_which_are_right_and_no_more(driver):
    tab = open_explore(driver, "bash", revealed=False)
    assert not tab.table.check.isEnabled()
    guess(driver, tab, (0, 4), (0, 6), (0, 5), (0, 5), (0, 0), (0, 0), *[(2, 0)] * 3, (1, 0), (1, 0), (1, 0))
    driver.press(Qt.Key.Key_Right)
    driver.press(Qt.Key.Key_Space)
    assert looks(tab)[4:7] == [Mark.GUESSED_TRAP, Mark.GUESSED_SAFE, Mark.GUESSED_TRAP]
    driver.click(tab.table.check)
    assert looks(tab)[4:7] == [Mark.RIGHT_TRAP, Mark.RIGHT_SAFE, Mark.WRONG_TRAP]
    assert [looks(tab)[n] for n in (0, 12, 14)] == [Mark.WRONG_SAFE, Mark.PLAIN, Mark.PLAIN]
    assert tab.map.accessibleDescription() == (
        "You guess that 8 is a trap. That is right. Right guesses: 3 of 5. From 8 you can leave 7, 6 or 5."
    )
    tab.controller.set_width(4)
    assert tab.map.drawing().look_of(Cell(2, 0)) == Mark.RIGHT_TRAP
    driver.click(tab.table.clear)
    assert set(looks(tab)) == {Mark.PLAIN, Mark.REACHED}


def test_guesses_outlast_a_new_start_and_another_slice_but_not_new_rules(driver):
    tab = open_explore(driver, "nim", revealed=False)
    guess(driver, tab, (4, 1))
    tab.table.third_pile.slider.setValue(6)
    assert not tab.map.view.marks
    enter(driver, tab, tab.side_panel.form.inputs[Setting.PILES], "2, 2, 5")
    assert tab.map.view.marks == {Cell(4, 1): Mark.GUESSED_TRAP}
    open_explore(driver, "bash", revealed=False)
    guess(driver, tab, (0, 4))
    enter(driver, tab, tab.side_panel.form.inputs[Setting.K], "4")
    assert not tab.map.view.marks


def test_a_lesson_switches_the_answers_off_and_check_then_only_counts(driver):
    tab = open_explore(driver, "bash", View.VALUES)
    tell_rule(driver, tab)
    tab.hide_aids(frozenset({Aid.ANSWERS}))
    card = tab.table.rule_card
    givers = (
        tab.reveal,
        tab.walk,
        card.tell,
        card.told,
        card.traps.singles,
        tab.pictures,
        tab.table.views[View.VALUES],
    )
    assert not any(each.isVisible() for each in givers)
    assert traps_in_view(tab) == []
    guess(driver, tab, *((0, column) for column in range(7)))
    driver.click(tab.table.check)
    assert looks(tab)[:7] == [Mark.GUESSED_TRAP] * 7
    assert tab.table.sentence.text().startswith("Right guesses: 2 of 7.")
    tab.hide_aids(frozenset())
    assert tab.reveal.isVisible()
    assert tab.pictures.isVisible()


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
@pytest.mark.parametrize("name", ["got-it", "wythoff"])
def test_on_a_projector_the_map_is_no_smaller_and_the_numbers_can_be_changed(driver, name, size):
    def settled_cell():
        for _ in range(5):
            driver.window.resize(*size)
            QTest.qWait(0)
        return tab.map.frame.cell_height

    tab = open_explore(driver, name)
    in_window = settled_cell()
    driver.window.projector.action.trigger()
    assert settled_cell() >= in_window
    assert all(each.isVisible() for each in (*tab.side_panel.form.inputs.values(), tab.reveal))


def test_a_guessed_trap_that_is_one_move_away_is_ringed(driver):
    tab = open_explore(driver, "wythoff", revealed=False)
    for cell in (Cell(2, 1), Cell(4, 7)):
        tab.controller.mark(cell)
    tab.controller.select(Cell(2, 6))
    assert _traps_reached(tab.map.drawing()) == [Cell(2, 1)]
