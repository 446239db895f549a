"""A button that paints itself."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton


class PaintedButton(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def is_lit(self) -> bool:
        return self.isEnabled() and (self.hasFocus() or self.underMouse())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The page has its own use for the arrows and Enter.
        if event.key() == Qt.Key.Key_Space:
            self.click()
        else:
            event.ignore()
