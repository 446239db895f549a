"""Asking before something is lost."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget


def ask_first(parent: QWidget, text: str, choices: Mapping[str, Callable[[], object]], keep: str) -> None:
    """Returns at once. `keep` names the button that changes nothing, which Enter and Esc press."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Last Stone", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    for words, act in choices.items():
        # Later, so that the box has closed before another opens.
        box.addButton(words, QMessageBox.ButtonRole.AcceptRole).clicked.connect(
            lambda _=False, act=act: QTimer.singleShot(0, parent, act)
        )
    box.setDefaultButton(box.addButton(keep, QMessageBox.ButtonRole.RejectRole))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
