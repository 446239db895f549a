"""What the cross and the tick on the board mean."""

from functools import partial

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from laststone.gui.appearance.theme import current_theme
from laststone.gui.boards.paint import draw_badge
from laststone.gui.widgets.fitted_label import felt_label


def _paint_badge(good: bool, painter: QPainter, box: QRectF) -> None:
    draw_badge(painter, current_theme(), box.center(), box.width() * 0.44, good=good)


class ReviewKey(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cross, self.tick = felt_label(self), felt_label(self)
        self.cross.setText(self.tr("The slip"))
        self.tick.setText(self.tr("A winning move"))
        self.cross.icon, self.tick.icon = partial(_paint_badge, False), partial(_paint_badge, True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        middle, height = self.width() // 2, self.height()
        width = min(middle, 8 * height)
        self.cross.place(QRect(middle - width, 0, width, height), height * 0.62)
        self.tick.place(QRect(middle, 0, width, height), height * 0.62)
