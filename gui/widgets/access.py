"""What screen readers are told."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleValueChangeEvent
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from laststone.gui.appearance.text import unbroken


class PaintedWidget(QWidget):
    """A widget that paints its own content, which `set_accessible_value` puts into words."""


def announce(widget: QWidget, text: str) -> None:
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, unbroken(text)))


def set_accessible_value(widget: PaintedWidget, text: str) -> None:
    """Say what a painted widget shows. It is the description too, since AT-SPI has no textual value."""
    text = unbroken(text)
    if text != widget.accessibleDescription():
        widget.setAccessibleDescription(text)
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleValueChangeEvent(widget, text))


class _Painted(QAccessibleWidget):
    def text(self, kind: QAccessible.Text) -> str:
        return super().text(QAccessible.Text.Description if kind == QAccessible.Text.Value else kind)


def _interface_for(_class_name: str, target: QObject) -> QAccessibleWidget | None:
    if isinstance(target, PaintedWidget):
        return _Painted(target, QAccessible.Role.Canvas)
    return None


def install_interfaces() -> None:
    QAccessible.installFactory(_interface_for)
