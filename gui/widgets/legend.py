"""The line that says what the diamond means."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from laststone.gui.appearance.theme import current_theme
from laststone.gui.widgets.basics import label, row
from laststone.gui.widgets.shapes import draw_diamond


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._label = label(role="note", wrap=True)
        self.setLayout(row(self._label, margins=(20, 0, 0, 0)))

    def text(self) -> str:
        return self._label.text()

    def set_text(self, text: str) -> None:
        self._label.setText(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.text():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_diamond(painter, QPointF(6, self.height() / 2), 6, current_theme().losing)
