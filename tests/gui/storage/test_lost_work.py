import errno
import json
import os
import sys
from contextlib import contextmanager

import pytest
from PySide6.QtCore import QTemporaryFile

from laststone.engine import Move
from laststone.engine.core.settings import Setting
from laststone.engine.exercises.progress import MAX_GAMES, PracticeProgress, Record
from laststone.engine.explore.views import View
from laststone.engine.formats.saved_game import read_game
from laststone.engine.rulesets.catalogue import VARIANTS
from tests.gui.storage.test_storage import VERSION_1, problem

pytestmark = pytest.mark.qt_log_ignore("Got unexpected locking error", extend=True)


def answer(driver, times):
    free = driver.window.show_practise().free
    for _ in range(times):
        free.progress_changed.emit(free.progress.with_record(free.setup, free.record.after(True)))


def stored(data_path, name):
    return json.loads((data_path / name).read_text())


def answered(data_path):
    return [game["answered"] for game in stored(data_path, "progress.json")["pupils"][0]["games"]]


@contextmanager
def full_disk():
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_answers_on_one_game_in_two_windows_add_up(launch, data_path):
    first, second = launch(), launch()
    answer(second, 0)
    answer(first, 12)
    answer(second, 1)
    assert answered(data_path) == [13]
    assert second.window.tab_in_view.free.level_card.score.text().endswith("of 13")
    answer(first, 1)
    assert (answered(data_path), stored(data_path, "progress.json")["version"]) == ([14], 3)
    first.window.tab_in_view.free._start_again()
    answer(second, 1)
    assert answered(data_path) == [1]


def test_a_game_that_one_window_made_room_for_stays_if_another_practised_it():
    games = [(str(number), Record(1, 1)) for number in range(MAX_GAMES)]
    before = PracticeProgress(tuple(games))
    after = before.with_record(VARIANTS["bash"].set_up(), Record(1, 1))
    merged = PracticeProgress((*games[1:], ("0", Record(5, 5)))).with_changes(before, after)
    assert dict(merged.games)["0"] == Record(5, 5)


def test_a_change_waits_while_another_window_writes(launch, data_path, tmp_path):
    first, second = launch().window.persistence, launch().window.persistence
    lock = first.folder.lock("settings.json")
    second.settings.remember_file(tmp_path / "b")
    assert not (data_path / "settings.json").exists()
    lock.unlock()
    first.settings.remember_file(tmp_path / "a")
    second.folder.retry()
    assert [path.name for path in first.settings.recent_files()] == ["b", "a"]


def test_a_full_disk_is_told_in_every_tab_until_all_is_saved(driver, data_path):
    window, bar = driver.window, driver.window.warning_bar
    window.persistence.folder.retry_timer.setInterval(10)
    seen = []
    with full_disk():
        answer(driver, 2)
        seen.append(bar.isVisible())
        window.show_play()
        driver.type_keys("1")
        driver.wait_for_turn()
        window.appearance.set_animated(True)
        for index in range(3):
            window.show_tab(index)
            seen.append(bar.isVisible() and not bar.dismiss.isVisible())
        told = bar.message.text()
    assert seen == [True] * 4
    assert os.strerror(errno.EFBIG) in told
    driver.wait_until(lambda: not bar.isVisible(), "saving works again", seconds=5)
    assert answered(data_path) == [2]
    assert stored(data_path, "settings.json")["animated"]
    assert read_game((data_path / "autosave.laststone").read_bytes()).game == driver.match.game


def test_two_windows_keep_both_games_after_a_full_disk(launch, data_path):
    windows = [launch().window, launch().window]
    with full_disk():
        for take, window in enumerate(windows, 1):
            window.controller.play(Move(0, take))
    for window in windows:
        window.close()
    assert {launch().position, launch().position} == {(9,), (8,)}


def test_a_read_only_folder_gives_its_game_back_and_says_so(launch, data_path, monkeypatch):
    first = launch()
    first.type_keys("3")
    # The first window's lock stands for one that cannot be cleared. Permissions would not stop root.
    monkeypatch.setattr(QTemporaryFile, "open", lambda _: False)
    # As on Windows, for any folder.
    monkeypatch.setattr(os, "access", lambda *_: True)
    second = launch()
    assert second.position == (7,)
    assert second.window.warning_bar.isVisible()
    assert "cannot be written to" in second.window.warning_bar.message.text()


def test_practise_says_that_a_newer_releases_progress_is_not_added_to(driver, data_path):
    (data_path / "progress.json").write_text('{"version": 4}')
    answer(driver, 1)
    assert "not being kept" in driver.window.warning_bar.message.text()
    assert stored(data_path, "progress.json") == {"version": 4}


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have no such names.")
def test_save_on_a_name_that_is_not_utf_8_writes_no_other_file(driver, tmp_path):
    file = tmp_path / os.fsdecode(b"caf\xe9.laststone")
    file.write_bytes((VERSION_1 / "autosave.laststone").read_bytes())
    driver.window.documents.open_file(file)
    driver.window.documents.save()
    assert problem(driver).startswith("“caf?.laststone” could not be written: Its name")
    assert list(tmp_path.glob("*.laststone")) == [file]


def test_a_recent_file_with_a_lone_surrogate_is_refused(driver, data_path):
    (data_path / "settings.json").write_text('{"version": 1, "recent_files": ["/a\\ud800"]}')
    driver.window.menus.recent.aboutToShow.emit()
    driver.window.menus.recent.actions()[0].trigger()
    assert problem(driver).startswith("“a?” could not be read")


@pytest.mark.parametrize(("takes", "is_mistaken"), [("2, 5, 7", False), ("2, 5..", True), ("", True)])
@pytest.mark.parametrize("back_in", [0, 2], ids=["the same tab", "another tab"])
def test_typed_takes_come_back_with_their_game(driver, takes, is_mistaken, back_in):
    form = driver.window.play.setup_panel.form
    driver.choose(form.selector, VARIANTS["own"])
    driver.retype(form.inputs[Setting.TAKES], takes)
    driver.choose(form.selector, VARIANTS["nim"])
    driver.window.show_tab(back_in)
    if back_in:
        driver.window.tab_in_view.show_free_practice()
    form = driver.window.tab_in_view.findChild(type(form))
    driver.choose(form.selector, VARIANTS["own"])
    assert form.inputs[Setting.TAKES].text() == takes
    assert bool(form.errors[Setting.TAKES].text()) == is_mistaken
    assert is_mistaken or driver.window.tab_in_view.chosen().settings[Setting.TAKES] == takes


def test_takes_typed_with_k_come_back_in_explore(driver):
    driver.window.show_tab(1)
    panel = driver.window.tab_in_view.side_panel
    driver.click(driver.window.tab_in_view.table.views[View.EVERY_K])
    driver.retype(panel.takes.field, "1,4,k+")
    driver.choose(panel.form.selector, VARIANTS["1-2-k"])
    assert panel.takes.field.text() != "1,4,k+"
    driver.choose(panel.form.selector, VARIANTS["bash"])
    assert panel.takes.field.text() == "1,4,k+"
