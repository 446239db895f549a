"""The bar across the top: the name, the tabs, and the tools of the tab in view."""

from collections.abc import Container

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from laststone.gui.appearance.theme import current_theme
from laststone.gui.art.pebbles import Stone, paint_pebble
from laststone.gui.boards.paint import paint_table
from laststone.gui.widgets.basics import (
    STRETCH,
    button,
    insert_in_tab_order,
    label,
    row,
    sidebar_width,
    styled,
)


class Header(QFrame):
    tab_chosen = Signal(int)

    def __init__(self, titles: list[str]) -> None:
        super().__init__()
        styled(self, "header").setFixedHeight(50)
        self._name = label("Last Stone", "brand")
        # Not a button group, in which the Tab key would reach only one of them.
        self.tabs = [button(title, "tab") for title in titles]
        self.current = 0
        for index, tab in enumerate(self.tabs):
            tab.setCheckable(True)
            tab.setShortcut(f"Ctrl+{index + 1}")
            tab.clicked.connect(lambda _checked=False, index=index: self.tab_chosen.emit(index))
        self.leave = button(self.tr("Leave projector mode (Esc)"), "link")
        self._tools: QWidget | None = None
        self._row = row(self._name, *self.tabs, self.leave, STRETCH, spacing=0, margins=(58, 0, 18, 0))
        self.setLayout(self._row)

    def offer_tabs(self, *, projecting: bool, hidden: Container[int]) -> None:
        self.leave.setVisible(projecting)
        for index, tab in enumerate(self.tabs):
            tab.setVisible(not projecting and index not in hidden)

    def show_tab(self, index: int, tools: QWidget) -> None:
        self.current = index
        for tab in self.tabs:
            tab.setChecked(tab is self.tabs[index])
        if self._tools:
            self._tools.hide()
        self._tools = tools
        self._row.addWidget(tools)
        tools.show()
        insert_in_tab_order(self.tabs[-1], tools)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The tabs line up with the board where there is room.
        self._name.setFixedWidth(sidebar_width(self.width()) - 54 if self.width() >= 1000 else 112)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            badge = QRectF(16, self.height() / 2 - 16, 32, 32)
            paint_table(painter, badge, current_theme(), 8)
            paint_pebble(painter, badge.center(), 21, kind=Stone.GOLD)
