import pytest
from PySide6.QtTest import QSignalSpy
from PySide6.QtWidgets import QApplication, QDialog

from laststone.engine.play.opponents import Level
from laststone.gui.storage.file_dialogs import show_problem

DIALOGS = {
    "worksheet": lambda window: window.show_worksheet(),
    "players": lambda window: window.show_players(),
    "about": lambda window: window.show_about(),
    "help": lambda window: window.show_help(),
    "list": lambda window: window.show_batch(),
    "message": lambda window: show_problem(window, "No space left"),
}


def demonstrate_behind(driver, name):
    driver.window.controller.reply_timer.setInterval(10**6)
    if not driver.match.players.demonstrator:
        driver.play_against(Level.EASY, watch=True)
    DIALOGS[name](driver.window)
    driver.wait_until(lambda: isinstance(QApplication.activeWindow(), QDialog), "the dialog is in front")
    driver.hurry()
    return QApplication.activeWindow()


@pytest.mark.parametrize("name", DIALOGS)
def test_a_demonstration_waits_behind_a_dialog_and_goes_on_after_it(patient_driver, name):
    driver = patient_driver
    dialog = demonstrate_behind(driver, name)
    chances = QSignalSpy(driver.window.controller.reply_timer.timeout)
    driver.wait_until(lambda: chances.count() >= 3, "the computer has had time to move")
    assert driver.position == (10,)
    dialog.close()
    driver.wait_until(lambda: driver.match.game.is_over, "the demonstration ends")


def test_it_goes_on_beside_the_help_once_the_window_is_clicked(patient_driver):
    driver = patient_driver
    dialog = demonstrate_behind(driver, "help")
    driver.window.activateWindow()
    driver.wait_until(lambda: driver.match.game.is_over, "the demonstration ends")
    assert dialog.isVisible()


def test_a_demonstration_that_was_paused_stays_paused(patient_driver):
    driver = patient_driver
    driver.play_against(Level.EASY, watch=True)
    driver.click(driver.table.computer_bar.pause)
    demonstrate_behind(driver, "about").close()
    assert not driver.window.controller.reply_timer.isActive()
