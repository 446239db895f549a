"""What a board is told. It draws this and decides nothing."""

from typing import NamedTuple

from laststone.engine.core.menu import MoveMenu
from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move, MoveWords, Turn
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Groups, Ruleset, Solver
from laststone.engine.play.match import Seat
from laststone.gui.art.pebbles import Stone


class Marks(NamedTuple):
    """What a board needs in order to mark the losing positions."""

    solver: Solver
    groups: Groups | None
    way_out: Move | None
    """One winning move, which a board too small for the whole position must keep in view."""

    @staticmethod
    def at(solver: Solver, position: Position) -> "Marks":
        return Marks(solver, solver.groups(position), next(iter(solver.winning_moves(position)), None))

    def is_losing(self, position: Position) -> bool:
        """False too where the solver does not know, so that no mark is a guess."""
        return self.solver.covers(position) and self.solver.is_losing(position)


class Side(NamedTuple):
    """One of the two players, as a board shows them."""

    name: str = ""
    colour: str = "#6fb1ff"


class Scene(NamedTuple):
    """A position, and all else that a board shows with it."""

    picture: Picture
    rules: Ruleset
    start: Position
    position: Position
    trail: tuple[tuple[Turn, Seat], ...] = ()
    """Each move so far, and who made it."""
    sides: tuple[Side, Side] = (Side(), Side())
    shared_seats: frozenset[Seat] = frozenset()
    """Seats that changed hands during the game, so that their trays carry no name."""
    has_trays: bool = False
    is_projected: bool = False
    close_up: bool = False
    """For a thumbnail: the pieces alone."""
    can_move: bool = False
    marks: Marks | None = None
    row_width_to_avoid: int | None = None
    """Stones laid out in rows of this width would give the strategy away, so only marks may use it."""
    hint: Move | None = None
    selected_way: int = 0
    """Mostly a pile: see `MoveMenu`."""

    is_past: bool = False
    """Whether `hint` is a move that was made, and not one to make."""
    better: Move | None = None
    """In a review, the move that would have won."""
    has_footprints: bool = False
    """Whether the last two moves are shown where they were made, for a table without trays."""

    @property
    def menu(self) -> MoveMenu:
        return self.rules.menu(self.position, self.picture.words)

    def allows(self, move: Move) -> bool:
        return self.menu.allows(move)

    def describe(self, move: Move) -> MoveWords:
        """The words for a legal move."""
        return self.picture.words.describe(self.rules.turn(self.position, move))

    def label(self, move: Move) -> Message:
        """The words that stand over a legal move on the board."""
        words = self.describe(move)
        return (words.past_label if self.is_past else words.label) or words.instruction

    def offers(self, move: Move) -> bool:
        """Whether the move is legal, and a person at this board may make it now."""
        return self.can_move and self.allows(move)

    @property
    def prize(self) -> Stone:
        """How the last stone looks: gold if it wins, poison if it loses, plain if it may never be taken."""
        if not self.rules.ends_at_zero:
            return Stone.PLAIN
        return Stone.POISON if self.rules.misere else Stone.GOLD

    @property
    def legend(self) -> Message | str:
        """What the marks mean."""
        words, marks = self.picture.words, self.marks
        if marks is None:
            return ""
        if marks.groups:
            return words.say(words.legend)
        is_lost = marks.is_losing(self.position)
        return words.say(words.lost_legend if is_lost else words.marks_legend, len(self.position))

    def wins_by(self, move: Move) -> bool:
        """Whether the marks show this legal move to win."""
        return self.marks is not None and self.marks.is_losing(self.rules.after(self.position, move))
