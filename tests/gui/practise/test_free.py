import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from laststone.engine.core.settings import Setting
from laststone.engine.exercises.progress import PracticeProgress, Record
from laststone.engine.lessons.stage import Task
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.self_test.pupil import win_stage
from laststone.gui.self_test.teaching import open_free_practice
from tests.engine.exercises.test_exercises import game
from tests.gui.layout_faults import layout_faults
from tests.gui.practise.pupil import answer_box, miss


@pytest.fixture
def tab(driver):
    return open_free_practice(driver)


def resume(tab, setup, right):
    tab.adopt(setup)
    tab.set_progress(PracticeProgress().with_record(setup, Record(right, right)))
    tab.restart()


@pytest.mark.parametrize("variant", ["bash-misere", "nim"])
def test_stages_go_on_for_ever_and_grow_with_the_level(driver, tab, variant):
    driver.choose(tab.form.selector, VARIANTS[variant])
    largest = []
    for task in [Task.FIND, Task.CHOOSE, Task.MARK] * 4:
        view = tab.page.view
        assert view.stage.task is task
        if task is Task.FIND:
            largest.append(max(max(each.start) for each in view.puzzles.dealt))
        win_stage(driver, tab.page)
        driver.click(tab.page.celebration.go_on)
    assert (tab.record, tab.level_card.level.text()) == (Record(28, 28), "All 5 levels done")
    assert largest[0] < largest[-1]


def test_a_miss_makes_one_answer_wrong(driver, tab):
    reported = []
    tab.progress_changed.connect(reported.append)
    miss(driver, tab.page.view)
    win_stage(driver, tab.page)
    assert [progress.of(tab.chosen()) for progress in reported] == [Record(2, 3)]


def test_enter_in_the_form_hands_in_no_answer(driver, tab):
    for _ in range(2):
        driver.click(tab.page.view.skip)
    tab.page.view.map.toggled.emit((1,))
    tab.form.selector.setFocus()
    driver.press(Qt.Key.Key_Return)
    assert (tab.page.view.work.misses, tab.progress) == (0, PracticeProgress())


def test_progress_is_per_game_and_starting_again_asks_first(driver, tab):
    resume(tab, game("bash"), 7)
    driver.retype(tab.form.inputs[Setting.K], "4")
    driver.press(Qt.Key.Key_Return)
    assert tab.level_card.level.text() == "Level 1 of 5"
    tab.adopt(game("bash"))
    for choice, record in (("Keep it", Record(7, 7)), ("Start again", Record())):
        driver.click(tab.start_again)
        answer_box(driver, choice)
        assert tab.progress.of(game("bash")) == record


def test_a_game_without_exercises_says_why(driver, tab):
    tab.adopt(game("count-to-100", pile=0))
    driver.type_keys("1")
    assert (tab.page, "no move" in tab.waiting.headline.text()) == (None, True)


@pytest.mark.parametrize("setup", [game("bash", pile="10^18", k="10^9"), game("nim", piles="10^18 " * 8)])
def test_huge_games_are_played_in_a_small_window(driver, tab, setup):
    driver.window.resize(900, 600)
    resume(tab, setup, 24)
    for _ in range(3):
        QTest.qWait(10)
        assert not tab.grab().isNull()
        assert layout_faults(tab.page) == []
        win_stage(driver, tab.page)
        driver.click(tab.page.celebration.go_on)
