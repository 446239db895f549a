"""A piece on a board: a game of two numbers whose moves are jumps and slides that lower a + b.

Drawing and writing are two views of one game. `Piece.written` gives the text of a drawing, and `piece_of`
finds the drawing in a text.

>>> piece = Piece().clicked((2, 1)).clicked((1, 0)).clicked((1, 0))
>>> print(piece.written)
a, b -> a - 2, b - 1
a, b -> a - i, b
>>> print(piece.in_words)
Jump 2 left and 1 down. Slide left, as far as you like.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from laststone.engine.core.messages import Message, phrase, sentences, series
from laststone.engine.rulesets.invented.moves import Moves

Square = tuple[int, int]
"""How far left of the piece, and how far down. A negative number is right, or up."""

PAD_REACH = range(-2, 8)
"""The pad's columns, as distances left of the piece, and its rows, as distances down."""
PAD = tuple((left, down) for down in PAD_REACH for left in PAD_REACH if left + down > 0)
"""The squares that can be clicked. Each lowers a + b, so every drawn game ends."""

_MOST_STEPS_TOLD = 12
_LONGEST_SLIDE = 100
"""Solving keeps a diagonal for each square of a slide's step. Longer ones are left to the search."""


class Step(NamedTuple):
    """One way in which a piece moves."""

    left: int
    down: int
    slides: bool = False
    """Whether it may be repeated in one move, as a rook repeats a step. Otherwise it is a jump."""

    @property
    def square(self) -> Square:
        return self.left, self.down

    @property
    def written(self) -> str:
        return f"a, b -> {self._lowered('a', self.left)}, {self._lowered('b', self.down)}"

    def _lowered(self, letter: str, amount: int) -> str:
        size = str(abs(amount))
        if self.slides:
            size = "i" if size == "1" else f"{size}i"
        return f"{letter} {'-' if amount > 0 else '+'} {size}" if amount else letter

    def most_repeats(self, a: int, b: int) -> int:
        """How many times it can be made in one move from there: 0 if it would leave the board."""
        most = min(number // amount for number, amount in ((a, self.left), (b, self.down)) if amount > 0)
        return most if self.slides else min(most, 1)


@dataclass(frozen=True)
class Piece:
    steps: tuple[Step, ...] = ()

    @staticmethod
    def of(jumps: Iterable[Square] = (), slides: Iterable[Square] = ()) -> "Piece":
        return Piece((*(Step(*jump) for jump in jumps), *(Step(*slide, slides=True) for slide in slides)))

    def step_on(self, square: Square) -> Step | None:
        """What the pad shows on that square. A slide hides a jump, which it includes."""
        return max((step for step in self.steps if step.square == square), default=None)

    def clicked(self, square: Square) -> "Piece":
        """A click makes a square a jump, a second makes it a slide, and a third clears it."""
        step = self.step_on(square)
        others = tuple(each for each in self.steps if each.square != square)
        return Piece(others if step and step.slides else (*others, Step(*square, slides=bool(step))))

    @property
    def fits_the_pad(self) -> bool:
        """A written piece may reach further than the pad does."""
        return all(step.square in PAD for step in self.steps)

    @property
    def written(self) -> str:
        """Its moves, one a line. A piece with no step gives an empty text, which is not a game."""
        return "\n".join(step.written for step in self.steps)

    @property
    def in_words(self) -> Message:
        if not self.steps:
            return Message("The piece cannot move yet.")
        if len(self.steps) > _MOST_STEPS_TOLD:
            return Message("The piece has {count} ways to move.", count=len(self.steps))
        jumps = [distance_in_words(*step.square) for step in self.steps if not step.slides]
        slides = [direction_in_words(*step.square) for step in self.steps if step.slides]
        return sentences(
            Message("Jump {jumps}.", jumps=_alternatives(jumps)) if jumps else None,
            Message("Slide {slides}, as far as you like.", slides=_alternatives(slides)) if slides else None,
        )


STARTS = {
    Message("King"): Piece.of(jumps=[(1, 0), (0, 1), (1, 1)]),
    Message("Knight"): Piece.of(jumps=[(2, 1), (1, 2), (2, -1), (-1, 2)]),
    Message("Rook"): Piece.of(slides=[(1, 0), (0, 1)]),
    Message("Queen"): Piece.of(slides=[(1, 0), (0, 1), (1, 1)]),
}
"""The pieces that a drawing can start from, by name."""


def distance_in_words(left: int, down: int) -> Message:
    """Such as "2 left and 1 down"."""
    across = Message("{count} left" if left > 0 else "{count} right", count=abs(left))
    along = Message("{count} down" if down > 0 else "{count} up", count=abs(down))
    if left and down:
        return Message("{first} and {second}", first=across, second=along)
    return across if left else along


def direction_in_words(left: int, down: int) -> Message:
    plain = {(1, 0): phrase("left"), (0, 1): phrase("down"), (1, 1): phrase("diagonally")}
    if (left, down) in plain:
        return Message(plain[left, down])
    return Message("in steps of {step}", step=distance_in_words(left, down))


def _alternatives(parts: list[Message]) -> Message:
    """With a comma before the "or", since the parts have an "and" of their own."""
    *others, last = parts
    return Message("{first}, or {second}", first=series(others), second=last) if others else last


def piece_of(moves: Moves) -> Piece | None:
    """The piece that written moves describe, if they are all jumps and slides that lower a + b."""
    if len(moves.letters) != 2:
        return None
    steps = [_step_of(line.text, moves) for line in moves.lines]
    return Piece(tuple(dict.fromkeys(filter(None, steps)))) if all(steps) else None


def _step_of(line: str, moves: Moves) -> Step | None:
    a, b = moves.letters
    # Such as " - 2", " + i", " - 2i" or " - 2*i". The letter is a choice.
    change = rf"(?: ([-+]) (?=\w)([0-9]+|k)?(?:\*?([^\W\d_{a}{b}k]))?)?"
    found = re.fullmatch(rf".*-> \(?{a}{change}, {b}{change}\)?", line)
    if not found:
        return None
    amounts, choices = [], set()
    for sign, size, choice in (found.groups()[:3], found.groups()[3:]):
        amount = (moves.k or 0) if size == "k" else int(size or 1)
        amounts.append({"-": amount, "+": -amount, None: 0}[sign])
        if sign:
            choices.add(choice)
    if len(choices) != 1 or sum(amounts) <= 0:
        return None
    step = Step(amounts[0], amounts[1], slides=None not in choices)
    return None if step.slides and max(step.square) > _LONGEST_SLIDE else step
