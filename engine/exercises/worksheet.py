"""What goes on a worksheet and its answer key."""

from dataclasses import dataclass, replace
from enum import Enum
from itertools import islice
from random import Random

from laststone.engine.core.messages import Message, chain, phrase, sentences
from laststone.engine.core.moves import Move
from laststone.engine.core.numbering import ROW
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Solver
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.exercises.exercise import Exercise, Kind
from laststone.engine.exercises.levels import evenly, level_sizes, no_exercises, stop_note
from laststone.engine.exercises.picker import Picker
from laststone.engine.rulesets.variants import Setup
from laststone.engine.solving.reasons import explain

_MOST_LISTED_MOVES = 3


class Difficulty(Enum):
    """The level of each question of a kind."""

    EASY = (0, 0, 1, 1, 1, 2)
    MEDIUM = (1, 1, 2, 2, 3, 3)
    HARD = (2, 3, 3, 4, 4, 4)


@dataclass(frozen=True)
class Question:
    exercise: Exercise
    winning_moves: tuple[Move, ...]
    """The first few. None at all in a losing position."""
    answer: Message


@dataclass(frozen=True)
class Worksheet:
    setup: Setup
    grid: Exercise
    losing_cells: frozenset[int]
    pattern: Message
    """Why the grid is marked as it is, told of one of its positions."""
    first_or_second: tuple[Question, ...]
    winning_move: tuple[Question, ...]
    note: Message | None
    """For the teacher: why the sheet is shorter or smaller than usual, if it is."""

    @property
    def rules(self) -> Message:
        start = Message("Each position is taken as the start of a game, with no move made yet.")
        return sentences(self.setup.rules_in_words, start if self.grid.is_start else None)


def make_worksheet(
    setup: Setup, difficulty: Difficulty, random: Random, progress: Progress = no_progress
) -> Worksheet:
    """No position is larger than the game's own start. Raises `InputError` if that allows no move."""
    picker = Picker(replace(setup, start=setup.picture.numbering.full_start(setup.start)), random, progress)
    size, levels = picker.within_reach(picker.own_size), difficulty.value
    largest = picker.setup.start if size == picker.own_size else picker.tops(size)
    if not setup.rules.has_moves(largest):
        raise no_exercises()
    usual = level_sizes(picker)
    sizes = [*map(min, usual[:-1], evenly(min(usual[0], size), size)), size]
    grid = _grid(picker, sizes[0], largest)
    losing = frozenset(cell for cell in grid.cells if picker.is_trap(grid.at(cell)))
    example = grid.at(max(losing or grid.cells))
    pattern = explain(picker.solver_for(example), example, setup.picture.words).pattern
    if len(example) > 1:
        pattern = sentences(setup.picture.words.position_in_words(example), pattern)

    # The start itself closes the first part, and half of each part can be won where the game allows.
    picker.allow_repeats()
    picker.avoid([largest])
    first, second = (random.sample([True, False] * (len(levels) // 2), len(levels)) for _ in range(2))
    first.remove(not picker.is_trap(largest))
    parts: tuple[list[Position], list[Position]] = ([], [])
    for index, level in enumerate(levels):
        for part, wanted in zip(parts, (first, second), strict=True):
            if index < len(wanted) and (position := _fresh(picker, sizes[level:], wanted[index])):
                part.append(position)
    parts[0].sort(key=picker.effort)
    parts[1].sort(key=picker.effort)
    choices, moves = (
        tuple(_question(picker.solver_for(each), setup.picture, Exercise(kind, each)) for each in part)
        for kind, part in ((Kind.FIRST_OR_SECOND, [*parts[0], largest]), (Kind.WINNING_MOVE, parts[1]))
    )
    few = Message("This start has few positions. For all {count} questions, set a larger one.")
    note = few.given(count=2 * len(levels)) if len(choices) + len(moves) < 2 * len(levels) else None
    return Worksheet(
        setup, grid, losing, pattern, choices, moves, stop_note(size) if size < picker.own_size else note
    )


def _fresh(picker: Picker, sizes: list[int], winnable: bool) -> Position | None:
    """Traps are few, so higher levels lend theirs. Failing that, the other outcome."""
    found = (picker.pick(size, winnable=wanted) for wanted in (winnable, not winnable) for size in sizes)
    return next(filter(None, found), None)


def _grid(picker: Picker, easy_size: int, largest: Position) -> Exercise:
    """Every size of the last pile, or where they are too many, some rows near the end of the game."""
    numbering, size = picker.setup.picture.numbering, largest[-1]
    traps = (picker.pick(each, winnable=False, needs=picker.is_plain) for each in (easy_size, max(largest)))
    *others, last = next(filter(None, traps), (*largest[:-1], 0))
    if picker.rises:
        cells = range(max(last - ROW, size), last + ROW)
    else:
        count = size + 1 if size <= ROW * ROW else ROW if others else numbering.most_to_mark
        cells = numbering.piles_to_mark(last, count, from_the_end=last < count)
        while max(cells[0], cells[-1]) > size:
            cells = cells[:-1] if cells.step > 0 else cells[1:]
    top = (*others, max(cells[0], cells[-1]))
    return Exercise(Kind.MARK_LOSING, top, cells, picker.rules.last_move_matters)


def _question(solver: Solver, picture: Picture, exercise: Exercise) -> Question:
    moves = solver.winning_moves(exercise.position)
    listed = tuple(islice(moves, _MOST_LISTED_MOVES))
    told = [picture.words.describe(solver.rules.turn(exercise.position, move)).instruction for move in listed]
    if exercise.kind is Kind.FIRST_OR_SECOND:
        answer = sentences(Message("Go first."), told[0]) if told else Message("Go second.")
    elif told:
        count = moves.count_if_known or 0
        more = Message("There are {count} winning moves in all.", count=count)
        either = chain(phrase("{first} Or: {second}"), told)
        answer = sentences(either, more if count > len(told) else None)
    else:
        answer = Message("There is no winning move.")
    return Question(exercise, listed, answer)
