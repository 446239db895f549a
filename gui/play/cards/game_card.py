"""The card in which a teacher changes the game without leaving the projector."""

from PySide6.QtWidgets import QWidget

from laststone.gui.play.cards.side_card import SideCard
from laststone.gui.play.choosing.setup_panel import SetupPanel
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import STRETCH, column, insert_in_tab_order, label, scrolling


class GameCard(SideCard):
    """It has no fields of its own, but borrows the setup panel's form while it is open."""

    def __init__(self, parent: QWidget, panel: SetupPanel) -> None:
        super().__init__(parent)
        self._panel = panel
        self._parts = column(STRETCH, margins=(0, 0, 6, 0))
        self._reading = scrolling(self._parts, "reading")
        self.pending = label(panel.pending.text(), "note", wrap=True)
        self.setLayout(column(self._reading, self.pending, margins=(12, 12, 6, 12)))
        panel.form.edited.connect(self._show_pending)

    def borrow_form(self) -> None:
        self._parts.insertWidget(0, self._panel.lend_form())
        insert_in_tab_order(self._reading, self._panel.form)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._show_pending()

    def _show_pending(self) -> None:
        self.pending.setHidden(self._panel.pending.isHidden())
