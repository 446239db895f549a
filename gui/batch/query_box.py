"""Where queries are typed or pasted."""

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from laststone.gui.appearance.text import fill

# An editor takes seconds to lay out a million lines, so more than this is held but not shown.
_MOST_SHOWN = 100_000


class QueryBox(QPlainTextEdit):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._held: bytes | str = ""
        self._pause = QTimer(self, singleShot=True, interval=300)
        self._pause.timeout.connect(self.edited)
        self.textChanged.connect(self._note_edit)
        self.setTabChangesFocus(True)
        self.setAccessibleName(self.tr("Queries"))
        self._invite()

    def source(self) -> bytes | str:
        return self._held or self.toPlainText().strip(" ")

    def hold(self, content: bytes | str, name: str) -> None:
        self.clear()
        self._pause.stop()
        self._held = content
        self.setPlaceholderText(fill(self.tr("Reading {name}. Type or paste here to replace it."), name=name))
        self.edited.emit()

    def take_over(self, earlier: "QueryBox") -> None:
        self.setPlainText(earlier.toPlainText())
        self.moveCursor(QTextCursor.MoveOperation.End)
        self._pause.stop()
        if earlier._held:
            self._held = earlier._held
            self.setPlaceholderText(earlier.placeholderText())

    def insertFromMimeData(self, source: QMimeData) -> None:
        if len(text := source.text()) > _MOST_SHOWN:
            self.hold(text, self.tr("the pasted text"))
        else:
            super().insertFromMimeData(source)

    def _invite(self) -> None:
        self.setPlaceholderText(self.tr("Type or paste a judge’s input, or columns from a spreadsheet."))

    def _note_edit(self) -> None:
        self._held = ""
        self._invite()
        self._pause.start()
