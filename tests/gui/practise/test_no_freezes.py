"""No search runs on the GUI thread, however slow a teacher's game is to work out."""

import threading

import pytest
from PySide6.QtCore import Qt

from laststone.engine.core.settings import Setting
from laststone.engine.exercises.picker import Picker
from laststone.engine.lessons.lesson_file import stage_from, write_lesson
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.problems import obstacle
from laststone.engine.lessons.stage import Lesson, Task
from laststone.engine.rulesets.no_repeat import NoRepeat
from laststone.gui.jobs import JobRunner, release_ended_jobs
from laststone.gui.practise.stages.page import StagePage
from laststone.gui.practise.waiting import WaitingPage
from laststone.gui.self_test.pupil import win_stage
from laststone.gui.self_test.teaching import open_worksheet
from tests.gui.practise.pupil import miss
from tests.gui.storage.test_storage import problem

# Its traps have no pattern, so every position is searched.
GAME = "LS2:own:1+3+4:3+5:normal:pile:no-repeat:easy"


class Searches:
    """Notes where each search runs, and can hold those in jobs as a slow game would."""

    def __init__(self):
        self.on_gui_thread, self.in_jobs, self.may_run = [], [], threading.Event()
        self.may_run.set()

    def note(self, position):
        if threading.current_thread() is threading.main_thread():
            self.on_gui_thread.append(position)
        else:
            self.in_jobs.append(position)
            self.may_run.wait()

    def hold(self):
        self.may_run.clear()
        JobRunner.brief_wait_seconds = 0

    def release(self):
        self.may_run.set()


@pytest.fixture
def searches(monkeypatch):
    searches, solve = Searches(), NoRepeat.solver_within

    def noted(rules, position, budget):
        searches.note(position)
        return solve(rules, position, budget)

    monkeypatch.setattr(NoRepeat, "solver_within", noted)
    monkeypatch.setattr(JobRunner, "brief_wait_seconds", None)
    obstacle.cache_clear()
    yield searches
    searches.release()


@pytest.fixture
def open_lesson(driver, tmp_path):
    def open_with(*tasks):
        path = tmp_path / "lesson.laststone"
        path.write_bytes(write_lesson(Lesson(stages=tuple(stage_from(task, GAME) for task in tasks))))
        driver.window.documents.open_file(path)

    return open_with


def test_the_builder_checks_in_the_background_and_words_cost_no_search(driver, tab, searches):
    tab.show_builder()
    builder = tab.builder
    searches.hold()
    too_large = stage_from(Task.BEAT, GAME.replace("3+5", "300+500"))
    builder.show_lesson(Lesson(stages=(too_large, stage_from(Task.FIND, GAME), stage_from(Task.MARK, GAME))))
    driver.retype(builder.form.title, "Slow")
    assert builder.stages.item(0).text().startswith("1. Slow  (checking…)")
    searches.release()
    driver.wait_until(lambda: not builder.checker.jobs.busy, "the stages are checked")
    assert builder.stages.item(0).text().startswith("1. Slow  (needs a look)")
    assert "too large" in builder.form.problem.text()
    searches.in_jobs.clear()
    for field in (builder.title, builder.form.title, builder.form.instruction):
        driver.retype(field, "Ours")
    driver.click(builder.down)
    assert not builder.checker.jobs.busy
    assert searches.in_jobs == searches.on_gui_thread == []


def test_a_lesson_and_its_questions_are_worked_out_in_jobs(driver, tab, searches, open_lesson):
    tasks = [Task.BEAT, Task.CHOOSE, Task.FIND, Task.MARK, Task.CHECK]
    open_lesson(*tasks, Task.RULE)
    tab.map_page.map.select(len(tasks))
    for index in range(len(tasks)):
        tab.start(index)
        tab.page.view.hint.trigger()
        miss(driver, tab.page.view)
        tab.start(index)
        win_stage(driver, tab.page)
    assert searches.in_jobs
    assert searches.on_gui_thread == []


def test_a_slow_lesson_can_be_waited_for_or_left(driver, tab, searches, open_lesson):
    chapter = tab.lesson
    searches.hold()
    open_lesson(Task.FIND)
    assert isinstance(tab.page, WaitingPage)
    driver.press(Qt.Key.Key_Escape)
    searches.release()
    driver.wait_until(lambda: not release_ended_jobs(), "the check is cancelled")
    assert (tab.page, tab.lesson, len(searches.in_jobs) <= 1) == (tab.map_page, chapter, True)

    open_lesson(Task.FIND)
    driver.wait_until(lambda: tab.lesson is not chapter, "the lesson opens")
    searches.hold()
    tab.start(0)
    assert isinstance(tab.page, WaitingPage)
    searches.release()
    driver.wait_until(lambda: isinstance(tab.page, StagePage), "the stage opens")
    assert tab.page.view.arena.board.hasFocus()


def test_free_practice_and_the_worksheet_search_only_in_jobs(driver, tab, searches):
    tab.show_free_practice()
    setup = stage_from(Task.BEAT, GAME).setup
    tab.adopt(setup.from_the_start({Setting.PILES: "500"}))
    for _ in range(3):
        tab.free.page.view.hint.trigger()
        driver.click(tab.free.page.view.skip)
    dialog = open_worksheet(driver)
    driver.click(dialog.shuffle)
    assert dialog.sheet
    assert searches.in_jobs
    assert searches.on_gui_thread == []


def test_a_stage_that_cannot_be_worked_out_after_all_says_why(driver, tab, open_lesson, monkeypatch):
    open_lesson(Task.FIND)
    monkeypatch.setattr(Picker, "_solve", lambda *_: None)
    tab.start(0)
    assert "too large" in problem(driver)
    assert tab.page is tab.map_page


def test_the_map_of_a_chapter_works_nothing_out(tab):
    obstacle.cache_clear()
    tab.show_map(CHAPTERS[-1], 2)
    tab.start(2)
    assert not obstacle.cache
