"""How a player picks a move in an invented game. The moves are never listed, so it is quick at any size."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from laststone.engine.core.menu import ButtonText, MoveMenu, PileMenu
from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.moves import Move, Turn
from laststone.engine.core.positions import Position
from laststone.engine.rulesets.invented.moves import Change, Line, Moves, Run
from laststone.engine.rulesets.invented.order import parts_of
from laststone.engine.rulesets.invented.pieces import Piece, Step, distance_in_words
from laststone.engine.rulesets.invented.words import InventedWords

_FEW_MOVES = 12
_MOST_RUNS_TOLD = 3


@dataclass(frozen=True)
class PieceMenu(MoveMenu):
    """A way is one of the piece's steps, by its index, and the number says how often a slide is repeated."""

    piece: Piece
    position: Position

    @staticmethod
    def move_to(across: int, up: int) -> Change:
        """The move, legal or not, that a click on that square asks for. `allows` says whether it is lit."""
        return Change(0, 2, (across, up))

    @property
    def ways(self) -> list[int]:
        return [way for way in range(len(self.piece.steps)) if self.largest_number(way)]

    @property
    def way_buttons(self) -> Mapping[int, ButtonText]:
        """For a board that is too large to click."""
        names = (distance_in_words(*step.square) for step in self.piece.steps)
        return {way: ButtonText(name, name) for way, name in enumerate(names)}

    def button_numbers(self, way: int) -> range:
        return range(1, self.largest_number(way) + 1)

    def largest_number(self, way: int) -> int:
        return self.piece.steps[way].most_repeats(*self.position)

    def move_for(self, way: int, number: int) -> Change:
        (a, b), step = self.position, self.piece.steps[way]
        return self.move_to(a - number * step.left, b - number * step.down)

    def choice_of(self, move: Change) -> tuple[int, int]:
        choices = ((way, self._repeats(step, move)) for way, step in enumerate(self.piece.steps))
        return next((choice for choice in choices if choice[1]), (0, 0))

    def _repeats(self, step: Step, move: Change) -> int:
        """How many of that step make the move, or 0 if no number that is allowed does."""
        left, down = (before - after for before, after in zip(self.position, move.numbers, strict=True))
        count = (left + down) // (step.left + step.down)
        fits = (count * step.left, count * step.down) == (left, down)
        return count if fits and 0 < count <= step.most_repeats(*self.position) else 0

    def allows(self, move: Change) -> bool:
        return self.choice_of(move)[1] > 0

    def objection(self, move: Change) -> Message | None:
        if self.allows(move):
            return None
        if min(move.numbers) < 0:
            return Message("That would leave the board.")
        return Message("The piece cannot go there. {rule}", rule=self.piece.in_words)

    def invitation(self, way: int) -> Message:
        return Message("Click a square with a dot.")


@dataclass(frozen=True)
class _NoSuchMove(Move):
    pile: int
    size: int


class _Numbered(NamedTuple):
    """A run, with the number that the player gives for each of its moves."""

    line: Line
    run: Run
    numbers: range


class NumbersMenu(PileMenu):
    """A move is found under the first pile that it makes smaller, or else the first that it changes.

    Its number is the player's choice, or for a line with no choice, how much it changes the pile. Where two
    moves would share a number, the later one's numbers go on from the earlier one's.
    """

    def __init__(self, moves: Moves, position: Position, words: InventedWords, rule: Message) -> None:
        self._position, self._words, self._rule = position, words, rule
        self._width = len(moves.letters)
        found: list[list[_Numbered]] = [[] for _ in position]
        for index, part in enumerate(parts_of(moves, position)):
            for line, run in moves.runs(part):
                pile = index if self._width == 1 else Turn(position, Move(), run.first).pile
                change = abs(position[pile] - run.first[pile - index])
                found[pile].append(
                    _Numbered(line, run, run.choices if line.choices else range(change, change + 1))
                )
        self._runs = list(map(_without_clashes, found))

    @property
    def ways(self) -> list[int]:
        return [pile for pile, runs in enumerate(self._runs) if runs]

    def button_numbers(self, way: int) -> Iterator[int]:
        numbers = (number for each in self._runs[way] for number in each.numbers)
        # Two choices may leave the same position, and then the first stands for both.
        return (number for number in numbers if self.choice_of(self.move_for(way, number)) == (way, number))

    def number_button(self, way: int, number: int) -> ButtonText:
        move = self.move_for(way, number)
        if not isinstance(move, Change):
            return super().number_button(way, number)
        words = self._words.describe(Turn(self._position, move, move.made_on(self._position)))
        return ButtonText(words.label or words.instruction, str(number))

    def largest_number(self, way: int) -> int:
        return self._runs[way][-1].numbers[-1] if self._runs[way] else 0

    def next_number(self, way: int, number: int, *, larger: bool) -> int | None:
        for numbers in (each.numbers for each in self._runs[way][:: 1 if larger else -1]):
            passed = (number - numbers.start) // numbers.step + (larger or number not in numbers)
            if rest := numbers[max(passed, 0) :] if larger else numbers[: max(passed, 0)]:
                return rest[0] if larger else rest[-1]
        return None

    def move_for(self, way: int, number: int) -> Change | _NoSuchMove:
        for _, run, numbers in self._runs[way]:
            if number in numbers:
                return self._move(way, run, numbers.index(number))
        return _NoSuchMove(way, max(self._position[way] - number, 0))

    def _move(self, pile: int, run: Run, index: int) -> Change:
        return Change(pile if self._width == 1 else 0, self._width, run.at(index))

    def _find(self, move: Move) -> tuple[int, int] | None:
        """The way and the number of a legal move."""
        if isinstance(move, Change):
            for pile in self.ways:
                for _, run, numbers in self._runs[pile] if self._width > 1 or pile == move.index else ():
                    if (index := run.index_of(move.numbers)) is not None:
                        return pile, numbers[index]
        return None

    def choice_of(self, move: Change | _NoSuchMove) -> tuple[int, int]:
        pile, size = self.landing(move)
        return self._find(move) or (pile, self._position[pile] - size)

    def moves_leaving(self, pile: int, size: int) -> Iterator[Change]:
        """Each run's move that leaves that size on that pile, or splits that many off it first."""
        place = pile if self._width > 1 else 0
        for _, run, _ in self._runs[pile]:
            step = run.step[place] if run.step else 0
            index = (size - run.first[place]) // step if step else 0
            if 0 <= index < run.size and run.first[place] + index * step == size:
                yield self._move(pile, run, index)

    def move_leaving(self, pile: int, size: int) -> Move:
        return next(self.moves_leaving(pile, size), _NoSuchMove(pile, size))

    def landing(self, move: Change | _NoSuchMove) -> tuple[int, int]:
        if isinstance(move, Change):
            pile = (self._find(move) or (move.index, 0))[0]
            return pile, move.numbers[pile - move.index]
        return move.pile, move.size

    def allows(self, move: Move) -> bool:
        return self._find(move) is not None

    def objection(self, move: Move) -> Message | None:
        return None if self.allows(move) else Message("That move is not allowed. {rule}", rule=self._rule)

    def invitation(self, way: int) -> Message:
        runs = self._runs[way]
        if sum(each.run.size for each in runs) <= _FEW_MOVES:
            return Message("Click your move on the board, or a button.")
        if len(runs) > _MOST_RUNS_TOLD:
            return Message("Type the number of your choice, up to {last}.", last=self.largest_number(way))
        return sentences(*map(self._how_to_type, runs))

    def _how_to_type(self, numbered: _Numbered) -> Message:
        line, run, numbers = numbered
        if numbers == run.choices and run.step:
            template = phrase("Type {letter}, from {first} to {last}, for {move}.")
        else:
            template = (
                phrase("Type {first} to {last} for {move}.")
                if run.step
                else phrase("Type {first} for {move}.")
            )
        move = line.text.partition(" -> ")[2].partition(" if ")[0].partition(" for ")[0]
        letter = line.choices[-1].letter if line.choices else ""
        return Message(template, letter=letter, first=numbers.start, last=numbers[-1], move=move)


def _without_clashes(runs: Sequence[_Numbered]) -> list[_Numbered]:
    """The runs of one pile, with numbers that rise from 1."""
    by_number = sorted(runs, key=lambda each: each.numbers.start)
    clash = any(earlier.numbers[-1] >= later.numbers.start for earlier, later in pairwise(by_number))
    numbered, last = [], 0
    for each in runs if clash else by_number:
        if each.numbers.start <= last:
            each = each._replace(numbers=range(last + 1, last + 1 + each.run.size))
        numbered.append(each)
        last = each.numbers[-1]
    return numbered
