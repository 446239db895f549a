"""Where Windows and macOS differ from a plain Linux desktop."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeySequence, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenuBar, QWidget

from build_scripts.project import ROOT
from laststone.gui.appearance import theme
from laststone.gui.appearance.language import ENGLISH
from laststone.gui.shell.about import LicencesDialog
from laststone.gui.shell.help import HelpDialog


def test_no_widget_asks_for_a_typeface_that_the_program_does_not_bring(driver):
    window = driver.window
    for dialog in (LicencesDialog, HelpDialog):
        dialog(window).show()
    window.show_batch()
    for index in range(3):
        window.show_tab(index)
    shown = [each for each in window.findChildren(QWidget) if each.isVisible()]
    assert {each.font().family() for each in shown} == {"Inter"}


def test_no_module_asks_for_a_systems_typeface():
    """Off screen, Qt names ones that a Mac lacks, and then warns."""
    asking = re.compile(
        r"systemFont|setFamil|setStyleHint|font-family:|<(code|pre|tt)>|QFont\((?!.Inter)[\"']"
    )
    files = [*(ROOT / "gui").rglob("*.py"), ROOT / "resources/style.qss"]
    assert [file.name for file in files if asking.search(file.read_text(encoding="utf-8"))] == []


def test_one_menu_bar_lasts_through_changes_of_language(driver):
    window, bar = driver.window, driver.window.menuBar()
    titles = [each.text() for each in bar.actions()]
    window.set_language("zh_CN")
    in_chinese = [each.text() for each in bar.actions()]
    window.set_language(ENGLISH)
    assert window.findChildren(QMenuBar) == [bar]
    assert [each.text() for each in bar.actions()] == titles != in_chinese
    driver.press(Qt.Key.Key_F11)
    driver.type_keys("l")
    assert window.isFullScreen()
    assert driver.table.board.scene.marks


def test_projector_mode_has_the_systems_keys_and_follows_the_window(driver):
    window, action = driver.window, driver.window.projector.action
    for keys in (*QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen), QKeySequence("F11")):
        assert action.shortcuts().count(keys) == 1
    for change, projecting in ((window.showFullScreen, True), (window.showNormal, False)):
        change()
        QTest.qWait(0)
        assert action.isChecked() == driver.table.tools.isVisible() == projecting


def test_high_contrast_takes_the_systems_colours(driver, monkeypatch):
    system = QPalette(QColor("black"))
    system.setColor(QPalette.ColorRole.WindowText, QColor("yellow"))
    system.setColor(QPalette.ColorRole.Highlight, QColor("cyan"))
    with monkeypatch.context() as patch:
        patch.setattr(theme, "system_palette", lambda: system)
        patch.setattr(theme.Appearance, "wants_high_contrast", lambda _: True)
        driver.window.appearance.apply()
        shown = theme.current_theme()
    driver.window.appearance.apply()
    assert (shown.board, shown.text, shown.accent) == ("#000000", "#ffff00", "#00ffff")
    assert theme.current_theme() == theme.LIGHT


def test_the_systems_palette_is_read_from_under_the_programs(driver):
    driver.window.appearance.set_scheme("dark")
    assert theme.system_palette().window().color().name() != theme.DARK.window
    driver.window.appearance.set_scheme("system")


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Enter])
def test_either_enter_key_opens_a_move_and_steps_a_walkthrough(driver, key):
    driver.window.documents.open_code("LS1:bash:10:3:two:1")
    driver.type_keys("m")
    QTest.keyClick(driver.table.move_list.view, key)
    assert driver.window.controller.snapshot.viewing == 0
    driver.window.show_tab(1)
    tab = driver.window.tab_in_view
    driver.click(tab.walk)
    driver.wait_until(lambda: tab.controller.snapshot.walk, "the walkthrough begins")
    driver.press(key)
    assert tab.controller.snapshot.walk.at == 1
