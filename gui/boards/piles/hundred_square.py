"""The hundred square, for counting up. A longer count, or a low board, shows the rows around the count."""

from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.core.moves import Move
from laststone.engine.play.match import Seat
from laststone.gui.appearance.theme import Theme
from laststone.gui.art.pebbles import Stone, paint_pebble
from laststone.gui.boards.drawing import Motion
from laststone.gui.boards.paint import (
    draw_cell,
    draw_mark,
    draw_strike,
    draw_text,
    eased,
    fitted_number,
    key_at,
)
from laststone.gui.boards.piles.sizes import SizesDrawing, is_marked
from laststone.gui.boards.scene import Scene
from laststone.gui.widgets.shapes import draw_rounded

_SIDE = 10
_LOWEST_ROW = 19


class SquareDrawing(SizesDrawing):
    runs_rightwards = True

    def __init__(self, scene: Scene, area: QRectF) -> None:
        super().__init__(scene, area)
        target, shown = scene.picture.numbering.last, scene.picture.numbering.shown
        self._count = shown(scene.position[0])
        self._across = across = 5 if scene.close_up else _SIDE
        all_rows = max(-(-target // across), 1)
        self.is_wide = all_rows < 8
        self.shows_every_number = target <= _SIDE * _SIDE
        rows = min(all_rows, 2 if scene.close_up else _SIDE, max(int(area.height() / _LOWEST_ROW), 4))
        self._first_row = min(max((self._count - 1) // across - rows // 4, 0), all_rows - rows)
        margin = 8 * self.scale if scene.close_up else 4
        inner = area.adjusted(margin, margin, -margin, -margin)
        self._height = min(inner.height() / rows, inner.width() / across)
        self._width = min(inner.width() / across, max(self._height * 1.6, 36))
        self._origin = inner.center() - QPointF(self._width * across, self._height * rows) / 2
        counts = range(self._first_row * across + 1, min((self._first_row + rows) * across, target) + 1)
        size = min(self._height * 0.52, self._width * 0.4)
        self._boxes = {count: self._box(count) for count in counts}
        self._labels = {count: fitted_number(count, self._width - 10, max(size, 11)) for count in counts}
        self._marked = {count for count in counts if is_marked(scene, 0, shown(count))}
        self._offered = {count for count in counts if scene.offers(self.menu.move_leaving(0, shown(count)))}
        self._barred = None if (barred := self.menu.barred_size(0)) is None else shown(barred)
        self._said = {shown(turn.after[0]): seat for turn, seat in scene.trail}

    def _box(self, count: int) -> QRectF:
        row, place = divmod(count - 1, self._across)
        gap = max(self._height * 0.08, 2)
        corner = QPointF(place * self._width + gap / 2, (row - self._first_row) * self._height + gap / 2)
        return QRectF(0, 0, self._width - gap, self._height - gap).translated(self._origin + corner)

    def move_at(self, point: QPointF) -> Move | None:
        count = key_at(point, self._boxes.items(), margin=2)
        return None if count is None else self.menu.move_leaving(0, self.scene.picture.numbering.shown(count))

    def _reached(self, move: Move) -> int:
        return self.scene.picture.numbering.shown(self.menu.landing(move)[1])

    def point_for(self, move: Move) -> QPointF | None:
        box = self._boxes.get(self._reached(move))
        return None if box is None else box.center()

    def paint(self, painter: QPainter, theme: Theme, motion: Motion[Self]) -> None:
        pointing, before, progress = motion
        earlier = before or self
        # The count runs through the numbers in between, as it would aloud.
        running = earlier._count + (self._count - earlier._count) * round(eased(progress) * 1000) // 1000
        pointed = self._reached(pointing.move) if pointing.move else None
        runner = max(self, earlier, key=lambda drawing: drawing._count)
        painter.save()
        scrolled = min(max(self._first_row - earlier._first_row, -3), 3)
        painter.translate(0, scrolled * self._height * (1 - eased(progress)))
        for count, box in self._boxes.items():
            marked, place, label = count in self._marked, box, self._labels[count]
            seat = runner._said.get(runner._count if count == running != earlier._count else count)
            lit = count in self._offered and running == self._count
            if seat and count <= running:
                self._paint_said(painter, theme, box, seat, is_latest=count == running)
                ink = theme.on_bright
            else:
                ink = draw_cell(painter, theme, box, marked=marked, lit=lit, pointed=lit and count == pointed)
                if count == self._count:
                    self._paint_said(painter, theme, box, Seat.HOME, is_latest=True)
                    ink = theme.on_bright
                elif count == self.scene.picture.numbering.last and self.scene.prize is not Stone.PLAIN:
                    place = self._paint_prize(painter, box)
                    label = fitted_number(count, place.width() - 2, min(label[1], place.height() * 0.9))
            is_plain = ink == theme.on_felt
            ink = theme.on_felt_muted if is_plain and count < running else ink
            draw_text(painter, place, *label, ink, bold=not is_plain)
            if count == self._barred and running == self._count:
                draw_strike(painter, theme, box.center(), min(box.width(), box.height()) * 0.34)
            if marked:
                radius = max(box.height() * 0.11, 3.5)
                draw_mark(painter, theme, box.topRight() + QPointF(-radius - 3, radius + 3), radius)
        painter.restore()

    def _paint_prize(self, painter: QPainter, box: QRectF) -> QRectF:
        """A stone and not a colour, which would look like a player's. Returns the place for the number."""
        if box.width() > 1.25 * box.height():
            size = min(box.height() * 0.8, box.width() * 0.4)
            centre = QPointF(box.left() + size * 0.6, box.center().y())
            rest = box.adjusted(size * 1.1, 0, 0, 0)
        else:
            size = box.height() * 0.54
            centre = QPointF(box.center().x(), box.top() + size * 0.62)
            rest = box.adjusted(0, size * 1.1, 0, -size * 0.08)
        paint_pebble(painter, centre, size, kind=self.scene.prize)
        return rest

    def _paint_said(
        self, painter: QPainter, theme: Theme, box: QRectF, seat: Seat, *, is_latest: bool
    ) -> None:
        """Square for one player and round for the other, so that colour is not needed."""
        fill, edge = self.scene.sides[seat.value].colour, theme.on_felt if is_latest else ""
        radius = box.height() * (0.16 if seat is Seat.HOME else 0.5)
        draw_rounded(painter, box.adjusted(1, 1, -1, -1), radius, fill, edge, max(box.height() / 14, 2))
