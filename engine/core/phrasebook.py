"""The words in which a game is told: stones are taken, a chip is moved, numbers are said."""

from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeAlias

from laststone.engine.core.messages import Argument, Message, all_of, phrase, series
from laststone.engine.core.moves import MoveWords, Turn
from laststone.engine.core.numbering import Numbering
from laststone.engine.core.positions import Position

OwnWords: TypeAlias = Any
"""The type of a parameter that gets a `Phrasebook`, and that a family narrows to its own subclass."""

Template = str | tuple[str, str]
"""One template, or a pair: for a game of one pile, and for a game of several."""

LAST_MOVE_GOALS = (phrase("Make the last move to win"), phrase("Don’t make the last move"))
_BY_WHAT_IT_LEAVES = MoveWords(
    instruction=Message("Leave {left}."),
    brief=Message("leaving {left}"),
    did=Message("moved"),
    result=Message("{left} left"),
    report=Message("{player} {did} and left {left}."),
    better=Message("You could leave {left}, {why}."),
)


@dataclass(frozen=True)
class Phrasebook:
    """The sentences that every game needs. Each picture has a subclass, with its own nouns and verbs."""

    # How the game ends.
    normal_ending: ClassVar[Template]
    misere_ending: ClassVar[Template] = phrase("Whoever makes the last move loses.")
    goals: ClassVar[tuple[Template, Template]] = LAST_MOVE_GOALS
    """What a player is trying to do, as a short heading: for the normal ending, and for the misère one."""
    last_move = phrase("{player} made the last move.")
    limit: ClassVar[str | None] = None
    """What stops the moves, where the ending does not say so and the board may not show it."""

    # The position.
    position_sentence: ClassVar[Template]
    status_line: ClassVar[str]
    start_name = phrase("start")
    """What the number that a game starts from is called."""

    # What the marks on a board mean.
    show_marks = Message("Show the &traps")
    good_place = Message("a trap for the other player")
    """What a winning move leads to, to end a sentence such as "Taking 2 leaves 8, …"."""
    usual_idea = phrase("A trap is a losing position: every move from it can be answered.")
    losing_explained = Message("A position that “is losing” or “loses” is a trap.")
    """Stands before a reason or a proof, which keep the words of the books."""
    legend = phrase("Trap: a losing position. Put your opponent there.")
    marks_legend: ClassVar[Template] = (
        legend,
        phrase("Move a chip to a mark to leave a trap: a losing position."),
    )
    lost_legend = phrase("This is a trap: a losing position. So no move is marked.")

    # Exercises.
    map_axes = phrase("The first pile is counted across, and the second up.")
    """How to read a map of two piles. Empty where that map is the board itself."""

    numbering_type: ClassVar[type[Numbering]] = Numbering
    numbering: Numbering

    @classmethod
    def for_start(cls, start: Position) -> Self:
        """The words for a game that starts there, which for a count fixes the target."""
        return cls(cls.numbering_type.for_start(start))

    def say(self, template: Template, piles: int = 1, /, **arguments: Argument) -> Message:
        """The template for a game of that many piles, filled in. `{target}` is the number that ends it."""
        chosen = template if isinstance(template, str) else template[piles > 1]
        return Message(chosen, target=self.numbering.shown(0), **arguments)

    def describe(self, turn: Turn) -> MoveWords:
        """A move in words. Unless a subclass knows the kind of move, it is told by what it leaves."""
        return _BY_WHAT_IT_LEAVES.given(left=all_of(map(self.numbering.shown, turn.after)))

    def typed_start_read_back(self, position: Position) -> Message | None:
        """Says how typed piles were read, where that could be mistaken: "2 piles: 1, 500"."""
        piles = phrase("{count} piles: {sizes}.")
        return Message(piles, count=len(position), sizes=series(position)) if len(position) > 1 else None

    def position_in_words(self, position: Position) -> Message:
        """The whole position, for a reader who has no board: "There are 10 stones"."""
        sizes = all_of(map(self.numbering.shown, position))
        return self.say(self.position_sentence, len(position), sizes=sizes)

    def status(self, position: Position) -> Message:
        """The short line under the board: "10 stones left"."""
        if len(position) > 1:
            return Message("The piles are {sizes}.", sizes=all_of(position))
        return self.say(self.status_line, position=self.numbering.shown(position[0]))

    def details_for_screen_reader(self, position: Position) -> Message | None:
        """What the board shows and `status` leaves out, such as which skittles still stand."""
        return None

    def how_piles_are_counted(self, pile: int) -> Message | None:
        """Goes before a reason that speaks of pile sizes, where players see other numbers than those."""
        return None
