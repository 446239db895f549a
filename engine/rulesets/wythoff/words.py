"""Two numbers that go down alone or together: a queen on a board, or two plates of biscuits."""

from typing import ClassVar

from laststone.engine.core.messages import Argument, Message, phrase
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position, Turn

BOTH = 2
"""The `pile` of a move that takes from both."""


class _TwoPiles(Picture):
    numbers_its_piles = False
    ways: ClassVar[tuple[str, str, str]]
    """Where a move goes or takes from, to be put into other templates."""
    pair: ClassVar[str]

    def tell(self, template: str | tuple[str, str], turn: Turn, /, **arguments: Argument) -> Message:
        size, left = (Message(self.pair, first=each[0], second=each[1]) for each in (turn.before, turn.after))
        way = Message(self.ways[turn.move.pile])
        return self.say(template, take=turn.move.take, way=way, size=size, left=left, **arguments)

    def move_in_brief(self, turn: Turn) -> Message:
        return self.tell(self.brief, turn)

    def position_in_words(self, position: Position) -> Message:
        return Message(self.state, first=position[0], second=position[1])

    def state_in_words(self, position: Position) -> Message:
        return self.position_in_words(position)

    def start_in_words(self, position: Position) -> None:
        return None


class Queen(_TwoPiles):
    name = "queen"
    rule = (phrase("Move the queen left, down or diagonally down and left, as far as you like."),) * 2
    normal_ending = (phrase("Whoever reaches the corner wins."),) * 2
    misere_ending = (phrase("Whoever reaches the corner loses."),) * 2
    goal = (phrase("Bring the queen to the star to win"), phrase("Keep the queen off the poison"))
    idea = Message(
        "The losing squares lie along two golden lines, and no move leads from one of them to another."
    )
    ways = (phrase("left"), phrase("down"), phrase("diagonally"))
    pile_buttons = (phrase("← Left"), phrase("↓ Down"), phrase("↙ Diagonal"))
    short_pile_buttons = ("←", "↓", "↙")
    pair = "({first}, {second})"
    state = phrase("The queen is {first} across and {second} up.")
    invitation = (phrase("Click a square with a dot: left, down or on the diagonal."),) * 2
    verb = phrase("Move")
    button = phrase("Move {take}")
    short_button = "{take}"
    brief = phrase("{take} {way}")
    move = (phrase("Move {take} {way}, to {left}."),) * 2
    better = (phrase("Moving {take} {way} reaches {left}, {why}."),) * 2
    did = phrase("moved {take} {way}")
    result = (phrase("on {left}"),) * 2
    report = (phrase("{player} {did} from {size}."),) * 2
    last_move = phrase("{player} reached the corner.")
    allowed = at_most = too_far = phrase("Moving {take} that way would leave the board.")
    backwards = phrase("The queen must move.")
    marks_legend = answer_legend = (phrase("Losing square: whoever must move from here loses."),) * 2
    marking_title = phrase("Mark the losing squares")
    marking = (
        phrase("{others} From {first} to {last} up, mark every square where the player who must move loses."),
    ) * 2
    how_to_answer = (
        phrase("Click a square, or point with the arrow keys and press Enter. Press N if no move wins."),
    ) * 2

    def others_in_words(self, position: Position) -> Message:
        return Message("The queen is {first} across.", first=position[0])


class Biscuits(_TwoPiles):
    name = "biscuits"
    rule = (phrase("Take any number from one plate, or the same number from both."),) * 2
    normal_ending = (phrase("Whoever takes the last biscuit wins."),) * 2
    misere_ending = (phrase("Whoever takes the last biscuit loses."),) * 2
    goal = (phrase("Take the last biscuit to win"), phrase("Don’t take the last biscuit"))
    ways = (phrase("from the left"), phrase("from the right"), phrase("from both"))
    pile_buttons = (phrase("Left plate"), phrase("Right plate"), phrase("Both"))
    short_pile_buttons = ("←", "→", phrase("Both"))
    pair = phrase("{first} and {second}")
    state = phrase("The plates hold {first} and {second}.")
    invitation = (
        phrase("Click a biscuit to take from one plate, or a number between them to take from both."),
    ) * 2
    verb = phrase("Take")
    button = phrase("Take {take}")
    short_button = "{take}"
    brief = phrase("{take} {way}")
    move = (phrase("Take {take} {way}, and leave {left}."),) * 2
    better = (phrase("Taking {take} {way} leaves {left}, {why}."),) * 2
    did = phrase("took {take} {way}")
    result = (phrase("{left} left"),) * 2
    report = (phrase("{player} {did}, and left {left}."),) * 2
    last_move = phrase("{player} took the last biscuit.")
    allowed = at_most = too_far = phrase("You cannot take {take} from a plate of {size}.")
    backwards = phrase("You must take at least one biscuit.")
    marks_legend = (phrase("Click a mark to leave a losing position."),) * 2
    answer_legend = (phrase("A marked move leaves a losing position."),) * 2
    marking = (
        phrase(
            "{others} The other holds {first} to {last}. Mark every number for which the player who must "
            "move loses."
        ),
    ) * 2

    def others_in_words(self, position: Position) -> Message:
        return Message("One plate holds {first}.", first=position[0])
