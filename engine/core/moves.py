"""A move, as code that serves every game knows it: by where it leads, by its words, and as it is stored."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self, TypeAlias

from laststone.engine.core.messages import Argument, Message
from laststone.engine.core.positions import Position


class Move:
    """A move in any game. Each family subclasses it as a frozen dataclass, and only it looks inside."""


OwnMove: TypeAlias = Any
"""The type of a parameter that gets a `Move`, and that a family narrows to its own subclass."""


class Turn(NamedTuple):
    """A legal move, with the positions before and after it."""

    before: Position
    move: Move
    after: Position

    @property
    def pile(self) -> int:
        """The index of the pile that goes, or else of the first that gets smaller, or else that changes."""
        changes = [after - before for before, after in zip(self.before, self.after, strict=False)]
        if len(self.after) < len(self.before):
            return next((pile for pile, change in enumerate(changes) if change), len(changes))
        return min(range(len(changes)), key=lambda pile: (changes[pile] >= 0, changes[pile] == 0))

    @property
    def size_left(self) -> int:
        """The size at which the move leaves `pile`: 0 if that pile goes."""
        return 0 if len(self.after) < len(self.before) else self.after[self.pile]

    @property
    def stones_removed(self) -> int:
        """How many left the table: 0 for a move that only shifts stones, or adds some."""
        return max(sum(self.before) - sum(self.after), 0)


@dataclass(frozen=True)
class MoveWords:
    """One move, worded for each place where it is shown."""

    instruction: Message
    """Take 2 and leave 8."""
    brief: Message
    """2 from pile 1"""
    did: Message
    """took 2"""
    result: Message
    """8 left"""
    report: Message
    """{player} {did} and left 8. Whoever shows it fills in those two."""
    better: Message
    """Taking 2 leaves 8, {why}. Whoever shows it fills that in."""
    label: Message | None = None
    """A shorter instruction, for above the stones that the move would take."""
    past_label: Message | None = None
    """The same, for a move that has been made."""
    number: int | None = None
    """The number that tells the whole move, where one does, as a take does on a single pile."""

    def given(self, **arguments: Argument) -> Self:
        """The same words, with these arguments filled into every template."""
        parts: dict[str, Any] = {
            name: part.given(**arguments) for name, part in vars(self).items() if isinstance(part, Message)
        }
        return replace(self, **parts)


class WrittenMove(NamedTuple):
    """A move as the numbers that saves, codes and the command line hold."""

    pile: int | None
    """The index of the pile that it is made on, or None for a move written as the position that it leaves."""
    numbers: tuple[int, ...]
    """The take, then for rows its place; with no `pile`, the position left."""
    pile_name: str = ""
    """What an answer says in place of the pile's number, such as "both"."""

    @property
    def in_answer(self) -> dict[str, int | str | tuple[int, ...]]:
        """The move as the command line gives it in JSON, with piles counted from 1."""
        if self.pile is None:
            return {"to": self.numbers}
        return {
            "pile": self.pile_name or self.pile + 1,
            **dict(zip(NUMBER_NAMES, self.numbers, strict=False)),
        }


NUMBER_NAMES = ("take", "at")
