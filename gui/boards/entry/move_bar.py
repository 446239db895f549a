"""A menu of moves as a row of buttons, and a field for the moves that have no button or key of their own."""

from collections.abc import Callable, Mapping
from itertools import islice, pairwise, takewhile

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFontMetrics, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from laststone.engine.core.menu import ButtonText, MoveMenu
from laststone.engine.core.moves import Move
from laststone.gui.appearance.text import say, unbroken
from laststone.gui.appearance.theme import font
from laststone.gui.boards.scene import Scene
from laststone.gui.widgets.basics import STRETCH, button, row, set_flag, set_type_size, styled
from laststone.gui.widgets.number_field import TextField

BAR_HEIGHT = 42
_MOST_BUTTONS = 10
_SPACING = 5
_SQUARE_LENGTH = 8
_KEPT_FROM_WAYS = 240
"""The field and a few numbers come before whole words on the ways' buttons."""

_Labels = dict[int, tuple[str, int]]
"""The text and the width of each button."""


def _menus(scene: Scene) -> tuple[MoveMenu, MoveMenu]:
    """At the start and now, so that the buttons and the field keep their places as the game goes on."""
    return scene.rules.menu(scene.start, scene.picture.words), scene.menu


def _typed_length(scene: Scene) -> int:
    return max((menu.typed_length(way) for menu in _menus(scene) for way in menu.ways), default=1)


def digits_are_moves(scene: Scene) -> bool:
    """Whether every move of this game is typed as a single digit."""
    return _typed_length(scene) == 1


class _BarButton(QPushButton):
    pointed = Signal(object)
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.number: int | None = None
        """The way or the number that it stands for, or None while it is hidden."""
        styled(self, "move").setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._choose)

    def _choose(self) -> None:
        self.chosen.emit(self.number)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self.number)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)


class MoveBar(QWidget):
    move_wanted = Signal(object)
    pointed = Signal(object)
    way_wanted = Signal(object)
    typed = Signal(str)
    typing_ended = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self.has_buttons = True
        """Without them, the bar is only a field for typing a move, which waits for the first key."""
        self._unit = 1.0
        self._ways: list[_BarButton] = []
        self._numbers: list[_BarButton] = []
        self.field = TextField()
        self.field.returnPressed.connect(self._submit)
        self.submit = button(role="move")
        self.submit.clicked.connect(self._submit)
        self._row = row(STRETCH, self.field, self.submit, STRETCH, spacing=_SPACING)
        self.setLayout(self._row)
        self.setFixedHeight(BAR_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @property
    def way_buttons(self) -> dict[int, QPushButton]:
        return {each.number: each for each in self._ways if each.number is not None}

    @property
    def number_buttons(self) -> dict[int, QPushButton]:
        return {each.number: each for each in self._numbers if each.number is not None}

    def show_scene(self, scene: Scene) -> None:
        self._scene, measured = scene, self.size()
        menu, way = scene.menu, scene.selected_way
        way_texts = menu.way_buttons if self.has_buttons else {}
        ways = self._fitting_labels(way_texts, self.width() - int(_KEPT_FROM_WAYS * self._unit), keeps=3)
        texts = {number: menu.number_button(way, number) for number in self._numbers_on_buttons()}
        room = self._show_field(texts, self.width() - sum(width + _SPACING for _, width in ways.values()))
        numbers = self._fitting_labels(texts, room)
        while len(self._ways) < len(ways):
            self._add_button(self._ways, len(self._ways), self._choose_way).setCheckable(True)
        while len(self._numbers) < len(numbers):
            added = self._add_button(self._numbers, len(self._ways) + len(self._numbers), self._choose_number)
            added.pointed.connect(self._point_at_number)
        self._show_buttons(
            self._ways, ways, menu.way_buttons, lambda each: scene.can_move and each in menu.ways
        )
        self._show_buttons(self._numbers, numbers, texts, lambda each: scene.offers(menu.move_for(way, each)))
        for each in self._ways:
            each.setChecked(each.number == menu.open_way(way))
        # Showing a button lets waiting layouts run, which may resize the bar halfway through.
        if self.size() != measured:
            self.show_scene(scene)

    def _show_field(self, texts: Mapping[int, ButtonText], width: int) -> int:
        """Shows or hides the field and its button within that width. Returns the room that is left."""
        scene, menu, unit = self._scene, self._scene.menu, self._unit
        length = _typed_length(scene) if self.has_buttons else _SQUARE_LENGTH
        field_width = int(min(max(length * 10 + 24, 58) * unit, self.width() / 3, max(width, 31)))
        self.field.setFixedSize(field_width, self.height())
        self.field.setAccessibleName(say(menu.field_name))
        self.field.setPlaceholderText(say(menu.placeholder))
        self.submit.setText(say(menu.submit_text))
        self.submit.setFixedSize(int(58 * unit), self.height())
        # Where every move has a button and room is short, the field waits for the first key.
        spare = width - len(texts) * 44 * unit - field_width - self.submit.width()
        lacks_buttons = not self._fitting_labels(texts, width).keys() >= set(self._first_numbers)
        is_wanted = lacks_buttons or (spare > 0 and not digits_are_moves(scene))
        if not self.has_buttons:
            is_wanted = bool(self.field.text())
        has_field = is_wanted or bool(self.field.text()) or self.field.hasFocus()
        has_submit = is_wanted and width >= field_width + _SPACING + self.submit.width()
        self.field.setVisible(has_field)
        self.submit.setVisible(has_submit)
        self.submit.setEnabled(scene.can_move)
        self.field.setEnabled(bool(menu.ways))
        return width - has_field * (field_width + _SPACING) - has_submit * (self.submit.width() + _SPACING)

    def _show_buttons(
        self,
        buttons: list[_BarButton],
        labels: _Labels,
        texts: Mapping[int, ButtonText],
        is_enabled: Callable[[int], bool],
    ) -> None:
        for each in buttons[len(labels) :]:
            each.number = None
            each.hide()
        for each, (number, (text, width)) in zip(buttons, labels.items(), strict=False):
            each.number = number
            each.setText(text)
            each.setAccessibleName(unbroken(say(texts[number].full)))
            each.setFixedSize(width, self.height())
            if each.hasFocus() and not is_enabled(number):
                self.typing_ended.emit()
            each.setEnabled(is_enabled(number))
            each.show()

    def point_at(self, move: Move | None) -> None:
        for each in self._numbers:
            set_flag(each, "lit", move is not None and self._move_for(each.number) == move)

    def _move_for(self, number: int | None) -> Move | None:
        return None if number is None else self._scene.menu.move_for(self._scene.selected_way, number)

    def _choose_way(self, way: int) -> None:
        self.way_wanted.emit(way)
        # The click has ticked its button, even if the way was refused or was selected already.
        self.show_scene(self._scene)

    def _choose_number(self, number: int) -> None:
        self.move_wanted.emit(self._move_for(number))

    def _point_at_number(self, number: int | None) -> None:
        self.pointed.emit(self._move_for(number))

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
    def _first_numbers(self) -> list[int]:
        """One more than there may be buttons, if the game has so many."""
        scene = self._scene
        largest = max((menu.largest_number(way) for menu in _menus(scene) for way in menu.ways), default=0)
        first = islice(scene.menu.button_numbers(scene.selected_way), _MOST_BUTTONS + 1)
        return [*takewhile(largest.__ge__, first)]

    def _numbers_on_buttons(self) -> list[int]:
        """The smallest numbers, which keep their places; of many, the largest that is allowed comes last."""
        scene, numbers = self._scene, self._first_numbers if self.has_buttons else []
        if len(numbers) <= _MOST_BUTTONS:
            return numbers
        return [*numbers[:5], max(scene.menu.largest_number(scene.selected_way), numbers[5])]

    def _fitting_labels(self, texts: Mapping[int, ButtonText], room: int, keeps: int = 0) -> _Labels:
        """In full if there is room, then short, then fewer of them, down to the `keeps` that must stay."""
        metrics = QFontMetrics(font(int(14 * self._unit), bold=True))
        for is_short, padding, widest in ((False, 30, 112), (True, 10, 56)):
            said = [unbroken(say(text.short if is_short else text.full)) for text in texts.values()]
            widths = [max(metrics.horizontalAdvance(text) + padding, 31) for text in said]
            if sum(widths) + _SPACING * len(texts) <= room or (is_short and len(texts) <= keeps):
                even = min(room // max(len(texts), 1) - _SPACING, int(widest * self._unit))
                if sum(max(width, even) + _SPACING for width in widths) <= room:
                    widths = [max(width, even) for width in widths]
                return dict(zip(texts, zip(said, widths, strict=True), strict=True))
        dropped = list(texts)[-1 if widths[-1] > room * 0.6 or len(texts) < 3 else -2]
        return self._fitting_labels({key: text for key, text in texts.items() if key != dropped}, room, keeps)

    def _add_button(self, group: list[_BarButton], place: int, choose: Callable[[int], None]) -> _BarButton:
        added = _BarButton()
        added.chosen.connect(choose)
        self._row.insertWidget(1 + place, added)
        group.append(added)
        for first, second in pairwise([self.field, *self._ways, *self._numbers, self.field]):
            QWidget.setTabOrder(first, second)
        return added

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
