"""Reads the arguments, and opens the window or runs the self-test."""

import os
import signal
import sys
from argparse import ArgumentParser, Namespace

from PySide6.QtCore import QDir, QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from laststone.gui.app.collector import Collector
from laststone.gui.app.crash import reporting_errors
from laststone.gui.appearance.theme import install_typeface
from laststone.gui.jobs import JobRunner
from laststone.gui.shell.main_window import MainWindow
from laststone.gui.storage.folder import user_data_path
from laststone.gui.widgets.access import install_interfaces
from laststone.resources import FOLDER


def prepare(application: QApplication) -> None:
    # The style sheet is written for Fusion, and finds its pictures under "icons:".
    application.setStyle("fusion")
    QDir.addSearchPath("icons", FOLDER / "icons")
    application.setApplicationName("Last Stone")
    application.setDesktopFileName("laststone")
    application.setWindowIcon(QIcon("icons:laststone.png"))
    install_typeface()
    install_interfaces()
    Collector(application)


class _Application(QApplication):
    file_wanted = Signal(str)

    def event(self, event: QEvent) -> bool:
        # macOS passes a double-clicked file this way, and not as an argument.
        if isinstance(event, QFileOpenEvent):
            self.file_wanted.emit(event.file())
        return super().event(event)


def _read_arguments() -> Namespace:
    parser = ArgumentParser(prog="laststone", description="Play and understand take-away games.")
    parser.add_argument(
        "game", nargs="?", help="a .laststone file, or a game code such as LS2:bash:21:3:easy"
    )
    parser.add_argument("--self-test", action="store_true", help="play every game and report by exit status")
    return parser.parse_args()


def reach_fcitx() -> None:
    """PySide has no plugin for Fcitx, by which many Linux users type Chinese. It also answers as IBus."""
    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
        os.environ.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")


def main() -> int:
    options = _read_arguments()
    # Python cannot see Ctrl-C while Qt's event loop sleeps.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    reach_fcitx()
    application = _Application(sys.argv[:1])
    prepare(application)
    if options.self_test:
        # It drives every part of the window, and so imports Explore and printing.
        from laststone.gui.self_test.runner import run_self_test

        JobRunner.brief_wait_seconds = None
        return run_self_test()
    with reporting_errors(user_data_path() / "errors.log"):
        window = MainWindow(user_data_path(), resume=options.game is None)
        application.file_wanted.connect(lambda path: window.documents.open_argument(path))
        window.show()
        if options.game is not None:
            window.documents.open_argument(options.game)
        return application.exec()
