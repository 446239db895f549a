"""How a pile of pebbles looks in its bay, in any game: its groove, heap and plate, and its stones' signs."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap, QPolygonF

from laststone.gui.appearance.text import fill, translate
from laststone.gui.appearance.theme import Theme
from laststone.gui.art.drawing import blank, pixel_ratio
from laststone.gui.art.pebbles import paint_heap
from laststone.gui.boards.paint import draw_caption, draw_cell, draw_text, eased
from laststone.gui.boards.piles.pile_layout import PileLayout
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.trays import Flight, Trays
from laststone.gui.widgets.shapes import box_round, fill_with, stroke_with

PEBBLE, LIFT = 0.8, 0.11
"""A stone's width, and how far it rises under the pointer, as shares of the distance between two."""
HEAD, FOOT = 34, 44
"""What is kept free above a pile for the label of the move, and below it for its plate."""
_SMALLEST_TYPE = 10


class Bay(NamedTuple):
    box: QRectF
    layout: PileLayout
    path: PileLayout
    """How the pile lies at its largest."""

    def label_level(self, scale: float) -> float:
        return self.layout.top - self.layout.grid.pitch * 0.06 - 18 * scale

    def paint_groove(self, painter: QPainter, theme: Theme) -> None:
        layout = self.layout if self.path.hidden else self.path
        if places := tuple(layout.places.values()):
            painter.drawPixmap(*_groove(places, layout.grid.pitch, theme.well, pixel_ratio(painter)))

    def paint_heap(self, painter: QPainter) -> None:
        if self.layout.hidden:
            paint_heap(painter, self.layout.heap.adjusted(0, self.layout.grid.pitch * 0.1, 0, 0))


@lru_cache(maxsize=16)
def _groove(
    places: tuple[tuple[float, float], ...], pitch: int, name: str, ratio: float
) -> tuple[QPointF, QPixmap]:
    """The path that the stones lie along, with a dimple at each place; and where its corner goes."""
    points = QPolygonF([QPointF(*place) for place in places])
    box = points.boundingRect().adjusted(-pitch / 2, -pitch / 2, pitch / 2, pitch / 2)
    pixmap = blank(box.width(), box.height(), ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-box.topLeft())
        painter.setOpacity(0.27)
        stroke_with(painter, name, pitch * 0.62)
        painter.drawPolyline(points)
        fill_with(painter, "#ffffff", 0.6)
        for point in points.toList():
            painter.drawEllipse(point, pitch * 0.07, pitch * 0.07)
    return box.topLeft(), pixmap


class Plate:
    """At the foot of a bay: a figure, with a name under it. It is as wide as asked, if the bay allows."""

    def __init__(self, bay: QRectF, width: float, scale: float) -> None:
        foot = QPointF(bay.center().x(), bay.bottom() - 19 * scale)
        self.width = min(bay.width() - 4, width)
        self._box, self._scale = box_round(foot, self.width, 38 * scale), scale

    def paint(
        self,
        painter: QPainter,
        theme: Theme,
        figure: tuple[str, int],
        name: str,
        *,
        lit: bool = False,
        pointed: bool = False,
    ) -> None:
        """`figure` is a text and its type size."""
        box, scale = self._box, self._scale
        ink = draw_cell(painter, theme, box, marked=False, lit=lit, pointed=pointed)
        draw_text(painter, box.adjusted(0, 0, 0, -14 * scale if name else 0), *figure, ink, bold=True)
        draw_text(painter, box.adjusted(0, 20 * scale, 0, 0), name, 12 * scale, ink)


def pile_name(pile: int) -> str:
    return fill(translate("PileDrawing", "Pile {number}"), number=pile + 1)


def paint_move_number(painter: QPainter, theme: Theme, stone: QPointF, pitch: float, number: int) -> None:
    text = str(number) if number < 1000 else "•"
    draw_text(painter, QRectF(stone, stone), text, max(pitch * 0.26, 11), theme.on_bright, bold=True)


def departure(trays: Trays, place: QPointF, pitch: float, piece: int | None, progress: float) -> Flight:
    """A stone that goes out of view flies to the tray as that piece, or else sinks into the heap."""
    if piece is None:
        return Flight(place, 1, 1 - eased(progress, 0, 0.5))
    return trays.flight(place, pitch * PEBBLE, piece, progress)


def paint_footprints(painter: QPainter, theme: Theme, scene: Scene, bays: Sequence[Bay]) -> None:
    """Rings where the stones of the last two moves lay, each with the name of who took it."""
    for turn, seat in scene.trail[-2:]:
        pile, side = turn.pile, scene.sides[seat.value]
        if not len(turn.before) == len(turn.after) == len(bays) or bays[pile].path.hidden:
            continue
        radius = bays[pile].path.grid.pitch * 0.37
        for stone, (x, y) in bays[pile].path.places.items():
            if max(turn.after[pile], scene.position[pile]) < stone <= turn.before[pile]:
                ring = QRectF(x - radius, y - radius, 2 * radius, 2 * radius)
                fill_with(painter, theme.on_bright, 0.8)
                painter.drawEllipse(ring)
                stroke_with(painter, side.colour, max(radius / 16, 1.5))
                painter.drawEllipse(ring)
                if (size := radius * 0.52) >= _SMALLEST_TYPE:
                    draw_caption(painter, QPointF(x, y), ring, side.name, size, side.colour)
