"""Any piece on its board. A move is known by the square that it leads to."""

from functools import cached_property, lru_cache
from typing import Self, cast

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from laststone.engine.core.errors import InputError
from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move, OwnMove
from laststone.engine.core.positions import Position
from laststone.engine.parsing.numbers import parse_number_list
from laststone.gui.appearance.theme import Theme, blend, colour
from laststone.gui.art.drawing import blank, pixel_ratio, sprite, stamp
from laststone.gui.art.pebbles import Stone, paint_pebble
from laststone.gui.art.pieces import paint_figure, paint_figure_in_units
from laststone.gui.boards.drawing import Drawing, Motion, Pointing
from laststone.gui.boards.paint import CENTRED, RIGHT, draw_mark, draw_text, draw_well, eased, fitted_number
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.squares.layout import SquaresLayout
from laststone.gui.boards.squares.reach import SquareMenu, figure_of
from laststone.gui.widgets.shapes import box_round, draw_rounded, fill_with, stroke_with

_FEW_ENDS = 4
"""Where a game can end on more squares than this, their stones are drawn small."""


class PieceDrawing(Drawing):
    badge_shift = 0

    def __init__(self, scene: Scene, area: QRectF) -> None:
        super().__init__(scene, area)
        rules, words, menu = scene.rules, scene.picture.words, scene.menu
        room = area.adjusted(0, 0, -self._spare_width(), 0)
        self._layout = layout = SquaresLayout(scene, room, self.scale)
        self.needs_buttons = self.digit_can_be_a_move = not layout.is_easy_to_click
        self._move_to = cast(SquareMenu, menu).move_to
        self._figure = figure_of(rules, words)
        self._piece = min(layout.width, layout.height)
        self._dark = [box for (across, up), box in layout.squares.items() if (across + up) % 2]
        self._reachable = [square for square in layout.squares if menu.allows(self._move_to(*square))]
        self._open = [layout.squares[square] for square in self._reachable if scene.can_move]
        self._prize = Stone.POISON if rules.misere else Stone.GOLD
        if scene.prize is Stone.PLAIN:
            self.key = Message("Keep off the poison." if rules.misere else "Land on a star to win.")

    def _spare_width(self) -> float:
        """What is kept free to the right of the board."""
        return 0

    @cached_property
    def _ends(self) -> dict[Position, QRectF]:
        """The squares that allow no move, so that whoever lands on one has ended the game."""
        rules, words = self.scene.rules, self.scene.picture.words
        squares = self._layout.squares.items()
        return {square: box for square, box in squares if not rules.menu(square, words).ways}

    @cached_property
    def _traps(self) -> dict[Position, QRectF]:
        marks, layout = self.scene.marks, self._layout
        if marks is None:
            return {}
        # The pattern should not stop short at squares that the piece can no longer reach.
        far_corner = max(layout.squares)
        if not marks.solver.covers(far_corner):
            marks = marks._replace(solver=self.scene.rules.instant_solver(far_corner) or marks.solver)
        others = (square for square in layout.squares if square != self.scene.position)
        return {square: layout.squares[square] for square in others if marks.is_losing(square)}

    def move_at(self, point: QPointF) -> Move | None:
        square = self._layout.square_at(point)
        return None if square is None else self._move_to(*square)

    def can_drag_from(self, point: QPointF) -> bool:
        return self.scene.can_move and self._layout.square_at(point) == self.scene.position

    def point_for(self, move: OwnMove) -> QPointF | None:
        across, up = self.scene.rules.after(self.scene.position, move)
        box = self._layout.squares.get((across, up))
        return None if box is None else box.center()

    def move_by_arrow(self, pointed: OwnMove | None, sideways: bool, forwards: bool) -> Move | None:
        """Through the lit squares in view: column by column, or row by row."""
        squares = sorted(self._reachable, key=lambda square: square if sideways else square[::-1])
        moves = [self._move_to(*square) for square in squares]
        if pointed not in moves:
            return moves[-1] if moves else None
        return moves[(moves.index(pointed) + (1 if forwards == sideways else -1)) % len(moves)]

    def typed_move(self, text: str) -> Move:
        """Two numbers name a square. Beside the buttons, one number says what a button would."""
        numbers = parse_number_list(text)
        if len(numbers) == 2:
            return self._move_to(*numbers)
        if len(numbers) == 1 and self.needs_buttons:
            return super().typed_move(text)
        raise InputError("Type the square as two numbers: how far across, and how far up.")

    def paint(self, painter: QPainter, theme: Theme, motion: Motion[Self]) -> None:
        pointing, before, _ = motion
        scene, layout = self.scene, self._layout
        pointed = self.legal_pointed(pointing)
        painter.drawPixmap(*self._backdrop(theme, pixel_ratio(painter)))
        if before is None:
            self._paint_open_squares(painter, theme)
        if pointed:
            end = layout.centre_near(scene.rules.after(scene.position, pointed))
            self._paint_way(painter, theme, layout.centre_near(scene.position), end)
        size = self._piece * (0.84 if len(self._ends) <= _FEW_ENDS else 0.56)
        for box in self._ends.values():
            paint_pebble(painter, box.center(), size, kind=self._prize)
        for square, box in self._traps.items():
            if square in self._ends:
                beside = box.center() + QPointF(0.32, -0.32) * self._piece
                draw_mark(painter, theme, beside, max(self._piece * 0.11, 3))
            else:
                draw_mark(painter, theme, box.center(), max(self._piece * 0.24, 4))
        self._paint_pointed(painter, theme, pointing)
        self._paint_piece(painter, theme, motion)

    @lru_cache(maxsize=2)  # noqa: B019 (It keeps no more than two drawings alive.)
    def _backdrop(self, theme: Theme, ratio: float) -> tuple[QPoint, QPixmap]:
        """With its corner. Painting the squares and their numbers afresh would take half a frame."""
        margin = 30 * self.scale
        box = self._layout.box.adjusted(-self._layout.label_width - margin, -margin, margin, margin).toRect()
        pixmap = blank(box.width(), box.height(), ratio)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-box.topLeft())
            self._paint_squares(painter, theme)
            if not self.scene.close_up:
                self._paint_numbers(painter, theme)
            self._paint_strategy(painter)
        return box.topLeft(), pixmap

    def _paint_strategy(self, painter: QPainter) -> None:
        """Under the marks: whatever is known of their pattern."""

    def _paint_pointed(self, painter: QPainter, theme: Theme, pointing: Pointing) -> None:
        self._paint_move_label(painter, theme, self.legal_pointed(pointing), self._layout.box)

    def _paint_piece(self, painter: QPainter, theme: Theme, motion: Motion[Self]) -> None:
        pointing, before, progress = motion
        scene, size = self.scene, max(self._piece * 1.08, 20)
        centre = self._layout.centre_near(scene.position)
        figure = sprite(paint_figure_in_units, round(size), pixel_ratio(painter), (1.1, 1.1), self._figure)
        if pointing.held is not None:
            painter.setOpacity(0.35)
            stamp(painter, centre, figure)
            painter.setOpacity(1)
            paint_figure(painter, box_round(pointing.held, size * 1.15), self._figure)
            return
        if before:
            centre += (self._layout.centre_near(before.scene.position) - centre) * (1 - eased(progress))
        stamp(painter, centre, figure, 1 + progress * (1 - progress))
        if scene.marks and scene.marks.is_losing(scene.position) and not before:
            draw_mark(painter, theme, centre + QPointF(0.36, -0.36) * size, max(size * 0.15, 4))

    def _paint_squares(self, painter: QPainter, theme: Theme) -> None:
        layout, rim = self._layout, 5 * self.scale
        if not self.scene.close_up:
            draw_well(painter, theme, layout.box.adjusted(-rim, -rim, rim, rim), rim * 1.4, 0.55)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillRect(layout.box, colour(theme.card))
        shade, share = ("#a89058", 0.2) if theme.felt == "light" else (theme.text, 0.11)
        fill_with(painter, blend(theme.card, shade, share))
        painter.drawRects(self._dark)
        fill_with(painter, theme.well, 0.6)
        for column in (index for index, line in enumerate(layout.columns) if line is None):
            painter.drawRect(layout.slot(column, 0).united(layout.slot(column, len(layout.rows) - 1)))
        for row in (index for index, line in enumerate(layout.rows) if line is None):
            painter.drawRect(layout.slot(0, row).united(layout.slot(len(layout.columns) - 1, row)))
        painter.restore()

    def _paint_open_squares(self, painter: QPainter, theme: Theme) -> None:
        for box in self._open:
            painter.fillRect(box, colour(theme.glow, 0.45 if theme.felt == "light" else 0.25))
        fill_with(painter, theme.accent, 0.7)
        for box in self._open:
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

    def _paint_way(self, painter: QPainter, theme: Theme, start: QPointF, end: QPointF) -> None:
        width = max(self._piece * 0.08, 2)
        box = box_round(end, self._layout.width, self._layout.height)
        stroke_with(painter, theme.accent, width)
        painter.drawLine(start, end)
        draw_rounded(painter, box, width * 2, theme.accent_soft, theme.accent, width)
