"""The `laststone` command."""

import signal
import sys

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from laststone.gui.access import install_interfaces
from laststone.gui.crash import reporting_errors
from laststone.gui.main_window import MainWindow
from laststone.gui.theme import install_typeface
from laststone.resources import FOLDER


def prepare(application: QApplication) -> None:
    application.setApplicationName("Last Stone")
    application.setDesktopFileName("laststone")
    application.setStyle("Fusion")
    application.setWindowIcon(QIcon(str(FOLDER / "icons" / "laststone.png")))
    install_typeface()
    install_interfaces()


def _wants_self_test(arguments: list[str]) -> bool:
    if not arguments:
        return False
    # Imported here because most starts have no arguments, and need not wait for it.
    from argparse import ArgumentParser

    parser = ArgumentParser(prog="laststone", description="Play and understand take-away games.")
    parser.add_argument("--self-test", action="store_true", help="play every game and report by exit status")
    return bool(parser.parse_args(arguments).self_test)


def main() -> int:
    self_test = _wants_self_test(sys.argv[1:])
    # Python cannot see Ctrl-C while Qt's event loop sleeps.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(sys.argv[:1])
    prepare(application)
    if self_test:
        from laststone.gui.self_test.runner import run_self_test

        return run_self_test()
    with reporting_errors():
        window = MainWindow()
        window.show()
        return application.exec()
