"""A drop-down list of Python values."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate

from laststone.gui.widgets.touch import scroll_by_touch

_Value = TypeVar("_Value")


class Choice(QComboBox, Generic[_Value]):
    """Holds the values itself, since Qt's item data damages big integers and enums."""

    def __init__(self, options: Iterable[tuple[_Value, str]]) -> None:
        super().__init__()
        self._values: list[_Value] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMaxVisibleItems(20)
        # The default delegate ignores the style sheet. A subclass may set its own.
        self.setItemDelegate(QStyledItemDelegate(self))
        for value, text in options:
            self._values.append(value)
            self.addItem(text)

    @property
    def value(self) -> _Value:
        return self._values[self.currentIndex()]

    def index_of(self, value: _Value) -> int:
        return self._values.index(value)

    def select(self, value: _Value) -> None:
        self.setCurrentIndex(self.index_of(value))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 16)
        super().showPopup()
        # Qt made the popup. Unless Python holds it, the collector empties the filter that watches it.
        self._popup = self.view().window()
        scroll_by_touch(self._popup)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A digit is a move, not a search for an entry that starts with it.
        if event.text().isdecimal():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
