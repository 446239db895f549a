"""What a board is told. It draws this and decides nothing."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.core.takes import Takes
from laststone.engine.play.match import Seat
from laststone.engine.rulesets.subtraction.rules import Move, Position, with_pile
from laststone.engine.rulesets.variants import Telling
from laststone.gui.appearance.theme import Theme


class Rows(NamedTuple):
    """Lay the pile in rows of `size`, above `aside` stones that are kept apart."""

    size: int
    aside: int = 0


class Marks(NamedTuple):
    is_losing: Callable[[Position], bool]
    rows: Rows | None = None
    way_out: Move | None = None
    """A move to a losing position, to be kept in view however far off that lies."""


class Scene(NamedTuple):
    telling: Telling
    takes: Takes
    start: Position
    position: Position
    trail: tuple[tuple[Position, Seat], ...] = ()
    """Each position left so far, and who left it."""
    can_move: bool = False
    marks: Marks | None = None
    telltale_width: int | None = None
    """Without marks, rows of this width would give the strategy away."""
    hint: Move | None = None
    selected_pile: int = 0
    is_past: bool = False
    """Whether `hint` is a move that was made, and not one to make."""
    better: Move | None = None
    """In a review, the move that would have won."""

    def offers(self, move: Move) -> bool:
        """Whether the board should invite this move."""
        return self.can_move and move.take <= self.position[move.pile] and self.takes.surely_holds(move.take)

    def is_marked(self, pile: int, size: int) -> bool:
        return self.marks is not None and self.marks.is_losing(with_pile(self.position, pile, size))

    def move_to(self, pile: int, size: int) -> Move:
        return Move(pile, self.position[pile] - size)


class Pointing(NamedTuple):
    """The move under the pointer, the one before it, and how far the change between them has got."""

    move: Move | None = None
    previous: Move | None = None
    progress: float = 1.0


class Drawing(ABC):
    """A scene laid out in a rectangle."""

    duration_ms = 520

    def __init__(self, scene: Scene, area: QRectF) -> None:
        self.scene = scene
        self.area = area
        self.scale = min(max(min(area.width() / 680, area.height() / 440), 0.85), 4)

    @abstractmethod
    def move_at(self, point: QPointF) -> Move | None:
        """What a click here asks for, legal or not."""

    @abstractmethod
    def point_for(self, move: Move) -> QPointF | None:
        """Where to click for this move, if that is in view."""

    def pile_at(self, point: QPointF) -> int | None:
        return None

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
