"""The field in which moves are written. Its history is also that of the drawing."""

import re

from PySide6.QtCore import Signal
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from laststone.gui.appearance.theme import colour, current_theme
from laststone.gui.widgets.basics import styled

_WORD = re.compile(r"\w+|\S")


class MovesText(QPlainTextEdit):
    typed = Signal()
    """The user has changed the text."""

    def __init__(self) -> None:
        super().__init__()
        styled(self, "moves").setAccessibleName(self.tr("The moves, one a line"))
        self.setPlaceholderText("a, b -> a - 1, b")
        self.setTabChangesFocus(True)
        # A dropped file is for the window to open.
        self.setAcceptDrops(False)
        self.setFixedHeight(130)
        self.document().setDocumentMargin(6)
        self._is_replacing = False
        self.textChanged.connect(self._report)

    def _report(self) -> None:
        self.point_at(None)
        if not self._is_replacing:
            self.typed.emit()

    def replace_with(self, text: str, *, as_first: bool = False) -> None:
        """Undo brings the old text back, unless this is to count as the first."""
        self._is_replacing = True
        if as_first:
            self.setPlainText(text)
        elif text != self.toPlainText():
            cursor = self.textCursor()
            cursor.beginEditBlock()
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.insertText(text)
            cursor.endEditBlock()
            self.moveCursor(QTextCursor.MoveOperation.Start)
        self._is_replacing = False

    def point_at(self, offset: int | None) -> None:
        """Marks the word at that index, or the last one before it if its line ends there."""
        text = self.toPlainText()
        words = [] if offset is None else [*_WORD.finditer(text, 0, len(text[:offset]))][-1:]
        if offset is not None and (word := _WORD.match(text, offset)):
            words = [word]
        self.setExtraSelections([self._marked(text, *word.span()) for word in words])

    def _marked(self, text: str, start: int, end: int) -> QTextEdit.ExtraSelection:
        cursor, look, error = self.textCursor(), QTextCharFormat(), current_theme().error
        cursor.setPosition(_length_in_qt(text[:start]))
        cursor.setPosition(_length_in_qt(text[:end]), QTextCursor.MoveMode.KeepAnchor)
        look.setBackground(colour(error, 0.25))
        look.setUnderlineColor(colour(error))
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        selection = QTextEdit.ExtraSelection()
        selection.cursor, selection.format = cursor, look
        return selection


def _length_in_qt(text: str) -> int:
    """Qt counts an emoji as two characters."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
