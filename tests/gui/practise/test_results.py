import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAccessible, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMessageBox

from laststone.engine.lessons.lesson_file import stage_from, write_lesson
from laststone.engine.lessons.results.gathering import Gathered
from laststone.engine.lessons.results.result_file import read_result
from laststone.engine.lessons.stage import Task
from laststone.engine.lessons.work import TriedRule, Work
from laststone.gui.practise.pupil_button import NameDialog
from laststone.gui.practise.results import hand_in, page
from laststone.gui.self_test.pupil import open_stage, win_stage
from laststone.gui.worksheet.class_table import lay_out_class, needs_wide_paper
from laststone.gui.worksheet.output import Paper, size_of
from laststone.gui.worksheet.summary import lay_out_summary
from laststone.gui.worksheet.typesetting import Text, width_of
from tests.engine.lessons.results.classroom import (
    FIND,
    LONGEST,
    RULE,
    TRAPS,
    class_of,
    hand_in_to,
    lesson_of,
    pupil_with,
    result_with,
    simulated_class,
)
from tests.gui.practise.pupil import answer_box, miss

MARKUP = "<b>A&B</b> {name}"


def drop(driver, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    driver.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *keys))
    return driver.window.tab_in_view.page


def cells(results_page):
    model = results_page.table.model()
    return {
        model.headerData(row, Qt.Orientation.Vertical): [
            model.index(row, column).data() for column in range(model.columnCount())
        ]
        for row in range(model.rowCount())
    }


def words_on(pages):
    return [item.words for each in pages for item in each if isinstance(item, Text)]


def test_a_pupil_without_a_name_is_asked_for_one_and_hands_in(driver, tab, tmp_path, monkeypatch):
    monkeypatch.setattr(hand_in, "ask_where_to_save", lambda _parent, _title, name, _kinds: tmp_path / name)
    assert not tab.map_page.hand_in.isVisible()
    tab.open_lesson(TRAPS)
    stage_page = open_stage(driver, tab, FIND)
    miss(driver, stage_page.view)
    win_stage(driver, stage_page)
    tab.show_map()
    driver.click(tab.map_page.hand_in)
    dialog = driver.window.findChild(NameDialog)
    dialog.field.setText("李明")
    driver.click(dialog.ok)
    QTest.qWait(1)
    (path,) = tmp_path.glob("*.laststone")
    assert path.name in answer_box(driver, "OK")
    assert read_result(path.read_bytes()).name == "李明"
    driver.window.documents.open_file(path)
    assert cells(tab.page) == {"李明": ["Not yet", "1 slip", *["Not yet"] * 4]}


def test_a_folder_that_cannot_be_written_to_is_not_taken_for_handing_in(driver, tab, tmp_path, monkeypatch):
    monkeypatch.setattr(hand_in, "ask_where_to_save", lambda *_: tmp_path / "gone" / "a.laststone")
    tab.pupils.rename("Pair 1")
    tab.open_lesson(TRAPS)
    tab.start(len(TRAPS.stages))
    driver.click(tab.page.hand_in)
    assert "could not be written" in answer_box(driver, "OK")


def test_handing_in_replaces_only_the_pupils_own_file(driver, tab, tmp_path, monkeypatch):
    tab.pupils.rename("Sam")
    tab.open_lesson(TRAPS)
    (classmate,) = hand_in_to(tmp_path, [result_with("Sam", {})])
    (lesson := tmp_path / "Traps.laststone").write_bytes(write_lesson(TRAPS))
    own, kept = tmp_path / "own.laststone", [classmate.read_bytes(), lesson.read_bytes()]
    for path in (classmate, lesson, own, own):
        monkeypatch.setattr(hand_in, "ask_where_to_save", lambda *_, path=path: path)
        driver.click(tab.map_page.hand_in)
        assert ("must stay" in answer_box(driver, "OK")) == (path is not own)
    assert [classmate.read_bytes(), lesson.read_bytes()] == kept


def test_dropped_files_add_up_and_a_bad_one_is_named(driver, tmp_path):
    paths = hand_in_to(tmp_path / "4B", simulated_class(TRAPS, 4))
    (lesson := tmp_path / "Traps.laststone").write_bytes(write_lesson(TRAPS))
    assert len(cells(drop(driver, lesson, *paths[:2]))) == 2
    paths[3].write_text("{")
    results = drop(driver, tmp_path / "4B")
    assert len(cells(results)) == 3
    assert results.notes.isVisible()
    assert paths[3].name in results.notes.accessibleDescription()
    driver.click(results.clear)
    assert not (cells(results))
    assert not (results.notes.isVisible())
    assert not (results.print.isEnabled())


def test_another_lesson_is_left_out_of_the_table_in_view_and_else_begins_a_new_one(driver, tab, tmp_path):
    hand_in_to(tmp_path / "traps", [result_with("A", {})])
    hand_in_to(tmp_path / "race", [result_with("B", {}, lesson_of("Race", TRAPS.stages))])
    drop(driver, tmp_path / "traps")
    results = drop(driver, tmp_path / "race")
    assert [*cells(results)] == ["A"]
    assert "another lesson" in results.notes.accessibleDescription()
    driver.press(Qt.Key.Key_Escape)
    assert tab.page is tab.map_page
    assert [*cells(drop(driver, tmp_path / "race"))] == ["B"]


def test_files_are_read_off_the_gui_thread_and_a_second_drop_loses_none(driver, tab, tmp_path, monkeypatch):
    go_on, asked = threading.Event(), []

    def slow_gather(paths, _progress):
        asked.append(paths)
        go_on.wait(10)
        return Gathered()

    monkeypatch.setattr(page, "gather", slow_gather)
    tab.results.reader.brief_wait_seconds = 0
    for name in "ab":
        tab.show_results([tmp_path / name])
    assert tab.results.status.text() == "Reading the files…"
    go_on.set()
    driver.wait_until(lambda: not tab.results.reader.busy, "the files are read")
    assert [tmp_path / "a", tmp_path / "b"] in asked
    assert "No results were found" in tab.results.status.text()


def test_the_pupils_of_this_computer_need_no_files(driver, tab):
    tab.open_lesson(TRAPS)
    for name, work in (("B", Work(hints=1, stars=2)), ("A", Work(stars=3))):
        tab.pupils.add(name)
        tab.pupils.keep_work(TRAPS.key(0), work)
    driver.window.show_practise().show_results()
    assert {name: row[0] for name, row in cells(tab.results).items()} == {"A": "First try", "B": "With help"}
    driver.click(tab.results.from_files)
    assert not cells(tab.results)


def test_keys_and_a_screen_reader_reach_every_pupil_and_text_stays_text(driver, tmp_path):
    work = Work(rules=(TriedRule(MARKUP, False),), why=MARKUP, misses=1, stars=2)
    hand_in_to(
        tmp_path / "4B", [result_with(MARKUP, {RULE: work}), result_with("Ann", {}), result_with("Zoe", {})]
    )
    results = drop(driver, tmp_path / "4B")
    assert results.panel.name.text() == MARKUP
    assert f"“{MARKUP}”" in results.panel.work.accessibleDescription()
    assert {each.textFormat() for each in results.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert MARKUP in words_on(lay_out_class(results.results, size_of(Paper.A4)))
    driver.press(Qt.Key.Key_Down)
    assert results.panel.name.text() == "Ann"
    driver.type_keys("z")
    driver.press(Qt.Key.Key_Right)
    table = QAccessible.queryAccessibleInterface(results.table)
    spoken = [table.child(index).text(QAccessible.Text.Name) for index in range(table.childCount())]
    assert results.table.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole) in spoken
    assert "Zoe, Find the move: Not yet" in spoken
    for area in (results.panel.work, results.panel.mistakes):
        driver.press(Qt.Key.Key_Tab)
        assert area.hasFocus()


def test_the_table_outlasts_a_change_of_language(chinese, tmp_path):
    hand_in_to(tmp_path / "4B", simulated_class(TRAPS, 2))
    drop(chinese, tmp_path / "4B")
    chinese.window.set_language("en")
    assert len(cells(chinese.window.tab_in_view.page)) == 2


def test_csv_is_saved_with_the_separator_that_was_chosen(driver, tmp_path, monkeypatch):
    monkeypatch.setattr(page, "ask_where_to_save_csv", lambda *_: (tmp_path / "class.csv", ";"))
    hand_in_to(tmp_path / "4B", [result_with("=李明", {0: Work(stars=3)})])
    driver.click(drop(driver, tmp_path / "4B").save)
    headings, pupil = (tmp_path / "class.csv").read_text(encoding="utf-8-sig").splitlines()
    assert headings.startswith("Name;Stars, of 18;Beat Fox;")
    assert pupil.startswith("'=李明;3;First try;")
    assert not driver.window.findChildren(QMessageBox)


@pytest.mark.parametrize("paper", [Paper.A4, Paper.Letter])
@pytest.mark.parametrize("lesson", [TRAPS, LONGEST], ids=["six stages", "twelve stages"])
def test_forty_pupils_fit_on_paper(paper, lesson):
    results = class_of(*simulated_class(lesson, 40))
    size = size_of(paper, is_wide=needs_wide_paper(results))
    pages = lay_out_class(results, size)
    for text in (item for each in pages for item in each if isinstance(item, Text)):
        right = text.baseline.x() + width_of(text.words, text.size, bold=text.bold)
        assert text.baseline.x() > 40
        assert right < size.width() - 40
        assert text.baseline.y() < size.height() - 40
    for each in pages:
        words = words_on([each])
        assert "First try" not in words or any("Beat Fox" in line for line in words)
    assert {row.name for row in results.rows} <= set(words_on(pages))


def test_a_summary_credits_no_lost_game_and_counts_no_right_answer_as_a_try(driver, tab):
    lesson = lesson_of("Mixed", [stage_from(Task.PLAY, "LS2:bash:8:3:perfect"), *TRAPS.stages[:2]])
    works = {0: Work(solved=1, stars=1), 1: Work(misses=1), 2: Work(solved=3, stars=3)}
    tab.open_lesson(lesson)
    for index, work in works.items():
        tab.pupils.keep_work(lesson.key(index), work)
    tab.start(len(lesson.stages))
    shown = {each.text() for each in tab.page.findChildren(QLabel)}
    assert {"Played", "Unfinished, 1 slip", "First try", "4 of 7 stars"} <= shown
    printed = words_on(lay_out_summary(lesson, pupil_with("A", works, lesson), size_of(Paper.A4)))
    assert [line for line in printed if "star" in line] == [
        "4 of 7 stars",
        "1 of 1 stars · Played",
        "0 of 3 stars · Unfinished, 1 slip",
        "3 of 3 stars · First try",
    ]
