"""How a game is shown and spoken of: stones are taken, a chip is moved, numbers are said."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Self

from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.messages import Argument, Message, all_of, phrase, series
from laststone.engine.core.period import Period
from laststone.engine.core.positions import Position, Turn
from laststone.engine.takes.in_words import takes_in_words
from laststone.engine.takes.offer import Offer

ROW = 10
"""Cells lie in rows of ten, as on a hundred square."""


@dataclass(frozen=True)
class Picture:
    """The words and the numbering of one picture. The window pairs it with a drawing, by `name`.

    In other pairs of templates than `goal`, the second is for a game of several piles.
    """

    name: ClassVar[str]
    has_target: ClassVar[bool] = False
    """Whether it counts up to a target, which stays the same when play begins from another position."""

    numbers_its_piles: ClassVar[bool] = True
    """Whether a move is told by its take, and the number of its pile."""
    asks_where: ClassVar[bool] = False
    """Whether a take is only half of a move, and its place the other half."""
    pile_buttons: ClassVar[tuple[str, ...]] = ()
    """One for each `pile` of a move, where that cannot be chosen by clicking a pile."""
    short_pile_buttons: ClassVar[tuple[str, ...]] = ()
    pair_key: ClassVar[Message | None] = None
    """Explains the button between two neighbours."""
    idea: ClassVar[Message | None] = None
    """The strategy, where this picture has its own way to show it."""

    rule: ClassVar[tuple[str, str]]
    normal_ending: ClassVar[tuple[str, str]]
    misere_ending = (phrase("Whoever makes the last move loses."),) * 2
    goal = (phrase("Make the last move to win"), phrase("Don’t make the last move"))
    """For the normal ending, and for the misère one."""
    standing: ClassVar[tuple[str, str]]
    state: ClassVar[str]
    invitation: ClassVar[tuple[str, str]]
    verb: ClassVar[str]
    button: ClassVar[str]
    short_button: ClassVar[str]
    brief = phrase("{take} from pile {pile}")
    move: ClassVar[tuple[str, str]]
    better: ClassVar[tuple[str, str]]
    did: ClassVar[str]
    result: ClassVar[tuple[str, str]]
    report: ClassVar[tuple[str, str]]
    last_move = phrase("{player} made the last move.")
    allowed: ClassVar[str]
    at_most: ClassVar[str]
    too_far: ClassVar[str]
    backwards: ClassVar[str]
    legend = phrase("Losing position: whoever must move from here loses. Put your opponent there.")
    marks_legend = (legend, phrase("Move a chip to a mark to leave a losing position."))
    lost_legend = phrase("Losing position. This is one, so no move is marked.")
    answer_legend = (
        phrase("Losing position: whoever must move from here loses."),
        phrase("With one chip moved to a mark, the position is losing."),
    )
    """For marks that cannot be clicked."""
    start_name = phrase("start")
    marking_title = phrase("Mark the losing positions")
    marking: ClassVar[tuple[str, str]]
    how_to_answer = (
        phrase("Click your move, or type its size. Press N if no move wins."),
        phrase(
            "Click your move on the board, or pick where to move with the arrow keys and type a number. "
            "Press N if no move wins."
        ),
    )

    # In Explore.
    direction = 1
    """1 if the numbers shown rise with the pile, and -1 if they fall."""
    row_start = 0
    """The number with which a chart's first whole row starts."""
    labels_edges = True
    """Whether a chart has numbers along its edges, even where its cells have their own."""
    example_place = "10^18"
    chart_title = phrase("Losing positions when a move is {takes}")
    family_title = phrase("Losing positions of {takes}")
    period_edge = phrase("from")
    late_period = phrase("From {start} on, the losing positions repeat every {period}.")
    late_remainders = phrase("From {start} on, losing exactly when n mod {period} = {remainders}.")
    rule_help = phrase(
        "n is the position. Write “multiples of 5”, “2, 7, 12, ...”, or use + − * mod = < and or not."
    )

    last: int = MAX_NUMBER
    """The largest number that it shows."""

    @classmethod
    def starting_at(cls, size: int) -> Self:
        return cls()

    @property
    def written(self) -> Mapping[str, str]:
        """As a save holds it."""
        return {"picture": self.name}

    def shown(self, pile: int) -> int:
        """The number that players see for a pile of this size, and the other way round."""
        return pile

    def piles(self, numbers: range) -> range:
        """The same for a run of numbers. Both rise."""
        return numbers

    def period_in_words(self, period: Period, remainders: Message | None) -> Message:
        if (start := self.shown(period.preperiod)) < 0:
            return Message("The count is too short for the pattern to set in.")
        if period.preperiod:
            template = self.late_remainders if remainders else self.late_period
        elif remainders:
            template = phrase("Losing exactly when n mod {period} = {remainders}.")
        else:
            template = phrase("The losing positions repeat every {period}.")
        return Message(template, start=start, period=period.period, remainders=remainders or "")

    def say(self, template: str | tuple[str, str], piles: int = 1, /, **arguments: Argument) -> Message:
        chosen = template if isinstance(template, str) else template[piles > 1]
        return Message(chosen, target=self.shown(0), **arguments)

    def tell(self, template: str | tuple[str, str], turn: Turn, /, **arguments: Argument) -> Message:
        """One of the templates about a move."""
        before, move, after = turn
        size, left = (self.shown(position[move.pile]) for position in (before, after))
        return self.say(
            template, len(before), take=move.take, pile=move.pile + 1, size=size, left=left, **arguments
        )

    def move_in_brief(self, turn: Turn) -> Argument:
        """For a list of moves."""
        return self.tell(self.brief, turn) if len(turn.before) > 1 else turn.move.take

    def start_in_words(self, position: Position) -> Message | None:
        """How typed piles were read, where that could be mistaken."""
        piles = phrase("{count} piles: {sizes}.")
        return Message(piles, count=len(position), sizes=series(position)) if len(position) > 1 else None

    def goal_in_words(self, piles: int, *, misere: bool) -> Message:
        return self.say(self.goal[misere])

    def position_in_words(self, position: Position) -> Message:
        return self.say(self.standing, len(position), sizes=all_of(map(self.shown, position)))

    def others_in_words(self, position: Position) -> Message:
        """The piles beside one that is to be chosen."""
        return self.position_in_words(position)

    def end_in_words(self) -> Message | None:
        """For a picture in which the end of the game is not thought of as somebody's turn."""
        return None

    def state_in_words(self, position: Position) -> Message:
        if len(position) > 1:
            return Message("The piles are {sizes}.", sizes=all_of(position))
        return self.say(self.state, position=self.shown(position[0]))

    def places_in_words(self, position: Position) -> Message | None:
        """For a screen reader: what the board shows and `state_in_words` leaves out."""
        return None

    def objection(self, offer: Offer, take: int) -> Message:
        """To a take that is not on offer."""
        largest = offer.takes.largest
        if take <= 0:
            return Message(self.backwards)
        if largest is not None and largest <= offer.most and take > largest:
            return Message(self.at_most, take=take, limit=largest)
        if take > offer.most:
            return self.say(self.too_far, take=take, size=offer.most)
        return Message(self.allowed, take=take, takes=takes_in_words(offer.takes))

    def cells_to_mark(self, losing: int, count: int, *, from_the_end: bool) -> range:
        """Whole rows of piles, in the order shown, that hold this one or else the end of the game."""
        first = 0 if from_the_end or losing < count else losing // ROW * ROW + ROW - count
        return range(first, first + count)

    # The strategy of groups, for takes of 1 to size - 1, where the picture has a way to tell it.

    def groups_in_words(self, pile: int, size: int, *, misere: bool) -> Message | None:
        return None

    def replies_in_words(self, losing: int, size: int, *, mine: bool) -> Message | None:
        """How the winner goes on from a losing pile; `mine` says whether the reader is the winner."""
        return None

    def groups_nudge(self, size: int, *, misere: bool) -> Message | None:
        return None

    def landing_in_words(self, size: int, *, misere: bool) -> Message:
        """What the losing piles have in common."""
        return Message("one more than a multiple of {size}" if misere else "a multiple of {size}", size=size)
