"""Two plates of biscuits, with a button between them for each number that can be taken from both."""

from typing import Self, cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.core.moves import Turn
from laststone.engine.rulesets.wythoff.moves import BOTH, WythoffMove
from laststone.gui.appearance.text import say, translate
from laststone.gui.appearance.theme import Theme
from laststone.gui.art.biscuits import paint_biscuit
from laststone.gui.boards.drawing import Motion
from laststone.gui.boards.paint import (
    draw_caption,
    draw_cell,
    draw_mark,
    draw_number,
    draw_text,
    draw_tile,
    key_at,
    mark_piece,
)
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.trays import DrawingWithTrays
from laststone.gui.boards.wythoff.stack import Stack, move_on_stacks
from laststone.gui.widgets.shapes import box_round, stroke_with

_BISCUIT = 0.86
"""Of the distance between two."""
_MOST_BUTTONS = 12


class BiscuitsDrawing(DrawingWithTrays):
    duration_ms = 620
    piles_lie_sideways = True

    def __init__(self, scene: Scene, area: QRectF) -> None:
        super().__init__(scene, area)
        scale = self.scale
        head, foot = (0, 0) if scene.close_up else (38 * scale, 28 * scale)
        room = self.room.adjusted(12, head, -12, -foot)
        between = 16 if scene.close_up else min(150 * scale, room.width() * 0.28)
        width = min((room.width() - between) / 2, room.height() * 1.1)
        self._middle = QRectF(room.center().x() - between / 2, room.top(), between, room.height())
        self._plates = [
            QRectF(x, room.top(), width, room.height())
            for x in (self._middle.left() - width, self._middle.right())
        ]
        rim = min(width, room.height()) * 0.07
        self._stacks = [
            Stack(plate.adjusted(rim, rim, -rim, -rim), size, max(scene.start), 84 * scale)
            for plate, size in zip(self._plates, scene.position, strict=True)
        ]
        self._buttons = {} if scene.close_up else self._lay_buttons()
        self._marked = {move for move in self._moves_in_view() if scene.wins_by(move)}

    def _lay_buttons(self) -> dict[int, QRectF]:
        scene, room = self.scene, self._middle.adjusted(8, 26 * self.scale, -8, 0)
        takes = list(range(1, min(*scene.position, _MOST_BUTTONS) + 1))
        wanted = cast(WythoffMove | None, scene.hint or (scene.marks and scene.marks.way_out))
        if wanted and wanted.way == BOTH and wanted.take > _MOST_BUTTONS:
            takes[-1] = wanted.take
        most = max(min(*scene.start, _MOST_BUTTONS), 1)
        columns = 1 if most * 34 * self.scale <= room.height() else 2
        width, height = room.width() / columns, min(room.height() / -(-most // columns), 44 * self.scale)
        first = QRectF(room.left(), room.top(), width, height).adjusted(2, 2, -2, -2)
        return {
            take: first.translated(index % columns * width, index // columns * height)
            for index, take in enumerate(takes)
        }

    def _moves_in_view(self) -> list[WythoffMove]:
        takes = [*(list(stack.places) for stack in self._stacks), list(self._buttons)]
        return [WythoffMove.by(pile, take) for pile, each in enumerate(takes) for take in each]

    def move_at(self, point: QPointF) -> WythoffMove | None:
        both = ((WythoffMove.by(BOTH, take), box) for take, box in self._buttons.items())
        return move_on_stacks(self._stacks, point) or key_at(point, both, margin=2)

    def way_at(self, point: QPointF) -> int | None:
        return key_at(point, enumerate((*self._plates, self._middle)))

    def point_for(self, move: WythoffMove) -> QPointF | None:
        if move.way != BOTH:
            return self._stacks[move.way].places.get(move.take)
        return self._buttons[move.take].center() if move.take in self._buttons else None

    def _paint_board(self, painter: QPainter, theme: Theme, motion: Motion[Self]) -> None:
        pointing, before, progress = motion
        pointed = cast(WythoffMove | None, self.legal_pointed(pointing))
        for pile in (0, 1):
            self._paint_plate(painter, theme, pile)
            asked = pointed.takes[pile] if pointed else 0
            returning = max(self.scene.position[pile] - before.scene.position[pile], 0) if before else 0
            self._paint_biscuits(painter, theme, pile, asked, returning)
        self._paint_buttons(painter, theme, pointed)
        if before:
            has_taken = self._has_moved_since(before)
            fuller, emptier = (before, self) if has_taken else (self, before)
            fuller._paint_flying(painter, emptier, progress if has_taken else 1 - progress)
        self._paint_move_label(painter, theme, pointing.move, self.area)

    def _paint_taken(self, painter: QPainter, turn: Turn, piece: int, centre: QPointF, size: float) -> None:
        paint_biscuit(painter, centre, size * 0.94)

    def _paint_plate(self, painter: QPainter, theme: Theme, pile: int) -> None:
        plate, scene, scale = self._plates[pile], self.scene, self.scale
        radius = min(plate.width(), plate.height()) * 0.16
        draw_tile(painter, plate, theme.card, theme.accent_soft if theme.felt else theme.border, radius * 0.3)
        self._stacks[pile].paint_count(painter, theme.text, 14 * scale)
        if not scene.close_up:
            name = say(scene.menu.way_buttons[pile].full)
            is_chosen = scene.can_move and scene.selected_way in (pile, BOTH)
            foot = QPointF(plate.center().x(), plate.bottom() + 15 * scale)
            ink = theme.on_felt if is_chosen else theme.on_felt_muted
            draw_caption(painter, foot, self.area, name, 14 * scale, ink)

    def _paint_biscuits(self, painter: QPainter, theme: Theme, pile: int, asked: int, returning: int) -> None:
        stack = self._stacks[pile]
        for take, place in stack.places.items():
            if take <= returning:
                continue
            is_asked, pitch = take <= asked, stack.pitch
            centre = place - QPointF(0, is_asked * pitch * 0.06)
            paint_biscuit(painter, centre, pitch * _BISCUIT, ring=theme.glow if is_asked else None)
            if self.scene.can_move and not self.scene.close_up:
                box = box_round(centre, pitch)
                draw_text(painter, box, str(take), max(pitch * 0.28, 11), theme.on_bright, bold=True)
            if WythoffMove.by(pile, take) in self._marked:
                mark_piece(painter, theme, centre, pitch)

    def _paint_buttons(self, painter: QPainter, theme: Theme, pointed: WythoffMove | None) -> None:
        scale, middle = self.scale, self._middle
        if self._buttons:
            top = QPointF(middle.center().x(), middle.top() + 12 * scale)
            title = translate("BiscuitsDrawing", "From both")
            draw_caption(painter, top, middle, title, 14 * scale, theme.on_felt)
        for take, box in self._buttons.items():
            move = WythoffMove.by(BOTH, take)
            marked, lit = move in self._marked, self.scene.can_move
            ink = draw_cell(painter, theme, box, marked=marked, lit=lit, pointed=move == pointed)
            size = min(16 * scale, box.height() * 0.6)
            draw_number(painter, box, take, size, ink, bold=True)
            if take < 100:
                stroke_with(painter, ink, 1.5 * scale)
                for side in (-1, 1):
                    tip = box.center() + QPointF(side * min(box.width() / 2 - 5 * scale, 2 * size), 0)
                    painter.drawPolyline(
                        [tip + QPointF(-side, -1) * size / 4, tip, tip + QPointF(-side, 1) * size / 4]
                    )
            if marked:
                draw_mark(painter, theme, box.topRight() + QPointF(-4, 4) * scale, 6 * scale)

    def _paint_flying(self, painter: QPainter, emptier: Self, progress: float) -> None:
        """The biscuits that this drawing has and the other lacks, on their way to the tray."""
        for stack, mine, theirs in zip(
            self._stacks, self.scene.position, emptier.scene.position, strict=True
        ):
            for take, place in stack.places.items():
                if take <= mine - theirs:
                    size = stack.pitch * _BISCUIT
                    centre, scale, opacity = emptier._trays.flight(place, size, take - 1, progress)
                    painter.setOpacity(opacity)
                    paint_biscuit(painter, centre, size, scale=scale)
        painter.setOpacity(1)
