"""Start-up of the Linux bundle, seen from outside. Run `tasks.py build --folder-only` first."""

import mmap
import os
import struct
import subprocess
import sys
from time import perf_counter, sleep

import pytest

from build_scripts.build import BUNDLE
from build_scripts.screen import virtual_screen

ONE_WORD_WINDOW = """
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

application = QApplication([])
window = QMainWindow()
window.setCentralWidget(QLabel("Stone"))
window.resize(1280, 800)
window.show()
application.exec()
"""


def freeze_yardstick(folder):
    (folder / "empty.py").write_text(ONE_WORD_WINDOW)
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--log-level=ERROR", "empty.py"], cwd=folder, check=True
    )
    return folder / "dist" / "empty" / "empty"


def seconds_to_first_paint(program, environment, is_lit):
    while is_lit():
        sleep(0.01)
    start = perf_counter()
    with subprocess.Popen([program], env=environment) as process:
        while not is_lit():
            assert process.poll() is None
            sleep(0.002)
        process.kill()
        return perf_counter() - start


@pytest.mark.skipif(sys.platform != "linux" or not BUNDLE.exists(), reason="needs the Linux bundle")
def test_first_paint_of_the_bundle(report, tmp_path):
    programs = BUNDLE / "laststone", freeze_yardstick(tmp_path)
    with virtual_screen("-fbdir", str(tmp_path)) as display, (tmp_path / "Xvfb_screen0").open("rb") as file:
        screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        [bytes_a_row] = struct.unpack_from(">I", screen, 48)
        # In the middle of the screen, which is black until a window is painted.
        pixel = len(screen) - 500 * bytes_a_row + bytes_a_row // 2 + 100
        environment = {
            "DISPLAY": display,
            "HOME": str(tmp_path),
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
        }
        runs = [
            [
                seconds_to_first_paint(each, environment, lambda: any(screen[pixel : pixel + 3]))
                for each in programs
            ]
            for _ in range(21)
        ]
    report("bundle: first paint / a frozen one-word window", *map(min, zip(*runs, strict=True)), at_most=2.6)
