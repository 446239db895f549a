"""The Why? card, which stays closed until it is asked for."""

from PySide6.QtGui import QAction, QResizeEvent

from laststone.gui.play.snapshot import Snapshot
from laststone.gui.play.why_body import WhyBody
from laststone.gui.widgets.basics import Card, column
from laststone.gui.widgets.toggles import Disclosure

_FRAME_WIDTH, _FRAME_HEIGHT = 24, 62
_CLOSED_HEIGHT, _LEAST_OPEN_HEIGHT = 48, 232


class WhyPanel(Card):
    def __init__(self, action: QAction, snapshot: Snapshot) -> None:
        super().__init__()
        self._action, self._snapshot = action, snapshot
        self.toggle = Disclosure(action)
        self.body = WhyBody()
        self.setLayout(
            column(column(self.toggle, margins=(0, 0, 5, 0)), self.body, spacing=4, margins=(13, 9, 4, 9))
        )
        self.setMaximumHeight(_CLOSED_HEIGHT)
        action.toggled.connect(self._refresh)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._refresh()

    def _refresh(self) -> None:
        is_open = self._action.isChecked()
        self.body.setVisible(is_open)
        if is_open:
            self.body.show_snapshot(self._snapshot)
            needed = self.body.height_needed(self.width() - _FRAME_WIDTH) + _FRAME_HEIGHT
            # It grows with its text and never shrinks, so that the list below stays put.
            self.setMaximumHeight(max(needed, self.maximumHeight(), _LEAST_OPEN_HEIGHT))
        else:
            self.setMaximumHeight(_CLOSED_HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._refresh()
