from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from laststone.engine import Move
from laststone.engine.core.settings import Setting
from laststone.engine.exercises.exercise import Kind
from laststone.engine.exercises.progress import PracticeProgress, Record
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.gui.self_test.teaching import open_free_practice
from tests.engine.exercises.test_exercises import game
from tests.oracle import Oracle, loses

Key = Qt.Key


@pytest.fixture
def tab(driver):
    return open_free_practice(driver)


def resume(tab, setup, right):
    tab.adopt(setup)
    tab.set_progress(PracticeProgress().with_record(setup, Record(right, right)))
    return tab.controller.snapshot.exercise


def answer_by_keys(driver, tab, oracle):
    exercise = tab.controller.snapshot.exercise
    moves = oracle.winning_moves(exercise.position)
    if exercise.kind is Kind.FIRST_OR_SECOND:
        driver.type_keys("1" if moves else "2")
    elif exercise.kind is Kind.MARK_LOSING:
        for cell in exercise.cells:
            if oracle.is_losing(exercise.at(cell)):
                driver.press(Key.Key_Space)
            driver.press(Key.Key_Right)
        driver.press(Key.Key_Return)
    elif not moves:
        driver.type_keys("n")
    else:
        pile, take = moves[-1]
        for _ in exercise.position:
            if tab.controller.snapshot.selected_way != pile:
                driver.press(Key.Key_Right)
        driver.type_keys(str(take))
        if tab.area.move_bar.field.hasFocus():
            driver.press(Key.Key_Return)


@pytest.mark.parametrize(
    ("variant", "oracle", "steps", "level"),
    [
        ("bash-misere", Oracle([1, 2], misere=True), 26, "All 5 levels done"),
        ("count-to-100", Oracle(range(1, 11)), 10, "Level 3 of 5"),
        ("nim", Oracle(range(1, 40)), 10, "Level 3 of 5"),
    ],
)
def test_a_pupil_climbs_the_levels_by_keyboard_alone(driver, tab, variant, oracle, steps, level):
    driver.choose(tab.form.selector, VARIANTS[variant])
    tab.setFocus()
    for step in range(1, steps + 1):
        answer_by_keys(driver, tab, oracle)
        assert tab.feedback_card.result.text().startswith("Right")
        assert tab.feedback_card.pattern.text()
        assert tab.progress_card.score.text() == f"Right answers: {step} of {step}"
        driver.press(Key.Key_Return)
    assert tab.progress_card.level.text() == level


def test_a_wrong_answer_is_explained_counted_once_and_can_be_played(driver, tab):
    reported = []
    tab.progress_changed.connect(reported.append)
    (pile,) = position = tab.controller.snapshot.exercise.position
    assert tab.area.board.scene.marks is None
    assert "stone" in tab.area.board.accessibleDescription()
    driver.click(tab.area.second if pile % 4 else tab.area.first)
    driver.type_keys("12")
    assert tab.feedback_card.result.text() == "Not quite"
    assert "of 4" in tab.feedback_card.pattern.text()
    assert [progress.of(tab.chosen()) for progress in reported] == [Record(0, 1)]
    driver.click(tab.play_it)
    assert (driver.window.tab_in_view, driver.position) == (driver.window.play, position)
    open_free_practice(driver)
    assert tab.progress == reported[0]


def test_an_illegal_move_is_no_answer_and_a_click_on_the_board_is(driver, tab):
    (pile,) = resume(tab, game("bash"), 6).position
    driver.type_keys("7")
    assert tab.area.notice.text().endswith("You can take at most 3.")
    assert tab.controller.snapshot.record == Record(6, 6)
    driver.click(tab.area.board, tab.area.board.drawing.point_for(Move(0, 1)).toPoint())
    assert tab.controller.snapshot.record == Record(6 + (pile % 4 == 1), 7)
    driver.click(tab.feedback_card.next)
    assert tab.controller.snapshot.feedback is None


@pytest.mark.parametrize(
    ("setup", "start"),
    [
        (game("bash"), "Losing position:"),
        (game(takes="1,3,4"), "Without a marked stone"),
        (game("nim"), "Without a marked stone"),
    ],
)
def test_the_legend_says_when_marks_are_on_the_stones_to_take(driver, tab, setup, start):
    resume(tab, setup, 1)
    driver.click(tab.area.no_move)
    assert tab.area.legend.text().startswith(start)


def test_right_marks_stay_and_wrong_ones_are_pointed_at_until_mended(driver, tab):
    resume(tab, game("bash"), 4)
    grid = tab.area.grid

    def check_after_clicking(*cells):
        for cell in cells:
            driver.click(grid, grid.box_of((cell,)).center().toPoint())
        driver.click(tab.area.check)
        return tab.area.notice.text()

    assert grid.marking.marked == {(0,)}
    assert check_after_clicking(0, 3, 3, 8, 5) == (
        "The marks with a tick are right. The mark with a cross is wrong: click it to clear it. "
        "There is one more to find."
    )
    assert grid.accessibleDescription() == "5, marked by mistake. Marks: 0, 5, 8."
    assert check_after_clicking(8).startswith("Look at 4. Every move from there lets the other player win.")
    assert tab.controller.snapshot.record == Record(4, 5)
    check_after_clicking(4, 5)
    assert tab.feedback_card.result.text() == "Right: level 1 done"


def test_enter_in_the_form_hands_in_no_answer(driver, tab):
    resume(tab, game("bash"), 4)
    tab.form.selector.setFocus()
    driver.press(Key.Key_Return)
    assert tab.controller.snapshot.marking.checks == 0


@pytest.mark.parametrize("variant", ["bash", "count-to-100", "nim"])
def test_no_question_comes_twice_running_and_a_second_miss_brings_a_smaller_one(driver, tab, variant):
    asked = [resume(tab, game(variant), 15).position]
    for _ in range(12):
        driver.click(tab.area.first if loses(tab.chosen().rules, asked[-1]) else tab.area.second)
        driver.click(tab.feedback_card.next)
        asked.append(tab.controller.snapshot.exercise.position)
    assert all(earlier != later for earlier, later in pairwise(asked))
    assert sum(asked[2]) < sum(asked[1])


def test_any_exercise_can_be_skipped_at_no_cost(driver, tab):
    kinds = set()
    for _ in range(5):
        kinds.add(tab.controller.snapshot.exercise.kind)
        driver.click(tab.feedback_card.skip)
    assert (kinds, tab.progress) == (set(Kind), PracticeProgress())


def test_progress_is_per_game_and_starting_again_asks_first(driver, tab):
    resume(tab, game("bash"), 7)
    driver.retype(tab.form.inputs[Setting.K], "4")
    driver.press(Key.Key_Return)
    assert tab.progress_card.level.text() == "Level 1 of 5"
    tab.adopt(game("bash"))
    for choice, record in (("Keep it", Record(7, 7)), ("Start again", Record())):
        driver.click(tab.start_again)
        (box,) = (each for each in tab.findChildren(QMessageBox) if each.isVisible())
        driver.click(next(each for each in box.buttons() if each.text() == choice))
        QTest.qWait(0)
        assert tab.progress.of(game("bash")) == record


def test_slow_games_are_worked_out_in_the_background(driver, tab, monkeypatch):
    monkeypatch.setattr(Rules, "instant_solver", lambda rules, position: None)
    tab.adopt(game("subtract-a-square"))
    assert tab.area.headline.text() == "Working it out…"
    driver.wait_until(lambda: tab.controller.snapshot.exercise, "an exercise is set")
    assert tab.area.headline.text() == "First or second?"


def test_a_game_without_exercises_says_why(driver, tab):
    tab.adopt(game("count-to-100", pile=0))
    driver.type_keys("1n")
    driver.press(Key.Key_Return)
    assert "no move" in tab.area.question.text()
    assert tab.progress == PracticeProgress()


@pytest.mark.parametrize("right", [20, 21, 24])
def test_huge_games_fit_the_smallest_window(driver, tab, right):
    driver.window.resize(900, 600)
    for setup in (game("bash", pile="10^18", k="10^9"), game("nim", piles=", ".join(["10^18"] * 8))):
        resume(tab, setup, right)
        driver.click(
            next(each for each in (tab.area.first, tab.area.no_move, tab.area.check) if each.isVisible())
        )
        assert not tab.grab().isNull()
        assert tab.layout().totalMinimumHeightForWidth(tab.width()) <= tab.height()
        assert tab.minimumSizeHint().width() <= tab.width() == 900
