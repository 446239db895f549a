"""Opens a window, and prints at its first paint. Arguments: `one-word|laststone [--rest]`."""

import os
import sys
import time
from importlib import import_module

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

program, *options = sys.argv[1:]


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


if program == "one-word":
    application = QApplication([])
    yardstick = QMainWindow()
    yardstick.setCentralWidget(QLabel("Stone"))
    yardstick.resize(1280, 800)
    show_watched(yardstick)
    application.exec()
else:
    QMainWindow.show = show_watched
    del sys.argv[1:]
    import_module("laststone.gui.app.main").main()
