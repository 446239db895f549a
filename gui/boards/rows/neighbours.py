"""What skittles and petals share: pieces that keep their places, and are taken side by side."""

from abc import abstractmethod
from typing import ClassVar, NamedTuple, Self, cast

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from laststone.engine.rulesets.rows.runs import PlacedMove, ends_of, mirror_ends, move_from, runs_of
from laststone.engine.rulesets.rows.words import RowWords
from laststone.gui.appearance.text import translate
from laststone.gui.appearance.theme import Theme
from laststone.gui.art.drawing import fill_path, oval, pixel_ratio, sprite, stamp
from laststone.gui.boards.drawing import Motion
from laststone.gui.boards.paint import draw_caption, draw_mark, draw_text
from laststone.gui.boards.rows.places import (
    Row,
    first_move,
    move_along,
    move_by_numbers,
    move_resized,
    places_in_view,
)
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.trays import DrawingWithTrays
from laststone.gui.widgets.shapes import pen

_PAIR = 2
"""Two neighbours have a button between them."""


class Spot(NamedTuple):
    centre: QPointF
    link: QPointF
    """Where the button between this piece and the next lies."""


class NeighboursDrawing(DrawingWithTrays):
    duration_ms = 700
    most_pieces: ClassVar[int]
    mirror_label_at: ClassVar[float] = 0
    """As a part of the mirror's line."""

    def __init__(self, scene: Scene, area: QRectF) -> None:
        super().__init__(scene, area)
        self._runs = runs_of(scene.position)
        self._take = scene.menu.open_way(scene.selected_way)
        self._spots: dict[int, Spot] = {}
        self._link_radius = 1.0
        room = self.room.adjusted(12, 34 * self.scale, -12, -2)
        self._lay_out(places_in_view(scene, self.most_pieces), room)
        pairs = {number: move_from(scene.position, number, _PAIR) for number in self._spots}
        self._standing = {number for number, move in pairs.items() if move.at}
        has_use = scene.can_move or (scene.marks and scene.marks.way_out)
        is_open = has_use and not scene.close_up and self._link_radius >= 7
        self._links = {
            number: move
            for number, move in pairs.items()
            if is_open
            and scene.allows(move)
            and ends_of(scene.position, move)[0] == number
            and ends_of(scene.position, move)[1] in self._spots
        }
        self.key = cast(RowWords, scene.picture.words).pair_key if self._links else None
        self._marks = self._find_marks() if scene.marks else []
        self._mirror = self._find_mirror() if scene.marks else None

    @abstractmethod
    def _lay_out(self, rows: list[Row], room: QRectF) -> None:
        """Set the spots and the links' radius."""

    @abstractmethod
    def _number_at(self, point: QPointF) -> int | None: ...

    @abstractmethod
    def _mirror_between(self, first: int, last: int) -> QLineF | None:
        """The line in which these two places mirror each other, if the table can show one."""

    @abstractmethod
    def _paint_ground(self, painter: QPainter, theme: Theme) -> None: ...

    @abstractmethod
    def _paint_piece(self, painter: QPainter, number: int, ring: str | None, gone: float) -> None:
        """`gone` runs from 0, in its place, to 1."""

    @abstractmethod
    def _paint_over(self, painter: QPainter, theme: Theme) -> None:
        """The numbers, and whatever else lies on top of the pieces."""

    def _find_marks(self) -> list[tuple[QPointF, PlacedMove]]:
        """The winning pairs, and the wins of one other take. Where those hold none, any one win."""
        scene, corner = self.scene, QPointF(0.9, -0.9) * self._link_radius
        take = scene.rules.least_pile if self._take == _PAIR and self._links else self._take
        moves = {move_from(scene.position, number, take) for number in self._standing}
        moves -= set(self._links.values())
        wins = [move for move in sorted(moves) if scene.allows(move) and scene.wins_by(move)]
        pairs = [
            (self._spots[number].link + corner, move)
            for number, move in self._links.items()
            if scene.wins_by(move)
        ]
        if not (wins or pairs) and scene.marks and scene.marks.way_out:
            wins = [cast(PlacedMove, scene.marks.way_out)]
        return [*pairs, *((point, move) for move in wins if (point := self.point_for(move)))]

    def _find_mirror(self) -> QLineF | None:
        scene = self.scene
        if not scene.marks or scene.rules.misere or not scene.marks.solver.covers(scene.position):
            return None
        move = scene.marks.solver.best_move(scene.position)
        ends = mirror_ends(scene.rules.after(scene.position, move) if move else scene.position)
        return self._mirror_between(*ends) if ends and len(self._spots) == self._runs[0].size else None

    def move_at(self, point: QPointF) -> PlacedMove | None:
        for mark, move in self._marks:
            if QLineF(mark, point).length() <= self._link_radius * 0.7:
                return move
        for number, move in self._links.items():
            if QLineF(self._spots[number].link, point).length() <= self._link_radius + 2:
                return move
        if (under := self._number_at(point)) is None:
            return None
        take, piece = self._take, move_from(self.scene.position, under, 0)
        if not piece.at:
            return PlacedMove(piece.pile, take, 0)
        # The pieces lie evenly about the pointer, as far as their run allows.
        run, at = self._runs[piece.pile], piece.at - (take - 1 + self._is_before(under, point)) // 2
        round_the_ring = PlacedMove(piece.pile, take, (at - 1) % run.length + 1)
        if self.scene.allows(round_the_ring) and (round_the_ring.at + take - 1 > run.length or at > 0):
            return round_the_ring
        return PlacedMove(piece.pile, take, max(min(at, run.length - take + 1), 1))

    @abstractmethod
    def _is_before(self, number: int, point: QPointF) -> bool:
        """Whether the point is on the side of the piece that comes before."""

    def point_for(self, move: PlacedMove) -> QPointF | None:
        run, at = self._runs[move.pile], move.at
        if self._links.get(run.number(at)) == move:
            return self._spots[run.number(at)].link
        spot = self._spots.get(run.number(at + (move.take - 1) // 2))
        return None if spot is None else spot.centre

    def move_by_arrow(self, pointed: PlacedMove | None, sideways: bool, forwards: bool) -> PlacedMove | None:
        if pointed is None:
            return first_move(self.scene, self._take)
        return (move_along if sideways else move_resized)(self.scene, pointed, forwards == sideways)

    def typed_move(self, text: str) -> PlacedMove:
        return move_by_numbers(self.scene, text, self._take)

    def _paint_board(self, painter: QPainter, theme: Theme, motion: Motion[Self]) -> None:
        pointing, before, progress = motion
        self._paint_ground(painter, theme)
        pointed = cast(PlacedMove | None, self.legal_pointed(pointing))
        changing = set()
        if before:
            changing = (before._standing ^ self._standing) & before._spots.keys() & self._spots.keys()
        for number in sorted(self._standing - changing):
            ring = theme.glow if pointed and self._takes(pointed, number) else None
            self._paint_piece(painter, number, ring, 0)
        for number in sorted(changing):
            self._paint_piece(painter, number, None, 1 - progress if number in self._standing else progress)
        painter.setOpacity(1)
        self._paint_over(painter, theme)
        if not before:
            self._paint_mirror(painter, theme)
            self._paint_links(painter, theme, pointed)
            for point, _ in self._marks:
                draw_mark(painter, theme, point, max(self._link_radius * 0.5, 4))
        self._paint_move_label(painter, theme, pointing.move, self.area)

    def _takes(self, move: PlacedMove, number: int) -> bool:
        run = self._runs[move.pile]
        return (at := run.place(number)) is not None and (at - move.at) % run.size < move.take

    def _paint_links(self, painter: QPainter, theme: Theme, pointed: PlacedMove | None) -> None:
        radius = self._link_radius
        for number, move in self._links.items():
            centre = self._spots[number].link
            face, ink = (theme.glow, theme.on_bright) if move == pointed else (theme.card, theme.text)
            disc = sprite(_link, round(2 * radius), pixel_ratio(painter), (1.1, 1.1), face, theme.glow)
            stamp(painter, centre, disc)
            draw_text(painter, QRectF(centre, centre), str(_PAIR), max(radius * 1.1, 10), ink, bold=True)

    def _paint_mirror(self, painter: QPainter, theme: Theme) -> None:
        if line := self._mirror:
            dashed = pen(theme.gold if theme.felt else theme.text, 2.5 * self.scale)
            dashed.setStyle(Qt.PenStyle.DashLine)
            painter.setPen(dashed)
            painter.drawLine(line)
            centre, word = line.pointAt(self.mirror_label_at), translate("NeighboursDrawing", "mirror")
            draw_caption(painter, centre, self.area, word, 11 * self.scale, theme.on_bright, theme.gold)


def _link(painter: QPainter, face: str, edge: str) -> None:
    fill_path(painter, oval(0, 0, 50), edge)
    fill_path(painter, oval(0, 0, 42), face)
