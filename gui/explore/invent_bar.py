"""What Explore adds to the editor of moves: the buttons under it, and the wires between it and the map."""

from PySide6.QtWidgets import QWidget

from laststone.gui.explore.controller import ExploreController
from laststone.gui.widgets.basics import button, row, set_flag
from laststone.gui.widgets.game_form import GameForm

_ROOM_ROUND_THE_PAD = 424
"""The height of all else in the side panel."""


def editor_width(window_width: int) -> int:
    return min(max(round(window_width * 0.28), 300), 420)


class InventBar(QWidget):
    def __init__(self, form: GameForm, controller: ExploreController) -> None:
        super().__init__()
        self._form, self._controller = form, controller
        self.play, self.surprise = button(self.tr("Play it"), "primary"), button(self.tr("Surprise me"))
        self.all_pictures = button(self.tr("Pictures"))
        self.all_pictures.setAccessibleDescription(self.tr("Pictures that games make"))
        for each in (self.play, self.surprise, self.all_pictures):
            set_flag(each, "narrow", True)
            each.setFixedHeight(40)
        self.setLayout(row(self.play, self.surprise, self.all_pictures, spacing=6, margins=(16, 6, 16, 12)))
        self.play.clicked.connect(self._play)
        self.surprise.clicked.connect(self._surprise)
        form.lists_moves_from_start = False
        controller.changed.connect(self._list_moves)
        self._list_moves()

    def suit_room(self, width: int, height: int) -> None:
        self.setVisible(self._form.is_editing)
        if self._form.editor:
            self._form.editor.suit_room(width, height - _ROOM_ROUND_THE_PAD)

    def _list_moves(self) -> None:
        snapshot, form = self._controller.snapshot, self._form
        if (
            form.editor
            and form.is_editing
            and snapshot.setup.is_same_game(form.setup)
            and (spot := snapshot.spot)
        ):
            form.editor.list_moves_from(spot.position)

    def _play(self) -> None:
        if setup := self._form.read():
            self._controller.play_wanted.emit(setup)
        elif self._form.editor:
            self._form.editor.take_focus()

    def _surprise(self) -> None:
        if self._form.editor:
            self._form.editor.surprise()
