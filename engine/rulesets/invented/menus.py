"""How a player picks a move on an invented game's piles. No moves are listed, so it is quick at any size."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple, cast

from laststone.engine.core.menu import ButtonText, NoSuchMove, PileMenu
from laststone.engine.core.messages import Message, one_of, phrase, sentences
from laststone.engine.core.moves import Move, Turn
from laststone.engine.core.positions import Position
from laststone.engine.rulesets.invented.moves import Change, Line, Moves, Run
from laststone.engine.rulesets.invented.order import parts_of
from laststone.engine.rulesets.invented.words import InventedWords, piles_in_signs

_FEW_MOVES = 12
_MOST_RUNS_TOLD = 3
_MOST_EXAMPLES = 3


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

    def __init__(self, moves: Moves, position: Position, words: InventedWords) -> None:
        self._position, self._words = position, words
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
        return ButtonText(words.label or words.instruction, self._in_signs(way, number, move))

    def _in_signs(self, way: int, number: int, move: Change) -> str:
        """For a small button: "2 + 7" for a split, "×3" where every number multiplies, or else the number."""
        if move.is_split:
            return piles_in_signs(move.numbers)
        size = self._position[way]
        multiplies = all(
            run.first == (size * numbers.start,) and run.step == (size * numbers.step,)
            for _, run, numbers in self._runs[way]
        )
        return f"×{number}" if multiplies else str(number)

    def largest_number(self, way: int) -> int:
        return self._runs[way][-1].numbers[-1] if self._runs[way] else 0

    def next_number(self, way: int, number: int, *, larger: bool) -> int | None:
        for numbers in (each.numbers for each in self._runs[way][:: 1 if larger else -1]):
            passed = (number - numbers.start) // numbers.step + (larger or number not in numbers)
            if rest := numbers[max(passed, 0) :] if larger else numbers[: max(passed, 0)]:
                return rest[0] if larger else rest[-1]
        return None

    def move_for(self, way: int, number: int) -> Change | NoSuchMove:
        for _, run, numbers in self._runs[way]:
            if number in numbers:
                return self._move(way, run, numbers.index(number))
        return NoSuchMove(way, max(self._position[way] - number, 0))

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

    def choice_of(self, move: Change | NoSuchMove) -> tuple[int, int]:
        pile, size = self.landing(move)
        return self._find(move) or (pile, self._position[pile] - size)

    @cached_property
    def _runs_by_size_left(self) -> list[dict[int | None, list[Run]]]:
        """For each pile. Under None are the runs whose moves leave it at different sizes."""
        found: list[dict[int | None, list[Run]]] = [{} for _ in self._runs]
        for pile, runs in enumerate(self._runs):
            place = self._place(pile)
            for _, run, _ in runs:
                size = None if run.step and run.step[place] else run.first[place]
                found[pile].setdefault(size, []).append(run)
        return found

    def _place(self, pile: int) -> int:
        """Which of a move's numbers stands for that pile. Of a split pile, the last part stays in place."""
        return pile if self._width > 1 else -1

    def moves_leaving(self, pile: int, size: int) -> Iterator[Change]:
        """Each run's move that leaves that many stones in place on that pile."""
        runs, place = self._runs_by_size_left[pile], self._place(pile)
        for run in runs.get(None, ()):
            index, over = divmod(size - run.first[place], run.step[place])
            if not over and 0 <= index < run.size:
                yield self._move(pile, run, index)
        yield from (self._move(pile, run, 0) for run in runs.get(size, ()))

    def move_leaving(self, pile: int, size: int) -> Move:
        return next(self.moves_leaving(pile, size), NoSuchMove(pile, size))

    def landing(self, move: Change | NoSuchMove) -> tuple[int, int]:
        if isinstance(move, Change):
            pile = (self._find(move) or (move.index, 0))[0]
            return pile, move.numbers[self._place(pile)]
        return move.pile, move.size

    def allows(self, move: Move) -> bool:
        return self._find(move) is not None

    def objection(self, move: Move) -> Message | None:
        """Gives examples from this position, since the rule itself may be a formula."""
        if self.allows(move):
            return None
        pile = move.pile if isinstance(move, NoSuchMove) else self.open_way(0)
        if pile not in self.ways:
            return Message("No move can be made on that pile.")
        examples = (
            self.move_for(pile, number) for number in islice(self.button_numbers(pile), _MOST_EXAMPLES)
        )
        left = [self._words.named(cast(Change, example).numbers) for example in examples]
        return Message(
            "That move is not allowed. You could leave {examples}, for example.", examples=one_of(left)
        )

    def invitation(self, way: int) -> Message:
        runs = self._runs[way]
        if sum(each.run.size for each in runs) <= _FEW_MOVES:
            return Message("Point at a move to see what it leaves. Click to make it.")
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
