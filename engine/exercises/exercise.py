"""An exercise, and the words that set it."""

from dataclasses import dataclass
from enum import Enum, auto

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message, all_of, sentences
from laststone.engine.rulesets.subtraction.rules import Move, Position
from laststone.engine.rulesets.variants import Picture, Telling


class Kind(Enum):
    FIRST_OR_SECOND = auto()
    WINNING_MOVE = auto()
    MARK_LOSING = auto()


Answer = bool | Move | frozenset[int] | None
"""Whether to go first; a move, or None for "there is no winning move"; or the cells marked."""


@dataclass(frozen=True)
class Exercise:
    kind: Kind
    position: Position
    cells: range = range(0)
    """The sizes of the last pile that are to be marked or not, in the order in which they are shown."""

    def at(self, cell: int) -> Position:
        return (*self.position[:-1], cell)


def title(kind: Kind, telling: Telling) -> Message:
    if kind is Kind.FIRST_OR_SECOND:
        return Message(QT_TRANSLATE_NOOP("engine", "First or second?"))
    if kind is Kind.WINNING_MOVE:
        return Message(QT_TRANSLATE_NOOP("engine", "Find the winning move"))
    if telling.picture is Picture.COUNT:
        return Message(QT_TRANSLATE_NOOP("engine", "Mark the numbers to say"))
    return Message(QT_TRANSLATE_NOOP("engine", "Mark the losing positions"))


def position_in_words(position: Position, telling: Telling) -> Message:
    if telling.picture is Picture.COUNT:
        count = telling.shown(position[0])
        if count == 0:
            return Message(QT_TRANSLATE_NOOP("engine", "No number has been said yet."))
        return Message(QT_TRANSLATE_NOOP("engine", "The last number said was {count}."), count=count)
    if telling.picture is Picture.STRIP:
        template = (
            QT_TRANSLATE_NOOP("engine", "The chip is on {sizes}.")
            if len(position) == 1
            else QT_TRANSLATE_NOOP("engine", "The chips are on {sizes}.")
        )
    elif len(position) > 1:
        template = QT_TRANSLATE_NOOP("engine", "The piles hold {sizes} stones.")
    elif position == (1,):
        template = QT_TRANSLATE_NOOP("engine", "There is one stone.")
    else:
        template = QT_TRANSLATE_NOOP("engine", "There are {sizes} stones.")
    return Message(template, sizes=all_of(position))


def question(exercise: Exercise, telling: Telling) -> Message:
    if exercise.kind is Kind.MARK_LOSING:
        return _what_to_mark(exercise, telling)
    ask = (
        QT_TRANSLATE_NOOP("engine", "To be sure of winning, would you go first or second from here?")
        if exercise.kind is Kind.FIRST_OR_SECOND
        else QT_TRANSLATE_NOOP("engine", "It is your turn. Make a winning move, or say that there is none.")
    )
    return sentences(position_in_words(exercise.position, telling), Message(ask))


def _what_to_mark(exercise: Exercise, telling: Telling) -> Message:
    others = exercise.position[:-1]
    if telling.picture is Picture.COUNT:
        template = QT_TRANSLATE_NOOP(
            "engine", "From {first} to {last}, mark every number that makes you sure to win if you say it."
        )
    elif not others:
        template = QT_TRANSLATE_NOOP(
            "engine", "From {first} to {last}, mark every position where the player who must move loses."
        )
    elif telling.picture is Picture.STRIP:
        template = QT_TRANSLATE_NOOP(
            "engine",
            "{others} Add one more chip, on a cell from {first} to {last}. "
            "Mark every cell for which the player who must move loses.",
        )
    else:
        template = QT_TRANSLATE_NOOP(
            "engine",
            "{others} Add one more pile, of {first} to {last} stones. "
            "Mark every size for which the player who must move loses.",
        )
    return Message(
        template,
        first=telling.shown(exercise.cells[0]),
        last=telling.shown(exercise.cells[-1]),
        others=_others_in_words(others, telling),
    )


def _others_in_words(others: Position, telling: Telling) -> Message | str:
    if len(others) == 1 and telling.picture is Picture.PILE:
        return Message(QT_TRANSLATE_NOOP("engine", "There is a pile of {size}."), size=others[0])
    return position_in_words(others, telling) if others else ""
