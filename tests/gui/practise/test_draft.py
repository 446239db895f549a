"""A lesson that is being made is kept as a game is, and leaves nothing behind it."""

import shutil

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from laststone.engine.core.settings import Setting
from laststone.engine.lessons.lesson_file import read_draft
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.stage import Task
from laststone.gui.appearance.language import ENGLISH
from laststone.gui.shell import documents
from tests.gui.practise.pupil import answer_box


def builder_of(driver):
    driver.window.show_practise().show_builder()
    return driver.window.tab_in_view.builder


def drafts_in(folder):
    return [read_draft(file.read_bytes()) for file in sorted(folder.glob("draft*.laststone"))]


def give_up(*builders):
    for builder in builders:
        builder.show_lesson(builder.saved)


@pytest.fixture
def after_a_crash(data_path, tmp_path):
    """The folder as it is at this moment, with the locks of a process that has gone."""
    return lambda: shutil.copytree(data_path, tmp_path / "later", ignore=shutil.ignore_patterns("*.lock"))


@pytest.mark.parametrize("stages", [0, 2])
def test_a_draft_comes_back_after_a_crash_and_counts_as_unsaved(driver, launch, after_a_crash, stages):
    builder = builder_of(driver)
    for task in list(Task)[:stages]:
        builder.add_stage(task)
    driver.retype(builder.title, "Fives")
    later = builder_of(launch(after_a_crash()))
    assert (later.title.text(), later.status.text()) == ("Fives", "Here is the lesson that you left.")
    assert [(each.task, each.starter, each.setup.start) for each in later.lesson.stages] == [
        (each.task, each.starter, each.setup.start) for each in builder.lesson.stages
    ]
    assert (later.lesson.hidden, later.lesson.id) == (builder.lesson.hidden, "")
    assert later.lesson != later.saved
    give_up(builder, later)


def test_each_window_keeps_a_draft_of_its_own_through_a_change_of_language(launch, after_a_crash):
    drivers = [launch(), launch()]
    for driver, title in zip(drivers, ("One", "Two"), strict=True):
        assert builder_of(driver).title.text() == ""
        driver.retype(builder_of(driver).title, title)
        driver.window.set_language(ENGLISH)
    folder = after_a_crash()
    assert {builder_of(launch(folder)).title.text() for _ in range(2)} == {"One", "Two"}


@pytest.mark.parametrize("choice", ["Save…", "Don’t save"])
def test_a_number_typed_just_before_closing_is_asked_about(driver, data_path, tmp_path, monkeypatch, choice):
    file = tmp_path / "ours.laststone"
    monkeypatch.setattr(documents, "ask_where_to_save", lambda *_: file)
    builder = builder_of(driver)
    builder.add_stage(Task.BEAT)
    builder.save()
    assert drafts_in(data_path) == []
    driver.retype(builder.form.game.inputs[Setting.PILE], "17")
    driver.window.close()
    assert [each.stages[0].setup.start for each in drafts_in(data_path)] == [(17,)]
    answer_box(driver, choice)
    assert (driver.window.isVisible(), drafts_in(data_path)) == (False, [])
    assert read_draft(file.read_bytes()).stages[0].setup.start == ((17,) if choice == "Save…" else (10,))


@pytest.mark.parametrize(
    "go_on",
    [
        lambda window, builder: builder.stages.setCurrentRow(1),
        lambda window, builder: builder.down.click(),
        lambda window, builder: builder.back.click(),
        lambda window, builder: window.show_play(),
        lambda window, builder: window.set_language(ENGLISH),
    ],
    ids=["another stage", "reordering", "back", "another tab", "another language"],
)
def test_a_number_typed_a_moment_ago_is_kept_whatever_comes_next(driver, data_path, go_on):
    builder = builder_of(driver)
    builder.show_lesson(CHAPTERS[1])
    expected = sorted([(77,), *(each.setup.start for each in CHAPTERS[1].stages[1:])])
    driver.retype(builder.form.game.inputs[Setting.PILE], "77")
    go_on(driver.window, builder)
    driver.wait_until(lambda: drafts_in(data_path), "the draft is written", seconds=10)
    assert sorted(each.setup.start for each in drafts_in(data_path)[0].stages) == expected
    give_up(builder_of(driver))


def test_a_change_of_language_leaves_no_page_behind(driver):
    builder_of(driver)
    driver.window.tab_in_view.show_free_practice()
    counts = []
    for _ in range(3):
        driver.window.set_language(ENGLISH)
        QTest.qWait(1)
        counts.append(len(QApplication.allWidgets()))
    assert counts[2] <= counts[1]
