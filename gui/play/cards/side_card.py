"""What the table expects of a card that it shows beside the board."""

from PySide6.QtCore import QSize

from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import Card


class SideCard(Card):
    def show_snapshot(self, snapshot: Snapshot) -> None:
        raise NotImplementedError

    def fit_into(self, room: QSize) -> None:
        """Leave out what is not essential, if the room is too small for it."""

    def height_needed(self, width: int) -> int:
        return self.heightForWidth(width)
