"""Piles of pebbles, which lift under the pointer and fly to the taker's tray."""

from typing import Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from laststone.engine.core.moves import Move, Turn
from laststone.engine.core.positions import Position
from laststone.gui.appearance.text import fill, say, translate
from laststone.gui.appearance.theme import TRAP_DIAMOND, Theme, font
from laststone.gui.art.pebbles import Stone, paint_pebble
from laststone.gui.boards.drawing import Motion, Pointing
from laststone.gui.boards.paint import (
    LEFT,
    draw_caption,
    draw_cell,
    draw_strike,
    draw_text,
    draw_well,
    eased,
    fitted_number,
    key_at,
    mark_piece,
    mix,
    number_width,
)
from laststone.gui.boards.piles.bay import (
    FOOT,
    HEAD,
    LIFT,
    PEBBLE,
    Bay,
    Plate,
    departure,
    paint_footprints,
    paint_move_number,
    pile_name,
)
from laststone.gui.boards.piles.pile_layout import PileLayout, height_needed, loose_grid, strategy_grid
from laststone.gui.boards.piles.sizes import SizesDrawing, largest_sizes
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.trays import DrawingWithTrays
from laststone.gui.widgets.shapes import draw_diamond


class PileDrawing(SizesDrawing, DrawingWithTrays):
    duration_ms = 620
    piles_lie_sideways = True

    def __init__(self, scene: Scene, area: QRectF) -> None:
        super().__init__(scene, area)
        scale, piles = self.scale, len(scene.position)
        self._barred = [self.menu.barred_size(pile) for pile in range(piles)]
        self._groups = scene.marks.groups if scene.marks else None
        inner = self.room.adjusted(12, 4, -12, -4)
        width = inner.width() / piles
        boxes = [
            QRectF(inner.left() + pile * width, inner.top(), width, inner.height()) for pile in range(piles)
        ]
        tag = min(number_width(scene.start[0], 15 * scale) + 56 * scale, width * 0.34) if self._groups else 0
        self._tag_width = tag
        head, foot = (0, 0) if scene.close_up else (HEAD * scale, FOOT * scale if piles > 1 else 4)
        # Two piles must lie further apart than the stones of one, however narrow the board.
        side = 12 * scale if self._groups else 3 if piles == 1 else min(max(width * 0.1, 3), 12 * scale)
        rooms = [
            box.adjusted(side + (tag if width > 6 * tag else 0), head, -side - tag, -foot) for box in boxes
        ]
        largest = largest_sizes(scene)
        size, tallest = rooms[0].size(), max(largest)
        pitches = range(int((28 if piles == 1 else 20) * scale), int((104 if piles == 1 else 76) * scale))
        if self._groups:
            grid = strategy_grid(tallest, self._groups, size.width(), size.height(), pitches)
        else:
            avoid, alone = scene.row_width_to_avoid, piles == 1 or scene.close_up
            grid = loose_grid(tallest, size.width(), size.height(), pitches, avoid, alone=alone)
        if piles == 1:
            slack = max(size.height() - height_needed(tallest, grid), 0)
            rooms[0].adjust(0, 0, 0, -max(slack - head / 2, 0) / 2)
        self._pitch = grid.pitch
        self._bays = [
            Bay(box, PileLayout(stones, grid, room), PileLayout(most, grid, room))
            for box, room, stones, most in zip(boxes, rooms, scene.position, largest, strict=True)
        ]
        has_rings = scene.has_footprints and not any(bay.path.hidden for bay in self._bays)
        self.is_empty &= not has_rings
        moves = {
            (pile, stone): move
            for pile, bay in enumerate(self._bays)
            for stone in bay.layout.places
            if scene.allows(move := self.menu.move_leaving(pile, stone - 1))
        }
        # The mark is on the stone to click, which goes with those after it.
        self._marked = set() if self._groups else {key for key, move in moves.items() if scene.wins_by(move)}
        self._numbers = {
            (pile, stone): self.menu.choice_of(move)[1]
            for (pile, stone), move in moves.items()
            if scene.can_move and (piles == 1 or self.menu.is_limited(pile))
        }

    def move_at(self, point: QPointF) -> Move | None:
        for pile, bay in enumerate(self._bays):
            if stone := bay.layout.stone_at(point):
                return self.menu.move_leaving(pile, stone - 1)
        return None

    def way_at(self, point: QPointF) -> int | None:
        return key_at(point, enumerate(bay.box for bay in self._bays))

    def point_for(self, move: Move) -> QPointF | None:
        pile, size = self.menu.landing(move)
        place = self._bays[pile].layout.places.get(size + 1)
        return None if place is None else QPointF(*place)

    def _paint_board(self, painter: QPainter, theme: Theme, motion: Motion[Self]) -> None:
        pointing, before, progress = motion
        settled = before is None or (before._pitch, before._groups) == (self._pitch, self._groups)
        for pile, bay in enumerate(self._bays):
            if len(self._bays) > 1 and not self.scene.close_up:
                self._paint_plate(painter, theme, pile)
            painter.setOpacity(1 if settled else eased(progress, 0.5, 1))
            if self._groups:
                self._paint_groups(painter, theme, bay.layout)
            elif not self.scene.close_up:
                bay.paint_groove(painter, theme)
            painter.setOpacity(1)
            self._paint_heap(painter, theme, bay)
            self._paint_stones(painter, theme, pile, pointing, before or self, progress)
        if self.scene.has_footprints and not self._groups:
            paint_footprints(painter, theme, self.scene, self._bays)
        if before:
            self._paint_leaving(painter, before, progress)
        if pointing.move:
            self._paint_label(painter, theme, pointing.move)

    def _paint_taken(self, painter: QPainter, turn: Turn, piece: int, centre: QPointF, size: float) -> None:
        stone = turn.size_left + 1 + piece
        paint_pebble(painter, centre, size * 0.94, stone + 5 * turn.pile, kind=self._kind(turn.before, stone))

    def _kind(self, position: Position, stone: int) -> Stone:
        """Among several piles, the last stone shows itself once only one is left."""
        return self.scene.prize if stone == 1 and sum(map(bool, position)) == 1 else Stone.PLAIN

    def _paint_plate(self, painter: QPainter, theme: Theme, pile: int) -> None:
        bay, name, scale = self._bays[pile].box, pile_name(pile), self.scale
        width = 110 * scale + number_width(self.scene.start[pile], 12)
        if takes := self.menu.pile_rule(pile):
            metrics = QFontMetrics(font(int(12 * scale)))
            name = fill(translate("PileDrawing", "{pile}: take {takes}"), pile=name, takes=takes)
            if metrics.horizontalAdvance(name) + 16 > bay.width():
                name = metrics.elidedText(takes, Qt.TextElideMode.ElideRight, int(bay.width() - 12))
            width = max(width, metrics.horizontalAdvance(name) + 24)
        plate = Plate(bay, width, scale)
        figure = fitted_number(self.scene.position[pile], plate.width - 4, 17 * scale)
        plate.paint(painter, theme, figure, name, lit=pile == self.scene.selected_way and self.scene.can_move)

    def _paint_groups(self, painter: QPainter, theme: Theme, layout: PileLayout) -> None:
        pitch, scale = self._pitch, self.scale
        for line in layout.lines:
            if line.is_full:
                band = line.box.adjusted(-pitch * 0.1, 0, pitch * 0.1, pitch * 0.04)
                draw_well(painter, theme, band, band.height() / 2)
                height = min(28 * scale, pitch)
                x = layout.left + (layout.grid.columns + 0.1) * pitch + 8 * scale
                tag = QRectF(x, band.center().y() - height / 2, self._tag_width - 10 * scale, height)
                ink = draw_cell(painter, theme, tag, marked=True, lit=False)
                draw_diamond(painter, QPointF(x + 15 * scale, tag.center().y()), 7 * scale, TRAP_DIAMOND)
                box = tag.adjusted(28 * scale, 0, 0, 0)
                text, size = fitted_number(line.top_stone, box.width() - 4, 15 * scale)
                draw_text(painter, box, text, size, ink, bold=True, align=LEFT)
            if line.left_out:
                more = fill(translate("PileDrawing", "{count} more"), count=line.left_out)
                draw_caption(painter, line.gap.center(), line.gap, more, 13 * scale, theme.on_felt)

    def _paint_heap(self, painter: QPainter, theme: Theme, bay: Bay) -> None:
        """A pile alone has no plate, so its heap says how many it holds."""
        bay.paint_heap(painter)
        if bay.layout.hidden and len(self._bays) == 1:
            more = fill(translate("PileDrawing", "and {count} more"), count=bay.layout.hidden)
            foot = QPointF(bay.layout.heap.center().x(), bay.layout.heap.bottom() - 14 * self.scale)
            draw_caption(painter, foot, bay.box, more, 13 * self.scale, theme.text, theme.card)

    def _stamp(
        self, painter: QPainter, pile: int, stone: int, centre: QPointF, pitch: float, ring: str | None = None
    ) -> None:
        kind, stretch = self._kind(self.scene.position, stone), pitch / self._pitch
        paint_pebble(
            painter, centre, self._pitch * PEBBLE, stone + 5 * pile, kind=kind, ring=ring, scale=stretch
        )

    def _paint_stones(
        self, painter: QPainter, theme: Theme, pile: int, pointing: Pointing, before: Self, progress: float
    ) -> None:
        size, earlier = self.scene.position[pile], before._bays[pile].layout.places
        asked_pile, asked_size = self.menu.landing(pointing.move) if pointing.move else (pile, size)
        ringed = asked_size if asked_pile == pile else size
        landings = (self.landing_on(pile, move) for move in (pointing.move, pointing.previous))
        lifted, was_lifted = (size if landing is None else landing for landing in landings)
        slide = eased(progress, 0.35 if before.scene.position[pile] > size else 0, 1)
        resting = min(ringed, was_lifted) if before._pitch == self._pitch else 0
        for stone, (x, y) in self._bays[pile].layout.places.items():
            if stone <= resting and earlier.get(stone) == (x, y):
                self._stamp(painter, pile, stone, centre := QPointF(x, y), self._pitch)
            else:
                pitch, opacity = mix(before._pitch, self._pitch, slide), 1.0
                if stone in earlier:
                    centre = QPointF(mix(earlier[stone][0], x, slide), mix(earlier[stone][1], y, slide))
                elif stone > before.scene.position[pile]:
                    piece, width = stone - before.scene.position[pile] - 1, before._pitch * PEBBLE
                    centre, scale, _ = before._trays.flight(QPointF(x, y), width, piece, 1 - progress)
                    pitch = before._pitch * scale
                else:
                    centre, opacity = QPointF(x, y), eased(progress, 0.6, 1)
                lift = mix(stone > was_lifted, stone > lifted, pointing.progress)
                centre -= QPointF(0, lift * pitch * LIFT)
                # Stones that a click would ask for, and may not have, fade.
                painter.setOpacity(0.7 if ringed < stone <= lifted else opacity)
                self._stamp(painter, pile, stone, centre, pitch, theme.glow if stone > ringed else None)
                painter.setOpacity(1)
            if before is self:
                self._paint_signs(painter, theme, pile, stone, centre)

    def _paint_signs(self, painter: QPainter, theme: Theme, pile: int, stone: int, centre: QPointF) -> None:
        """On a stone that has come to rest: what a click takes, and whether that wins."""
        pitch, take = self._pitch, self._numbers.get((pile, stone))
        if take and self._kind(self.scene.position, stone) is Stone.PLAIN:
            paint_move_number(painter, theme, centre, pitch, take)
        if stone - 1 == self._barred[pile]:
            draw_strike(painter, theme, centre, pitch * 0.28)
        if (pile, stone) in self._marked:
            mark_piece(painter, theme, centre, pitch)

    def _paint_leaving(self, painter: QPainter, before: Self, progress: float) -> None:
        for pile, size in enumerate(self.scene.position):
            for stone, place in before._bays[pile].layout.places.items():
                if stone in self._bays[pile].layout.places:
                    continue
                piece = stone - size - 1 if stone > size else None
                centre, scale, opacity = departure(
                    self._trays, QPointF(*place), before._pitch, piece, progress
                )
                painter.setOpacity(opacity)
                before._stamp(painter, pile, stone, centre, before._pitch * scale)
        painter.setOpacity(1)

    def _paint_label(self, painter: QPainter, theme: Theme, move: Move) -> None:
        pile, size = self.menu.landing(move)
        layout, text = self._bays[pile].layout, self.menu.objection(move) or self.scene.label(move)
        top_row = layout.lines[-1].box.center().y() if layout.lines else 0
        asked = (x for stone, (x, y) in layout.places.items() if abs(y - top_row) < 1 and stone > size)
        if xs := list(asked):
            centre = QPointF(sum(xs) / len(xs), self._bays[pile].label_level(self.scale))
            draw_caption(painter, centre, self.room, say(text), 14 * self.scale, theme.on_ink, theme.ink)
