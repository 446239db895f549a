"""The buttons and keys that step through Work it out."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from laststone.gui.explore.controller import ExploreController
from laststone.gui.explore.felt_parts import FeltParts
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.widgets.basics import row

_MS_A_STEP = 2_200


class WalkBar(QWidget):
    def __init__(self, controller: ExploreController, parts: FeltParts) -> None:
        super().__init__()
        self._controller, self._parts = controller, parts
        self.back = parts.button(self.tr("Back"), partial(self._step_by_hand, -1))
        self.play = parts.button(self.tr("Play through"), self._play_or_pause)
        self.next = parts.button(self.tr("Next step"), partial(self._step_by_hand, 1), "gold")
        self.timer = QTimer(self, interval=_MS_A_STEP)
        self.timer.timeout.connect(partial(controller.step, 1))
        self.setLayout(row(self.back, self.play, self.next, spacing=6))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.setVisible(snapshot.walk is not None)
        if walk := snapshot.walk:
            self.back.setEnabled(walk.at > 0)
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

    def _play_or_pause(self) -> None:
        self._set_playing(not self.timer.isActive())
        if self.timer.isActive():
            self._controller.step(1)

    def _set_playing(self, playing: bool) -> None:
        if playing:
            self.timer.start()
        else:
            self.timer.stop()
        self._parts.rename(self.play, self.tr("Pause") if playing else self.tr("Play through"))

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_playing(False)
