"""Paints the stones of an invented game: at rest, lifted by the pointer, and on their way."""

from typing import Self

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from laststone.gui.appearance.theme import Theme
from laststone.gui.art.pebbles import paint_pebble
from laststone.gui.boards.invented.bays import Bays
from laststone.gui.boards.invented.travel import StoneAt, Travel
from laststone.gui.boards.paint import eased, mix
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.trays import Trays

PEBBLE = 0.76
"""Of the distance between two stones. It leaves room for a cut."""
_GHOST = 0.45
"""The opacity of a stone that a move would add."""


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
            centres[stone] = place - QPointF(0, lift * self._bays.pitch * 0.11) if is_lifted else place
            self._stamp(painter, stone, centres[stone], ring=theme.glow if is_lifted else None)
        if pointed:
            painter.setOpacity(_GHOST * lift)
            for pile in self._bays.piles:
                self._paint_added(painter, theme, pile, pointed.left_on(pile)[-1])
            painter.setOpacity(1)
        return centres

    def _paint_added(self, painter: QPainter, theme: Theme, pile: int, grown: int) -> None:
        """Only where they fit on the pile as it lies now."""
        size = self._scene.position[pile]
        if (
            grown > size
            and (layout := self._bays.layout(pile, grown)).hidden == self._bays.piles[pile].hidden
        ):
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
        travel, part = Travel(self._scene.trail[-1][0]), eased(time)
        scale = mix(earlier._bays.pitch / self._bays.pitch, 1, part)
        hop = QPointF(0, 4 * part * (1 - part) * self._bays.pitch)
        origins = {stone: travel.origin(stone) for stone in self._bays.stones}
        for stone, end in self._bays.stones.items():
            origin = origins[stone]
            start = origin and earlier._bays.place_of(origin)
            if origin is None or start is None:
                painter.setOpacity(eased(time, 0.3, 1))
                self._stamp(painter, stone, end)
                painter.setOpacity(1)
                continue
            centre = start + (end - start) * part
            is_carried = origin.height > travel.kept_on(origin.pile)
            self._stamp(
                painter, origin if part < 0.5 else stone, centre - hop if is_carried else centre, scale=scale
            )
        for stone in earlier._bays.stones.keys() - origins.values():
            self._paint_leaving(painter, earlier, stone, travel.place_among_taken(stone), time)

    def _paint_leaving(
        self, painter: QPainter, earlier: Self, stone: StoneAt, taken: int | None, time: float
    ) -> None:
        """A stone that was in view and no longer is: it flies to the tray, or sinks into a heap."""
        start, pitch = earlier._bays.stones[stone], earlier._bays.pitch
        if taken is None:
            painter.setOpacity(1 - eased(time, 0, 0.5))
            earlier._stamp(painter, stone, start)
            return
        part, end = eased(time, 0.2 / min(taken + 1, 100), 1), self._trays.landing(taken)
        centre = start + (end - start) * part - QPointF(0, 4 * part * (1 - part) * pitch)
        painter.setOpacity(1 if self._trays.are_shown else 1 - eased(time, 0.6, 1))
        earlier._stamp(painter, stone, centre, scale=mix(1, self._trays.piece_size / (pitch * PEBBLE), part))
