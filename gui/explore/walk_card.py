"""The words and buttons of a walkthrough, large enough for a projector."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent

from laststone.gui.explore.controller import ExploreController
from laststone.gui.explore.phrases import description
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.widgets.basics import STRETCH, Card, button, column, row
from laststone.gui.widgets.fitted_label import FittedLabel

_MS_A_STEP = 2_200


class WalkCard(Card):
    def __init__(self, controller: ExploreController) -> None:
        super().__init__()
        self._controller = controller
        self.caption = FittedLabel(24, 62, bold=True)
        self.back, self.next = button(self.tr("Back")), button(self.tr("Next step"), "primary")
        self.play, self.leave = button(), button(self.tr("Show them all"), "link")
        self.timer = QTimer(self, interval=_MS_A_STEP)
        self.timer.timeout.connect(partial(controller.step, 1))
        self.back.clicked.connect(partial(self._step_by_hand, -1))
        self.next.clicked.connect(partial(self._step_by_hand, 1))
        self.play.clicked.connect(self._play_or_pause)
        self.leave.clicked.connect(self._show_all)
        buttons = row(self.back, self.next, self.play, STRETCH, self.leave)
        self.setLayout(column(self.caption, buttons, spacing=6, margins=(16, 8, 16, 12)))
        self._set_playing(False)

    def suit_height(self, height: int) -> None:
        size = min(max(height // 25, 21), 64)
        self.caption.set_size(size, round(size * 2.6))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if walk := snapshot.walk:
            self.caption.setText(description(snapshot))
            self.back.setEnabled(walk.index > 0)
            self.next.setEnabled(not walk.is_at_end)
            self.play.setEnabled(not walk.is_at_end)
            if walk.is_at_end:
                self._set_playing(False)

    def handle_key(self, event: QKeyEvent) -> bool:
        """A presenter's remote sends Page Up and Page Down."""
        key = Qt.Key
        onward = (key.Key_Right, key.Key_Down, key.Key_PageDown, key.Key_Space, key.Key_Return, key.Key_Enter)
        if event.key() in onward:
            self._step_by_hand(1)
        elif event.key() in (key.Key_Left, key.Key_Up, key.Key_PageUp, key.Key_Backspace):
            self._step_by_hand(-1)
        elif event.key() == key.Key_Escape:
            self._controller.walk_through(False)
        else:
            return False
        return True

    def _step_by_hand(self, change: int) -> None:
        self._set_playing(False)
        self._controller.step(change)

    def _show_all(self) -> None:
        self._controller.walk_through(False)
        self._controller.reveal(True)

    def _play_or_pause(self) -> None:
        self._set_playing(not self.timer.isActive())
        if self.timer.isActive():
            self._controller.step(1)

    def _set_playing(self, playing: bool) -> None:
        if playing:
            self.timer.start()
        else:
            self.timer.stop()
        self.play.setText(self.tr("Pause") if playing else self.tr("Play through"))

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_playing(False)
