"""A chip on a strip of cells, which hops along an arc. Several piles get a strip each."""

from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from laststone.engine.core.moves import Move
from laststone.gui.appearance.text import number
from laststone.gui.appearance.theme import Theme
from laststone.gui.art.pebbles import Stone, paint_pebble
from laststone.gui.art.pieces import paint_chip
from laststone.gui.boards.drawing import Motion
from laststone.gui.boards.paint import (
    cells_in_view,
    draw_caption,
    draw_cell,
    draw_mark,
    draw_number,
    draw_strike,
    draw_text,
    eased,
    fitted_number,
    key_at,
    mix,
)
from laststone.gui.boards.piles.sizes import SizesDrawing, is_marked, largest_sizes, pile_menu
from laststone.gui.boards.scene import Scene
from laststone.gui.widgets.shapes import box_round, draw_rounded, fill_with, stroke_with

_MOST_ARCS = 5
_HOP_SHARE = 0.65


class _Track:
    """One pile's strip. A track too low for arcs is compact, with its numbers inside the cells."""

    def __init__(self, scene: Scene, pile: int, area: QRectF, scale: float) -> None:
        self.pile, self.area, self.chip = pile, area, scene.position[pile]
        self.is_compact = area.height() < 125 * scale and not scene.close_up
        menu, sizes = pile_menu(scene), largest_sizes(scene)
        last = sizes[pile]
        capacity = max(int(area.width() / ((44 if self.is_compact else 56) * scale)), 6)
        longest = menu.move_for(pile, menu.largest_number(pile))
        landings = (menu.landing(move) for move in (scene.hint, scene.better, longest) if move)
        far_cells = [cell for moved, cell in landings if moved == pile and cell != self.chip]
        # On a short strip, the goal stays in view.
        has_room = capacity >= (10 if scene.is_projected else 14)
        far_cells += [0] if self.chip and last < 100 and has_room else []
        slots = cells_in_view(last, min(self.chip + 1, last), capacity, far_cells)
        self.width = min(area.width() / max(len(slots), min(max(sizes) + 1, capacity)), 84 * scale)
        left = area.left() if len(scene.start) > 1 else area.center().x() - self.width * len(slots) / 2
        self.xs = {
            cell: left + (index + 0.5) * self.width for index, cell in enumerate(slots) if cell is not None
        }
        self.gaps = [left + (index + 0.5) * self.width for index, cell in enumerate(slots) if cell is None]
        if scene.close_up:
            self.height = self.width * 0.9
            self.top = area.bottom() - self.height
        elif self.is_compact:
            self.height = min(area.height() - 6, 50 * scale)
            self.top = area.center().y() - self.height / 2
        else:
            self.height = min(area.height() * 0.28, 78 * scale)
            self.top = area.top() + area.height() * 0.66 - self.height * 0.6
        self.barred = menu.barred_size(pile)
        self.marked = {cell for cell in self.xs if is_marked(scene, pile, cell)}
        self.offered = [cell for cell in self.xs if scene.offers(menu.move_leaving(pile, cell))]

    def x_of(self, cell: int) -> float:
        """Cells out of view lie just past the ends, or in the gap that hides them."""
        if cell in self.xs:
            return self.xs[cell]
        lower = [each for each in self.xs if each < cell]
        if not lower:
            return self.xs[min(self.xs)] - min(min(self.xs) - cell, 8) * self.width
        steps = min(cell - lower[-1], 8) if lower[-1] == max(self.xs) else 1
        return self.xs[lower[-1]] + steps * self.width

    def box(self, x: float) -> QRectF:
        return QRectF(x - self.width / 2 + 2, self.top, self.width - 4, self.height)

    def rise(self, distance: float) -> float:
        headroom = self.top - self.area.top() - 20
        return max(min(distance * 0.38 + self.width * 0.2, headroom), self.height * 0.3)


class StripDrawing(SizesDrawing):
    duration_ms = 700
    is_wide = True

    def __init__(self, scene: Scene, area: QRectF) -> None:
        super().__init__(scene, area)
        count = len(scene.position)
        inner = area.adjusted(16 if count == 1 else 38 * self.scale, 10, -16, -10)
        height = inner.height() / count
        lanes = (QRectF(inner.left(), inner.top() + n * height, inner.width(), height) for n in range(count))
        self._tracks = [_Track(scene, pile, lane, self.scale) for pile, lane in enumerate(lanes)]

    def move_at(self, point: QPointF) -> Move | None:
        for track in self._tracks:
            below = 0 if track.is_compact else 28 * self.scale - 2
            boxes = ((cell, track.box(x).adjusted(0, 0, 0, below)) for cell, x in track.xs.items())
            if (cell := key_at(point, boxes, margin=2)) is not None:
                return self.menu.move_leaving(track.pile, cell)
        return None

    def way_at(self, point: QPointF) -> int | None:
        level = (track.pile for track in self._tracks if track.area.top() <= point.y() < track.area.bottom())
        return next(level, None)

    def point_for(self, move: Move) -> QPointF | None:
        pile, cell = self.menu.landing(move)
        track = self._tracks[pile]
        x = track.xs.get(cell)
        return None if x is None else track.box(x).center()

    def paint(self, painter: QPainter, theme: Theme, motion: Motion[Self]) -> None:
        pointing, before, progress = motion
        for track, earlier in zip(self._tracks, (before or self)._tracks, strict=True):
            if len(self._tracks) > 1:
                self._paint_track_number(painter, theme, track)
            pointed = self.landing_on(track.pile, pointing.move)
            # The chip hops first and the strip follows it. Undo plays the same film backwards.
            start, end, time = (
                (earlier, track, progress) if earlier.chip >= track.chip else (track, earlier, 1 - progress)
            )
            hop, slide = eased(time, 0, _HOP_SHARE), eased(time, _HOP_SHARE, 1)
            self._paint_cells(painter, theme, start, end, slide, track, pointed)
            painter.setOpacity(1 if earlier.chip == track.chip else eased(progress, 0.85, 1))
            self._paint_arcs(painter, theme, track, pointed)
            self._paint_long_numbers(painter, theme, track)
            painter.setOpacity(1)
            from_x, to_x = start.x_of(start.chip), mix(start.x_of(end.chip), end.x_of(end.chip), slide)
            centre = QPointF(to_x, track.top + track.height / 2)
            if start.chip != end.chip:
                lift = 4 * hop * (1 - hop) * (track.rise(abs(from_x - to_x)) + track.height / 2)
                centre = QPointF(mix(from_x, to_x, hop), centre.y() - lift)
            self._paint_chip(painter, theme, track, centre)

    def _paint_track_number(self, painter: QPainter, theme: Theme, track: _Track) -> None:
        selected = track.pile == self.scene.selected_way and self.scene.can_move
        side = 24 * self.scale
        box = box_round(QPointF(self.area.left() + 8 + side / 2, track.top + track.height / 2), side)
        if selected:
            draw_rounded(painter, box, 6, theme.card)
        ink = theme.text if selected else theme.on_felt_muted
        draw_number(painter, box, track.pile + 1, 14 * self.scale, ink, bold=True)

    def _paint_cells(
        self,
        painter: QPainter,
        theme: Theme,
        start: _Track,
        end: _Track,
        slide: float,
        now: _Track,
        pointed: int | None,
    ) -> None:
        goal_colours = {Stone.GOLD: theme.gold, Stone.POISON: theme.poison} if len(self._tracks) == 1 else {}
        for cell in start.xs | end.xs:
            opacity = mix(cell in start.xs, cell in end.xs, slide)
            if opacity == 0:
                continue
            painter.setOpacity(opacity)
            box = now.box(mix(start.x_of(cell), end.x_of(cell), slide))
            marked = cell in now.marked or (cell not in now.xs and is_marked(self.scene, now.pile, cell))
            goal = goal_colours.get(self.scene.prize, "") if cell == 0 else ""
            lit = cell in now.offered
            ink = draw_cell(painter, theme, box, marked=marked, lit=lit, pointed=cell == pointed, goal=goal)
            side = min(box.width(), box.height())
            if goal and cell != now.chip:
                paint_pebble(painter, box.center(), side * 0.66, kind=self.scene.prize)
            if cell == now.barred:
                draw_strike(painter, theme, box.center(), side * 0.34)
            if marked:
                in_corner = now.is_compact or cell == now.chip or bool(goal)
                centre = box.topRight() + QPointF(-7, 7) * self.scale if in_corner else box.center()
                draw_mark(painter, theme, centre, (5 if in_corner else 10) * self.scale)
            if now.is_compact:
                draw_number(painter, box, cell, 13 * self.scale, ink, bold=cell == now.chip)
            elif not self.scene.close_up:
                below = QRectF(box.left() - 2, box.bottom() + 4, now.width, 24 * self.scale)
                draw_number(painter, below, cell, 16 * self.scale, theme.on_felt, bold=cell == now.chip)
        for track, opacity in ((start, 1 - slide), (end, slide)):
            painter.setOpacity(opacity)
            for x in track.gaps:
                draw_text(painter, track.box(x), "· · ·", 16 * self.scale, theme.on_felt_muted, bold=True)

    def _paint_long_numbers(self, painter: QPainter, theme: Theme, track: _Track) -> None:
        """Cells show only the last digits of a long number, so the two that matter are written out."""
        if len(self._tracks) > 1:
            return
        # With a gap in the strip, each of the two keeps to its own half.
        inset = track.area.width() / 2 + 6 if track.gaps else 0
        left, right = track.area.adjusted(0, 0, -inset, 0), track.area.adjusted(inset, 0, 0, 0)
        for cell in {track.chip, min(track.xs)} if track.gaps else {track.chip}:
            if fitted_number(cell, track.width - 4, 16 * self.scale)[0].startswith("…"):
                centre = QPointF(track.xs[cell], track.top + track.height + 42 * self.scale)
                within = right if cell == track.chip else left
                draw_caption(painter, centre, within, number(cell), 14 * self.scale, theme.on_felt_muted)

    def _paint_arcs(self, painter: QPainter, theme: Theme, track: _Track, pointed: int | None) -> None:
        if track.is_compact:
            return
        room = min((track.top - track.area.top() - 27) / (22 * self.scale), _MOST_ARCS)
        targets = track.offered[::-1] if len(track.offered) <= room else []
        if pointed is not None and pointed not in targets:
            targets = [pointed]
        from_x, floor, scale = track.xs[track.chip], track.top - 5, self.scale
        for rank, cell in enumerate(targets, 1):
            to_x = max(track.x_of(cell), self.area.left() + 8)
            ceiling = floor - track.area.top() - 22 * scale
            # Each arc clears the label of the one inside it.
            rise = min(max(track.rise(from_x - to_x), rank * 38 * scale), ceiling * rank / len(targets))
            name = theme.glow if cell == pointed else theme.on_felt_muted
            arc = QPainterPath(QPointF(from_x, floor))
            control = floor - rise * 4 / 3
            arc.cubicTo(from_x, control, to_x, control, to_x, floor - 8)
            stroke_with(painter, name, (3.5 if cell == pointed else 2) * scale)
            painter.drawPath(arc)
            fill_with(painter, name)
            tip = QPointF(to_x, floor + 2)
            painter.drawConvexPolygon([tip, tip + QPointF(-6, -12) * scale, tip + QPointF(6, -12) * scale])
            summit = QPointF((from_x + to_x) / 2 - 5 * scale, floor - rise - 12 * scale)
            draw_caption(painter, summit, track.area, f"−{number(track.chip - cell)}", 14 * scale, name)

    def _paint_chip(self, painter: QPainter, theme: Theme, track: _Track, centre: QPointF) -> None:
        radius = min(track.width * 0.46, track.height * 0.52)
        box = box_round(centre, 2 * radius)
        if track.is_compact and track.chip < 1000:
            fill_with(painter, theme.glow)
            painter.drawEllipse(centre, radius * 0.9, radius * 0.9)
            draw_number(painter, box, track.chip, 13 * self.scale, theme.on_bright, bold=True)
        else:
            paint_chip(painter, box)
