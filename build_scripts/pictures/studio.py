"""The real window, off screen, posed for the manual's pictures."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from laststone.gui.app.application import QT_ARGUMENTS, prepare
from laststone.gui.jobs import JobRunner
from laststone.gui.self_test.driver import Driver
from laststone.gui.shell.main_window import MainWindow

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"


@contextmanager
def posed_window(width: int = 1280, height: int = 800, scheme: str = "light") -> Iterator[Driver]:
    if QApplication.instance() is None:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        os.environ["LANGUAGE"] = "en"
        prepare(QApplication(["laststone", *QT_ARGUMENTS]))
    JobRunner.brief_wait_seconds = None
    window = MainWindow(random=Random(3))
    window.appearance.set_scheme(scheme)
    window.resize(width, height)
    window.show()
    QTest.qWaitForWindowActive(window)
    driver = Driver(window)
    driver.hurry()
    yield driver
    window.close()


def save_picture(widget: QWidget, name: str) -> None:
    QTest.qWait(50)
    IMAGES.mkdir(exist_ok=True)
    widget.grab().save(str(IMAGES / f"{name}.png"), quality=0)
