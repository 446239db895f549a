"""What is clicked for each move: a stone, a cut between two stones, or a card above the piles."""

from itertools import islice
from typing import NamedTuple, cast

from PySide6.QtCore import QLineF, QPointF, QRectF

from laststone.engine.core.moves import Move
from laststone.engine.rulesets.invented.menus import NumbersMenu
from laststone.engine.rulesets.invented.moves import Change
from laststone.gui.boards.invented.bays import Bays
from laststone.gui.boards.invented.travel import StoneAt
from laststone.gui.boards.paint import key_at
from laststone.gui.boards.scene import Scene
from laststone.gui.widgets.shapes import box_round

_MOST_CARDS = 10
_MOST_LOOKED_AT = 40


def moves_without_a_stone(scene: Scene) -> list[Change]:
    """The first moves on the selected pile that take nothing from it, or that share their stone."""
    menu = cast(NumbersMenu, scene.menu)
    pile = menu.open_way(scene.selected_way)
    numbers = islice(menu.button_numbers(pile), _MOST_LOOKED_AT)
    first = [cast(Change, menu.move_for(pile, number)) for number in numbers]
    pointed_out = (scene.hint, scene.better, scene.marks and scene.marks.way_out)
    wanted = [cast(Change, move) for move in pointed_out if move]

    def lacks_a_stone(move: Change) -> bool:
        own_pile, left = menu.landing(move)
        size = scene.position[own_pile]
        is_on_the_pile = int(move.is_split) <= left < size
        return not is_on_the_pile or _move_leaving(menu, own_pile, left, splits=move.is_split) != move

    kept = list(dict.fromkeys(filter(lacks_a_stone, wanted + first)))[:_MOST_CARDS]
    return sorted(kept, key=menu.choice_of)


def _move_leaving(menu: NumbersMenu, pile: int, size: int, *, splits: bool) -> Change | None:
    """The first split, or the first other move, that leaves that many of the pile in place."""
    return next((move for move in menu.moves_leaving(pile, size) if move.is_split == splits), None)


class Cut(NamedTuple):
    line: QLineF
    box: QRectF
    """Where it can be clicked."""


class Targets:
    def __init__(self, scene: Scene, bays: Bays, cards: dict[Change, QRectF]) -> None:
        self._scene, self._bays, self.cards = scene, bays, cards
        self._menu = menu = cast(NumbersMenu, scene.menu)
        self.stones: dict[Change, StoneAt] = {}
        """A click on a stone moves it and all above it."""
        self.cuts: dict[Change, Cut] = {}
        for stone, place in bays.stones.items():
            if move := _move_leaving(menu, stone.pile, stone.height - 1, splits=False):
                self.stones[move] = stone
            below = bays.stones.get(StoneAt(stone.pile, stone.height - 1))
            if below is not None and (move := _move_leaving(menu, stone.pile, stone.height - 1, splits=True)):
                self.cuts[move] = _cut_between(below, place, bays.pitch)

    def move_at(self, point: QPointF) -> Move | None:
        cuts = ((move, cut.box) for move, cut in self.cuts.items())
        if move := key_at(point, self.cards.items(), margin=2) or key_at(point, cuts):
            return move
        stone = self._bays.stone_at(point)
        return None if stone is None else self._move_by_stone(stone)

    def _move_by_stone(self, stone: StoneAt) -> Move:
        """A stone that has no move of its own splits the pile under it, whichever part is named first."""
        menu, (pile, height) = self._menu, stone
        above = self._scene.position[pile] - height + 1
        mirrored = (move for move in menu.moves_leaving(pile, above) if move.numbers == (height - 1, above))
        return (
            _move_leaving(menu, pile, height - 1, splits=False)
            or _move_leaving(menu, pile, height - 1, splits=True)
            or next((move for move in mirrored if move.is_split), None)
            or menu.move_leaving(pile, height - 1)
        )

    def point_for(self, move: Change) -> QPointF | None:
        if move in self.cards:
            return self.cards[move].center()
        if move in self.cuts:
            return self.cuts[move].box.center()
        return self._bays.stones[self.stones[move]] if move in self.stones else None


def _cut_between(below: QPointF, above: QPointF, pitch: float) -> Cut:
    middle, is_in_one_row = (below + above) / 2, abs(below.y() - above.y()) < 1
    reach = QPointF(0, pitch * 0.4) if is_in_one_row else QPointF(pitch * 0.4, 0)
    size = (pitch * 0.36, pitch * 0.9) if is_in_one_row else (pitch * 0.9, pitch * 0.36)
    return Cut(QLineF(middle - reach, middle + reach), box_round(middle, *size))
