"""In a dialog about an invented game, the way back to the editor of its moves."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QPushButton

from laststone.engine.rulesets.catalogue import INVENT
from laststone.engine.rulesets.variants import Setup
from laststone.gui.widgets.basics import styled


class EditMovesLink(QPushButton):
    wanted = Signal()
    """The dialog has closed, so that the editor can be seen."""

    def __init__(self, dialog: QDialog, setup: Setup) -> None:
        super().__init__()
        styled(self, "link").setText(self.tr("Edit the moves"))
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(dialog.reject)
        self.clicked.connect(self.wanted)
        self.is_needless = setup.variant is not INVENT
        if self.is_needless:
            self.hide()
