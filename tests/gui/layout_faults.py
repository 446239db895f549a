"""Finds visible widgets that overlap, leave their parent or cut their text."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLabel, QPushButton, QWidget

from laststone.gui.widgets.fitted_label import FittedLabel

# These float over the board by design, but may hide no words and no button that works.
FLOATING_ROLES = ("result", "notice")


def layout_faults(parent):
    """A sentence for each fault in the widget and all inside it."""
    children = [
        child
        for child in parent.children()
        if isinstance(child, QWidget)
        and child.isVisible()
        and not child.isWindow()
        and child.property("role") != "decoration"
    ]
    faults = [f"{describe(parent)} cuts its text"] if cuts_text(parent) else []
    for child in children:
        if leaves(child, parent):
            faults.append(f"{describe(child)} leaves {describe(parent)}")
        faults += layout_faults(child)
    return faults + [
        f"{describe(one)} overlaps {describe(other)}"
        for one, other in combinations(children, 2)
        if overlap(one, other)
    ]


def describe(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} {text[:30]!r} at {widget.geometry().getRect()}"


def leaves(child, parent):
    area = parent.parentWidget()
    if isinstance(area, QAbstractScrollArea) and parent is area.viewport():
        return child.width() > parent.width() and not area.horizontalScrollBar().isVisible()
    return not child.size().isEmpty() and not parent.rect().contains(child.geometry())


def overlap(one, other):
    for top, below in ((one, other), (other, one)):
        if top.property("role") in FLOATING_ROLES:
            parts = filter(is_needed, [below, *below.findChildren(QWidget)])
            return any(in_window(top).intersects(in_window(part)) for part in parts)
    return one.geometry().intersects(other.geometry())


def is_needed(widget):
    has_words = isinstance(widget, QLabel) and widget.text()
    return widget.isVisible() and (has_words or (isinstance(widget, QAbstractButton) and widget.isEnabled()))


def in_window(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def cuts_text(widget):
    if not isinstance(widget, QLabel | QAbstractButton) or not widget.text():
        return False
    if isinstance(widget, FittedLabel):
        return widget.fitted.is_cut
    if isinstance(widget, QLabel) and widget.wordWrap():
        is_too_narrow = widget.width() < widget.minimumSizeHint().width()
        return is_too_narrow or widget.height() < widget.heightForWidth(widget.width())
    if isinstance(widget, QAbstractButton):
        needed = widget.fontMetrics().size(0, widget.text())
        if not isinstance(widget, QPushButton) and widget.isCheckable():
            needed.setWidth(widget.sizeHint().width())
    else:
        needed = widget.sizeHint()
    return widget.width() < needed.width() or widget.height() < needed.height()
