"""Beside the queen's board: the same position as two piles of stones."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.rulesets.wythoff.moves import BOTH, WythoffMove
from laststone.gui.appearance.text import fill, translate
from laststone.gui.appearance.theme import Theme
from laststone.gui.art.pebbles import paint_pebble
from laststone.gui.boards.paint import draw_caption, draw_well
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.wythoff.stack import Stack, move_on_stacks


class AsTwoPiles:
    def __init__(self, scene: Scene, box: QRectF, scale: float) -> None:
        self._scene, self._box, self._scale = scene, box, scale
        inner = box.adjusted(6 * scale, 38 * scale, -6 * scale, -58 * scale)
        self._rooms = [
            QRectF(x, inner.top(), inner.width() / 2, inner.height()).adjusted(7, 0, -7, 0)
            for x in (inner.left(), inner.center().x())
        ]
        self._stacks = [
            Stack(room, size, max(scene.start), 36 * scale)
            for room, size in zip(self._rooms, scene.position, strict=True)
        ]

    def move_at(self, point: QPointF) -> WythoffMove | None:
        return move_on_stacks(self._stacks, point)

    def paint(self, painter: QPainter, theme: Theme, pointed: WythoffMove | None) -> None:
        box, scale, position = self._box, self._scale, self._scene.position

        def write(text: str, x: float, y: float, ink: str) -> None:
            draw_caption(painter, QPointF(x, y), box.adjusted(4, 0, -4, 0), text, 14 * scale, ink)

        draw_well(painter, theme, box, 14 * scale)
        title = translate("AsTwoPiles", "The same game, as two piles")
        write(title, box.center().x(), box.top() + 21 * scale, theme.on_felt_muted)
        names = translate("AsTwoPiles", "Across: {count}"), translate("AsTwoPiles", "Up: {count}")
        for pile, stack in enumerate(self._stacks):
            asked = pointed.takes[pile] if pointed else 0
            for take, place in stack.places.items():
                ring = theme.glow if take <= asked else None
                paint_pebble(painter, place, stack.pitch * 0.8, position[pile] - take + 5 * pile, ring=ring)
            stack.paint_count(painter, theme.on_felt, 13 * scale)
            name = fill(names[pile], count=position[pile])
            write(name, self._rooms[pile].center().x(), box.bottom() - 43 * scale, theme.on_felt)
        if pointed:
            taken = (
                translate("AsTwoPiles", "Take {take} from both")
                if pointed.way == BOTH
                else translate("AsTwoPiles", "Take {take} from one pile")
            )
            write(fill(taken, take=pointed.take), box.center().x(), box.bottom() - 19 * scale, theme.glow)
