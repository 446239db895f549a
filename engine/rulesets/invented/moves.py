"""Written moves, and what they allow from one part of a position.

A *part* is what one move changes: the whole position in a game of two or three numbers, and one pile in a
game of one number. Parts do not affect each other, so each has a nim value.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, repeat
from typing import NamedTuple

from laststone.engine.core.errors import NotKnownError, TextError
from laststone.engine.core.limits import MAX_CHOICES_TRIED, MAX_INTERMEDIATE, MAX_NUMBER, MAX_PILES
from laststone.engine.core.messages import Message, series
from laststone.engine.core.moves import Move
from laststone.engine.core.positions import Position
from laststone.engine.parsing.arithmetic import Expression, TooLargeError, Variables
from laststone.engine.rulesets.invented.choices import LARGEST, Choice
from laststone.engine.rulesets.invented.linear import Linear, outline

Part = tuple[int, ...]
Numbers = tuple[int, ...]
"""What a move puts in the place of a part. After a split they are several piles."""

_NO_CHOICE = range(1, 2)


@dataclass(frozen=True)
class Change(Move):
    """A move of an invented game: `numbers` take the place of the `width` numbers from `index` on."""

    index: int
    width: int
    numbers: Numbers

    def made_on(self, position: Position) -> Position:
        return (*position[: self.index], *self.numbers, *position[self.index + self.width :])

    @property
    def is_split(self) -> bool:
        return len(self.numbers) > self.width


class Run(NamedTuple):
    """Legal moves that differ only in one choice, and whose results go up or down in even steps."""

    first: Numbers
    step: Numbers = ()
    """Empty for a run of one move."""
    choices: range = _NO_CHOICE
    copies: int = 1
    """How many times over the numbers are left: the C of "C piles of X"."""

    @property
    def size(self) -> int:
        """How many moves it holds. `len` would stop at 2^63."""
        return (self.choices[-1] - self.choices.start) // self.choices.step + 1

    def at(self, index: int) -> Numbers:
        """What the move with that index leaves."""
        if not index:
            return self.first * self.copies
        return tuple(start + index * step for start, step in zip(self.first, self.step, strict=True))

    def index_of(self, numbers: Numbers) -> int | None:
        """The index of the move that leaves those numbers, if it has one."""
        if len(numbers) != len(self.first) * self.copies:
            return None
        moved = zip(numbers, self.first, self.step, strict=False)
        index = next(((number - start) // step for number, start, step in moved if step), 0)
        return index if 0 <= index < self.size and self.at(index) == numbers else None

    def columns(self) -> list[Iterable[int]]:
        """For each of its numbers, what that is after each move in turn."""
        size = self.size
        return [
            range(start, start + size * step, step) if step else repeat(start, size)
            for start, step in zip(self.first, self.step, strict=True)
        ]

    def rising(self) -> Iterator[Numbers]:
        """What its moves leave, sorted."""
        indexes = range(self.size)
        return map(self.at, reversed(indexes) if self.step < (0,) * len(self.step) else indexes)


class Line(NamedTuple):
    """One written move."""

    text: str
    words: Message
    after: tuple[Expression, ...]
    choices: tuple[Choice, ...] = ()
    condition: Expression | None = None
    copies: Expression | None = None
    """The C of "C piles of X"."""

    def tries(self, variables: Variables, chosen: int = 0) -> Iterator[Run | None]:
        """Its runs, given the first so many choices. Each try that finds no move gives None."""
        if chosen == len(self.choices):
            yield self._single(variables)
            return
        letter, values = self.choices[chosen]
        bounds, after = outline(self.after, self.condition, variables, letter, (TextError,))
        low, high = _allowed(bounds)
        is_linear = chosen == len(self.choices) - 1 and not self.copies
        is_tried = False
        try:
            for choices in values.between(low, high, variables) if low <= high else ():
                is_tried = True
                if not choices:
                    yield None
                elif after and is_linear:
                    yield _run(after, choices)
                else:
                    for value in choices:
                        yield from self.tries({**variables, letter: value}, chosen + 1)
        except TooLargeError:
            raise grows_too_large() from None
        except TextError:
            # The set of choices divides by zero, so the move is not allowed.
            is_tried = False
        if not is_tried:
            yield None

    def _single(self, variables: Variables) -> Run | None:
        try:
            if self.condition and not self.condition(variables):
                return None
            numbers = tuple([int(expression(variables)) for expression in self.after])
            copies = self.copies(variables) if self.copies else 1
        except TooLargeError:
            raise grows_too_large() from None
        except TextError:
            return None
        if min(numbers) < 0 or copies < 1:
            return None
        if max(numbers) > MAX_NUMBER:
            raise grows_too_large()
        if copies > MAX_PILES:
            raise NotKnownError("A move would leave more than the limit of {limit} piles.", limit=MAX_PILES)
        choice = variables[self.choices[-1].letter] if self.choices else 1
        return Run(numbers, (), range(choice, choice + 1), copies)


def _allowed(bounds: list[Linear]) -> tuple[int, int]:
    """The least and the largest choice that make none of the numbers negative."""
    low, high = -MAX_INTERMEDIATE, MAX_INTERMEDIATE
    for bound in bounds:
        if bound.slope > 0:
            low = max(low, -(bound.base // bound.slope))
        elif bound.slope < 0:
            high = min(high, bound.base // -bound.slope)
        elif bound.base < 0:
            return 1, 0
    return low, high


def _run(after: list[Linear], choices: range) -> Run:
    first = tuple([number.base + number.slope * choices.start for number in after])
    last = tuple([number.base + number.slope * choices[-1] for number in after])
    if max(first + last) > MAX_NUMBER:
        raise grows_too_large()
    if first == last:
        return Run(first, (), choices[:1])
    return Run(first, tuple([number.slope * choices.step for number in after]), choices)


def grows_too_large() -> NotKnownError:
    return NotKnownError("Working out the moves needs a number past the limit of 10^100.")


@dataclass(frozen=True)
class Moves:
    """All the written moves of a game. `read_moves` makes them."""

    text: str
    """In the one form that is stored: the lines, tidily spaced, with "; " between them."""
    k: int | None
    """Its value, if the text uses it."""
    letters: tuple[str, ...] = field(compare=False)
    """The names of the position's numbers."""
    lines: tuple[Line, ...] = field(compare=False)

    @property
    def splits(self) -> bool:
        """Whether a move may leave several piles in the place of one."""
        return any(line.copies or len(line.after) > len(self.letters) for line in self.lines)

    def tries(self, part: Part, most: int = MAX_CHOICES_TRIED) -> Iterator[tuple[Line, Run | None]]:
        """Each line's runs from the part, and None for each failed try. Past a limit: `NotKnownError`."""
        variables = dict(zip(self.letters, part, strict=True))
        variables[LARGEST] = max(part)
        tries = ((line, run) for line in self.lines for run in line.tries(variables))
        yield from islice(tries, most)
        if next(tries, None):
            raise NotKnownError(
                "From {position} there are more than {limit} choices to try one by one.",
                position=series(part),
                limit=most,
            )

    def runs(self, part: Part) -> Iterator[tuple[Line, Run]]:
        """The runs that can be played. Where play has outgrown a limit, they are those found before it."""
        with suppress(NotKnownError):
            yield from ((line, run) for line, run in self.tries(part) if run)
