"""Sets Qt up, and opens the window or runs the self-test."""

import sys

from PySide6.QtCore import QDir, QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from laststone.engine.core.on_first_use import on_first_use
from laststone.gui.app.collector import Collector
from laststone.gui.app.crash import reporting_errors
from laststone.gui.appearance.theme import install_typeface
from laststone.gui.jobs import JobRunner
from laststone.gui.shell.main_window import MainWindow
from laststone.gui.storage.folder import user_data_path
from laststone.gui.widgets.access import install_interfaces
from laststone.resources import FOLDER

_run_self_test = on_first_use("laststone.gui.self_test.runner:run_self_test")

QT_ARGUMENTS = ("-style", "fusion")
"""The style sheet is written for Fusion. `setStyle` would make PySide wrap all of `QStyle`, which is slow."""


def prepare(application: QApplication) -> None:
    """For an application that was made with `QT_ARGUMENTS`."""
    # The style sheet finds its pictures there.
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


def run(game: str | None, *, self_test: bool) -> int:
    """`game` is a file or a code to open. Gives the exit status."""
    application = _Application([sys.argv[0], *QT_ARGUMENTS])
    prepare(application)
    if self_test:
        JobRunner.brief_wait_seconds = None
        return int(_run_self_test())
    with reporting_errors(user_data_path() / "errors.log"):
        window = MainWindow(user_data_path(), resume=game is None)
        application.file_wanted.connect(lambda path: window.documents.open_argument(path))
        window.show()
        if game is not None:
            window.documents.open_argument(game)
        return application.exec()
