"""The one way to enter a move, in Play and in Practise: by the board, the buttons or the keys."""

from contextlib import suppress

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from laststone.engine.core.errors import InputError
from laststone.engine.core.moves import Move
from laststone.gui.appearance.text import say
from laststone.gui.boards.entry.move_bar import MoveBar, digits_are_moves
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.views import Board, SceneView
from laststone.gui.widgets.access import announce

_ARROWS: dict[int, tuple[bool, bool]] = {
    Qt.Key.Key_Left: (True, False),
    Qt.Key.Key_Right: (True, True),
    Qt.Key.Key_Up: (False, False),
    Qt.Key.Key_Down: (False, True),
}


def arrow_of(key: int) -> tuple[bool, bool] | None:
    """Whether an arrow key points sideways, and whether forwards (right or down)."""
    return _ARROWS.get(key)


class MoveEntry(QObject):
    """Owns the board and the buttons, which its user lays out, and keeps them pointing at one move."""

    move_wanted = Signal(object)
    """Carries a move that may be illegal."""
    mistyped = Signal(object)
    """Carries the `Message` of the cause."""
    way_wanted = Signal(object)

    def __init__(self, parent: QObject, scene: Scene, *other_views: SceneView) -> None:
        super().__init__(parent)
        self.board, self.bar = Board(scene), MoveBar(scene)
        self._views: tuple[SceneView | MoveBar, ...] = (self.board, self.bar, *other_views)
        self._pointed: Move | None = None
        for view in self._views:
            view.move_wanted.connect(self.move_wanted)
            view.pointed.connect(self._point_at)
        self.board.way_wanted.connect(self.way_wanted)
        self.bar.way_wanted.connect(self._choose_way)
        self.bar.typed.connect(self._read_move)
        self.bar.field.textChanged.connect(self._point_at_typed)
        self.bar.typing_ended.connect(self.board.setFocus)

    def show_scene(self, scene: Scene) -> None:
        old = self.board.scene

        is_same = (old.position, old.hint, old.selected_way) == (
            scene.position,
            scene.hint,
            scene.selected_way,
        )
        self.board.show_scene(scene)
        self.bar.has_buttons = self.board.drawing.needs_buttons
        for view in self._views[1:]:
            view.show_scene(scene)
        self._point_at(self._pointed if is_same else None)

    def handle_key(self, event: QKeyEvent) -> bool:
        """Digits make or start a move. Arrows pick a way and a number, and Enter plays it."""
        scene, move = self.board.scene, self._pointed or self.board.scene.hint
        if event.text().isdecimal() and scene.rules.has_moves(scene.position):
            has_no_field = self.bar.has_buttons and not self.bar.isVisible()
            at_once = self.board.drawing.digit_can_be_a_move and (digits_are_moves(scene) or has_no_field)
            (self._read_move if at_once else self.bar.start_typing)(event.text())
        elif not (self.board.hasFocus() and scene.can_move):
            return False
        elif move and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.move_wanted.emit(move)
        elif arrow := arrow_of(event.key()):
            self._follow_arrow(scene, *arrow)
        else:
            return False
        return True

    def _point_at(self, move: Move | None) -> None:
        self._pointed = move if self.board.scene.can_move else None
        for view in self._views:
            view.point_at(self._pointed or self.board.scene.hint)

    def _tell(self, move: Move) -> None:
        """Point at it, and say what Enter would do."""
        scene = self.board.scene
        if (way := scene.menu.choice_of(move)[0]) != scene.selected_way:
            self.way_wanted.emit(way)
        self._point_at(move)
        announce(self.board, say(scene.describe(move).instruction))

    def _choose_way(self, way: int) -> None:
        self.way_wanted.emit(way)
        # Where no number has a button, the rest of the move is picked on the board.
        if not self.bar.number_buttons:
            self.board.setFocus()
            if move := self.board.drawing.move_by_arrow(None, True, True):
                self._tell(move)

    def _point_at_typed(self, text: str) -> None:
        with suppress(InputError):
            move = self.board.drawing.typed_move(text)
            self._point_at(move if self.board.scene.allows(move) else None)

    def _read_move(self, text: str) -> None:
        try:
            move = self.board.drawing.typed_move(text)
        except InputError as error:
            self.mistyped.emit(error.message)
        else:
            self.move_wanted.emit(move)

    def _follow_arrow(self, scene: Scene, sideways: bool, forwards: bool) -> None:
        drawing, menu, way = self.board.drawing, scene.menu, scene.selected_way
        pointed = self._pointed if self._pointed and scene.allows(self._pointed) else None
        if move := drawing.move_by_arrow(pointed, sideways, forwards):
            self._tell(move)
        elif len(scene.position) > 1 and sideways == drawing.piles_lie_sideways:
            ways = menu.ways
            self.way_wanted.emit(ways[(ways.index(way) + (1 if forwards else -1)) % len(ways)])
        else:
            # The highlight goes the way the arrow points.
            larger = forwards != (sideways and not drawing.runs_rightwards)
            number = menu.choice_of(pointed)[1] if pointed else 0
            if number := menu.next_number(way, number, larger=larger or not number) or number:
                self._tell(menu.move_for(way, number))
