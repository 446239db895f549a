"""What a board is told. It draws this and decides nothing."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.messages import Message
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Move, Position, Turn
from laststone.engine.core.ruleset import Groups, Ruleset, Solver
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.play.match import Seat
from laststone.engine.takes.offer import Offer
from laststone.gui.appearance.theme import Theme
from laststone.gui.art.pebbles import Stone
from laststone.gui.boards.paper.board import PaperBoard


class Marks(NamedTuple):
    solver: Solver
    groups: Groups | None
    way_out: Move | None
    """A move to a losing position, to be kept in view however far off that lies."""

    @staticmethod
    def at(solver: Solver, position: Position) -> "Marks":
        return Marks(solver, solver.groups(position), next(iter(solver.winning_moves(position)), None))

    def is_losing(self, position: Position) -> bool:
        return self.solver.covers(position) and self.solver.is_losing(position)


class Side(NamedTuple):
    """One of the two players, as a board shows them."""

    name: str = ""
    colour: str = "#6fb1ff"


class Scene(NamedTuple):
    picture: Picture
    rules: Ruleset
    start: Position
    position: Position
    trail: tuple[tuple[Turn, Seat], ...] = ()
    """Each move so far, and who made it."""
    sides: tuple[Side, Side] = (Side(), Side())
    shared_seats: frozenset[Seat] = frozenset()
    """Those whose moves were not all made by the player who sits there now."""
    has_trays: bool = False
    close_up: bool = False
    """For a thumbnail: the pieces alone."""
    can_move: bool = False
    marks: Marks | None = None
    telltale_width: int | None = None
    """Without marks, rows of this width would give the strategy away."""
    hint: Move | None = None
    selected_pile: int = 0
    chosen_take: int = 0
    """How many a click takes, where the picture asks for a place. With 0, the fewest."""
    is_past: bool = False
    """Whether `hint` is a move that was made, and not one to make."""
    better: Move | None = None
    """In a review, the move that would have won."""

    def offers(self, move: Move) -> bool:
        """Whether the board should invite this move."""
        return self.can_move and self.allows(move)

    def allows(self, move: Move) -> bool:
        try:
            return self.rules.is_legal(self.position, move)
        except NotKnownError:
            return False

    @property
    def prize(self) -> Stone:
        """What the last stone is. It is plain where a game may end with stones left."""
        if not self.rules.ends_at_zero:
            return Stone.PLAIN
        return Stone.POISON if self.rules.misere else Stone.GOLD

    def goal_colour(self, theme: Theme, pile: int) -> str:
        """For the cell of a pile of this size: empty unless that ends the game."""
        colours = {Stone.GOLD: theme.gold, Stone.POISON: theme.poison}
        return colours.get(self.prize, "") if pile == 0 and len(self.position) == 1 else ""

    def offer(self, pile: int) -> Offer:
        return self.rules.offer(self.position, pile)

    def in_words(self, move: Move) -> Message:
        return self.picture.tell(self.picture.move, self.rules.turn(self.position, move))

    @property
    def legend(self) -> Message | str:
        """What the marks mean."""
        picture, marks = self.picture, self.marks
        if marks is None:
            return ""
        if marks.groups:
            return picture.say(picture.legend)
        is_lost = marks.is_losing(self.position)
        return picture.say(picture.lost_legend if is_lost else picture.marks_legend, len(self.position))

    def wins_by(self, move: Move) -> bool:
        """Whether the marks show this legal move to win."""
        return self.marks is not None and self.marks.is_losing(self.rules.after(self.position, move))

    def is_marked(self, pile: int, size: int) -> bool:
        there = self.marks and self.rules.resized(self.position, pile, size)
        return bool(there and self.marks and self.marks.is_losing(there))

    def move_to(self, pile: int, size: int) -> Move:
        return self.rules.move_leaving(self.position, pile, size)

    @property
    def largest_take(self) -> int:
        """Of any that this game has allowed at its start, or allows now."""
        offers = (
            self.rules.offer(each, pile)
            for each in (self.start, self.position)
            for pile in self.rules.live_piles(each)
        )
        return max((offer.largest or 0 for offer in offers), default=0)


class Pointing(NamedTuple):
    """The move under the pointer, legal or not; the one before it; and how far the change has got."""

    move: Move | None = None
    previous: Move | None = None
    progress: float = 1.0


class Drawing(ABC):
    """A scene laid out in a rectangle."""

    paper: ClassVar[type[PaperBoard]]
    """The same picture, as a board to print."""
    duration_ms = 520
    piles_lie_sideways = False
    """Whether left and right pick a pile, and not up and down."""
    runs_rightwards = False
    """Whether a larger take lands further right."""
    badge_shift = 1.0
    """How far a review's tick or cross stands aside from its move."""
    has_number_line = True
    """Whether one line of positions can say which are losing."""

    def __init__(self, scene: Scene, area: QRectF) -> None:
        self.scene = scene
        self.area = self.room = area
        """The room is what trays leave of the area."""
        self.scale = min(max(min(area.width() / 680, area.height() / 440), 0.85), 4)

    @abstractmethod
    def move_at(self, point: QPointF) -> Move | None:
        """What a click here asks for, legal or not."""

    @abstractmethod
    def point_for(self, move: Move) -> QPointF | None:
        """Where to click for this move, if that is in view."""

    @property
    def shows_every_number(self) -> bool:
        """Then it is its own number line."""
        return False

    @property
    def is_empty(self) -> bool:
        return False

    @property
    def key(self) -> Message | None:
        """Explains a sign that the player may click."""
        return None

    def pile_at(self, point: QPointF) -> int | None:
        return None

    def move_by_arrow(self, pointed: Move | None, sideways: bool, forwards: bool) -> Move | None:
        """For a board on which the arrow keys do more than pick a pile and a take."""
        return None

    def typed_move(self, text: str) -> Move:
        """Legal or not. Raises `InputError`."""
        scene = self.scene
        return scene.rules.move_taking(scene.position, scene.selected_pile, parse_number(text))

    @abstractmethod
    def paint(
        self,
        painter: QPainter,
        theme: Theme,
        pointing: Pointing,
        before: Self | None = None,
        progress: float = 1,
    ) -> None:
        """Paint the scene, or the way to it from an earlier drawing of the same game."""
