"""How a player picks a move with clicks, buttons and keys."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move, OwnMove, Turn
from laststone.engine.core.phrasebook import Phrasebook
from laststone.engine.core.positions import Position


class ButtonText(NamedTuple):
    full: Message
    short: Message | str
    """For when there is little room."""


class MoveMenu(ABC):
    """The moves of one position, arranged for a player: first pick a *way* to move, then a *number*.

    A way is mostly a pile, and the number a take. For the queen they are a direction and a distance.
    A menu also makes moves that are against the rules, so that a wrong click can be shown and answered.
    """

    placeholder = Message("Type")
    """In the field in which a move is typed, while it is empty."""

    @property
    def submit_text(self) -> Message:
        """On the button beside that field."""
        return Message("Move")

    @property
    def field_name(self) -> Message:
        """What a screen reader calls that field."""
        return self.submit_text

    @property
    @abstractmethod
    def ways(self) -> Sequence[int]:
        """The ways that allow a move just now."""

    def open_way(self, wanted: int) -> int:
        """The way that is wanted, if it allows a move, or else the first that does."""
        ways = self.ways or [0]
        return wanted if wanted in ways else ways[0]

    def way_to_keep(self, move: OwnMove) -> int:
        """The way that stays selected after this move is made."""
        return self.choice_of(move)[0]

    @property
    def way_buttons(self) -> Mapping[int, ButtonText]:
        """A button for each way. Empty where a way is picked by clicking its pile."""
        return {}

    def button_numbers(self, way: int) -> Iterable[int]:
        """The numbers that could have a button, rising. They may be endless, and not all legal just now."""
        return ()

    def number_button(self, way: int, number: int) -> ButtonText:
        return ButtonText(Message("{only}", only=number), str(number))

    @abstractmethod
    def largest_number(self, way: int) -> int:
        """The largest number that makes a legal move in that way, or 0."""

    def typed_length(self, way: int) -> int:
        """The most characters that it takes to type a move. With 1, a digit key makes the move at once."""
        return len(str(self.largest_number(way)))

    def next_number(self, way: int, number: int, *, larger: bool) -> int | None:
        """The nearest larger or smaller number that makes a legal move, if there is one."""
        tries = range(number + 1, self.largest_number(way) + 1) if larger else range(number - 1, 0, -1)
        return next((each for each in tries if self.allows(self.move_for(way, each))), None)

    @abstractmethod
    def move_for(self, way: int, number: int) -> Move:
        """The move that this choice stands for, legal or not."""

    @abstractmethod
    def choice_of(self, move: OwnMove) -> tuple[int, int]:
        """The way and the number from which `move_for` makes this move."""

    @abstractmethod
    def allows(self, move: OwnMove) -> bool:
        """Whether a move that this menu made is known to be legal."""

    @abstractmethod
    def objection(self, move: OwnMove) -> Message | None:
        """Why a move that this menu made is not allowed, or None if it is."""

    @abstractmethod
    def invitation(self, way: int) -> Message:
        """Tells the player what to do, while that way is selected."""


class PileMenu(MoveMenu):
    """A menu whose ways are the piles, so that its game can be drawn as stones, a strip or a count."""

    @abstractmethod
    def move_leaving(self, pile: int, size: int) -> Move:
        """The move, legal or not, that a click asks for by pointing at that size of that pile."""

    @abstractmethod
    def landing(self, move: OwnMove) -> tuple[int, int]:
        """The pile that a move is made on, and the size that it leaves there or asks to leave."""

    def is_limited(self, pile: int) -> bool:
        """Whether this pile forbids some takes, so that its stones are numbered."""
        return True

    def barred_size(self, pile: int) -> int | None:
        """A size that the pile could be left at, if the move just made did not forbid it."""
        return None

    def pile_rule(self, pile: int) -> str:
        """The pile's own takes in brief, where the piles have different ones."""
        return ""


@dataclass(frozen=True)
class NoSuchMove(Move):
    """What a click asks for where no legal move leaves the pile at that size."""

    pile: int
    size: int


class ListedMenu(PileMenu):
    """The menu of any game with few enough moves to list.

    A move is found under the pile that it changes, and its number is how much it changes it. Where two moves
    on a pile would share a number, those of that pile are numbered 1, 2, 3 instead.
    """

    def __init__(self, position: Position, turns: Iterable[Turn], words: Phrasebook, rule: Message) -> None:
        self._position, self._words, self._rule = position, words, rule
        self._turns = {turn.move: turn for turn in turns}
        self._moves: list[dict[int, Move]] = []
        for pile, size in enumerate(position):
            here = [turn for turn in self._turns.values() if turn.pile == pile]
            numbered = {abs(size - turn.size_left): turn.move for turn in here}
            if len(numbered) < len(here) or 0 in numbered:
                numbered = {number: turn.move for number, turn in enumerate(here, 1)}
            self._moves.append(dict(sorted(numbered.items())))

    @property
    def ways(self) -> list[int]:
        return [pile for pile, moves in enumerate(self._moves) if moves]

    def button_numbers(self, way: int) -> Iterable[int]:
        return self._moves[way]

    def number_button(self, way: int, number: int) -> ButtonText:
        return ButtonText(
            self._words.describe(self._turns[self._moves[way][number]]).instruction, str(number)
        )

    def largest_number(self, way: int) -> int:
        return max(self._moves[way], default=0)

    def move_for(self, way: int, number: int) -> Move:
        return self._moves[way].get(number) or NoSuchMove(way, max(self._position[way] - number, 0))

    def choice_of(self, move: Move) -> tuple[int, int]:
        pile, size = self.landing(move)
        numbers = (number for number, each in self._moves[pile].items() if each == move)
        return pile, next(numbers, self._position[pile] - size)

    def move_leaving(self, pile: int, size: int) -> Move:
        moves = (move for move in self._moves[pile].values() if self._turns[move].size_left == size)
        return next(moves, NoSuchMove(pile, size))

    def landing(self, move: Move) -> tuple[int, int]:
        if isinstance(move, NoSuchMove):
            return move.pile, move.size
        turn = self._turns[move]
        return turn.pile, turn.size_left

    def allows(self, move: Move) -> bool:
        return move in self._turns

    def objection(self, move: Move) -> Message | None:
        return None if self.allows(move) else Message("That move is not allowed. {rule}", rule=self._rule)

    def invitation(self, way: int) -> Message:
        return Message("Click your move on the board, or a button.")
