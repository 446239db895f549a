"""Piles of stones, which lift under the pointer and fly off when taken."""

from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.core.positions import Move
from laststone.engine.core.takes import ANY
from laststone.engine.play.match import Seat
from laststone.gui.appearance.text import fill, translate
from laststone.gui.appearance.theme import Theme
from laststone.gui.boards.paint import (
    LEFT,
    draw_caption,
    draw_number,
    draw_text,
    eased,
    mix,
    number_width,
)
from laststone.gui.boards.pile_layout import GAP_SLOTS, PileLayout, height_needed, loose_grid, strategy_grid
from laststone.gui.boards.scene import Drawing, Pointing, Scene
from laststone.gui.boards.stones import StoneStamp, heap_sprite
from laststone.gui.widgets.shapes import draw_diamond, fill_with

_ON_STONE = "#ffffff"


class PileDrawing(Drawing):
    piles_lie_sideways = True

    def __init__(self, scene: Scene, area: QRectF) -> None:
        super().__init__(scene, area)
        scale, piles = self.scale, len(scene.position)
        self._rows = scene.marks.groups if scene.marks else None
        inner = area.adjusted(12, 12, -12, -12)
        width = inner.width() / piles
        self._bays = [
            QRectF(inner.left() + pile * width, inner.top(), width, inner.height()) for pile in range(piles)
        ]
        self._label_width = (
            min(number_width(scene.start[0], 15 * scale) + 44 * scale, width * 0.34) if self._rows else 0
        )
        # The top is kept free for the label of the move, and the foot of several piles for their sizes.
        head, foot = 38 * scale, 46 * scale if piles > 1 else 4
        side = 12 * scale if self._rows else 3
        spare = self._label_width
        rooms = [
            bay.adjusted(side + (spare if width > 6 * spare else 0), head, -side - spare, -foot)
            for bay in self._bays
        ]
        size, tallest = rooms[0].size(), max(scene.start)
        pitches = range(int((30 if piles == 1 else 20) * scale), int((92 if piles == 1 else 68) * scale))
        if self._rows:
            grid = strategy_grid(tallest, self._rows, size.width(), size.height(), pitches)
        else:
            grid = loose_grid(
                tallest, size.width(), size.height(), pitches, scene.telltale_width, alone=piles == 1
            )
        if piles == 1:
            slack = max(size.height() - height_needed(tallest, grid), 0)
            rooms[0].adjust(0, 0, 0, -max(slack - head / 2, 0) / 2)
        self._pitch = grid.pitch
        self._piles = [
            PileLayout(stones, grid, room) for stones, room in zip(scene.position, rooms, strict=True)
        ]
        self._marked = {
            (pile, stone)
            for pile, layout in enumerate(self._piles)
            for stone in ([] if self._rows else layout.places)
            # The mark is on the stone to click, which goes with those after it.
            if scene.is_marked(pile, stone - 1)
        }
        self._numbers = {
            (pile, stone): move.take
            for pile, layout in enumerate(self._piles)
            for stone in ([] if scene.offer(pile).takes == ANY else layout.places)
            if scene.offers(move := scene.move_to(pile, stone - 1))
        }

    def move_at(self, point: QPointF) -> Move | None:
        for pile, layout in enumerate(self._piles):
            if stone := layout.stone_at(point.x(), point.y()):
                return self.scene.move_to(pile, stone - 1)
        return None

    @property
    def is_empty(self) -> bool:
        return not any(self.scene.position)

    def pile_at(self, point: QPointF) -> int | None:
        return next((pile for pile, bay in enumerate(self._bays) if bay.contains(point)), None)

    def point_for(self, move: Move) -> QPointF | None:
        place = self._piles[move.pile].places.get(self.scene.position[move.pile] - move.take + 1)
        return None if place is None else QPointF(*place)

    def paint(
        self,
        painter: QPainter,
        theme: Theme,
        pointing: Pointing,
        before: Self | None = None,
        progress: float = 1,
    ) -> None:
        stamp = StoneStamp(painter, theme, self._pitch)
        for pile in range(len(self._piles)):
            if len(self._piles) > 1:
                self._paint_bay(painter, theme, pile)
            settled = before is None or (before._pitch, before._rows) == (self._pitch, self._rows)
            painter.setOpacity(1 if settled else eased(progress, 0.5, 1))
            self._paint_lines(painter, theme, pile)
            painter.setOpacity(1)
            self._paint_heap(painter, theme, pile)
            self._paint_stones(painter, theme, stamp, pile, pointing, before or self, progress)
        if before:
            self._paint_leaving(painter, stamp, before, progress)
        if pointing.move:
            self._paint_label(painter, theme, pointing.move)

    def _paint_bay(self, painter: QPainter, theme: Theme, pile: int) -> None:
        bay, scale = self._bays[pile].adjusted(2, 0, -2, 0), self.scale
        selected = pile == self.scene.selected_pile and self.scene.can_move
        fill_with(painter, theme.accent if selected else theme.text, 0.12 if selected else 0.035)
        painter.drawRoundedRect(bay, 10, 10)
        size_box = QRectF(bay.left(), bay.bottom() - 43 * scale, bay.width(), 22 * scale)
        draw_number(painter, size_box, self.scene.position[pile], 17 * scale, theme.text, bold=True)
        name = fill(translate("PileDrawing", "Pile {number}"), number=pile + 1)
        draw_text(
            painter,
            size_box.translated(0, 19 * scale),
            name,
            12 * scale,
            theme.text if selected else theme.muted,
        )

    def _paint_lines(self, painter: QPainter, theme: Theme, pile: int) -> None:
        layout, pitch, scale = self._piles[pile], self._pitch, self.scale
        for line in layout.lines if self._rows else ():
            if line.is_full:
                band = line.box.adjusted(-pitch * 0.1, -pitch * 0.02, pitch * 0.1, pitch * 0.04)
                fill_with(painter, theme.losing_soft)
                painter.drawRoundedRect(band, band.height() / 2, band.height() / 2)
                x = layout.left + (layout.grid.columns + 0.1) * pitch + 16 * scale
                draw_diamond(painter, QPointF(x, band.center().y()), 7 * scale, theme.losing)
                box = QRectF(x + 12 * scale, band.top(), self._label_width - 24 * scale, band.height())
                draw_number(painter, box, line.top_stone, 15 * scale, theme.losing, bold=True, align=LEFT)
            if line.left_out:
                gap = QRectF(line.box.left() + pitch, line.box.top(), GAP_SLOTS * pitch, pitch)
                more = fill(translate("PileDrawing", "{count} more"), count=line.left_out)
                draw_caption(painter, gap.center(), gap, more, 13 * scale, theme.muted)

    def _paint_heap(self, painter: QPainter, theme: Theme, pile: int) -> None:
        layout = self._piles[pile]
        if not layout.hidden:
            return
        heap = layout.heap.adjusted(0, self._pitch * 0.2, 0, 0)
        width = min(max(layout.grid.columns * self._pitch, 380 * self.scale), heap.width())
        heap = QRectF(heap.center().x() - width / 2, heap.top(), width, heap.height())
        ratio = painter.device().devicePixelRatioF()
        painter.drawPixmap(heap.topLeft(), heap_sprite(theme, int(width), int(heap.height()), ratio))
        if len(self._piles) == 1:
            more = fill(translate("PileDrawing", "and {count} more"), count=layout.hidden)
            room = self.area.adjusted(8, 0, -8, 0)
            draw_caption(painter, heap.center(), room, more, 14 * self.scale, theme.text, theme.panel)

    def _paint_stones(
        self,
        painter: QPainter,
        theme: Theme,
        stamp: StoneStamp,
        pile: int,
        pointing: Pointing,
        before: Self,
        progress: float,
    ) -> None:
        size, earlier = self.scene.position[pile], before._piles[pile].places
        lifted, was_lifted = (
            size - move.take if move and move.pile == pile else size
            for move in (pointing.move, pointing.previous)
        )
        slide = eased(progress, 0.35 if before.scene.position[pile] > size else 0, 1)
        pitch = mix(before._pitch, self._pitch, slide)
        for stone, (x, y) in self._piles[pile].places.items():
            opacity = 1.0
            if stone in earlier:
                x, y = mix(earlier[stone][0], x, slide), mix(earlier[stone][1], y, slide)
            elif stone > before.scene.position[pile]:
                x, y, opacity = self._in_flight(
                    x, y, stone - before.scene.position[pile], 1 - progress, before
                )
            else:
                opacity = eased(progress, 0.6, 1)
            y -= mix(stone > was_lifted, stone > lifted, pointing.progress) * pitch * 0.13
            painter.setOpacity(opacity)
            stamp.draw(stone + pile, x, y, pitch, ringed=stone > lifted)
            if take := self._numbers.get((pile, stone)):
                box = QRectF(x - pitch * 0.4, y - pitch / 2, pitch * 0.8, pitch)
                if take < 1000:
                    draw_number(painter, box, take, max(pitch * 0.27, 11), _ON_STONE, bold=True)
                else:
                    draw_text(painter, box, "•", pitch * 0.4, _ON_STONE)
            if (pile, stone) in self._marked:
                corner, radius = QPointF(x + pitch * 0.3, y - pitch * 0.26), max(pitch * 0.13, 5)
                draw_diamond(painter, corner, radius * 1.45, theme.losing_soft)
                draw_diamond(painter, corner, radius, theme.losing)
        painter.setOpacity(1)

    def _paint_leaving(self, painter: QPainter, stamp: StoneStamp, before: Self, progress: float) -> None:
        for pile, (layout, earlier) in enumerate(zip(self._piles, before._piles, strict=True)):
            for stone, (x, y) in earlier.places.items():
                if stone in layout.places:
                    continue
                taken, opacity = stone - self.scene.position[pile], 1 - eased(progress, 0, 0.5)
                if taken > 0:
                    x, y, opacity = self._in_flight(x, y, taken, progress, self)
                painter.setOpacity(opacity)
                stamp.draw(stone + pile, x, y, before._pitch, ringed=taken > 0)
        painter.setOpacity(1)

    def _in_flight(
        self, x: float, y: float, order: int, progress: float, later: Self
    ) -> tuple[float, float, float]:
        """Stones rise and leave one after another: to the left for one player, to the right for the other."""
        delay = 0.2 / min(order, 100)
        flight = min(max((progress - delay) / 0.8, 0), 1)
        side = -1 if later.scene.trail and later.scene.trail[-1][1] is Seat.HOME else 1
        rise = (1 - (1 - flight) ** 3) * 70 * self.scale
        return x + side * flight**2 * self.area.width() * 0.45, y - rise, 1 - eased(flight, 0.55, 1)

    def _paint_label(self, painter: QPainter, theme: Theme, move: Move) -> None:
        layout, left = self._piles[move.pile], self.scene.position[move.pile] - move.take
        template = (
            translate("PileDrawing", "Take {take}, leave {left}")
            if not self.scene.is_past
            else translate("PileDrawing", "Took {take}, left {left}")
        )
        text = fill(template, take=move.take, left=left)
        x = layout.left + layout.grid.columns * self._pitch / 2
        centre = QPointF(x, layout.top - self._pitch * 0.08 - 21 * self.scale)
        draw_caption(
            painter, centre, self.area.adjusted(8, 6, -8, 0), text, 14 * self.scale, theme.on_ink, theme.ink
        )
