"""Opens a window, and prints at its first paint. Arguments: `empty|label|laststone [--rest]`."""

import gc
import os
import sys
import time

program, *options = sys.argv[1:]
if program == "laststone":
    # As the command does; the probe has to import Qt before it.
    gc.disable()

from PySide6.QtCore import QEvent, QObject, QTimer  # noqa: E402
from PySide6.QtWidgets import QApplication, QMainWindow  # noqa: E402


class FirstPaint(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, painted)
        return False


def painted():
    print(flush=True)
    if "--rest" not in options:
        os._exit(0)
    QTimer.singleShot(1500, rest)


def peak_memory():
    # getrusage would report the peak of the process that started this one.
    with open("/proc/self/status") as status:  # noqa: PTH123
        return next(int(line.split()[1]) / 1024 for line in status if line.startswith("VmHWM"))


def rest():
    start = time.process_time()

    def finish():
        print(time.process_time() - start, peak_memory(), flush=True)
        os._exit(0)

    QTimer.singleShot(3000, finish)


def show_watched(window):
    window.installEventFilter(FirstPaint(window))
    window.setVisible(True)


if program != "laststone":
    application = QApplication([])
    empty = QMainWindow()
    empty.resize(1280, 800)
    if program == "label":
        from PySide6.QtCore import Qt
        from PySide6.QtWidgets import QLabel

        empty.setCentralWidget(QLabel("Hello", alignment=Qt.AlignmentFlag.AlignCenter))
    show_watched(empty)
    application.exec()
else:
    from laststone.gui.app.main import main
    from laststone.gui.shell.main_window import MainWindow

    MainWindow.show = show_watched
    del sys.argv[1:]
    main()
