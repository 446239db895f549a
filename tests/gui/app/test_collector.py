"""The cycle collector runs on the GUI thread alone: often enough during a job, and never at rest."""

import gc
import subprocess
import sys
import threading
import weakref

import pytest
from PySide6.QtCore import QEventLoop, QMetaObject, QObject, Qt

from laststone.gui.app.collector import Collector
from laststone.gui.jobs import JobRunner, release_ended_jobs
from tests.paths import DOCS


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collecting_threads():
    threads = set()
    gc.callbacks.append(note := lambda phase, info: threads.add(threading.current_thread()))
    yield threads
    gc.callbacks.remove(note)


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_a_running_job_has_its_garbage_freed_by_the_gui_thread(application, collecting_threads, is_cancelled):
    loop, freed_rounds = QEventLoop(), []
    runner = JobRunner(loop)

    def make_garbage(progress):
        for _ in range(5):
            freed = threading.Event()
            weakref.finalize(Cycle(), freed.set)
            while not freed.wait(0.005):
                for _ in range(1000):
                    Cycle()
            freed_rounds.append(True)
        QMetaObject.invokeMethod(loop, "quit", Qt.ConnectionType.QueuedConnection)

    runner.start(make_garbage)
    if is_cancelled:
        runner.cancel()
    # As in the program, this loop sleeps unless something wakes it.
    loop.exec()
    assert len(freed_rounds) == 5
    assert collecting_threads == {threading.main_thread()}


def test_what_a_cancelled_job_refers_to_is_freed_by_the_gui_thread(application, qtbot):
    owner, held, go_on, freed_by = QObject(), QObject(), threading.Event(), []
    weakref.finalize(held, lambda: freed_by.append(threading.current_thread()))
    runner = JobRunner(owner)
    runner.start(lambda progress, held=held: go_on.wait() and progress(0.5))
    runner.cancel()
    del held
    go_on.set()
    qtbot.waitUntil(lambda: bool(freed_by))
    assert freed_by == [threading.main_thread()]


def test_nothing_wakes_an_idle_window(driver, application):
    runner = JobRunner(driver.window)
    runner.start(lambda progress: None)
    timer = application.findChild(Collector).timer
    driver.wait_until(lambda: not (runner.busy or release_ended_jobs() or timer.isActive()), "all is at rest")
    application.processEvents()
    assert not timer.isActive()
    assert not gc.isenabled()


def test_a_test_that_hangs_with_the_gil_fails_with_its_stack(tmp_path, pytestconfig):
    assert float(pytestconfig.getini("faulthandler_timeout")) > 0
    test = tmp_path / "test_hanging.py"
    test.write_text("def test_stuck():\n    sum(range(10**15))\n", encoding="utf-8")
    options = ["-c", str(DOCS.parent / "pyproject.toml"), "-o", "faulthandler_timeout=0.3"]
    options += ["--disable-plugin-autoload", "-p", "no:cacheprovider", "-W", "ignore"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", *options, str(test)], capture_output=True, text=True, timeout=120
    )
    assert run.returncode == 1
    assert "line 2 in test_stuck" in run.stderr
