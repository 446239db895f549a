"""The README's animation: a real game against the computer, filmed as it is played."""

from time import monotonic

from PIL import Image
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from build_scripts.pictures.studio import IMAGES, posed_window
from laststone.gui.appearance.theme import LIGHT, colour
from laststone.gui.boards.paint import eased
from laststone.gui.play.controller import THINKING_MS
from laststone.gui.self_test.driver import Driver
from laststone.gui.widgets.shapes import pen

_FRAME_MS = 40
_ARROW = [(0, 0), (0, 17), (4.5, 13), (7.5, 20), (10.5, 18.5), (7.5, 12), (13, 12)]


class Film:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._pointer = QPoint(640, 520)
        self._frames: list[tuple[QImage, float]] = []

    def _shoot(self) -> None:
        started = monotonic()
        image = self._driver.window.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(LIGHT.on_ink, 1.4))
            painter.setBrush(colour(LIGHT.ink))
            painter.drawPolygon([QPointF(self._pointer) + QPointF(x, y) for x, y in _ARROW])
        self._frames.append((image, started))
        QTest.qWait(max(_FRAME_MS - int((monotonic() - started) * 1000), 1))

    def wait(self, seconds: float) -> None:
        end = monotonic() + seconds
        while monotonic() < end:
            self._shoot()

    def click(self, widget: QWidget, point: QPoint | None = None) -> None:
        point = point or widget.rect().center()
        start, end = self._pointer, widget.mapTo(self._driver.window, point)
        for step in range(1, 11):
            self._pointer = start + (end - start) * eased(step / 10)
            QTest.mouseMove(self._driver.window.windowHandle(), self._pointer)
            self._shoot()
        self.wait(0.6)
        self._driver.click(widget, point)
        self._driver.let_layouts_settle()

    def save(self, name: str) -> None:
        first, *rest = (
            Image.frombytes("RGBX", (image.width(), image.height()), bytes(image.constBits())).convert("RGB")
            for image, _ in self._frames
        )
        times = [round(time * 1000) for _, time in self._frames]
        durations = [
            later - earlier for earlier, later in zip(times, [*times[1:], times[-1] + 2000], strict=True)
        ]
        first.save(IMAGES / name, save_all=True, append_images=rest, duration=durations, loop=0, quality=80)


def main() -> None:
    with posed_window(1100, 680) as driver:
        window, board = driver.window, driver.table.board
        window.documents.open_code("ls1:bash:10:3:perfect")
        window.appearance.set_animated(True)
        window.controller.reply_timer.setInterval(THINKING_MS)
        QTest.qWait(100)
        film = Film(driver)
        film.wait(0.8)
        while (solver := window.controller.snapshot.solver) and not driver.match.game.is_over:
            move = next(iter(solver.winning_moves(driver.position)))
            film.click(board, (board.drawing.point_for(move) or QPointF()).toPoint())
            while driver.match.awaits_computer or board.is_moving:
                film.wait(0.2)
        film.wait(1.8)
        film.save("game.webp")


if __name__ == "__main__":
    main()
