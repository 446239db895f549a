"""Memory over a long day's use: it has to level off."""

import gc
import os
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLineEdit, QMenu

from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.stage import Task
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.appearance.language import ENGLISH, install_language
from laststone.gui.jobs import release_ended_jobs
from laststone.gui.storage import file_dialogs
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.game_form import GameForm
from laststone.gui.worksheet import printing
from tests.gui.conftest import application, data_path, launch, patient_driver  # noqa: F401
from tests.gui.test_stress import KEYS, TYPED

STATM = Path("/proc/self/statm")
ACTIONS_PER_READING, READINGS = 1000, 12


class Wanderer:
    """Uses every tab and dialog at random."""

    def __init__(self, driver, random):
        self.driver, self.window, self.random = driver, driver.window, random

    def usable(self, kind):
        found = self.window.tab_in_view.findChildren(kind) + self.window.header.findChildren(kind)
        found = [each for each in found if each.isVisible() and each.isEnabled()]
        return self.random.choice(found) if found else None

    def click_a_button(self):
        button = self.usable(QAbstractButton)
        # A button's menu would wait for a person.
        if button and not button.findChild(QMenu):
            QTest.mouseClick(button, Qt.MouseButton.LeftButton)

    def press_a_key(self):
        self.window.tab_in_view.setFocus()
        focused = self.window.focusWidget()
        if not (focused and focused.findChild(QMenu)):
            self.driver.press(self.random.choice([*KEYS, Qt.Key.Key_1, Qt.Key.Key_2, Qt.Key.Key_3]))

    def edit_a_field(self):
        if field := self.usable(QLineEdit):
            self.driver.retype(field, self.random.choice(TYPED))
            QTest.keyClick(field, Qt.Key.Key_Return)

    def pick_from_a_list(self):
        if choice := self.usable(Choice):
            QTest.keyClick(choice, self.random.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))

    def pick_a_game(self):
        if form := self.usable(GameForm):
            form.choose(self.random.choice(list(VARIANTS.values())))

    def start_a_stage(self):
        tab, chapter = self.window.show_practise(), self.random.choice(CHAPTERS)
        tab.show_map(chapter)
        tab.start(self.random.randrange(len(chapter.stages)))

    def build_a_lesson(self):
        self.window.show_practise().show_builder()
        builder = self.window.tab_in_view.builder
        builder.show_lesson(self.random.choice(CHAPTERS))
        builder.add_stage(self.random.choice(list(Task)))

    def open_a_dialog(self):
        window = self.window
        dialogs = [window.show_worksheet, window.show_batch, window.show_help, window.show_players]
        self.random.choice(dialogs)()

    def change_the_language(self):
        self.window.set_language(self.random.choice([ENGLISH, "zh_CN"]))

    def resize(self):
        self.window.resize(self.random.randint(900, 1400), self.random.randint(600, 900))

    def act(self):
        weights = {
            self.click_a_button: 80,
            self.press_a_key: 70,
            self.edit_a_field: 12,
            self.pick_from_a_list: 12,
            self.pick_a_game: 10,
            self.start_a_stage: 4,
            self.build_a_lesson: 1,
            self.open_a_dialog: 2,
            self.change_the_language: 1,
            self.resize: 2,
        }
        self.random.choices(list(weights), list(weights.values()))[0]()
        QTest.qWait(1)
        for each in QApplication.topLevelWidgets():
            if isinstance(each, QDialog | QMenu) and each.isVisible():
                each.close()


def reading(driver):
    """MiB in use, Qt's widgets and Python's objects, with every tab built and no search under way."""
    for index in (1, 2, 0):
        driver.window.show_tab(index)
    driver.start("bash")
    driver.wait_until(lambda: not release_ended_jobs(), "the searches end")
    QTest.qWait(1)
    gc.collect()
    mebibytes = int(STATM.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
    return mebibytes, len(QApplication.allWidgets()), len(gc.get_objects())


@pytest.mark.skipif(not STATM.exists(), reason="reads the memory in use from Linux's /proc")
def test_memory_levels_off(patient_driver, report, monkeypatch):  # noqa: F811
    monkeypatch.setattr(file_dialogs, "_chosen", lambda dialog: dialog.deleteLater())
    monkeypatch.setattr(printing, "ask_how_to_print", lambda *_: False)
    wanderer, readings = Wanderer(patient_driver, Random(1)), []
    for _ in range(READINGS):
        for _ in range(ACTIONS_PER_READING):
            wanderer.act()
        readings.append(reading(patient_driver))
        print(*readings[-1], flush=True)
    install_language(ENGLISH)
    middle, last = readings[READINGS // 3 : 2 * READINGS // 3], readings[2 * READINGS // 3 :]
    for index, (name, unit) in enumerate([("memory", "MiB"), ("widgets", ""), ("Python's objects", "")]):
        ours, reference = (min(each[index] for each in part) for part in (last, middle))
        name += ": last third of 12,000 random actions / middle third"
        report(name, ours, reference, at_most=1.05 if unit else None, unit=unit)
