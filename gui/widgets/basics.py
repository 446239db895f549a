"""Labels, buttons, cards and rows, in the roles that the style sheet knows."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from laststone.gui.widgets.actions import caption_of
from laststone.gui.widgets.touch import scroll_by_touch

_Widget = TypeVar("_Widget", bound=QWidget)
_Box = TypeVar("_Box", bound=QBoxLayout)

STRETCH = None
Item = QWidget | QLayout | int | None
"""In a row or column, a number is a gap and `STRETCH` takes up the slack."""


def styled(widget: _Widget, role: str) -> _Widget:
    widget.setProperty("role", role)
    return widget


def set_flag(widget: QWidget, name: str, value: bool) -> None:
    """Set a property that the style sheet looks at."""
    if bool(widget.property(name)) != value:
        widget.setProperty(name, value)
        _restyle(widget)


def set_large(widget: QWidget, large: bool) -> None:
    """Type for a projector, in this widget and all inside it."""
    if bool(widget.property("large")) != large:
        set_flag(widget, "large", large)
        for child in widget.findChildren(QWidget):
            _restyle(child)


def _restyle(widget: QWidget) -> None:
    # One that has not been styled yet will be when it is first shown.
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().polish(widget)
        widget.update()


def set_type_size(widget: QWidget, pixels: float) -> None:
    """By style sheet, since a font that is set directly is lost when the widget's style changes."""
    if widget.styleSheet() != (rule := f"font-size: {int(pixels)}px"):
        widget.setStyleSheet(rule)


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Always plain text: QLabel would otherwise guess that a player's name is HTML."""
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(wrap)
    if wrap:
        widget.setMinimumWidth(1)
    return styled(widget, role)


def show_text(widget: QLabel, text: str) -> None:
    """Give a label its text, and hide it while it has none."""
    widget.setText(text)
    widget.setVisible(bool(text))


def button(text: str = "", role: str = "") -> QPushButton:
    widget = QPushButton(text)
    # A click leaves the keys with the board.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.setAutoDefault(False)
    return styled(widget, role)


def button_for(action: QAction) -> QPushButton:
    widget = button(caption_of(action))
    widget.setEnabled(action.isEnabled())
    widget.setCheckable(action.isCheckable())
    widget.setChecked(action.isChecked())
    widget.clicked.connect(action.trigger)
    action.toggled.connect(widget.setChecked)
    action.enabledChanged.connect(widget.setEnabled)
    return widget


def row(*items: Item, spacing: int = 8, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margins)


def column(*items: Item, spacing: int = 8, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margins)


def _filled(box: _Box, items: tuple[Item, ...], spacing: int, margins: tuple[int, int, int, int]) -> _Box:
    box.setSpacing(spacing)
    box.setContentsMargins(*margins)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, int):
            box.addSpacing(item)
        elif isinstance(item, QWidget):
            box.addWidget(item)
        else:
            box.addLayout(item)
    return box


def insert_in_tab_order(previous: QWidget, container: QWidget) -> QWidget:
    """Widgets that are built late would otherwise come last. Returns the last of them."""
    for child in (container, *container.findChildren(QWidget)):
        if child.focusPolicy() != Qt.FocusPolicy.NoFocus and child.window() is container.window():
            QWidget.setTabOrder(previous, child)
            previous = child
    return previous


def widget_with_layout(layout: QLayout) -> QWidget:
    widget = styled(QWidget(), "clear")
    widget.setLayout(layout)
    return widget


def show_mistake(field: QWidget, error: QLabel, text: str) -> None:
    """Under the field, round it, and to a screen reader. Empty text clears it."""
    show_text(error, text)
    field.setAccessibleDescription(text)
    set_flag(field, "mistaken", bool(text))


def captioned(caption: str, field: QWidget, *beside: QWidget) -> QVBoxLayout:
    heading = label(caption, "caption")
    field.setAccessibleName(caption)
    return column(heading, row(field, *beside, spacing=4), spacing=5)


class _Scroller(QScrollArea):
    def showEvent(self, event: QShowEvent) -> None:
        scroll_by_touch(self)
        super().showEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Arrows that a child has passed on are meant for the tab.
        if self.hasFocus():
            super().keyPressEvent(event)
        else:
            event.ignore()


def scrolling(layout: QLayout, role: str = "") -> QScrollArea:
    area = styled(_Scroller(), role)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(widget_with_layout(layout))
    return area


def sidebar(*items: Item) -> QScrollArea:
    return scrolling(column(*items, STRETCH, spacing=10, margins=(16, 16, 16, 12)), "sidebar")


def sidebar_width(window_width: int) -> int:
    return min(max(round(window_width * 0.2), 240), 320)


class Card(QFrame):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        styled(self, "card")
