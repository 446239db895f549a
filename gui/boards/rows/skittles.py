"""Skittles on their lanes. They topple, and their places stay empty."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from laststone.engine.core.moves import Turn
from laststone.gui.appearance.theme import Theme
from laststone.gui.art.pieces import paint_skittle
from laststone.gui.boards.paint import draw_number, draw_text, draw_well, eased, key_at
from laststone.gui.boards.rows.neighbours import NeighboursDrawing, Spot
from laststone.gui.boards.rows.places import Row
from laststone.gui.widgets.shapes import fill_with, stroke_with

_HEIGHT = 2.0
_LINE = 3.25
"""Both in distances between two skittles. A line has the buttons above, and the numbers below."""


def _lines(rows: list[Row], columns: int) -> list[list[Row]]:
    """Each line's lanes. Short rows share a line, with a place between them; a long one goes on below."""
    lines: list[list[Row]] = []
    for numbers in rows:
        if lines and sum(len(lane) + 1 for lane in lines[-1]) + len(numbers) <= columns:
            lines[-1].append(numbers)
        else:
            lines += [[numbers[start : start + columns]] for start in range(0, len(numbers), columns)]
    return lines


class SkittlesDrawing(NeighboursDrawing):
    most_pieces = 72

    def _lay_out(self, rows: list[Row], room: QRectF) -> None:
        longest = max(map(len, rows), default=1)

        def pitch(columns: int) -> float:
            lines = max(len(_lines(rows, columns)), 1)
            return min(room.width() / (columns + 0.6), room.height() / (lines * _LINE), 80 * self.scale)

        # A row in one piece is much easier to read.
        widths = range(1, sum(len(row) + 1 for row in rows) + 2)
        columns = max(widths, key=lambda each: pitch(each) * (1.7 if each >= longest else 1))
        self._pitch = step = pitch(columns)
        self._link_radius = min(step * 0.3, 17 * self.scale)
        self._lanes: list[tuple[QRectF, Row]] = []
        self._feet: dict[int, QPointF] = {}
        lines = _lines(rows, columns)
        floor = room.center().y() - len(lines) * _LINE * step / 2 - 0.55 * step
        for line in lines:
            floor += _LINE * step
            across = columns if columns < longest else sum(len(lane) + 1 for lane in line) - 1
            x = room.center().x() - across * step / 2
            for lane in line:
                box = QRectF(x - 0.1 * step, floor - 0.3 * step, (len(lane) + 0.2) * step, 0.8 * step)
                self._lanes.append((box, lane))
                for number in lane:
                    if number is not None:
                        self._feet[number] = foot = QPointF(x + step / 2, floor)
                        link = foot + QPointF(0.5, -2.25) * step
                        self._spots[number] = Spot(foot - QPointF(0, 0.7 * step), link)
                    x += step
                x += step

    def _number_at(self, point: QPointF) -> int | None:
        corner, size = QPointF(0.5, _HEIGHT) * self._pitch, QSizeF(1, _HEIGHT + 0.5) * self._pitch
        return key_at(point, ((number, QRectF(foot - corner, size)) for number, foot in self._feet.items()))

    def _is_before(self, number: int, point: QPointF) -> bool:
        return point.x() < self._feet[number].x() - 1

    def _mirror_between(self, first: int, last: int) -> QLineF | None:
        if len(self._lanes) > 1:
            return None
        middle = (self._feet[first] + self._feet[last]) / 2
        return QLineF(middle - QPointF(0, 2.75 * self._pitch + 12), middle + QPointF(0, 0.75 * self._pitch))

    def _paint_ground(self, painter: QPainter, theme: Theme) -> None:
        step = self._pitch
        for box, lane in self._lanes:
            draw_well(painter, theme, box, 0.25 * step)
            for index in (index for index, number in enumerate(lane) if number is None):
                gap = QRectF(box.left() + (index + 0.1) * step, box.top() - step, step, step)
                draw_text(painter, gap, "…", step * 0.6, theme.on_felt)
        fill_with(painter, theme.on_felt, 0.2)
        for number in self._feet.keys() - self._standing:
            painter.drawEllipse(self._feet[number] - QPointF(0, 0.04 * step), 0.24 * step, 0.09 * step)
        stroke_with(painter, theme.glow, max(step * 0.04, 1.5))
        for number in self._links:
            link = self._spots[number].link
            painter.drawPolyline([link + QPointF(-0.4, 0.24) * step, link, link + QPointF(0.4, 0.24) * step])

    def _paint_piece(self, painter: QPainter, number: int, ring: str | None, gone: float) -> None:
        painter.setOpacity(1 - eased(gone, 0.65, 1))
        angle = 90 * min(gone / 0.6, 1) ** 2 * (1 if number - 1 in self._standing else -1)
        paint_skittle(painter, self._feet[number], _HEIGHT * self._pitch * 0.97, angle, ring=ring)

    def _paint_over(self, painter: QPainter, theme: Theme) -> None:
        step = self._pitch
        for number in () if self.scene.close_up else self._standing:
            box = QRectF(self._feet[number] + QPointF(-0.5, 0.06) * step, QSizeF(step, 0.42 * step))
            draw_number(
                painter, box.adjusted(-1, 0, 1, 0), number, max(step * 0.3, 11), theme.on_felt, bold=True
            )

    def _paint_taken(self, painter: QPainter, turn: Turn, piece: int, centre: QPointF, size: float) -> None:
        paint_skittle(painter, centre + QPointF(0, size * 0.62), size * 1.25)
