import os
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from laststone.gui.app.application import QT_ARGUMENTS, prepare
from laststone.gui.appearance import theme
from laststone.gui.appearance.language import ENGLISH, install_language
from laststone.gui.jobs import JobRunner
from laststone.gui.self_test.driver import Driver
from laststone.gui.shell.main_window import MainWindow

MEMORY = "/dev/shm"


@pytest.fixture(scope="session")
def qapp_args():
    return ["laststone", *QT_ARGUMENTS]


@pytest.fixture(scope="session", autouse=True)
def application(qapp):
    """For every test here, since it also keeps the cycle collector off other threads."""
    prepare(qapp)
    JobRunner.brief_wait_seconds = None
    return qapp


@pytest.fixture
def data_path(tmp_path):
    """In memory where the system offers it, since a window waits for the disk after every move."""
    if not os.access(MEMORY, os.W_OK):
        yield tmp_path / "data"
        return
    with TemporaryDirectory(dir=MEMORY) as folder:
        yield Path(folder, "data")


@pytest.fixture
def launch(application, qtbot, data_path):
    """Opens a window as the program does: animated, with a computer that pauses."""

    def open_window(path=data_path, **options):
        # As at a real start, the window is built first and styled afterwards, which is much quicker.
        application.setStyleSheet("")
        theme._current = None
        window = MainWindow(path, random=Random(7), **options)
        qtbot.addWidget(window)
        if not window.persistence.settings.get("window", ""):
            window.resize(1280, 800)
        with qtbot.waitActive(window):
            window.show()
        return Driver(window)

    return open_window


@pytest.fixture
def patient_driver(launch):
    return launch()


@pytest.fixture
def driver(patient_driver):
    patient_driver.hurry()
    return patient_driver


@pytest.fixture
def chinese(driver):
    driver.window.set_language("zh_CN")
    yield driver
    install_language(ENGLISH)
