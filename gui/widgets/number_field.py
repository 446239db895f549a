"""A field for a number of any size. QSpinBox stops at 2^31."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QToolButton

from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_NUMBER, MAX_TEXT_LENGTH
from laststone.engine.parsing.numbers import parse_number
from laststone.gui.widgets.basics import styled

_STEP_WIDTH = 26


class TextField(QLineEdit):
    def __init__(self, text: str = "") -> None:
        super().__init__()
        # Qt would cut longer text short without a word; the parser refuses it by name.
        self.setMaxLength(MAX_TEXT_LENGTH + 1)
        # A dropped file is for the window to open.
        self.setAcceptDrops(False)
        self.setText(text)
        self.setCursorPosition(0)


class NumberField(TextField):
    """Steps with its buttons and the arrow keys, and reports a step as an edit."""

    def __init__(self, text: str = "", least: int = 0) -> None:
        super().__init__(text)
        self._least = least
        self._steppers = [
            self._stepper("−", -1, self.tr("One less")),
            self._stepper("+", 1, self.tr("One more")),
        ]
        self.textChanged.connect(self._place_steppers)

    def _stepper(self, sign: str, change: int, name: str) -> QToolButton:
        stepper = styled(QToolButton(self), "step")
        stepper.setText(sign)
        stepper.setAccessibleName(name)
        stepper.setAutoRepeat(True)
        stepper.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        stepper.setCursor(Qt.CursorShape.PointingHandCursor)
        stepper.pressed.connect(partial(self._step, change))
        return stepper

    def _step(self, change: int) -> None:
        try:
            stepped = parse_number(self.text()) + change
        except InputError:
            return
        if self._least <= stepped <= MAX_NUMBER:
            self.setText(str(stepped))
            self.textEdited.emit(self.text())

    def _place_steppers(self) -> None:
        # A long number needs the room more.
        fits = self.fontMetrics().horizontalAdvance(self.text()[:99]) < self.width() - 2 * _STEP_WIDTH - 24
        for index, stepper in enumerate(self._steppers):
            stepper.setGeometry(
                self.width() - (2 - index) * _STEP_WIDTH - 4, 4, _STEP_WIDTH, self.height() - 8
            )
            stepper.setVisible(fits)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_steppers()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._step(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)
