"""What the drawings of piles share: a place on the board stands for one size of one pile."""

from typing import cast

from PySide6.QtCore import QRectF

from laststone.engine.core.menu import PileMenu
from laststone.engine.core.moves import Move
from laststone.engine.core.positions import Position, with_pile
from laststone.gui.boards.drawing import Drawing
from laststone.gui.boards.scene import Scene


class SizesDrawing(Drawing):
    has_number_line = True

    def __init__(self, scene: Scene, area: QRectF) -> None:
        super().__init__(scene, area)
        self.menu = pile_menu(scene)

    def landing_on(self, pile: int, move: Move | None) -> int | None:
        """The size at which a legal move leaves that pile. None for any other move, or for none."""
        if move is None or not self.menu.allows(move):
            return None
        moved, size = self.menu.landing(move)
        return size if moved == pile else None


def pile_menu(scene: Scene) -> PileMenu:
    """The catalogue pairs these drawings only with rules whose menu goes by piles."""
    return cast(PileMenu, scene.menu)


def is_marked(scene: Scene, pile: int, size: int) -> bool:
    """Whether the marks show that this size of a pile is a trap.

    Where a move gets there, they describe what that move really leaves. Elsewhere it is the same position
    with that pile changed, and there is no mark if who wins would depend on the moves on the way.
    """
    if scene.marks is None:
        return False
    if size == scene.position[pile]:
        return scene.marks.is_losing(scene.position)
    menu = pile_menu(scene)
    if menu.allows(move := menu.move_leaving(pile, size)):
        return scene.wins_by(move)
    return not scene.rules.last_move_matters and scene.marks.is_losing(with_pile(scene.position, pile, size))


def largest_sizes(scene: Scene) -> Position:
    """For each pile, the room that it needs: its size at the start, unless moves have made it larger."""
    if len(scene.start) != len(scene.position):
        return scene.position
    return tuple(map(max, zip(scene.start, scene.position, strict=True)))
