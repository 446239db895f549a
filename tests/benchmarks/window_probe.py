"""Opens a window, and prints at its first paint. Run with `empty` or `laststone`."""

import os
import sys
import time

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow


class FirstPaint(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, painted)
        return False


def painted():
    print(flush=True)
    if "--rest" not in sys.argv:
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


application = QApplication([])
if sys.argv[1] == "empty":
    window = QMainWindow()
    window.resize(1280, 800)
else:
    from laststone.gui.app import prepare
    from laststone.gui.main_window import MainWindow

    prepare(application)
    window = MainWindow()
watcher = FirstPaint()
window.installEventFilter(watcher)
window.show()
application.exec()
