import pytest
from PySide6.QtCore import Qt

from laststone.engine.explore.marks import Mark
from laststone.engine.lessons.stage import MOST_STARS
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.self_test.pupil import mark_the_traps
from tests.engine.exercises.test_exercises import game
from tests.gui.practise.pupil import marking_stage, said, wait_for_reply
from tests.gui.shell.test_touch import tap
from tests.oracle import loses

Key = Qt.Key


def marks(view):
    shown = view.map.view
    return {shown.position_in(cell): mark for cell, mark in shown.marks.items()}


def click(driver, view, *positions):
    for position in positions:
        driver.click(view.map, view.map.centre_of(position))


@pytest.mark.parametrize("name", VARIANTS)
def test_every_game_is_marked_on_a_map_of_just_its_cells(driver, name):
    view = marking_stage(driver, VARIANTS[name].set_up())
    marking, drawing = view.marking, view.map.drawing()
    assert [*filter(None, map(drawing.view.position_in, drawing.cells()))] == sorted(
        marking.cells, key=drawing.view.cell_of
    )
    assert set(marks(view)) == marking.given
    for cell in (each for each in marking.cells if sum(each) <= 8):
        assert (cell in marking.losing) == loses(marking.setup.rules, cell)
    mark_the_traps(driver, view)
    assert view.work.stars == MOST_STARS


def test_check_says_how_many_then_which_and_a_cross_is_played_out(driver):
    view = marking_stage(driver, game("bash"))
    click(driver, view, (4,), (6,), (5,))
    driver.click(view.check)
    assert said(view) == "2 marks are wrong. There are 3 more to find."
    assert marks(view) == {(0,): Mark.TRAP} | dict.fromkeys([(4,), (5,), (6,)], Mark.GUESSED_TRAP)
    driver.click(view.which)
    assert [marks(view)[pile,] for pile in (4, 5, 6)] == [Mark.RIGHT_TRAP, Mark.WRONG_TRAP, Mark.WRONG_TRAP]
    assert "Wrong" in view.legend.accessibleDescription()
    driver.press(Key.Key_Right)
    assert view.play.text() == "Play 6"
    driver.click(view.play)
    driver.click(view.demonstration.button)
    wait_for_reply(driver, view.demonstration)
    assert view.demonstration.game.position == (4,)


def test_the_queens_board_is_marked_by_keys_and_read_aloud(driver):
    view = marking_stage(driver, game("wythoff"))
    corner, above, beside = map(view.map.centre_of, [(0, 0), (0, 1), (1, 0)])
    assert (above.y() < corner.y(), beside.x() > corner.x()) == (True, True)
    for key in (Key.Key_Right, Key.Key_Up, Key.Key_Space):
        driver.press(key)
    assert view.map.accessibleDescription().startswith("(1, 2), marked.")
    assert view.map.accessibleDescription().endswith("Marks: (0, 0), (1, 2).")
    driver.press(Key.Key_Return)
    assert said(view) == "There are 5 more to find."
    driver.press(Key.Key_H)
    assert view.map.view.flagged == view.map.view.current == view.map.view.cell_of((2, 1))


def test_a_tap_marks_and_a_second_clears(driver):
    view = marking_stage(driver, game("nim"))
    # A page that has just come up lets the second half of a double click pass.
    passes = Qt.WidgetAttribute.WA_TransparentForMouseEvents
    driver.wait_until(lambda: not driver.window.tab_in_view.page.testAttribute(passes), "taps count")
    for expected in (Mark.GUESSED_TRAP, None):
        tap(view.map, view.map.centre_of((1, 2, 3)))
        assert marks(view).get((1, 2, 3)) == expected


def test_a_count_speaks_only_of_numbers_to_say(driver):
    view, lines = marking_stage(driver, game("got-it")), []
    click(driver, view, (1,))
    for pressed in (view.check, view.which, view.hint_button, view.play):
        lines += [said(view), view.example.text(), view.legend.accessibleDescription()]
        driver.click(pressed)
    assert said(view) == "Suppose that you have said 22. So I am next. Can you beat me?"
    assert view.map.accessibleName() == "Mark the numbers to say"
    assert not [line for line in lines if "trap" in line.lower() or "losing" in line]
