"""Daisies, whose petals drift away."""

from math import atan2, cos, degrees, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.core.moves import Turn
from laststone.gui.appearance.theme import Theme
from laststone.gui.art.pieces import paint_daisy_centre, paint_petal
from laststone.gui.boards.paint import draw_number, draw_text, eased
from laststone.gui.boards.rows.neighbours import NeighboursDrawing, Spot
from laststone.gui.boards.rows.places import Row
from laststone.gui.widgets.shapes import box_round, fill_with


class _Head(NamedTuple):
    centre: QPointF
    numbers: Row


class FlowerDrawing(NeighboursDrawing):
    most_pieces = 48
    mirror_label_at = 0.5

    def _lay_out(self, rows: list[Row], room: QRectF) -> None:
        count = max(len(rows), 1)
        # A flower has room to spare at its corners, for the label of a move.
        room = room if count > 1 else room.adjusted(0, -32 * self.scale, 0, 0)

        def side(columns: int) -> float:
            return min(room.width() / columns, room.height() / -(-count // columns))

        columns = max(range(1, count + 1), key=side)
        bed, most = side(columns), max(map(len, rows), default=1)
        self._link_radius = min(bed * 0.04, bed * 1.25 / most, 16 * self.scale)
        self._radius = bed / 2 - 1.5 * self._link_radius - 2
        corner = room.center() - QPointF(columns, -(-count // columns)) * bed / 2
        self._heads = [
            _Head(corner + QPointF(index % columns + 0.5, index // columns + 0.5) * bed, row)
            for index, row in enumerate(rows)
        ]
        self._petals: dict[int, tuple[_Head, float]] = {}
        for head in self._heads:
            step = 360 / len(head.numbers)
            for index, number in enumerate(head.numbers):
                if number is not None:
                    self._petals[number] = head, index * step
                    middle = _towards(index * step) * self._radius * 0.56
                    link = _towards((index + 0.5) * step) * (self._radius + 0.5 * self._link_radius)
                    self._spots[number] = Spot(head.centre + middle, head.centre + link)

    def _number_at(self, point: QPointF) -> int | None:
        for centre, numbers in self._heads:
            if 0.28 < QLineF(centre, point).length() / self._radius < 1.02:
                return numbers[round(_bearing(point - centre) * len(numbers) / 360) % len(numbers)]
        return None

    def _is_before(self, number: int, point: QPointF) -> bool:
        head, angle = self._petals[number]
        return 180 < (_bearing(point - head.centre) - angle) % 360 < 359

    def _mirror_between(self, first: int, last: int) -> QLineF | None:
        (head, one), (_, other) = self._petals[first], self._petals[last]
        reach = _towards(((one + other) / 2 + 180) % 180) * self._radius * 0.95
        return QLineF(head.centre + reach, head.centre - reach)

    def _paint_ground(self, painter: QPainter, theme: Theme) -> None:
        for centre, numbers in self._heads:
            for index, number in enumerate(numbers):
                place = centre + _towards(index * 360 / len(numbers)) * self._radius * 0.78
                if number is None:
                    draw_text(painter, QRectF(place, place), "…", self._radius * 0.12, theme.on_felt)
                elif number not in self._standing:
                    fill_with(painter, theme.on_felt, 0.2)
                    painter.drawEllipse(place, self._radius * 0.025, self._radius * 0.025)

    def _paint_piece(self, painter: QPainter, number: int, ring: str | None, gone: float) -> None:
        head, angle = self._petals[number]
        drift = (_towards(angle) * 0.3 * eased(gone, 0, 0.6) + QPointF(0, 0.35 * gone**2)) * self._radius
        painter.setOpacity(1 - eased(gone, 0.5, 1))
        paint_petal(
            painter, head.centre + drift, self._radius, angle, len(head.numbers), ring=ring, spin=70 * gone**2
        )

    def _paint_over(self, painter: QPainter, theme: Theme) -> None:
        for head in self._heads:
            paint_daisy_centre(painter, head.centre, self._radius)
        for number in () if self.scene.close_up else self._standing:
            head, angle = self._petals[number]
            width = self._radius * min(0.44, 3.8 / len(head.numbers))
            box = box_round(head.centre + _towards(angle) * self._radius * 0.8, width + 4, width)
            if width >= 11:
                size = max(min(width * 0.5, self._radius * 0.1), 10)
                draw_number(painter, box, number, size, theme.on_bright, bold=True)

    def _paint_taken(self, painter: QPainter, turn: Turn, piece: int, centre: QPointF, size: float) -> None:
        paint_petal(painter, centre - _towards(20) * size * 0.84, size * 1.4, 20, 8)


def _towards(angle: float) -> QPointF:
    """Degrees go clockwise from upright."""
    return QPointF(sin(radians(angle)), -cos(radians(angle)))


def _bearing(way: QPointF) -> float:
    return degrees(atan2(way.x(), -way.y())) % 360
