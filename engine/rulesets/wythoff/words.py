"""The words for Wythoff's game: as a queen on a board, or as two plates of biscuits."""

from typing import ClassVar, cast

from laststone.engine.core.menu import ButtonText
from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.moves import MoveWords, Turn
from laststone.engine.core.positions import Position
from laststone.engine.rulesets.wythoff.moves import WythoffMove
from laststone.engine.take_games.words import TakeWords


class TwoPileWords(TakeWords):
    rule: ClassVar[str]
    idea: ClassVar[Message]
    """The strategy, for a child."""
    ways: ClassVar[tuple[Message, Message, Message]]
    """Where a move goes or takes from, to be put into the templates of `move`."""
    way_buttons: ClassVar[tuple[ButtonText, ButtonText, ButtonText]]
    pair: ClassVar[str]
    move: ClassVar[MoveWords]

    def describe(self, turn: Turn) -> MoveWords:
        move = cast(WythoffMove, turn.move)
        size, left = (Message(self.pair, first=each[0], second=each[1]) for each in (turn.before, turn.after))
        return self.move.given(take=move.take, way=self.ways[move.way], size=size, left=left)

    def position_in_words(self, position: Position) -> Message:
        return Message(self.status_line, first=position[0], second=position[1])

    def status(self, position: Position) -> Message:
        return self.position_in_words(position)

    def typed_start_read_back(self, position: Position) -> None:
        return None


class QueenWords(TwoPileWords):
    rule = phrase("Move the queen left, down or diagonally down and left, as far as you like.")
    normal_ending = phrase("Whoever reaches the corner wins.")
    misere_ending = phrase("Whoever reaches the corner loses.")
    goals = (phrase("Bring the queen to the star to win"), phrase("Keep the queen off the poison"))
    idea = Message("The traps lie along two golden lines, and no move leads from one of them to another.")
    ways = (Message("left"), Message("down"), Message("diagonally"))
    way_buttons = (
        ButtonText(Message("← Left"), "←"),
        ButtonText(Message("↓ Down"), "↓"),
        ButtonText(Message("↙ Diagonal"), "↙"),
    )
    pair = "({first}, {second})"
    status_line = phrase("The queen is {first} across and {second} up.")
    invitation = phrase("Click a square with a dot: left, down or on the diagonal.")
    submit_text = phrase("Move")
    button = phrase("Move {take}")
    move = MoveWords(
        instruction=Message("Move {take} {way}, to {left}."),
        brief=Message("{take} {way}"),
        did=Message("moved {take} {way}"),
        result=Message("on {left}"),
        report=Message("{player} {did} from {size}."),
        better=Message("Moving {take} {way} reaches {left}, {why}."),
    )
    last_move = phrase("{player} reached the corner.")
    not_a_take = above_the_largest = more_than_is_left = phrase(
        "Moving {take} that way would leave the board."
    )
    below_one = phrase("The queen must move.")
    marks_legend = phrase("Trap: a losing position. Whoever must move from it loses.")
    map_axes = ""


class BiscuitWords(TwoPileWords):
    rule = phrase("Take any number from one plate, or the same number from both.")
    normal_ending = phrase("Whoever takes the last biscuit wins.")
    misere_ending = phrase("Whoever takes the last biscuit loses.")
    goals = (phrase("Take the last biscuit to win"), phrase("Don’t take the last biscuit"))
    idea = Message("No move leads from one trap to another.")
    ways = (Message("from the left"), Message("from the right"), Message("from both"))
    way_buttons = (
        ButtonText(Message("Left plate"), "←"),
        ButtonText(Message("Right plate"), "→"),
        ButtonText(Message("Both"), Message("Both")),
    )
    pair = phrase("{first} and {second}")
    status_line = phrase("The plates hold {first} and {second}.")
    invitation = phrase("Click a biscuit to take from one plate, or a number between them to take from both.")
    submit_text = phrase("Take")
    button = phrase("Take {take}")
    move = MoveWords(
        instruction=Message("Take {take} {way}, and leave {left}."),
        brief=Message("{take} {way}"),
        did=Message("took {take} {way}"),
        result=Message("{left} left"),
        report=Message("{player} {did}, and left {left}."),
        better=Message("Taking {take} {way} leaves {left}, {why}."),
    )
    last_move = phrase("{player} took the last biscuit.")
    not_a_take = above_the_largest = more_than_is_left = phrase(
        "You cannot take {take} from a plate of {size}."
    )
    below_one = phrase("You must take at least one biscuit.")
    marks_legend = phrase("Click a mark to leave a trap: a losing position.")
    map_axes = phrase("The left plate is counted across, and the right plate up.")
