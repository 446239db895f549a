"""Plays the opening game in a built program, from outside: by real clicks, and by looking at the screen.

Where to click and what to look for come from a rehearsal, with the source, in a window of the same size.
"""

import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image, ImageGrab
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import delete

from build_scripts.project import output_of, require
from laststone.engine.take_games.take import Take
from laststone.gui.app.application import QT_ARGUMENTS, prepare
from laststone.gui.self_test.driver import Driver
from laststone.gui.shell.main_window import MainWindow

_SECONDS_FOR_A_REPLY = 2


@dataclass(frozen=True)
class _Rehearsal:
    stones: list[QPoint]
    """From the last to the first."""
    table: QRect
    rematch_colour: tuple[int, ...]
    rematch_area: int


class Window:
    """The program's or its installer's, on an X display."""

    def __init__(self, display: str) -> None:
        self._display = display
        self._id = self._xdotool("search", "--sync", "--onlyvisible", "--name", "Last Stone").split()[0]
        time.sleep(3)
        lines = self._xdotool("getwindowgeometry", "--shell", self._id).split()
        place = {name: int(value) for name, value in (line.split("=") for line in lines)}
        self.area = QRect(place["X"], place["Y"], place["WIDTH"], place["HEIGHT"])

    def _xdotool(self, *words: object) -> str:
        try:
            command = ["timeout", "120", "xdotool", *map(str, words)]
            return output_of(*command, env={**os.environ, "DISPLAY": self._display})
        except subprocess.CalledProcessError:
            raise SystemExit("FAILED: the program has a window") from None

    def click(self, point: QPoint) -> None:
        self._xdotool("mousemove", "--window", self._id, point.x(), point.y(), "click", 1)

    def press(self, keys: str) -> None:
        self._xdotool("windowfocus", "--sync", self._id, "sleep", 1, "key", keys, "sleep", 1)

    def picture(self, part: QRect | None = None) -> Image.Image:
        area = part.translated(self.area.topLeft()) if part else self.area
        box = (area.left(), area.top(), area.right() + 1, area.bottom() + 1)
        return ImageGrab.grab(box, xdisplay=self._display)

    def offers_rematch(self, rehearsal: _Rehearsal) -> bool:
        colours = self.picture(rehearsal.table).getcolors(2**24) or []
        area = sum(count for count, colour in colours if colour == rehearsal.rematch_colour)
        return area > rehearsal.rematch_area / 2


def play_opening_game(display: str, screenshots: Path) -> None:
    """Then quits the program. Saves the first and the last picture in `screenshots`."""
    screenshots.mkdir(parents=True, exist_ok=True)
    window = Window(display)
    window.picture().save(screenshots / "start.png")
    rehearsal = _rehearse(window.area)
    require(not window.offers_rematch(rehearsal), "the window opens on a game to play")
    # A click on a stone that has gone does nothing. The second round is for clicks made out of turn.
    for stone in rehearsal.stones * 2:
        if not window.offers_rematch(rehearsal):
            window.click(stone)
            time.sleep(_SECONDS_FOR_A_REPLY)
    window.picture().save(screenshots / "end.png")
    require(window.offers_rematch(rehearsal), f"clicks play the game to its end: see {screenshots}")
    window.press("ctrl+q")


def _rehearse(area: QRect) -> _Rehearsal:
    with TemporaryDirectory() as home, patch.dict(os.environ, XDG_DATA_HOME=home, XDG_CONFIG_HOME=home):
        prepare(QApplication(["rehearsal", "-platform", "offscreen", *QT_ARGUMENTS]))
        window = MainWindow()
        window.resize(area.size())
        window.show()
        driver = Driver(window)
        driver.hurry()
        driver.play_against(None)
        board, stones = driver.table.board, []
        while point := board.drawing.point_for(Take(0, 1)) if any(driver.position) else None:
            stones.append(board.mapTo(window, point.toPoint()))
            driver.click_move(Take(0, 1))
            QTest.qWait(10)
        if not driver.table.result.isVisible():
            raise SystemExit("FAILED: the rehearsal ends")
        rematch = driver.table.result.rematch
        colour = rematch.grab().toImage().pixelColor(6, rematch.height() // 2)
        table_area = QRect(driver.table.mapTo(window, QPoint()), driver.table.size())
        rgb = (colour.red(), colour.green(), colour.blue())
        rehearsal = _Rehearsal(stones, table_area, rgb, rematch.width() * rematch.height())
        window.close()
        # Left to Python's collector, a window is taken apart in an order that can crash.
        delete(window)
    return rehearsal
