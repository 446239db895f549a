"""Rings where the stones of the last two moves lay, each with the name of who took it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.gui.appearance.theme import Theme
from laststone.gui.boards.paint import draw_caption
from laststone.gui.boards.piles.pile_layout import PileLayout
from laststone.gui.boards.scene import Scene
from laststone.gui.widgets.shapes import fill_with, stroke_with

_SMALLEST_TYPE = 10


def paint_footprints(painter: QPainter, theme: Theme, scene: Scene, paths: Sequence[PileLayout]) -> None:
    """`paths` has the places of each pile's stones when it was largest."""
    for turn, seat in scene.trail[-2:]:
        pile, side = turn.pile, scene.sides[seat.value]
        if not len(turn.before) == len(turn.after) == len(paths) or paths[pile].hidden:
            continue
        radius = paths[pile].grid.pitch * 0.37
        for stone, (x, y) in paths[pile].places.items():
            if max(turn.after[pile], scene.position[pile]) < stone <= turn.before[pile]:
                ring = QRectF(x - radius, y - radius, 2 * radius, 2 * radius)
                fill_with(painter, theme.on_bright, 0.8)
                painter.drawEllipse(ring)
                stroke_with(painter, side.colour, max(radius / 16, 1.5))
                painter.drawEllipse(ring)
                if (size := radius * 0.52) >= _SMALLEST_TYPE:
                    draw_caption(painter, QPointF(x, y), ring, side.name, size, side.colour)
