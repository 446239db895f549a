"""A switch that follows a menu's action."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox

from laststone.gui.appearance.theme import colour, current_theme
from laststone.gui.widgets.actions import caption_of
from laststone.gui.widgets.shapes import draw_rounded, fill_with


class Switch(QCheckBox):
    def __init__(self, action: QAction) -> None:
        super().__init__()
        self.setText(caption_of(action))
        self.setChecked(action.isChecked())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.toggled.connect(action.setChecked)
        action.toggled.connect(self.setChecked)
        action.enabledChanged.connect(self.setEnabled)
        self._action = action
        action.changed.connect(self._follow_text)

    def _follow_text(self) -> None:
        self.setText(caption_of(self._action))

    def sizeHint(self) -> QSize:
        return QSize(54 + self.fontMetrics().horizontalAdvance(self.text()), 34)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, track = current_theme(), QRectF(4, self.height() / 2 - 11, 38, 22)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_rounded(painter, track, 11, theme.accent if self.isChecked() else theme.faint)
            fill_with(painter, theme.panel)
            painter.drawEllipse(track.center() + QPointF(8 if self.isChecked() else -8, 0), 8.5, 8.5)
            if self.hasFocus():
                draw_rounded(painter, track.adjusted(-3, -3, 3, 3), 14, edge=theme.accent, edge_width=2)
            painter.setPen(colour(theme.text if self.isEnabled() else theme.faint))
            painter.drawText(self.rect().adjusted(51, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, self.text())
