"""What the arrow keys mean on a board."""

from PySide6.QtCore import Qt

from laststone.engine.rulesets.subtraction.rules import Move
from laststone.engine.rulesets.variants import Picture
from laststone.gui.boards.scene import Scene


def arrow_of(key: int) -> tuple[bool, bool] | None:
    """Whether an arrow key points sideways, and whether forwards (right or down)."""
    if key not in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down):
        return None
    return key in (Qt.Key.Key_Left, Qt.Key.Key_Right), key in (Qt.Key.Key_Right, Qt.Key.Key_Down)


def next_pile(scene: Scene, sideways: bool, forwards: bool) -> int | None:
    """Piles stand side by side, and strips lie one above another."""
    if len(scene.position) == 1 or sideways != (scene.telling.picture is Picture.PILE) or not scene.can_move:
        return None
    return pile_beside(scene, forwards)


def pile_beside(scene: Scene, forwards: bool) -> int:
    """The nearest one that allows a move, going round at the ends."""
    live = [pile for pile, size in enumerate(scene.position) if scene.takes.at_most(size)]
    return live[(live.index(scene.selected_pile) + (1 if forwards else -1)) % len(live)]


def next_move(scene: Scene, current: Move | None, sideways: bool, forwards: bool) -> Move | None:
    """The highlight goes the way the arrow points: stones and chips go leftwards, counts rightwards."""
    more = forwards != (sideways and scene.telling.picture is not Picture.COUNT)
    taken = current.take if current else 0
    take = scene.takes.above(taken) if more or not taken else scene.takes.at_most(taken - 1)
    move = Move(scene.selected_pile, take or 0)
    return move if scene.offers(move) else current
