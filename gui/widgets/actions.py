"""Short ways to make menu actions."""

import re
from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

Shortcut = QKeySequence.StandardKey | str


def action(parent: QObject, text: str, slot: Callable[[], object], *shortcuts: Shortcut) -> QAction:
    made = _action(parent, text, shortcuts)
    made.triggered.connect(slot)
    return made


def toggle(parent: QObject, text: str, *shortcuts: Shortcut) -> QAction:
    made = _action(parent, text, shortcuts)
    made.setCheckable(True)
    return made


def caption_of(action: QAction) -> str:
    """For a button: without the menu's underlined letter, which Chinese adds in brackets."""
    return re.sub(r"\(&.\)|&", "", action.text())


def _action(parent: QObject, text: str, shortcuts: tuple[Shortcut, ...]) -> QAction:
    made = QAction(text, parent)
    sequences: list[QKeySequence] = []
    for shortcut in shortcuts:
        bound = [QKeySequence(shortcut)] if isinstance(shortcut, str) else QKeySequence.keyBindings(shortcut)
        # Qt treats a key that is given twice as ambiguous, and then ignores it.
        sequences.extend(sequence for sequence in bound if sequence not in sequences)
    made.setShortcuts(sequences)
    return made
