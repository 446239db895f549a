"""A drop-down list of Python values."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox

from laststone.gui.appearance.theme import colour, current_theme, font
from laststone.gui.widgets.shapes import draw_chevron, pen

_Value = TypeVar("_Value")


class Choice(QComboBox, Generic[_Value]):
    """Holds the values itself, since Qt's item data damages big integers and enums."""

    def __init__(self, options: Iterable[tuple[_Value, str]] = ()) -> None:
        super().__init__()
        self._values: dict[int, _Value] = {}
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMaxVisibleItems(20)
        self.add(options)

    def add(self, options: Iterable[tuple[_Value, str]]) -> None:
        for value, text in options:
            self._values[self.count()] = value
            self.addItem(text)

    @property
    def value(self) -> _Value:
        return self._values[self.currentIndex()]

    def index_of(self, value: _Value) -> int:
        return next(index for index, each in self._values.items() if each == value)

    def select(self, value: _Value) -> None:
        self.setCurrentIndex(self.index_of(value))

    def showPopup(self) -> None:
        from PySide6.QtWidgets import QStyledItemDelegate

        # The default delegate ignores the style sheet.
        if not isinstance(self.itemDelegate(), QStyledItemDelegate):
            self.setItemDelegate(QStyledItemDelegate(self))
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 16)
        super().showPopup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A digit is a move, not a search for an entry that starts with it.
        if event.text().isdecimal():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        # Painted here in full: the style cannot shrink a long entry, and QStyle is slow to load.
        theme, edge = current_theme(), 2 if self.hasFocus() else 1
        area, text = self.rect().adjusted(11, 0, -26, 0), self.currentText()
        fitting = (
            size for size in (14, 13, 12) if QFontMetrics(font(size)).horizontalAdvance(text) <= area.width()
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(theme.accent if self.hasFocus() else theme.border, edge))
            painter.setBrush(colour(theme.panel))
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), 6.5, 6.5
            )
            painter.setFont(font(next(fitting, 11)))
            painter.setPen(colour(theme.text if self.isEnabled() else theme.muted))
            elided = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, elided)
            draw_chevron(painter, QPointF(self.width() - 16, self.height() / 2), theme.muted)
