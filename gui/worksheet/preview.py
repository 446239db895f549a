"""The pages side by side, as they will print."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from laststone.gui.appearance.theme import current_theme
from laststone.gui.widgets.access import PaintedWidget, set_accessible_value
from laststone.gui.widgets.shapes import fill_with
from laststone.gui.worksheet.typesetting import Page, Text, paint_page

_GAP = 14


class Preview(PaintedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []
        self._paper = QSizeF()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(420, 240)
        self.setAccessibleName(self.tr("Preview"))

    def show_pages(self, pages: list[Page], paper: QSizeF) -> None:
        self.pages, self._paper = pages, paper
        words = (item.words for page in pages for item in page if isinstance(item, Text))
        set_accessible_value(self, " ".join(words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        count = len(self.pages)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill_with(painter, current_theme().board)
            painter.drawRoundedRect(QRectF(self.rect()), 14, 14)
            for index, page in enumerate(self.pages):
                room = QSizeF((self.width() - _GAP) / count - _GAP, self.height() - 2 * _GAP)
                size = self._paper.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
                left = (self.width() + _GAP) / 2 + (index - count / 2) * (size.width() + _GAP)
                area = QRectF(left, (self.height() - size.height()) / 2, size.width(), size.height())
                painter.fillRect(area, Qt.GlobalColor.white)
                paint_page(painter, area, page, self._paper)
