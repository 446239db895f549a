"""Buttons for moves, and a field for takes that have no button or key of their own."""

from functools import partial
from itertools import takewhile

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFontMetrics, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from laststone.engine.core.messages import Message
from laststone.engine.core.positions import Move
from laststone.gui.appearance.text import say, unbroken
from laststone.gui.appearance.theme import font
from laststone.gui.boards.scene import Scene
from laststone.gui.widgets.basics import STRETCH, button, row, set_flag, set_type_size, styled
from laststone.gui.widgets.number_field import TextField

BAR_HEIGHT = 42
_MOST_BUTTONS = 10
_SPACING = 5


def digits_are_moves(scene: Scene) -> bool:
    """Whether every take that this game can ever allow is a single digit."""
    return scene.largest_take <= 9 and not scene.picture.asks_where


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
    pile_wanted = Signal(int)
    take_wanted = Signal(object)
    """In the place of a move, where the picture asks for its place too."""
    typed = Signal(str)
    typing_ended = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self._unit = 1.0
        self._buttons: list[_MoveButton] = []
        self.pile_buttons: list[QPushButton] = []
        self.field = TextField()
        self.field.returnPressed.connect(self._submit)
        self.submit = button(role="move")
        self.submit.clicked.connect(self._submit)
        self._row = row(STRETCH, self.field, self.submit, STRETCH, spacing=_SPACING)
        self.setLayout(self._row)
        self.setFixedHeight(BAR_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @property
    def buttons(self) -> dict[int, QPushButton]:
        return {each.wanted.take: each for each in self._buttons if each.wanted}

    def show_scene(self, scene: Scene) -> None:
        self._scene, measured = scene, self.size()
        words, typing = scene.picture, not digits_are_moves(scene)
        takes, unit = self._takes_on_buttons(), self._unit
        digits = (
            max(2 * len(str(sum(scene.start))) + 3, 7) if words.asks_where else len(str(scene.largest_take))
        )
        width = self.width() - self._show_pile_buttons()
        field_width = int(min(max(digits * 10 + 24, 58) * unit, self.width() / 3, max(width, 31)))
        self.field.setFixedSize(field_width, self.height())
        self.field.setAccessibleName(
            self.tr("The numbers to take, such as 4-5") if words.asks_where else say(Message(words.verb))
        )
        self.field.setPlaceholderText(self.tr("Numbers") if words.asks_where else self.tr("Type"))
        self.submit.setText(say(Message(words.verb)))
        self.submit.setFixedSize(int(58 * unit), self.height())
        # Where every take has a button and room is short, the field waits for the first key.
        spare = width - len(takes) * 44 * unit - field_width - self.submit.width()
        lacks_buttons = not self._fitting_labels(takes, width).keys() >= set(self._first_takes)
        is_wanted = lacks_buttons or (typing and spare > 0)
        has_field = is_wanted or bool(self.field.text()) or self.field.hasFocus()
        has_submit = is_wanted and width >= field_width + _SPACING + self.submit.width()
        room = width - has_field * (field_width + _SPACING) - has_submit * (self.submit.width() + _SPACING)
        labels = self._fitting_labels(takes, room)
        self.field.setVisible(has_field)
        self.submit.setVisible(has_submit)
        self.submit.setEnabled(scene.can_move)
        self.field.setEnabled(bool(scene.rules.live_piles(scene.position)))
        while len(self._buttons) < len(labels):
            self._add_button()
        for each in self._buttons[len(labels) :]:
            each.wanted = None
            each.hide()
        for each, (take, (text, width)) in zip(self._buttons, labels.items(), strict=False):
            pile = scene.position.index(max(scene.position)) if words.asks_where else scene.selected_pile
            each.wanted = scene.rules.move_taking(scene.position, pile, take)
            each.setCheckable(words.asks_where)
            each.setChecked(take == (scene.chosen_take or scene.rules.least_pile))
            each.setText(text)
            each.setAccessibleName(unbroken(say(Message(words.button, take=take))))
            each.setFixedSize(width, self.height())
            if each.hasFocus() and not scene.offers(each.wanted):
                self.typing_ended.emit()
            each.setEnabled(scene.offers(each.wanted))
            each.show()
        # Showing a button lets waiting layouts run, which may resize the bar halfway through.
        if self.size() != measured:
            self.show_scene(scene)

    def point_at(self, move: Move | None) -> None:
        for each in self._buttons:
            set_flag(each, "lit", move is not None and each.wanted == move and not each.isCheckable())

    def _show_pile_buttons(self) -> int:
        """Returns the width that they take."""
        scene, names = self._scene, self._scene.picture.pile_buttons
        for pile in range(len(self.pile_buttons), len(names)):
            added = button(role="move")
            added.setCheckable(True)
            added.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            added.clicked.connect(partial(self._choose_pile, pile))
            self._row.insertWidget(1 + pile, added)
            QWidget.setTabOrder(self.field, added)
            QWidget.setTabOrder(added, self.field)
            self.pile_buttons.append(added)
        for each in self.pile_buttons[len(names) :]:
            each.hide()
        metrics, live = (
            QFontMetrics(font(int(14 * self._unit), bold=True)),
            scene.rules.live_piles(scene.position),
        )
        texts, padding = [say(Message(name)) for name in names], int(22 * self._unit)
        # The field and a few takes come before whole words.
        if sum(metrics.horizontalAdvance(text) + padding for text in texts) + 240 * self._unit > self.width():
            texts, padding = [say(Message(name)) for name in scene.picture.short_pile_buttons], 16
        for pile, (each, text) in enumerate(zip(self.pile_buttons, texts, strict=False)):
            each.setText(text)
            each.setAccessibleName(say(Message(names[pile])))
            each.setFixedSize(
                max(metrics.horizontalAdvance(text) + padding, int(36 * self._unit)), self.height()
            )
            each.setChecked(pile == scene.selected_pile)
            if each.hasFocus() and not (scene.can_move and pile in live):
                self.typing_ended.emit()
            each.setEnabled(scene.can_move and pile in live)
            each.show()
        return sum(each.width() + _SPACING for each in self.pile_buttons[: len(names)])

    def _choose_pile(self, pile: int) -> None:
        self.pile_wanted.emit(pile)
        self._show_pile_buttons()

    def _choose(self, move: Move) -> None:
        if self._scene.picture.asks_where:
            self.take_wanted.emit(move.take)
        else:
            self.move_wanted.emit(move)

    def _point(self, move: Move | None) -> None:
        if not self._scene.picture.asks_where:
            self.pointed.emit(move)

    def start_typing(self, text: str) -> None:
        self.field.setText(text)
        self.show_scene(self._scene)
        self.field.setFocus()

    def set_height(self, height: int) -> None:
        """The buttons and their type grow with it."""
        self._unit = height / BAR_HEIGHT
        self.setFixedHeight(height)
        set_type_size(self, 14 * self._unit)

    @property
    def _first_takes(self) -> list[int]:
        """One more than there may be buttons, if the game has so many."""
        takes = self._scene.offer(self._scene.selected_pile).takes.first(_MOST_BUTTONS + 1)
        return [*takewhile(self._scene.largest_take.__ge__, takes)]

    def _takes_on_buttons(self) -> list[int]:
        """The game's smallest takes, which keep their places; of many, the largest that fits comes last."""
        scene, takes = self._scene, self._first_takes
        if len(takes) <= _MOST_BUTTONS:
            return takes
        largest = scene.offer(scene.selected_pile).largest or 0
        return [*takes[:5], max(largest, takes[5])]

    def _fitting_labels(self, takes: list[int], room: int) -> dict[int, tuple[str, int]]:
        """Text and width for each button: in words if there is room, then in figures, then fewer of them."""
        words = self._scene.picture
        for template, padding in ((words.button, 30), (words.short_button, 10)):
            texts = [unbroken(say(Message(template, take=take))) for take in takes]
            metrics = QFontMetrics(font(int(14 * self._unit), bold=True))
            widths = [max(metrics.horizontalAdvance(text) + padding, 31) for text in texts]
            if sum(widths) + _SPACING * len(takes) <= room or not takes:
                even = min(
                    room // max(len(takes), 1) - _SPACING,
                    int((112 if template is words.button else 56) * self._unit),
                )
                if sum(max(width, even) + _SPACING for width in widths) <= room:
                    widths = [max(width, even) for width in widths]
                return dict(zip(takes, zip(texts, widths, strict=True), strict=True))
        too_long = widths[-1] > room * 0.6 or len(takes) < 3
        return self._fitting_labels(takes[:-1] if too_long else [*takes[:-2], takes[-1]], room)

    def _add_button(self) -> None:
        added = _MoveButton()
        added.pointed.connect(self._point)
        added.chosen.connect(self._choose)
        self._row.insertWidget(1 + len(self.pile_buttons) + len(self._buttons), added)
        # Just before the field: Qt can only put a widget after another.
        QWidget.setTabOrder(self.field, added)
        QWidget.setTabOrder(added, self.field)
        self._buttons.append(added)

    def _submit(self) -> None:
        self.typed.emit(self.field.text())

    def finish_typing(self) -> None:
        self.field.clear()
        if self.field.hasFocus():
            self.typing_ended.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.field.hasFocus():
            self.finish_typing()
            self.show_scene(self._scene)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if isinstance(focused := self.focusWidget(), QPushButton) and focused.hasFocus():
                focused.click()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_scene(self._scene)
