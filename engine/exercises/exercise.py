"""An exercise on a worksheet, and the words that set it."""

from dataclasses import dataclass
from enum import Enum, auto

from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position


class Kind(Enum):
    FIRST_OR_SECOND = auto()
    WINNING_MOVE = auto()
    MARK_LOSING = auto()


@dataclass(frozen=True)
class Exercise:
    kind: Kind
    position: Position
    cells: range = range(0)
    """The sizes of the last pile that are to be marked or not, in the order in which they are shown."""

    is_start: bool = False
    """Whether it must be said that no move has been made, since the rules look back."""

    def at(self, cell: int) -> Position:
        return (*self.position[:-1], cell)


def title(kind: Kind, picture: Picture) -> Message:
    if kind is Kind.FIRST_OR_SECOND:
        return Message("First or second?")
    if kind is Kind.WINNING_MOVE:
        return Message("Find the winning move")
    return Message(picture.words.marking_title)


def question(exercise: Exercise, picture: Picture) -> Message:
    if exercise.kind is Kind.MARK_LOSING:
        each = Message("Treat each as the start of a game, with no move made yet.")
        return sentences(_what_to_mark(exercise, picture), each if exercise.is_start else None)
    ask = (
        phrase("To be sure of winning, would you go first or second from here?")
        if exercise.kind is Kind.FIRST_OR_SECOND
        else phrase("It is your turn. Make a winning move, or say that there is none.")
    )
    start = Message("The game starts here, with no move made yet.") if exercise.is_start else None
    return sentences(picture.words.position_in_words(exercise.position), start, Message(ask))


def _what_to_mark(exercise: Exercise, picture: Picture) -> Message:
    others = exercise.position[:-1]
    return picture.words.say(
        picture.words.marking_question,
        len(exercise.position),
        first=picture.numbering.shown(exercise.cells[0]),
        last=picture.numbering.shown(exercise.cells[-1]),
        others=picture.words.fixed_piles_in_words(others) if others else "",
    )
