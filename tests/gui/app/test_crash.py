import os
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from laststone.gui.app import crash_dialog
from laststone.gui.app.crash import reporting_errors
from laststone.gui.app.crash_dialog import CrashDialog
from laststone.gui.app.crash_log import MAX_LOG_BYTES

pytestmark = pytest.mark.usefixtures("application")


@pytest.fixture
def log(tmp_path):
    return tmp_path / "最后 data" / "errors.log"


def fail():
    raise ValueError("<b>巴什</b> \udcff")


def open_dialogs():
    # A real event loop, as in the program: under qWait, PySide raises an event's error in the caller.
    loop = QEventLoop()
    QTimer.singleShot(30, loop.quit)
    loop.exec()
    return [
        each for each in QApplication.topLevelWidgets() if isinstance(each, CrashDialog) and each.isVisible()
    ]


def test_an_error_in_a_slot_is_logged_and_shown_and_play_goes_on(driver, log):
    broken = QPushButton(driver.window)
    broken.clicked.connect(fail)
    with reporting_errors(log):
        broken.click()
        [dialog] = open_dialogs()
    assert "in fail" in log.read_text(encoding="utf-8")
    assert str(log) in dialog.whereabouts.text()
    assert not dialog.details.isVisible()
    driver.click(dialog.details_button)
    assert dialog.details.isVisible()
    assert "ValueError: <b>巴什</b>" in dialog.details.toPlainText()
    driver.click(dialog.close_button)
    driver.play_out()
    assert driver.match.game.is_over


def test_a_fault_in_painting_is_reported_once(qtbot, log):
    class Broken(QWidget):
        def paintEvent(self, event):
            fail()

    widget = Broken()
    qtbot.addWidget(widget)
    with reporting_errors(log):
        widget.show()
        [dialog] = open_dialogs()
        dialog.close()
        widget.update()
        assert open_dialogs() == []
        widget.hide()
    assert log.read_text(encoding="utf-8").count("Traceback") == 1


def test_errors_share_one_dialog_and_a_later_one_gets_its_own(log):
    with reporting_errors(log) as reporter:
        reporter.report(KeyError("first"))
        reporter.report(OSError("second"))
        [dialog] = open_dialogs()
        assert all(word in dialog.details.toPlainText() for word in ("first", "second"))
        dialog.close()
        assert open_dialogs() == []
        reporter.report(TypeError("third"))
        [dialog] = open_dialogs()
        assert "first" not in dialog.details.toPlainText()
        dialog.close()


def test_an_error_in_a_thread_is_shown_by_the_gui_thread(application, log):
    with reporting_errors(log):
        worker = threading.Thread(target=fail)
        worker.start()
        worker.join()
        [dialog] = open_dialogs()
    assert dialog.thread() is application.thread()
    dialog.close()


def test_a_log_that_cannot_be_written_still_gives_the_details(log):
    log.parent.write_text("a file where the folder should be")
    with reporting_errors(log) as reporter:
        reporter.report(KeyError("lost"))
        [dialog] = open_dialogs()
    assert "could not be saved" in dialog.whereabouts.text()
    assert "lost" in dialog.details.toPlainText()
    assert not dialog.folder_button.isEnabled()
    dialog.close()


def test_a_full_log_is_set_aside(log):
    log.parent.mkdir()
    log.write_text("x" * (MAX_LOG_BYTES + 1))
    with reporting_errors(log) as reporter:
        reporter.report(KeyError("new"))
        open_dialogs()[0].close()
    assert log.stat().st_size < 1000
    assert log.with_name("errors.log.1").stat().st_size > MAX_LOG_BYTES


def test_the_button_opens_the_folder_of_the_log(qtbot, log, monkeypatch):
    opened = []
    monkeypatch.setattr(crash_dialog.QDesktopServices, "openUrl", opened.append)
    dialog = CrashDialog("details", log)
    qtbot.addWidget(dialog)
    dialog.folder_button.click()
    assert [url.toLocalFile() for url in opened] == [log.parent.as_posix()]


def test_an_error_while_starting_is_shown_and_ends_the_program(log):
    shown, hook = [], sys.excepthook

    def read_and_close():
        dialog = QApplication.activeModalWidget()
        shown.append(dialog.details.toPlainText())
        dialog.close()

    QTimer.singleShot(0, read_and_close)
    with pytest.raises(SystemExit, match="1"), reporting_errors(log):
        fail()
    assert "in fail" in shown[0]
    assert sys.excepthook is hook


@pytest.mark.skipif(sys.platform != "linux", reason="moves the data folder by XDG_DATA_HOME")
def test_the_real_program_logs_to_the_data_folder(tmp_path):
    script = """
from PySide6.QtCore import QTimer
from laststone.gui.app import application as app, main

def broken(*_, **__):
    QTimer.singleShot(0, lambda: app.QApplication.activeModalWidget().close())
    raise RuntimeError("no window")

app.MainWindow = broken
main.main()
"""
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    result = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, timeout=60)
    assert result.returncode == 1
    assert "RuntimeError: no window" in (tmp_path / "Last Stone" / "errors.log").read_text()
