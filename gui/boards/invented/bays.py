"""Where each pile lies. Many piles stand on several shelves, and of very many only some are in view."""

from itertools import islice
from math import ceil

from PySide6.QtCore import QPointF, QRectF

from laststone.engine.core.positions import Position
from laststone.gui.boards.invented.travel import StoneAt
from laststone.gui.boards.piles.bay import FOOT, Bay
from laststone.gui.boards.piles.pile_layout import PileLayout, height_needed, loose_grid
from laststone.gui.boards.scene import Scene

_NARROWEST, _LOWEST, _WIDEST = 56, 108, 250


class Bays:
    def __init__(self, scene: Scene, room: QRectF, scale: float, largest: Position, *, splits: bool) -> None:
        """`largest` has, for each pile, the size that there should be room for."""
        tallest = max(largest)
        most_across = max(int(room.width() / (_NARROWEST * scale)), 2)
        most_shelves = max(int(room.height() / (_LOWEST * scale)), 1)
        piles = _piles_in_view(scene, most_across * most_shelves)
        self.left_out = len(scene.position) - len(piles)
        count = len(piles) + bool(self.left_out)
        shelves = ceil(count / most_across)
        across = ceil(count / shelves)
        width = room.width() if count == 1 else min(room.width() / across, _WIDEST * scale)
        height = room.height() / shelves
        first = QRectF(room.center().x() - across * width / 2, room.top(), width, height)
        side = max(width * 0.1, 4) if count > 1 else 4
        self._margins = (side, 4 * (shelves > 1), -side, -FOOT * scale)
        size = first.adjusted(*self._margins).size()
        pitches = range(int((24 if count == 1 else 15) * scale), int(76 * scale))
        self._grid = loose_grid(
            tallest, size.width(), size.height(), pitches, scene.row_width_to_avoid, alone=count <= 2
        )
        self.pitch = self._grid.pitch
        if shelves == 1:
            # Low piles stand in the middle of the table, and not at its foot.
            first.adjust(0, 0, 0, -max(size.height() - height_needed(tallest, self._grid), 0) / 2)
        boxes = [first.translated(place % across * width, place // across * height) for place in range(count)]
        self.rest = boxes[-1] if self.left_out else None
        """The bay that stands for the piles that are left out."""
        self._splits = splits
        self.piles = {
            pile: Bay(box, self.layout(box, scene.position[pile]), self.layout(box, largest[pile]))
            for pile, box in zip(piles, boxes, strict=False)
        }
        self.stones = {
            StoneAt(pile, height): QPointF(*place)
            for pile, bay in self.piles.items()
            for height, place in bay.layout.places.items()
        }

    def layout(self, bay: QRectF, stones: int) -> PileLayout:
        """How that many stones would lie in that bay."""
        room = bay.adjusted(*self._margins)
        if not self._splits:
            return PileLayout(stones, self._grid, room)
        layout = PileLayout(
            stones, self._grid._replace(columns=min(self._grid.columns, max(stones, 1))), room
        )
        # A row runs leftwards, since the stones at its end go to the left when they are split off.
        layout.places = {stone: (2 * room.center().x() - x, y) for stone, (x, y) in layout.places.items()}
        return layout

    @property
    def boxes(self) -> dict[int, QRectF]:
        return {pile: bay.box for pile, bay in self.piles.items()}

    def stone_at(self, point: QPointF) -> StoneAt | None:
        for pile, bay in self.piles.items():
            if bay.box.contains(point) and (height := bay.layout.stone_at(point)):
                return StoneAt(pile, height)
        return None

    def place_of(self, stone: StoneAt) -> QPointF | None:
        """Where a stone lies, or the heap that hides it. None if its pile is not in view."""
        if stone in self.stones:
            return self.stones[stone]
        return self.piles[stone.pile].layout.heap.center() if stone.pile in self.piles else None


def _piles_in_view(scene: Scene, capacity: int) -> list[int]:
    """All, if they fit. Else a page of those that allow a move, with any that a review points at."""
    count, menu = len(scene.position), scene.menu
    if count <= capacity:
        return list(range(count))
    ways, page = list(menu.ways), max(capacity - 2, 1)
    first = ways.index(menu.open_way(scene.selected_way)) // page * page if ways else 0
    shown = {*ways[first : first + page], *([menu.choice_of(scene.better)[0]] if scene.better else [])}
    finished = (pile for pile in range(count) if pile not in ways)
    return sorted({*shown, *islice(finished, max(capacity - 1 - len(shown), 0))})
