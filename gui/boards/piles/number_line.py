"""The positions in a row, with the present one and the losing ones marked."""

from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.core.moves import Move
from laststone.gui.appearance.theme import Theme
from laststone.gui.boards.drawing import Motion
from laststone.gui.boards.paint import (
    cells_in_view,
    draw_cell,
    draw_mark,
    draw_number,
    draw_text,
    draw_tile,
    key_at,
    number_width,
)
from laststone.gui.boards.piles.sizes import SizesDrawing, is_marked, largest_sizes
from laststone.gui.boards.scene import Scene

_GAP_WIDTH = 22


class NumberLineDrawing(SizesDrawing):
    duration_ms = 0

    def __init__(self, scene: Scene, area: QRectF) -> None:
        super().__init__(scene, area)
        self._font_size = max(area.height() * 0.32, 12)
        self._pile = pile = scene.selected_way
        last, here, shown = largest_sizes(scene)[pile], scene.position[pile], scene.picture.numbering.shown
        way_out = self.landing_on(pile, scene.marks.way_out if scene.marks else None)
        distant = [] if way_out is None else [way_out]
        longest = max(shown(here), shown(max(here - 30, 0)), min(last, 99))
        needed = number_width(longest, self._font_size) + 7 if longest < 100_000 else self._font_size * 3.5
        narrow = wide = max(needed, 24)
        if way_out is not None:
            wide = min(number_width(shown(way_out), self._font_size) + 14, area.width() * 0.42)
        capacity = int(area.width() / narrow)
        cells = cells_in_view(last, min(here + capacity // 5, last), capacity, distant)
        if None in cells:
            capacity = int((area.width() - max(wide - narrow, 0)) / narrow)
            cells = cells_in_view(last, min(here + 1, last), max(capacity, 6), distant)
        # A cell beyond the gap is the only one of its kind, so it has room for its whole number.
        fixed = {0: max(wide, narrow), 1: _GAP_WIDTH} if None in cells else {}
        width = min((area.width() - sum(fixed.values())) / (len(cells) - len(fixed)), area.height() * 1.3)
        sized = [(cell, fixed.get(index, width)) for index, cell in enumerate(cells)]
        x = area.center().x() - sum(size for _, size in sized) / 2
        self._boxes: dict[int | None, QRectF] = {}
        for cell, size in sized if shown(0) < shown(1) else reversed(sized):
            self._boxes[cell] = QRectF(x + 1, area.top(), size - 2, area.height())
            x += size
        self._marked = {cell for cell in cells if cell is not None and is_marked(scene, pile, cell)}

    def move_at(self, point: QPointF) -> Move | None:
        cell = key_at(point, self._boxes.items())
        return None if cell is None else self.menu.move_leaving(self._pile, cell)

    def point_for(self, move: Move) -> QPointF | None:
        pile, size = self.menu.landing(move)
        return self._boxes[size].center() if pile == self._pile and size in self._boxes else None

    def paint(self, painter: QPainter, theme: Theme, motion: Motion[Self]) -> None:
        here = self.scene.position[self._pile]
        pointed = self.landing_on(self._pile, motion.pointing.move)
        for cell, box in self._boxes.items():
            if cell is None:
                draw_text(painter, box, "…", self._font_size, theme.on_felt)
                continue
            marked = cell in self._marked
            name = draw_cell(painter, theme, box, marked=marked, lit=False, pointed=cell == pointed)
            if cell == here:
                draw_tile(painter, box, theme.glow, theme.on_felt, 2)
                name = theme.on_bright
            label = box.adjusted(-1, 0, 1, -box.height() * 0.36 if self.scene.marks else 0)
            shown = self.scene.picture.numbering.shown(cell)
            draw_number(painter, label, shown, self._font_size, name, bold=cell == here)
            if marked:
                centre = QPointF(box.center().x(), box.bottom() - box.height() * 0.26)
                draw_mark(painter, theme, centre, box.height() * 0.12)
