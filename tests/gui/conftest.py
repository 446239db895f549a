from random import Random

import pytest

from laststone.gui.app import prepare
from laststone.gui.main_window import MainWindow
from laststone.gui.self_test.driver import Driver


@pytest.fixture(scope="session")
def application(qapp):
    prepare(qapp)
    return qapp


@pytest.fixture
def patient_driver(application, qtbot):
    """The window as it opens: animated, with a computer that pauses."""
    window = MainWindow(random=Random(7))
    qtbot.addWidget(window)
    window.resize(1280, 800)
    with qtbot.waitActive(window):
        window.show()
    return Driver(window)


@pytest.fixture
def driver(patient_driver):
    patient_driver.hurry()
    return patient_driver
