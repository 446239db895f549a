"""What takes the place of the move buttons: stepping through a review, and holding the computer."""

from PySide6.QtWidgets import QWidget

from laststone.gui.boards.move_bar import BAR_HEIGHT
from laststone.gui.play.controller import PlayController
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import STRETCH, button, row


class ReviewBar(QWidget):
    def __init__(self, controller: PlayController) -> None:
        super().__init__()
        self._controller = controller
        self.earlier, self.later = button("←"), button("→")
        self.earlier.setAccessibleName(self.tr("Earlier move"))
        self.later.setAccessibleName(self.tr("Later move"))
        self.try_again = button(self.tr("Try again from here"), "primary")
        self.done = button(self.tr("Back"))
        self.setLayout(row(STRETCH, self.earlier, self.later, self.try_again, self.done, STRETCH, spacing=6))
        self.setFixedHeight(BAR_HEIGHT)
        self.earlier.clicked.connect(lambda: self.turn(-1))
        self.later.clicked.connect(lambda: self.turn(1))
        self.try_again.clicked.connect(controller.try_again)
        self.done.clicked.connect(lambda: controller.view(None))

    def turn(self, moves: int) -> None:
        self._controller.view((self._controller.snapshot.viewing or 0) + moves)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.earlier.setEnabled(bool(snapshot.viewing))
        self.later.setEnabled(snapshot.viewing != len(snapshot.match.game.moves) - 1)


class ComputerBar(QWidget):
    def __init__(self, controller: PlayController) -> None:
        super().__init__()
        self._controller = controller
        self.pause = button()
        self.pause.setMinimumWidth(110)
        self.step = button(role="primary")
        self.setLayout(row(STRETCH, self.pause, self.step, STRETCH, spacing=6))
        self.setFixedHeight(BAR_HEIGHT)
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
