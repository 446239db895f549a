import json
import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPoint, QSaveFile, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QDialog, QMessageBox

from laststone.engine import Move
from laststone.engine.exercises.progress import Record
from laststone.engine.formats.saved_game import read_game
from laststone.engine.lessons.lesson_file import read_lesson
from laststone.engine.play.match import Aid
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.shell import documents
from laststone.gui.shell.class_dialog import ClassDialog
from laststone.gui.shell.forget_dialog import ForgetDialog
from laststone.gui.storage import disk
from tests.paths import FIXTURES

VERSION_1 = FIXTURES / "version-1"
CONTROL = Qt.KeyboardModifier.ControlModifier
CONTROL_SHIFT = CONTROL | Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def chosen_file(tmp_path, monkeypatch):
    """What the file dialogs answer."""
    path = tmp_path / "A&B 课.laststone"
    monkeypatch.setattr(documents, "ask_where_to_save", lambda *_: path)
    monkeypatch.setattr(documents, "ask_what_to_open", lambda *_: path)
    return path


def problem(driver):
    return driver.window.findChild(QMessageBox).text()


def test_save_then_open_by_menu_and_by_recent_files(driver, chosen_file):
    driver.start("bash", pile="10^30")
    driver.type_keys("2")
    driver.wait_for_turn()
    driver.press(Qt.Key.Key_Z, CONTROL)
    saved = driver.match.game
    driver.press(Qt.Key.Key_S, CONTROL)
    driver.start("nim")
    driver.press(Qt.Key.Key_O, CONTROL)
    assert driver.match.game == saved
    driver.start("nim")
    recent = driver.window.menus.recent
    recent.aboutToShow.emit()
    assert recent.actions()[0].text().startswith("A&&B 课.laststone")
    recent.actions()[0].trigger()
    assert driver.match.game == saved


def test_save_does_not_put_a_new_game_over_the_last_file(driver, chosen_file, monkeypatch):
    driver.window.documents.save()
    before = chosen_file.read_bytes()
    monkeypatch.setattr(documents, "ask_where_to_save", lambda *_: None)
    driver.start("nim")
    driver.window.documents.save()
    assert chosen_file.read_bytes() == before


def test_a_dropped_file_opens(driver, application):
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(VERSION_1 / "autosave.laststone")])
    how = (
        QPoint(600, 400),
        Qt.DropAction.CopyAction,
        dragged,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier(0),
    )
    for event in (QDragEnterEvent(*how), QDropEvent(*how)):
        application.sendEvent(driver.window, event)
    assert driver.position == (10**30 - 10**9 - 2,)


def test_a_code_is_copied_pasted_and_taken_as_the_argument(patient_driver):
    driver = patient_driver
    driver.type_keys("2")
    driver.press(Qt.Key.Key_C, CONTROL_SHIFT)
    assert QGuiApplication.clipboard().text() == "LS3:bash:10:3:easy:2"
    driver.window.documents.open_argument("LS1:nim:3+4:two:b4")
    assert driver.position == (3, 0)
    driver.press(Qt.Key.Key_V, CONTROL_SHIFT)
    assert driver.position == (8,)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"version": 1', "damaged"),
        (b'{"version": 9}', "newer"),
        (b" " * (9 << 20), "limit of 8 MiB"),
        (None, "read"),
    ],
    ids=["damaged", "too new", "oversized", "missing"],
)
def test_a_refused_file_changes_nothing(driver, chosen_file, content, cause):
    if content:
        chosen_file.write_bytes(content)
    before = driver.match
    driver.window.documents.choose_and_open()
    assert cause in problem(driver)
    assert driver.match is before
    assert not content or chosen_file.read_bytes() == content


@pytest.mark.parametrize(("step", "failure"), [("open", False), ("write", -1), ("commit", False)])
def test_a_failed_write_leaves_the_old_file_and_play_goes_on(driver, chosen_file, monkeypatch, step, failure):
    chosen_file.write_bytes(b"old")
    monkeypatch.setattr(disk, "QSaveFile", type("Failing", (QSaveFile,), {step: lambda *_: failure}))
    driver.click_move(Move(0, 1))
    driver.wait_until(lambda: driver.match.game.cursor == 2, "play goes on")
    driver.window.documents.save()
    assert "could not be written" in problem(driver)
    assert chosen_file.read_bytes() == b"old"
    assert [file.name for file in chosen_file.parent.iterdir() if file.is_file()] == [chosen_file.name]


def test_a_class_game_is_fresh_fixed_and_hides_the_answers(driver, chosen_file):
    window, play = driver.window, driver.window.play
    driver.start("count-to-100", pile="31")
    driver.play_against(Level.PERFECT)
    driver.type_keys("lw")
    driver.click_move(Move(0, 1))
    window.documents.save_for_class()
    driver.click(window.findChild(ClassDialog).save)
    assert read_lesson(chosen_file.read_bytes()).hidden == frozenset(Aid) - {Aid.ANSWERS}
    window.documents.choose_and_open()
    window.activateWindow()
    view = window.tab_in_view.page.view
    game, table = view.game, view.table
    assert (game.snapshot.position, game.match.players.computer) == ((31,), Level.PERFECT)
    driver.type_keys("hlw")
    assert (table.caption.notice.text(), table.board.scene.marks, game.snapshot.show_why) == ("", None, False)
    assert play.hint.isHidden()
    while not game.match.game.is_over:
        game.step() if game.match.awaits_computer else game.play(Move(0, 1))
    assert (table.result.review.text(), game.snapshot.judgements) == ("See the moves", ())
    driver.click(table.result.rematch)
    assert not game.snapshot.allows(Aid.HINTS)
    driver.click(view.back)
    driver.click(window.tab_in_view.map_page.leave)
    assert not play.hint.isHidden()


def test_a_class_game_that_an_earlier_release_was_closed_in_goes_on_with_its_aids_hidden(launch, data_path):
    data_path.mkdir()
    shutil.copy(FIXTURES / "version-2" / "class-game-under-way.laststone", data_path / "autosave.laststone")
    window = launch().window
    match, snapshot = window.controller.match, window.controller.snapshot
    assert (match.game.position, match.players.names, match.score) == ((97,), ("Reds", "Blues"), (2, 0))
    hidden = read_game((FIXTURES / "version-2" / "class-game-under-way.laststone").read_bytes()).hidden
    assert snapshot.hidden_by_lesson == hidden != frozenset()


def test_the_next_start_brings_back_the_game_settings_and_window_but_no_answers(launch):
    first = launch()
    first.start("1-2-k", pile="10^18")
    first.type_keys("6lw")
    first.window.appearance.set_scheme("dark")
    first.window.appearance.set_animated(False)
    first.window.resize(950, 640)
    first.window.close()
    second = launch()
    assert second.position == (10**18 - 6,)
    assert (second.window.appearance.scheme, second.window.appearance.animated) == ("dark", False)
    assert second.window.height() == 640
    assert second.table.board.scene.marks is None
    assert not second.table.why_panel.isVisible()


KILLED = """
import os, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from laststone.engine import Move
from laststone.gui.shell.main_window import MainWindow
application = QApplication([])
window = MainWindow(Path(sys.argv[1]))
window.appearance.set_animated(False)
window.controller.play(Move(0, 3))
os._exit(9)
"""


def test_a_killed_program_loses_nothing(launch, data_path):
    assert subprocess.run([sys.executable, "-c", KILLED, data_path], check=False).returncode == 9
    driver = launch()
    # The computer may have answered by now.
    assert (driver.match.game.positions[1], driver.window.appearance.animated) == ((7,), False)


def test_two_windows_keep_their_own_games_and_each_others_settings(launch):
    first, second = launch(), launch()
    first.window.controller.play(Move(0, 1))
    second.window.controller.play(Move(0, 2))
    first.window.appearance.set_scheme("light")
    second.window.controller.set_computer_waits(True)
    first.window.close()
    second.window.close()
    third, fourth = launch(), launch()
    assert {third.position, fourth.position} == {(9,), (8,)}
    assert (third.window.appearance.scheme, third.window.controller.snapshot.computer_waits) == (
        "light",
        True,
    )


def test_starting_with_a_file_leaves_an_unfinished_game_for_later(launch):
    first = launch()
    first.type_keys("3")
    first.window.close()
    second = launch(resume=False)
    second.window.documents.open_argument("LS1:nim:3+4:two")
    second.window.close()
    assert launch().position == (7,)


def test_version_1_data_opens(launch, data_path):
    shutil.copytree(VERSION_1, data_path)
    window = launch().window
    assert window.controller.match.game.cursor == 2
    assert (window.appearance.scheme, window.appearance.animated, window.persistence.language) == (
        "dark",
        False,
        "en",
    )
    assert window.controller.snapshot.computer_waits
    assert [path.name for path in window.persistence.settings.recent_files()] == ["lesson.laststone"]
    window.play_from(VARIANTS["bash"].set_up())
    assert window.show_practise().free.record == Record(right=6, answered=9)


def test_practice_progress_is_kept_and_two_windows_add_to_it(launch):
    drivers = [launch(), launch()]
    drivers[1].window.play_from(VARIANTS["nim"].set_up())
    for tab in [each.window.show_practise().free for each in drivers]:
        tab.progress_changed.emit(tab.progress.with_record(tab.chosen(), Record(1, 2)))
    later = launch().window.show_practise().free
    assert [record for _, record in later.progress.games] == [Record(1, 2)] * 2


@pytest.mark.parametrize("name", ["autosave.laststone", "settings.json"])
@pytest.mark.parametrize("content", [b'{"vers', b'{"version": 1, "animated": "no"}'])
def test_a_damaged_file_is_set_aside(launch, data_path, name, content):
    data_path.mkdir()
    (data_path / name).write_bytes(content)
    driver = launch()
    assert f"“{name}” was set aside" in driver.window.warning_bar.message.text()
    driver.click(driver.window.warning_bar.dismiss)
    assert not driver.window.warning_bar.isVisible()
    assert (data_path / f"{name}.1.damaged").read_bytes() == content
    assert driver.position == (10,)


@pytest.mark.parametrize("name", ["autosave.laststone", "settings.json"])
def test_a_newer_releases_file_is_never_written_over(launch, data_path, name):
    data_path.mkdir()
    (data_path / name).write_text('{"version": 4}')
    driver = launch()
    driver.hurry()
    driver.type_keys("1")
    assert json.loads((data_path / name).read_text()) == {"version": 4}


@pytest.mark.qt_log_ignore("Got unexpected locking error", extend=True)
def test_a_folder_that_cannot_be_written_does_not_stop_play(launch, tmp_path):
    (tmp_path / "file").touch()
    driver = launch(tmp_path / "file" / "data")
    driver.type_keys("1")
    driver.wait_until(
        lambda: "not being kept" in driver.window.warning_bar.message.text(), "the player is told"
    )
    driver.hurry()
    driver.play_out()
    assert driver.match.game.is_over


def test_one_menu_item_forgets_it_all(driver, data_path, chosen_file):
    driver.window.controller.set_names("Ada", "")
    driver.type_keys("1")
    driver.window.documents.save()
    driver.window.show_forget()
    driver.click(driver.window.findChild(ForgetDialog).forget)
    assert (driver.position, driver.match.players.names) == ((10,), ("", ""))
    assert driver.window.controller.snapshot.replaced is None
    driver.window.close()
    assert list(data_path.iterdir()) == []
    assert chosen_file.exists()


def test_a_game_replaced_by_accident_outlives_the_program(launch):
    first = launch()
    first.type_keys("3")
    first.start("nim")
    first.window.close()
    second = launch()
    second.click(second.window.play.setup_panel.bring_back)
    assert second.position == (7,)


def test_an_old_lock_is_cleared_unless_its_window_is_still_open(launch, data_path):
    first = launch()
    first.type_keys("3")
    lock = data_path / "autosave.laststone.lock"
    os.utime(lock, (1e9, 1e9))
    assert launch().position == (10,)
    first.window.close()
    lock.touch()
    os.utime(lock, (1e9, 1e9))
    assert launch().position == (7,)


def test_a_class_game_closes_tools_that_give_answers(driver):
    driver.window.show_batch()
    driver.window.documents.open_file(VERSION_1 / "class.laststone")
    assert not any(dialog.isVisible() for dialog in driver.window.findChildren(QDialog))
