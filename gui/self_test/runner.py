"""Runs each check in a window of its own, and reports by exit status."""

import sys
import traceback
from collections.abc import Callable

from PySide6.QtTest import QTest

from laststone.gui.self_test.checks import CHECKS
from laststone.gui.self_test.driver import Driver
from laststone.gui.shell.main_window import MainWindow


def run_self_test() -> int:
    failures = sum(not _passes(check) for check in CHECKS)
    print(f"self-test: {len(CHECKS) - failures} passed, {failures} failed")
    return 1 if failures else 0


def _passes(check: Callable[[Driver], None]) -> bool:
    errors: list[BaseException] = []
    # Qt hands an exception in a slot or a paint event to this hook, not to the caller.
    previous_hook, sys.excepthook = sys.excepthook, lambda _type, error, _traceback: errors.append(error)
    try:
        _run(check)
    except Exception as error:
        errors.append(error)
    finally:
        sys.excepthook = previous_hook
    print(f"{'FAILED' if errors else 'ok'}: {check.__name__.replace('_', ' ')}")
    for each in errors[:3]:
        print("".join(traceback.format_exception(each)))
    return not errors


def _run(check: Callable[[Driver], None]) -> None:
    window = MainWindow()
    try:
        window.show()
        QTest.qWaitForWindowExposed(window)
        driver = Driver(window)
        driver.hurry()
        check(driver)
    finally:
        window.close()
        window.deleteLater()
