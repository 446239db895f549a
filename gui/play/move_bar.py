"""Buttons for moves, and a field for takes that have no button or key of their own."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QEnterEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from laststone.engine.rules import Move
from laststone.gui.boards.scene import Scene
from laststone.gui.play.phrases import phrases
from laststone.gui.text import fill, unbroken
from laststone.gui.widgets.basics import STRETCH, button, row, set_flag, styled
from laststone.gui.widgets.number_field import TextField

_MOST_BUTTONS = 10
_HEIGHT = 42
_SPACING = 6


def digits_are_moves(scene: Scene) -> bool:
    """Whether every take that this game can ever allow is a single digit."""
    return (scene.takes.at_most(max(scene.start)) or 0) <= 9


class _MoveButton(QPushButton):
    pointed = Signal(object)
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.wanted: Move | None = None
        styled(self, "move").setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._choose)

    def _choose(self) -> None:
        self.chosen.emit(self.wanted)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.wanted)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)


class MoveBar(QWidget):
    move_wanted = Signal(object)
    pointed = Signal(object)
    typed = Signal(str)
    typing_ended = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self._buttons: list[_MoveButton] = []
        self.field = TextField()
        self.field.setFixedHeight(_HEIGHT)
        self.field.returnPressed.connect(self._submit)
        self.submit = button(role="move")
        self.submit.setFixedSize(58, _HEIGHT)
        self.submit.clicked.connect(self._submit)
        self._row = row(STRETCH, self.field, self.submit, STRETCH, spacing=_SPACING)
        self.setLayout(self._row)
        self.setFixedHeight(_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @property
    def buttons(self) -> dict[int, QPushButton]:
        return {each.wanted.take: each for each in self._buttons if each.wanted}

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        words, typing = phrases(scene.telling.picture), not digits_are_moves(scene)
        size = scene.position[scene.selected_pile]
        digits = len(str(scene.takes.at_most(max(scene.start)) or 0))
        field_width = min(max(digits * 10 + 24, 58), self.width() // 3)
        takes = self._takes_on_buttons()
        self.field.setFixedWidth(field_width)
        self.field.setAccessibleName(words.verb)
        self.field.setPlaceholderText(self.tr("Type"))
        self.submit.setText(words.verb)
        room = self.width() - (field_width + _SPACING if typing else 0)
        all_have_buttons = scene.takes.above(takes[-1]) is None if takes else True
        # Enter plays a typed number, so its button may give way to the buttons for the takes themselves.
        has_submit = typing and not (all_have_buttons and room < 58 + len(takes) * 48)
        labels = self._fitting_labels(takes, room - has_submit * (58 + _SPACING))
        self.field.setVisible(typing)
        self.submit.setVisible(has_submit)
        self.submit.setEnabled(scene.can_move)
        while len(self._buttons) < len(labels):
            self._add_button()
        for each in self._buttons[len(labels) :]:
            each.wanted = None
            each.hide()
        for each, (take, (text, width)) in zip(self._buttons, labels.items(), strict=False):
            each.wanted = Move(scene.selected_pile, take)
            each.setText(text)
            each.setAccessibleName(unbroken(fill(words.button, take=take)))
            each.setFixedSize(width, _HEIGHT)
            if each.hasFocus() and not (scene.can_move and take <= size):
                self.typing_ended.emit()
            each.setEnabled(scene.can_move and take <= size)
            each.show()

    def point_at(self, move: Move | None) -> None:
        for each in self._buttons:
            set_flag(each, "lit", move is not None and each.wanted == move)

    def start_typing(self, text: str) -> None:
        self.field.setFocus()
        self.field.setText(text)

    def _takes_on_buttons(self) -> list[int]:
        """The game's smallest takes, which keep their places; of many, the largest that fits comes last."""
        scene = self._scene
        takes = [take for take in scene.takes.first(_MOST_BUTTONS + 1) if take <= max(scene.start)]
        if len(takes) <= _MOST_BUTTONS:
            return takes
        largest = scene.takes.at_most(scene.position[scene.selected_pile]) or 0
        return [*takes[:5], max(largest, takes[5])]

    def _fitting_labels(self, takes: list[int], room: int) -> dict[int, tuple[str, int]]:
        """Text and width for each button: in words if there is room, then in figures, then fewer of them."""
        words = phrases(self._scene.telling.picture)
        for template, padding in ((words.button, 30), (words.short_button, 10)):
            texts = [unbroken(fill(template, take=take)) for take in takes]
            widths = [int(self.fontMetrics().horizontalAdvance(text) * 1.06) + padding for text in texts]
            if sum(widths) + _SPACING * len(takes) <= room or not takes:
                even = min(room // max(len(takes), 1) - _SPACING, 124 if template is words.button else 56)
                if sum(max(width, even) + _SPACING for width in widths) <= room:
                    widths = [max(width, even) for width in widths]
                return dict(zip(takes, zip(texts, widths, strict=True), strict=True))
        too_long = widths[-1] > room * 0.6 or len(takes) < 3
        return self._fitting_labels(takes[:-1] if too_long else [*takes[:-2], takes[-1]], room)

    def _add_button(self) -> None:
        added = _MoveButton()
        added.pointed.connect(self.pointed)
        added.chosen.connect(self.move_wanted)
        self._row.insertWidget(1 + len(self._buttons), added)
        QWidget.setTabOrder(self.field.previousInFocusChain() or self, added)
        self._buttons.append(added)

    def _submit(self) -> None:
        self.typed.emit(self.field.text())

    def finish_typing(self) -> None:
        self.field.clear()
        if self.field.hasFocus():
            self.typing_ended.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.finish_typing()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if isinstance(focused := self.focusWidget(), QPushButton) and focused.hasFocus():
                focused.click()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_scene(self._scene)
