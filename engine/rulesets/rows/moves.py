"""The moves of rows and rings, and their menu."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from random import Random

from laststone.engine.core.menu import ButtonText, MoveMenu
from laststone.engine.core.messages import Message
from laststone.engine.core.moves import OwnMove, WrittenMove
from laststone.engine.core.positions import Position, memory_of
from laststone.engine.rulesets.rows.runs import PlacedMove, Run, ends_of, move_from, runs_of, with_runs
from laststone.engine.take_games.rules import FixedTakeRules
from laststone.engine.take_games.words import TakeWords
from laststone.engine.takes.in_words import takes_in_words
from laststone.engine.takes.offer import Offer
from laststone.engine.takes.sets import Takes

_MOST_BUTTONS = 10


@dataclass(frozen=True)
class RowMoves(FixedTakeRules):
    """The takes are finite. With `ring`, each pile of the start is a ring, which its first move opens."""

    takes: Takes
    misere: bool = False
    ring: bool = False

    def rings(self, position: Position) -> list[bool]:
        """For each pile, whether it is still closed."""
        sizes = memory_of(position)[1::3] or position
        return [self.ring and length == size for length, size in zip(position, sizes, strict=True)]

    def places(self, position: Position, pile: int, take: int) -> int:
        """At how many places in that pile so many can be taken."""
        length = position[pile]
        return length if self.ring and take < length and self.rings(position)[pile] else length - take + 1

    def moves_taking(self, position: Position, pile: int, take: int) -> Iterable[PlacedMove]:
        return (PlacedMove(pile, take, at) for at in range(1, self.places(position, pile, take) + 1))

    def random_move(self, position: Position, random: Random) -> PlacedMove:
        move = super().random_move(position, random)
        at = random.randint(1, self.places(position, move.pile, move.take))
        return PlacedMove(move.pile, move.take, at)

    def is_legal(self, position: Position, move: OwnMove) -> bool:
        return super().is_legal(position, move) and move.at in range(
            1, self.places(position, move.pile, move.take) + 1
        )

    def after(self, position: Position, move: OwnMove) -> Position:
        (length, base, size, offset), left = runs_of(position)[move.pile], move.at - 1
        beyond = (offset + left + move.take) % size
        if self.ring and length == size:
            parts = [Run(length - move.take, base, size, beyond)]
        else:
            parts = [Run(left, base, size, offset), Run(length - left - move.take, base, size, beyond)]
        return with_runs(position, move.pile, [part for part in parts if part.length] or parts[:1])

    def write_move(self, position: Position, move: OwnMove) -> WrittenMove:
        return WrittenMove(move.pile, (move.take, move.at))

    def read_move(self, position: Position, written: WrittenMove) -> PlacedMove | None:
        if written.pile is None or len(written.numbers) > 2:
            return None
        move = PlacedMove(written.pile, *written.numbers)
        return move if self.is_legal(position, move) else None

    def menu(self, position: Position, words: TakeWords) -> "RowMenu":
        return RowMenu(position, words, self)


@dataclass(frozen=True)
class RowMenu(MoveMenu):
    """A way is how many pieces to take, and a number is that of the first of them."""

    position: Position
    words: TakeWords
    rules: RowMoves

    placeholder = Message("Numbers")
    field_name = Message("The numbers to take, such as 4-5")

    @property
    def submit_text(self) -> Message:
        return Message(self.words.submit_text)

    @property
    def ways(self) -> list[int]:
        return [take for take in self.way_buttons if take <= max(self.position)]

    def open_way(self, wanted: int) -> int:
        return (
            wanted if wanted <= max(self.position) and wanted in self.rules.takes else self.rules.least_pile
        )

    def way_to_keep(self, move: PlacedMove) -> int:
        """After a pair has been taken, a click on one piece must not take another pair."""
        return self.rules.least_pile

    @property
    def way_buttons(self) -> Mapping[int, ButtonText]:
        longest = max(run.size for run in runs_of(self.position))
        takes = islice(Offer(self.rules.takes, longest).rising(), _MOST_BUTTONS)
        return {take: ButtonText(Message(self.words.button, take=take), str(take)) for take in takes}

    def largest_number(self, way: int) -> int:
        return max(run.base + run.size for run in runs_of(self.position))

    def typed_length(self, way: int) -> int:
        return max(2 * super().typed_length(way) + 3, 7)

    def move_for(self, way: int, number: int) -> PlacedMove:
        return move_from(self.position, number, way)

    def choice_of(self, move: PlacedMove) -> tuple[int, int]:
        return move.take, ends_of(self.position, move)[0]

    def allows(self, move: PlacedMove) -> bool:
        return self.rules.is_legal(self.position, move)

    def objection(self, move: PlacedMove) -> Message | None:
        if move.take not in self.rules.takes:
            takes = takes_in_words(self.rules.takes)
            return Message("You cannot take {take}. You can take {takes}.", take=move.take, takes=takes)
        if move.at < 1:
            return Message("There is nothing to take there.")
        return (
            None if self.allows(move) else Message("There are not {take} side by side there.", take=move.take)
        )

    def invitation(self, way: int) -> Message:
        return self.words.say(self.words.invitation)
