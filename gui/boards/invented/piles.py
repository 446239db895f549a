"""The piles of an invented game. Pointing at a move shows what it leaves, and making it moves the stones."""

from itertools import islice
from typing import Self, cast

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move, Turn
from laststone.engine.core.positions import Position
from laststone.engine.rulesets.invented.moves import Change
from laststone.engine.rulesets.invented.rules import InventedRules
from laststone.gui.appearance.text import fill, number, say, translate
from laststone.gui.appearance.theme import Theme
from laststone.gui.art.pebbles import paint_pebble
from laststone.gui.boards.drawing import Motion, Pointing
from laststone.gui.boards.invented.bays import Bays
from laststone.gui.boards.invented.stones import Stones
from laststone.gui.boards.invented.targets import Targets, moves_without_a_stone
from laststone.gui.boards.invented.travel import StoneAt, Travel
from laststone.gui.boards.paint import (
    draw_caption,
    draw_cell,
    draw_mark,
    draw_text,
    eased,
    fitted_number,
    key_at,
    mark_piece,
    number_width,
)
from laststone.gui.boards.piles.bay import HEAD, Plate, paint_move_number, pile_name
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.trays import DrawingWithTrays
from laststone.gui.widgets.shapes import pen

_ROOM_TO_GROW = 30
"""Room is kept for a pile to double in one move, and for this many stones more."""
_CARD_HEIGHT, _WIDEST_CARD, _NARROWEST_PLATE = 46, 84, 120
_CLOSEST_NUMBERED = 20
"""Stones that lie closer are too small for a number."""


def _sample_turns(scene: Scene, position: Position) -> list[Turn]:
    """The smallest and the largest move on each pile, which show what moves do in this game."""
    menu = scene.rules.menu(position, scene.picture.words)
    choices = [(way, menu.next_number(way, 0, larger=True) or 0) for way in menu.ways]
    choices += [(way, menu.largest_number(way)) for way in menu.ways]
    return [scene.rules.turn(position, menu.move_for(*choice)) for choice in choices]


class InventedPilesDrawing(DrawingWithTrays):
    duration_ms = 680
    piles_lie_sideways = True

    def __init__(self, scene: Scene, area: QRectF) -> None:
        turns = [turn for turn, _ in scene.trail]
        turns += _sample_turns(scene, scene.start) + _sample_turns(scene, scene.position)
        takes_stones = any(turn.stones_removed for turn in turns)
        super().__init__(scene._replace(has_trays=scene.has_trays and takes_stones), area)
        self.is_wide = not takes_stones
        scale, card_moves = self.scale, moves_without_a_stone(scene)
        has_cards = bool(card_moves) or any(
            not turn.stones_removed and sum(turn.after) > sum(turn.before) for turn in turns
        )
        self.has_number_line = all(len(turn.after) == 1 and turn.stones_removed for turn in turns)
        splits = cast(InventedRules, scene.rules).written_moves.splits
        self.badge_shift = 0 if splits else 1
        head = (HEAD + (_CARD_HEIGHT + 10) * has_cards) * scale
        room = self.room.adjusted(12, head, -12, -4)
        self._bays = Bays(
            scene, room, scale, scene.position if splits else self._largest_sizes(turns), splits=splits
        )
        self._targets = Targets(scene, self._bays, self._lay_cards(card_moves))
        self.key = Message("A dashed line splits a pile.") if self._targets.cuts else None
        self.needs_buttons = not self._has_a_card_for_each_move(card_moves)
        self._stones = Stones(self._bays, self._trays, scene)
        moves = (*self._targets.stones, *self._targets.cuts, *self._targets.cards)
        self._marked = {move for move in moves if scene.wins_by(move)}
        menu = scene.menu
        self._numbers = {
            stone: menu.choice_of(move)[1] for move, stone in self._targets.stones.items() if scene.can_move
        }

    def _largest_sizes(self, turns: list[Turn]) -> Position:
        """What each pile has room for. That seldom changes, so that stones keep their places."""
        position = self.scene.position
        most = 2 * max(position) + _ROOM_TO_GROW
        seen = zip(position, *(sizes for turn in turns for sizes in (turn.before, turn.after)), strict=True)
        return tuple(min(max(sizes), most) for sizes in seen)

    def _has_a_card_for_each_move(self, cards: list[Change]) -> bool:
        moves = islice(self.scene.rules.moves(self.scene.position), len(cards) + 1)
        return bool(cards) and len(self.scene.position) == 1 and set(moves) == set(cards)

    def _lay_cards(self, moves: list[Change]) -> dict[Change, QRectF]:
        scale = self.scale
        width = min((self.room.width() - 24) / max(len(moves), 1), _WIDEST_CARD * scale)
        left, top = self.room.center().x() - width * len(moves) / 2, self.room.top() + HEAD * scale
        return {
            move: QRectF(left + place * width + 3, top + 2, width - 6, _CARD_HEIGHT * scale)
            for place, move in enumerate(moves)
        }

    def move_at(self, point: QPointF) -> Move | None:
        return self._targets.move_at(point)

    def point_for(self, move: Change) -> QPointF | None:
        return self._targets.point_for(move)

    def way_at(self, point: QPointF) -> int | None:
        bays = self._bays
        if bays.rest and bays.rest.contains(point):
            hidden = [way for way in self.scene.menu.ways if way not in bays.piles]
            return next((way for way in hidden if way > self.scene.selected_way), min(hidden, default=None))
        return key_at(point, bays.boxes.items())

    def _paint_taken(self, painter: QPainter, turn: Turn, piece: int, centre: QPointF, size: float) -> None:
        paint_pebble(painter, centre, size * 0.94, piece)

    def _paint_board(self, painter: QPainter, theme: Theme, motion: Motion[Self]) -> None:
        pointing, before, progress = motion
        scene, pointed = self.scene, self.legal_pointed(pointing)
        is_moving = before is not None and before.scene.position != scene.position
        travel = Travel(scene.rules.turn(scene.position, pointed)) if pointed and not is_moving else None
        if before and is_moving and before._bays.boxes != self._bays.boxes:
            painter.setOpacity(eased(progress, 0.4, 1))
        for pile, bay in self._bays.piles.items():
            bay.paint_groove(painter, theme)
            bay.paint_heap(painter)
            self._paint_plate(painter, theme, pile, travel)
        self._paint_piles_left_out(painter, theme)
        painter.setOpacity(1)
        if before and is_moving:
            self._stones.paint_change(painter, before._stones, progress)
            return
        centres = self._stones.paint_at_rest(painter, theme, travel, pointing.progress)
        self._paint_signs(painter, theme, centres)
        self._paint_cuts(painter, theme, pointed)
        self._paint_cards(painter, theme, pointed)
        self._paint_label(painter, theme, pointing)

    def _paint_plate(self, painter: QPainter, theme: Theme, pile: int, travel: Travel | None) -> None:
        """The pile's size and its name, or what the move that is pointed at would make of it."""
        scene, scale = self.scene, self.scale
        size = scene.position[pile]
        left = travel.left_on(pile) if travel else (size,)
        changes = left != (size,)
        width = (len(left[:2]) + changes) * (number_width(max(size, *left), 17 * scale) + 24)
        plate = Plate(self._bays.piles[pile].box, max(width, _NARROWEST_PLATE * scale), scale)
        name = pile_name(pile) if len(scene.position) > 1 else ""
        if changes:
            was = fitted_number(size, plate.width - 30 * scale, 12 * scale)[0]
            name = fill(translate("PileDrawing", "was {size}"), size=was)
        is_lit = pile == scene.selected_way and scene.can_move and len(scene.position) > 1
        figure = _sizes_in_brief(left, plate.width - 8, 17 * scale)
        plate.paint(painter, theme, figure, name, lit=is_lit and not travel, pointed=changes)

    def _paint_piles_left_out(self, painter: QPainter, theme: Theme) -> None:
        if self._bays.rest:
            plate = Plate(self._bays.rest, _NARROWEST_PLATE * self.scale, self.scale)
            figure = f"+ {number(self._bays.left_out)}", int(15 * self.scale)
            plate.paint(painter, theme, figure, translate("PileDrawing", "more"))

    def _paint_signs(self, painter: QPainter, theme: Theme, centres: dict[StoneAt, QPointF]) -> None:
        """On each stone that can be clicked: the number of its move, and whether that wins."""
        pitch = self._bays.pitch
        for stone, choice in self._numbers.items() if pitch >= _CLOSEST_NUMBERED else ():
            paint_move_number(painter, theme, centres[stone], pitch, choice)
        for move, stone in self._targets.stones.items():
            if move in self._marked:
                mark_piece(painter, theme, centres[stone], pitch)

    def _paint_cuts(self, painter: QPainter, theme: Theme, pointed: Move | None) -> None:
        pitch = self._bays.pitch
        dashed = pen(theme.on_felt, max(pitch * 0.04, 1.5))
        dashed.setStyle(Qt.PenStyle.DotLine)
        for move, cut in self._targets.cuts.items():
            if move == pointed or self.scene.can_move:
                painter.setPen(pen(theme.glow, max(pitch * 0.09, 3)) if move == pointed else dashed)
                painter.drawLine(cut.line)
            if move in self._marked:
                draw_mark(painter, theme, cut.line.center(), max(pitch * 0.13, 5))

    def _paint_cards(self, painter: QPainter, theme: Theme, pointed: Move | None) -> None:
        scale, menu = self.scale, self.scene.menu
        for move, box in self._targets.cards.items():
            marked = move in self._marked
            ink = draw_cell(
                painter, theme, box, marked=marked, lit=self.scene.can_move, pointed=move == pointed
            )
            choice = say(menu.number_button(*menu.choice_of(move)).short)
            draw_text(painter, box.adjusted(0, 0, 0, -box.height() * 0.45), choice, 12 * scale, ink)
            text, size = _sizes_in_brief(
                move.numbers, box.width() - 8, 17 * scale, " + " if move.is_split else ", "
            )
            draw_text(painter, box.adjusted(0, box.height() * 0.35, 0, 0), text, size, ink, bold=True)
            if marked:
                draw_mark(painter, theme, box.topRight() + QPointF(-8, 8) * scale, 6 * scale)

    def _paint_label(self, painter: QPainter, theme: Theme, pointing: Pointing) -> None:
        """Says what a legal move does. What is wrong with any other is said once it is clicked."""
        if not (move := self.legal_pointed(pointing)):
            return
        scene, scale = self.scene, self.scale
        text, pile = scene.label(move), scene.menu.choice_of(move)[0]
        centre = QPointF(self.room.center().x(), self.room.top() + 16 * scale)
        if cast(Change, move) in self._targets.cards:
            centre.setX(self._targets.cards[cast(Change, move)].center().x())
        elif pile in self._bays.piles and not self._targets.cards:
            level = min(bay.label_level(scale) for bay in self._bays.piles.values())
            centre = QPointF(self._bays.piles[pile].box.center().x(), level)
        draw_caption(painter, centre, self.room, say(text), 14 * scale, theme.on_ink, theme.ink)


def _sizes_in_brief(
    sizes: tuple[int, ...], width: float, size: float, between: str = " + "
) -> tuple[str, int]:
    """The text and the type size for some piles, such as "2 + 7" or "4 × 3", within that width."""
    if sizes[2:] and between == " + ":
        sizes, between = (len(sizes), sizes[0]), " × "
    each = (width - (len(sizes) - 1) * size * len(between) * 0.35) / len(sizes)
    fitted = [fitted_number(pile, max(each, size), size) for pile in sizes]
    return between.join(text for text, _ in fitted), min(type_size for _, type_size in fitted)
