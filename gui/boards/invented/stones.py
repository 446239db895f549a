"""Paints the stones of an invented game: at rest, lifted by the pointer, and on their way."""

from functools import lru_cache
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from laststone.engine.core.moves import Turn
from laststone.gui.appearance.theme import Theme
from laststone.gui.art.drawing import pixel_ratio, stamp
from laststone.gui.art.pebbles import LOOKS, paint_pebble, pebble_sprite
from laststone.gui.boards.invented.bays import Bays
from laststone.gui.boards.invented.travel import StoneAt, Travel
from laststone.gui.boards.paint import eased, mix
from laststone.gui.boards.piles.bay import LIFT, PEBBLE, departure
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.trays import Trays

_GHOST = 0.45
"""The opacity of a stone that a move would add."""


class _Route(NamedTuple):
    """The way of a stone that is in view at the end of a move."""

    start: QPointF
    shift: QPointF
    heights: tuple[int, int]
    """In its pile, before and after."""
    is_carried: bool
    """Whether the move takes it up. The others only slide to make room."""


@lru_cache(maxsize=1)
def _journeys(
    turn: Turn, before: Bays, after: Bays
) -> tuple[list[_Route], list[StoneAt], dict[StoneAt, int | None]]:
    """The routes, the stones that appear, and those that go, each with its place among the taken."""
    travel, routes, new = Travel(turn), [], []
    origins = {stone: travel.origin(stone) for stone in after.stones}
    for stone, origin in origins.items():
        if origin is None or (start := before.place_of(origin)) is None:
            new.append(stone)
        else:
            is_carried = origin.height > travel.kept_on(origin.pile)
            routes.append(
                _Route(start, after.stones[stone] - start, (origin.height, stone.height), is_carried)
            )
    gone = sorted(before.stones.keys() - origins.values())
    return routes, new, {stone: travel.place_among_taken(stone) for stone in gone}


class Stones:
    def __init__(self, bays: Bays, trays: Trays, scene: Scene) -> None:
        self._bays, self._trays, self._scene = bays, trays, scene

    def _stamp(
        self, painter: QPainter, stone: StoneAt, centre: QPointF, *, ring: str | None = None, scale: float = 1
    ) -> None:
        # A split renumbers the piles, so a stone's look follows from its height alone.
        paint_pebble(painter, centre, self._bays.pitch * PEBBLE, stone.height, ring=ring, scale=scale)

    def paint_at_rest(
        self, painter: QPainter, theme: Theme, pointed: Travel | None, lift: float
    ) -> dict[StoneAt, QPointF]:
        """Lifts those that the pointed move takes, and adds faint ones. Returns each stone's centre."""
        centres = {}
        for stone, place in self._bays.stones.items():
            is_lifted = pointed is not None and stone.height > pointed.kept_on(stone.pile)
            centres[stone] = place - QPointF(0, lift * self._bays.pitch * LIFT) if is_lifted else place
            self._stamp(painter, stone, centres[stone], ring=theme.glow if is_lifted else None)
        if pointed:
            painter.setOpacity(_GHOST * lift)
            for pile in self._bays.piles:
                self._paint_added(painter, theme, pile, pointed.left_on(pile)[-1])
            painter.setOpacity(1)
        return centres

    def _paint_added(self, painter: QPainter, theme: Theme, pile: int, grown: int) -> None:
        """Only where they fit on the pile as it lies now."""
        size, bay = self._scene.position[pile], self._bays.piles[pile]
        if grown > size and (layout := self._bays.layout(bay.box, grown)).hidden == bay.layout.hidden:
            for height, place in layout.places.items():
                if height > size:
                    self._stamp(painter, StoneAt(pile, height), QPointF(*place), ring=theme.glow)

    def paint_change(self, painter: QPainter, before: Self, progress: float) -> None:
        """A frame of one move, which undo plays backwards. Across several moves, the stones only fade."""
        moves_made = len(self._scene.trail) - len(before._scene.trail)
        earlier, later = (before, self) if moves_made > 0 else (self, before)
        if abs(moves_made) == 1 and later._scene.trail[-1][0].before == earlier._scene.position:
            later._paint_arriving(painter, earlier, progress if later is self else 1 - progress)
        else:
            for stones, opacity in ((before, 1 - eased(progress, 0, 0.5)), (self, eased(progress, 0.3, 1))):
                painter.setOpacity(opacity)
                for stone, place in stones._bays.stones.items():
                    stones._stamp(painter, stone, place)
        painter.setOpacity(1)

    def _paint_arriving(self, painter: QPainter, earlier: Self, time: float) -> None:
        turn, part, pitch = self._scene.trail[-1][0], eased(time), self._bays.pitch
        routes, new, gone = _journeys(turn, earlier._bays, self._bays)
        scale, hop = mix(earlier._bays.pitch / pitch, 1, part), QPointF(0, 4 * part * (1 - part) * pitch)
        looks = [pebble_sprite(pitch * PEBBLE, pixel_ratio(painter), look) for look in range(LOOKS)]
        for start, shift, heights, is_carried in routes:
            centre = start + shift * part
            stamp(painter, centre - hop if is_carried else centre, looks[heights[part > 0.5] % LOOKS], scale)
        painter.setOpacity(eased(time, 0.3, 1))
        for stone in new:
            stamp(painter, self._bays.stones[stone], looks[stone.height % LOOKS])
        for stone, taken in gone.items():
            centre, scale, opacity = departure(
                self._trays, earlier._bays.stones[stone], earlier._bays.pitch, taken, time
            )
            painter.setOpacity(opacity)
            earlier._stamp(painter, stone, centre, scale=scale)
