"""The one way to enter a move, in Play and in Practise: by the board, the buttons or the keys."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from laststone.engine.core.errors import InputError
from laststone.engine.core.positions import Move
from laststone.engine.parsing.numbers import parse_number
from laststone.gui.appearance.text import say
from laststone.gui.boards.move_bar import MoveBar, digits_are_moves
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
    pile_wanted = Signal(int)

    def __init__(self, parent: QObject, scene: Scene, *other_views: SceneView) -> None:
        super().__init__(parent)
        self.board, self.bar = Board(scene), MoveBar(scene)
        self._views: tuple[SceneView | MoveBar, ...] = (self.board, self.bar, *other_views)
        self._pointed: Move | None = None
        for view in self._views:
            view.move_wanted.connect(self.move_wanted)
            view.pointed.connect(self._point_at)
        self.board.pile_wanted.connect(self.pile_wanted)
        self.bar.typed.connect(self._read_take)
        self.bar.typing_ended.connect(self.board.setFocus)

    def show_scene(self, scene: Scene) -> None:
        old = self.board.scene
        is_same = (old.position, old.hint, old.selected_pile) == (
            scene.position,
            scene.hint,
            scene.selected_pile,
        )
        for view in self._views:
            view.show_scene(scene)
        self._point_at(self._pointed if is_same else None)

    def handle_key(self, event: QKeyEvent) -> bool:
        """Digits make or start a move. Arrows pick a pile and a take, and Enter plays it."""
        scene, move = self.board.scene, self._pointed or self.board.scene.hint
        if event.text().isdecimal() and scene.rules.live_piles(scene.position):
            at_once = digits_are_moves(scene) or not self.bar.isVisible()
            (self._read_take if at_once else self.bar.start_typing)(event.text())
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

    def _read_take(self, text: str) -> None:
        scene = self.board.scene
        try:
            take = parse_number(text)
        except InputError as error:
            self.mistyped.emit(error.message)
        else:
            self.move_wanted.emit(scene.rules.move_taking(scene.position, scene.selected_pile, take))

    def _follow_arrow(self, scene: Scene, sideways: bool, forwards: bool) -> None:
        drawing, pile = self.board.drawing, scene.selected_pile
        if len(scene.position) > 1 and sideways == drawing.piles_lie_sideways:
            live = scene.rules.live_piles(scene.position)
            self.pile_wanted.emit(live[(live.index(pile) + (1 if forwards else -1)) % len(live)])
            return
        # The highlight goes the way the arrow points.
        more, offer = forwards != (sideways and not drawing.runs_rightwards), scene.offer(pile)
        taken = self._pointed.take if self._pointed and scene.allows(self._pointed) else 0
        if take := (offer.above(taken) if more or not taken else offer.at_most(taken - 1)) or taken:
            self._point_at(move := scene.rules.move_taking(scene.position, pile, take))
            announce(self.board, say(scene.in_words(move)))
