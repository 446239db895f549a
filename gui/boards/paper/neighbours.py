"""Skittles and petals on paper. Their places touch, so that neighbours and gaps can be seen."""

from itertools import count
from math import asin, degrees, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath, QTransform

from laststone.gui.appearance.text import translate
from laststone.gui.art.pieces import skittle_outline
from laststone.gui.boards.paper.board import (
    LARGEST_PLACE,
    SMALLEST_PLACE,
    Caption,
    PaperBoard,
    Place,
    Plan,
    disc,
    tile,
)
from laststone.gui.widgets.shapes import box_round

_TALL = 1.7
"""A line of skittles is so many places high, with the gap below it."""
_KEY = 36
_FEWEST_SLOTS = 7
"""A flower with fewer petals has them no wider than this many would be."""
_BETWEEN_FLOWERS = 12


class PaperSkittles(PaperBoard):
    @property
    def how_to_play(self) -> str:
        return translate("Paper", "Put a counter on every number. Take it off to knock that skittle down.")

    @property
    def start_heading(self) -> str:
        return translate("Paper", "skittles in each row")

    def plan(self, room: QSizeF) -> Plan | None:
        rows = [size for size in self.scene.start if size]
        columns = min(max(rows), int(room.width() / SMALLEST_PLACE))
        lines = sum(-(-size // columns) for size in rows)
        height = room.height() - _KEY
        if lines > height / (_TALL * SMALLEST_PLACE):
            return None
        side = min(room.width() / columns, height / (_TALL * lines), LARGEST_PLACE)
        places: list[Place] = []
        bridges, skittles, top = [], [], 0.0
        for size in rows:
            for index in range(size):
                line, column = divmod(index, columns)
                left = (columns - 1 - column if line % 2 else column) * side
                box = QRectF(left, top + line * side * _TALL, side, side)
                if line and not column:
                    bridge = QRectF(places[-1].box.bottomLeft(), box.topRight())
                    bridges.append(tile(bridge.adjusted(side * 0.3, 0, -side * 0.3, 0)))
                else:
                    foot = QTransform.fromTranslate(box.center().x(), box.top())
                    skittles.append(foot.scale(side / 190, side / 190).map(skittle_outline()))
                places.append(Place(box, tile(box), len(places) + 1))
            top = places[-1].box.top() + side * _TALL
        key = translate("Paper", "A grey bridge joins two skittles that stand side by side.")
        below = QPointF(columns * side / 2, places[-1].box.bottom() + _KEY / 2)
        captions = (Caption(below, key, room.width()),) if bridges else ()
        return Plan(places, tuple(skittles), tuple(bridges), captions)


class PaperFlower(PaperBoard):
    @property
    def how_to_play(self) -> str:
        return translate("Paper", "Put a counter on every petal. Take it off to pick that petal.")

    @property
    def start_heading(self) -> str:
        return translate("Paper", "how many petals")

    def plan(self, room: QSizeF) -> Plan | None:
        flowers = [size for size in self.scene.start if size]

        def bed(columns: int) -> float:
            return min(room.width() / columns, room.height() / -(-len(flowers) // columns))

        columns = max(range(1, len(flowers) + 1), key=bed)
        places, hearts, numbers = [], [], count(1)
        for index, petals in enumerate(flowers):
            # The circles touch each other, and the edge of the bed.
            spread = sin(pi / max(petals, _FEWEST_SLOTS))
            side = min((bed(columns) - _BETWEEN_FLOWERS) * spread / (1 + spread), LARGEST_PLACE)
            if side < SMALLEST_PLACE:
                return None
            centre, reach = QPointF(index % columns, index // columns) * bed(columns), side / 2 / spread
            for petal in range(petals):
                turn = QTransform.fromTranslate(centre.x(), centre.y()).rotate(360 * petal / petals)
                box = box_round(turn.map(QPointF(0, -reach)), side)
                places.append(Place(box, turn.map(_petal(reach, side, spread)), next(numbers)))
            hearts.append(disc(box_round(centre, 1.3 * (reach - side / 2))))
        return Plan(places, over=tuple(hearts))


def _petal(reach: float, side: float, spread: float) -> QPainterPath:
    """Upright: a circle so far above the middle of the flower, and its two tangents from there."""
    angle, path = degrees(asin(spread)), QPainterPath()
    path.moveTo(0, 0)
    path.arcTo(box_round(QPointF(0, -reach), side), -angle, 180 + 2 * angle)
    path.closeSubpath()
    return path
