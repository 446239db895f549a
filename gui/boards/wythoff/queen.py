"""The queen on her board. With marks, the losing squares show their two golden lines."""

from itertools import starmap
from typing import Self, cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.core.positions import Position
from laststone.engine.rulesets.wythoff.moves import BOTH, FIRST, SECOND, WythoffMove
from laststone.gui.appearance.theme import Theme, colour
from laststone.gui.art.drawing import blend
from laststone.gui.art.pebbles import paint_pebble
from laststone.gui.art.pieces import paint_queen
from laststone.gui.boards.drawing import Drawing, Motion
from laststone.gui.boards.paint import (
    CENTRED,
    RIGHT,
    draw_mark,
    draw_text,
    draw_well,
    eased,
    fitted_number,
)
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.wythoff.as_two_piles import AsTwoPiles
from laststone.gui.boards.wythoff.queen_layout import QueenLayout
from laststone.gui.widgets.shapes import box_round, draw_diamond, draw_rounded, fill_with, stroke_with

_GOLDEN_RATIO = (1 + 5**0.5) / 2
_LEFT, _DOWN = FIRST, SECOND


class QueenDrawing(Drawing):
    badge_shift = 0

    def __init__(self, scene: Scene, area: QRectF) -> None:
        super().__init__(scene, area)
        spare = min(area.width() - area.height() - 60 * self.scale, 270 * self.scale)
        has_aside = spare > 180 * self.scale and not scene.close_up and max(scene.start) < 40
        self._layout = layout = QueenLayout(scene, area.adjusted(0, 0, -spare * has_aside, 0), self.scale)
        aside = QRectF(
            layout.box.right() + 28 * self.scale, 0, spare - 10, min(area.height() - 16, 300 * self.scale)
        )
        aside.moveTop(layout.box.center().y() - aside.height() / 2)
        self._aside = AsTwoPiles(scene, aside, self.scale) if has_aside else None
        self._piece = min(layout.width, layout.height)
        self._dark = [box for (across, up), box in layout.squares.items() if (across + up) % 2]
        self._open = [box for square, box in layout.squares.items() if scene.offers(self._move_to(square))]
        self._losing = [
            box for square, box in layout.squares.items() if scene.marks and scene.marks.is_losing(square)
        ]

    def _move_to(self, square: Position) -> WythoffMove:
        return WythoffMove(*(here - there for here, there in zip(self.scene.position, square, strict=True)))

    def move_at(self, point: QPointF) -> WythoffMove | None:
        square = self._layout.square_at(point)
        if square is None:
            return self._aside.move_at(point) if self._aside else None
        return self._move_to(square)

    def point_for(self, move: WythoffMove) -> QPointF | None:
        across, up = self.scene.rules.after(self.scene.position, move)
        box = self._layout.squares.get((across, up))
        return None if box is None else box.center()

    def move_by_arrow(
        self, pointed: WythoffMove | None, sideways: bool, forwards: bool
    ) -> WythoffMove | None:
        """Along a line, or across to the next line that lies that way."""
        own, is_onwards = (_LEFT, not forwards) if sideways else (_DOWN, forwards)
        if pointed is None:
            tries = [(own, 1), (1 - own, 1)]
        elif is_onwards:
            tries = [(pointed.way, pointed.take + 1) if pointed.way in (own, BOTH) else (BOTH, pointed.take)]
        else:
            tries = [(1 - own, pointed.take) if pointed.way == BOTH else (pointed.way, pointed.take - 1)]
        return next(filter(self.scene.allows, starmap(WythoffMove.by, tries)), pointed)

    def _paint(self, painter: QPainter, theme: Theme, motion: Motion[Self]) -> None:
        pointing, before, progress = motion
        scene, layout = self.scene, self._layout
        pointed = cast(WythoffMove | None, self.legal_pointed(pointing))
        self._paint_squares(painter, theme, lit=before is None and not scene.close_up)
        if not scene.close_up:
            self._paint_numbers(painter, theme)
        if scene.marks and layout.is_whole:
            self._paint_golden_lines(painter, theme)
        centre = layout.centre_near(scene.position)
        if pointed:
            end = layout.centre_near(scene.rules.after(scene.position, pointed))
            self._paint_way(painter, theme, centre, end)
        corner = layout.slot(0, 0).center()
        paint_pebble(painter, corner, self._piece * 0.84, kind=scene.prize)
        for box in self._losing:
            if box.center() not in (corner, centre):
                draw_diamond(painter, box.center(), max(self._piece * 0.27, 4), theme.losing)
        if before:
            centre += (layout.centre_near(before.scene.position) - centre) * (1 - eased(progress))
        size = max(self._piece * 1.08, 20) * (1 + progress * (1 - progress))
        paint_queen(painter, box_round(centre, size))
        if scene.marks and scene.marks.is_losing(scene.position) and not before:
            draw_mark(painter, theme, centre + QPointF(0.36, -0.36) * size, max(size * 0.15, 4))
        if self._aside:
            self._aside.paint(painter, theme, pointed)
        else:
            self._paint_move_label(painter, theme, pointed, layout.box)

    def _paint_squares(self, painter: QPainter, theme: Theme, *, lit: bool) -> None:
        layout, rim = self._layout, 5 * self.scale
        if not self.scene.close_up:
            draw_well(painter, theme, layout.box.adjusted(-rim, -rim, rim, rim), rim * 1.4, 0.55)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillRect(layout.box, colour(theme.card))
        shade, share = ("#a89058", 0.2) if theme.felt == "light" else (theme.text, 0.11)
        fill_with(painter, blend(theme.card, shade, share).name())
        painter.drawRects(self._dark)
        fill_with(painter, theme.glow, 0.45 if theme.felt == "light" else 0.25)
        painter.drawRects(self._open if lit else [])
        fill_with(painter, theme.well, 0.6)
        for column in (index for index, line in enumerate(layout.columns) if line is None):
            painter.drawRect(layout.slot(column, 0).united(layout.slot(column, len(layout.rows) - 1)))
        for row in (index for index, line in enumerate(layout.rows) if line is None):
            painter.drawRect(layout.slot(0, row).united(layout.slot(len(layout.columns) - 1, row)))
        painter.restore()
        fill_with(painter, theme.accent, 0.7)
        for box in self._open if lit else ():
            painter.drawEllipse(box.center(), self._piece * 0.1, self._piece * 0.1)

    def _paint_numbers(self, painter: QPainter, theme: Theme) -> None:
        layout, size, gap = self._layout, self._layout.label_size, 10 * self.scale
        step = 1 if layout.height > size * 1.45 else 5
        top, left = layout.box.bottom() + gap / 2, layout.box.left() - layout.label_width
        for index, line in enumerate(layout.columns):
            box = QRectF(layout.slot(index, 0).left() - 2, top, layout.width + 4, size * 1.5)
            self._paint_number(painter, theme, box, line, step, CENTRED)
        for index, line in enumerate(layout.rows):
            box = QRectF(left, layout.slot(0, index).top(), layout.label_width - gap, layout.height)
            self._paint_number(painter, theme, box, line, step, RIGHT)

    def _paint_number(
        self, painter: QPainter, theme: Theme, box: QRectF, line: int | None, step: int, align: int
    ) -> None:
        size = self._layout.label_size
        if line is None:
            draw_text(painter, box, "…", size, theme.on_felt_muted, align=align)
        elif line % step == 0:
            text, fitted = (str(line), size) if line < 100 else fitted_number(line, box.width() - 4, size)
            draw_text(painter, box, text, fitted, theme.on_felt_muted, align=align)

    def _paint_golden_lines(self, painter: QPainter, theme: Theme) -> None:
        corner = self._layout.slot(0, 0).center()
        reach = self._layout.box.right() - corner.x() - 2
        stroke_with(painter, "#e0a010", max(self._piece * 0.07, 1.5))
        for across, up in ((1, 1 / _GOLDEN_RATIO), (1 / _GOLDEN_RATIO, 1)):
            painter.drawLine(corner, corner + QPointF(across, -up) * reach)

    def _paint_way(self, painter: QPainter, theme: Theme, start: QPointF, end: QPointF) -> None:
        width = max(self._piece * 0.08, 2)
        box = box_round(end, self._layout.width, self._layout.height)
        stroke_with(painter, theme.accent, width)
        painter.drawLine(start, end)
        draw_rounded(painter, box, width * 2, theme.accent_soft, theme.accent, width)
