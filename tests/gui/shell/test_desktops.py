"""Where Windows, macOS and touch screens differ from a plain Linux desktop."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QFontDatabase, QKeySequence, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenuBar

from laststone.gui.appearance import theme
from laststone.gui.appearance.language import ENGLISH
from laststone.gui.shell.about import LicencesDialog


def test_licences_are_in_the_systems_fixed_font(driver):
    fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    assert LicencesDialog(driver.window).page.font().family() == fixed.family()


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
    assert tab.controller.snapshot.walk.index == 1


def test_two_fingers_zoom_a_chart(driver):
    driver.window.show_tab(1)
    QTest.qWait(10)
    grid, screen = driver.window.tab_in_view.grid, QTest.createTouchDevice()
    before, middle = grid.frame.size, grid.rect().center()
    for step, gap in (("press", 150), ("move", 130), ("move", 100), ("move", 70), ("release", 70)):
        touch = QTest.touchEvent(grid, screen, False)
        for finger, side in enumerate((-gap, gap)):
            getattr(touch, step)(finger, middle + QPoint(side, 0), grid)
        touch.commit()
    assert grid.frame.size < before * 0.7
