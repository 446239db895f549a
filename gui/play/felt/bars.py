"""In place of the move buttons: choosing who starts, stepping through a review, holding the computer."""

from PySide6.QtWidgets import QPushButton, QWidget

from laststone.engine.play.match import Seat
from laststone.gui.play.controller import PlayController
from laststone.gui.play.phrases import about
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import STRETCH, button, row, set_type_size


class Bar(QWidget):
    def set_height(self, height: int) -> None:
        self.setFixedHeight(height)
        for each in self.findChildren(QPushButton):
            each.setFixedHeight(height)
        set_type_size(self, max(height // 3, 13))


class StarterBar(Bar):
    def __init__(self, controller: PlayController) -> None:
        super().__init__()
        self.buttons = {seat: button() for seat in Seat}
        for seat, each in self.buttons.items():
            each.clicked.connect(lambda _=False, seat=seat: controller.choose_starter(seat))
        self.setLayout(row(STRETCH, *self.buttons.values(), STRETCH, spacing=10))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        for seat, each in self.buttons.items():
            text = about(snapshot.match.players, seat, self.tr("I start"), self.tr("{player} starts"))
            each.setText(text.replace("&", "&&"))


class ReviewBar(Bar):
    def __init__(self, controller: PlayController) -> None:
        super().__init__()
        self.earlier, self.later = button("←"), button("→")
        self.earlier.setAccessibleName(self.tr("Earlier move"))
        self.later.setAccessibleName(self.tr("Later move"))
        self.try_again = button(self.tr("Try again from here"), "gold")
        self.done = button(self.tr("Back"))
        self.setLayout(row(STRETCH, self.earlier, self.later, self.try_again, self.done, STRETCH, spacing=6))
        self.earlier.clicked.connect(lambda: controller.view((controller.snapshot.viewing or 0) - 1))
        self.later.clicked.connect(lambda: controller.view((controller.snapshot.viewing or 0) + 1))
        self.try_again.clicked.connect(controller.try_again)
        self.done.clicked.connect(lambda: controller.view(None))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.earlier.setEnabled(bool(snapshot.viewing))
        self.later.setEnabled(snapshot.viewing != len(snapshot.match.game.moves) - 1)


class ComputerBar(Bar):
    def __init__(self, controller: PlayController) -> None:
        super().__init__()
        self._controller = controller
        self.pause = button()
        self.pause.setMinimumWidth(110)
        self.step = button(role="gold")
        self.setLayout(row(STRETCH, self.pause, self.step, STRETCH, spacing=6))
        self.pause.clicked.connect(lambda: controller.set_paused(not controller.snapshot.is_paused))
        self.step.clicked.connect(self.take_step)

    def take_step(self) -> None:
        self._controller.set_paused(self._controller.match.players.demonstrator is not None)
        self._controller.step()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        is_demonstration = snapshot.match.players.demonstrator is not None
        self.pause.setVisible(is_demonstration)
        self.pause.setText(self.tr("Play on") if snapshot.is_paused else self.tr("Pause"))
        self.step.setText(self.tr("One move") if is_demonstration else self.tr("Let the computer move"))
        for each in (self.pause, self.step):
            each.setEnabled(snapshot.computer_can_move)
