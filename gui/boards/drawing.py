"""A scene laid out in a rectangle: what every picture must be able to paint, and to say of a click."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, Self, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move, OwnMove
from laststone.engine.parsing.numbers import parse_number
from laststone.gui.appearance.text import say
from laststone.gui.appearance.theme import Theme
from laststone.gui.boards.paint import draw_caption
from laststone.gui.boards.scene import Scene

_Own = TypeVar("_Own")


class Pointing(NamedTuple):
    """The move under the pointer, legal or not; the last one that was; and a fade between them, 0 to 1."""

    move: Move | None = None
    previous: Move | None = None
    progress: float = 1.0
    held: QPointF | None = None
    """Where the piece is, while it is being dragged."""


class Motion(NamedTuple, Generic[_Own]):
    """What differs from frame to frame: the pointer, and how far the board has come from drawing `before`."""

    pointing: Pointing = Pointing()
    before: _Own | None = None
    progress: float = 1
    """From 0 to 1."""


class Drawing(ABC):
    """A scene laid out in a rectangle. Each picture has a subclass."""

    duration_ms = 520
    piles_lie_sideways = False
    """Whether left and right pick a pile, and not up and down."""
    runs_rightwards = False
    """Whether a larger take lands further right."""
    badge_shift = 1.0
    """How far a review's tick or cross stands from its move: 1 at the corner, 0 right on it."""
    needs_buttons = True
    """False where every move is one easy click on the board, whatever room the board is given."""
    digit_can_be_a_move = True
    """False where a move is typed as two numbers."""
    is_wide = False
    """Whether it fills the window's table from side to side, so that it would shrink in any less width."""
    has_number_line = False
    """Whether a line of numbers under the board can show which positions are losing."""
    shows_every_number = False
    """Whether the board shows all the numbers itself, so that it needs no number line."""
    is_empty = False
    """Whether nothing is left to see on the board, so that the result may take its place."""
    key: Message | None = None
    """A line under the board that explains a button on it, such as the 2 between two skittles."""

    def __init__(self, scene: Scene, area: QRectF) -> None:
        self.scene = scene
        self.area = self.room = area
        """The room is what trays leave of the area."""
        # A projector has no trays, so the same board needs less width there.
        usual_width = 500 if scene.is_projected else 680
        self.scale = min(max(min(area.width() / usual_width, area.height() / 440), 0.85), 4)

    @abstractmethod
    def move_at(self, point: QPointF) -> Move | None:
        """What a click here asks for, legal or not."""

    @abstractmethod
    def point_for(self, move: OwnMove) -> QPointF | None:
        """Where to click for this move, if that is in view."""

    def legal_pointed(self, pointing: Pointing) -> Move | None:
        """The move under the pointer, if it is legal."""
        return pointing.move if pointing.move and self.scene.allows(pointing.move) else None

    def can_drag_from(self, point: QPointF) -> bool:
        """Whether a press here picks up a piece, which makes its move where it is let go."""
        return False

    def way_at(self, point: QPointF) -> int | None:
        """The way, mostly a pile, that a click here selects if it asks for no move."""
        return None

    def move_by_arrow(self, pointed: OwnMove | None, sideways: bool, forwards: bool) -> Move | None:
        """The move that an arrow key goes to from `pointed`. With None, it picks a pile or a take instead."""
        return None

    def typed_move(self, text: str) -> Move:
        """The move, legal or not, that typed text asks for. Raises `InputError` if it cannot be read."""
        return self.scene.menu.move_for(self.scene.selected_way, parse_number(text))

    @abstractmethod
    def paint(self, painter: QPainter, theme: Theme, motion: Motion[Self]) -> None:
        """Paint the scene or, given the drawing before it, a frame of the change."""

    def _paint_move_label(self, painter: QPainter, theme: Theme, move: Move | None, over: QRectF) -> None:
        """Says, at the top of that box, what a click would do or why it may not."""
        # A hint is put into words under the board.
        if move and not self.scene.is_past and move != self.scene.hint:
            words = self.scene.menu.objection(move) or self.scene.describe(move).instruction
            centre = QPointF(over.center().x(), over.top())
            draw_caption(painter, centre, self.area, say(words), 14 * self.scale, theme.on_ink, theme.ink)
