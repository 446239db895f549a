"""The buttons that fill the editor with a ready-made piece or game."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from laststone.gui.widgets.basics import STRETCH, button, column, label, row, set_flag

_GAP = 6


class Starts(QWidget):
    chosen = Signal(int)
    """Carries the button's index."""

    def __init__(self, names: Iterable[str]) -> None:
        super().__init__()
        self.buttons = [button(name, "start") for name in names]
        self.undo = button(self.tr("Undo"), "link")
        self._grid = QGridLayout()
        self._grid.setSpacing(_GAP)
        for index, each in enumerate(self.buttons):
            set_flag(each, "narrow", True)
            each.setCheckable(True)
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            each.clicked.connect(partial(self.chosen.emit, index))
        heading = row(label(self.tr("Start from"), "caption"), STRETCH, self.undo)
        self.setLayout(column(heading, self._grid, spacing=1))
        self._arrange(2)

    def light(self, lit: Iterable[bool]) -> None:
        for each, is_lit in zip(self.buttons, lit, strict=True):
            each.setChecked(is_lit)

    def _arrange(self, across: int) -> None:
        for index, each in enumerate(self.buttons):
            self._grid.addWidget(each, *divmod(index, across))

    def resizeEvent(self, event: QResizeEvent) -> None:
        widest = max(each.sizeHint().width() for each in self.buttons)
        fitting = (self.width() + _GAP) // (widest + _GAP)
        count = len(self.buttons)
        self._arrange(
            max(across for across in (1, 2, 4) if across <= max(fitting, 1) and count % across == 0)
        )
