"""Two numbers that go down alone or together: a queen on a board, or two plates of biscuits."""

from typing import ClassVar

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Argument, Message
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
    rule = (
        QT_TRANSLATE_NOOP(
            "engine", "Move the queen left, down or diagonally down and left, as far as you like."
        ),
    ) * 2
    normal_ending = (QT_TRANSLATE_NOOP("engine", "Whoever reaches the corner wins."),) * 2
    misere_ending = (QT_TRANSLATE_NOOP("engine", "Whoever reaches the corner loses."),) * 2
    goal = (
        QT_TRANSLATE_NOOP("engine", "Bring the queen to the star to win"),
        QT_TRANSLATE_NOOP("engine", "Keep the queen off the poison"),
    )
    idea = Message(
        QT_TRANSLATE_NOOP(
            "engine",
            "The losing squares lie along two golden lines, and no move leads from one of them to another.",
        )
    )
    ways = (
        QT_TRANSLATE_NOOP("engine", "left"),
        QT_TRANSLATE_NOOP("engine", "down"),
        QT_TRANSLATE_NOOP("engine", "diagonally"),
    )
    pile_buttons = (
        QT_TRANSLATE_NOOP("engine", "← Left"),
        QT_TRANSLATE_NOOP("engine", "↓ Down"),
        QT_TRANSLATE_NOOP("engine", "↙ Diagonal"),
    )
    pair = "({first}, {second})"
    state = QT_TRANSLATE_NOOP("engine", "The queen is {first} across and {second} up.")
    invitation = (
        QT_TRANSLATE_NOOP("engine", "Click a square with a dot: left, down or on the diagonal."),
    ) * 2
    verb = QT_TRANSLATE_NOOP("engine", "Move")
    button = QT_TRANSLATE_NOOP("engine", "Move {take}")
    short_button = "{take}"
    brief = QT_TRANSLATE_NOOP("engine", "{take} {way}")
    move = (QT_TRANSLATE_NOOP("engine", "Move {take} {way}, to {left}."),) * 2
    better = (QT_TRANSLATE_NOOP("engine", "Moving {take} {way} reaches {left}, {why}."),) * 2
    did = QT_TRANSLATE_NOOP("engine", "moved {take} {way}")
    result = (QT_TRANSLATE_NOOP("engine", "on {left}"),) * 2
    report = (QT_TRANSLATE_NOOP("engine", "{player} {did} from {size}."),) * 2
    last_move = QT_TRANSLATE_NOOP("engine", "{player} reached the corner.")
    allowed = at_most = too_far = QT_TRANSLATE_NOOP("engine", "Moving {take} that way would leave the board.")
    backwards = QT_TRANSLATE_NOOP("engine", "The queen must move.")
    marks_legend = answer_legend = (
        QT_TRANSLATE_NOOP("engine", "Losing square: whoever must move from here loses."),
    ) * 2
    marking_title = QT_TRANSLATE_NOOP("engine", "Mark the losing squares")
    marking = (
        QT_TRANSLATE_NOOP(
            "engine",
            "{others} From {first} to {last} up, mark every square where the player who must move loses.",
        ),
    ) * 2
    how_to_answer = (
        QT_TRANSLATE_NOOP(
            "engine", "Click a square, or point with the arrow keys and press Enter. Press N if no move wins."
        ),
    ) * 2

    def others_in_words(self, position: Position) -> Message:
        return Message(QT_TRANSLATE_NOOP("engine", "The queen is {first} across."), first=position[0])


class Biscuits(_TwoPiles):
    name = "biscuits"
    rule = (QT_TRANSLATE_NOOP("engine", "Take any number from one plate, or the same number from both."),) * 2
    normal_ending = (QT_TRANSLATE_NOOP("engine", "Whoever takes the last biscuit wins."),) * 2
    misere_ending = (QT_TRANSLATE_NOOP("engine", "Whoever takes the last biscuit loses."),) * 2
    goal = (
        QT_TRANSLATE_NOOP("engine", "Take the last biscuit to win"),
        QT_TRANSLATE_NOOP("engine", "Don’t take the last biscuit"),
    )
    ways = (
        QT_TRANSLATE_NOOP("engine", "from the left"),
        QT_TRANSLATE_NOOP("engine", "from the right"),
        QT_TRANSLATE_NOOP("engine", "from both"),
    )
    pile_buttons = (
        QT_TRANSLATE_NOOP("engine", "Left plate"),
        QT_TRANSLATE_NOOP("engine", "Right plate"),
        QT_TRANSLATE_NOOP("engine", "Both"),
    )
    pair = QT_TRANSLATE_NOOP("engine", "{first} and {second}")
    state = QT_TRANSLATE_NOOP("engine", "The plates hold {first} and {second}.")
    invitation = (
        QT_TRANSLATE_NOOP(
            "engine", "Click a biscuit to take from one plate, or a number between them to take from both."
        ),
    ) * 2
    verb = QT_TRANSLATE_NOOP("engine", "Take")
    button = QT_TRANSLATE_NOOP("engine", "Take {take}")
    short_button = "{take}"
    brief = QT_TRANSLATE_NOOP("engine", "{take} {way}")
    move = (QT_TRANSLATE_NOOP("engine", "Take {take} {way}, and leave {left}."),) * 2
    better = (QT_TRANSLATE_NOOP("engine", "Taking {take} {way} leaves {left}, {why}."),) * 2
    did = QT_TRANSLATE_NOOP("engine", "took {take} {way}")
    result = (QT_TRANSLATE_NOOP("engine", "{left} left"),) * 2
    report = (QT_TRANSLATE_NOOP("engine", "{player} {did} at {size}."),) * 2
    last_move = QT_TRANSLATE_NOOP("engine", "{player} took the last biscuit.")
    allowed = at_most = too_far = QT_TRANSLATE_NOOP(
        "engine", "You cannot take {take} from a plate of {size}."
    )
    backwards = QT_TRANSLATE_NOOP("engine", "You must take at least one biscuit.")
    marks_legend = (QT_TRANSLATE_NOOP("engine", "Click a mark to leave a losing position."),) * 2
    answer_legend = (QT_TRANSLATE_NOOP("engine", "A marked move leaves a losing position."),) * 2
    marking = (
        QT_TRANSLATE_NOOP(
            "engine",
            "{others} The other holds {first} to {last}. Mark every number for which the player who must "
            "move loses.",
        ),
    ) * 2

    def others_in_words(self, position: Position) -> Message:
        return Message(QT_TRANSLATE_NOOP("engine", "One plate holds {first}."), first=position[0])
