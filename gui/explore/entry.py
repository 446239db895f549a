"""A captioned field that is read after a pause in typing, with its mistake beneath."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from laststone.engine.core.errors import InputError
from laststone.gui.appearance.text import say
from laststone.gui.widgets.basics import captioned, column, label, show_mistake
from laststone.gui.widgets.game_form import TYPING_PAUSE_MS

_Parsed = TypeVar("_Parsed")


class Entry(QWidget):
    def __init__(self, caption: str, field: QLineEdit, apply: Callable[[], None], *beside: QWidget) -> None:
        super().__init__()
        self.field, self.error = field, label(role="error", wrap=True)
        self.error.hide()
        self.pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self.pause.timeout.connect(apply)
        field.textEdited.connect(self._wait)
        field.returnPressed.connect(apply)
        self.setLayout(column(captioned(caption, field, *beside), self.error, spacing=5))

    def _wait(self) -> None:
        self.pause.start()

    def read(self, parse: Callable[[str], _Parsed]) -> _Parsed | None:
        self.pause.stop()
        try:
            value = parse(self.field.text())
        except InputError as error:
            show_mistake(self.field, self.error, say(error.message))
            return None
        show_mistake(self.field, self.error, "")
        return value

    def set_text(self, text: str) -> None:
        self.pause.stop()
        self.field.setText(text)
        show_mistake(self.field, self.error, "")
