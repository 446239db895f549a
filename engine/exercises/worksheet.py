"""What goes on a worksheet and its answer key."""

from dataclasses import dataclass
from enum import Enum
from itertools import islice
from random import Random

from laststone.engine.core.messages import Message, chain, phrase, sentences
from laststone.engine.core.moves import Move
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Solver
from laststone.engine.exercises.checking import losing_cells
from laststone.engine.exercises.course import Course
from laststone.engine.exercises.exercise import Exercise, Kind
from laststone.engine.exercises.sheet_starts import SheetStarts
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


def make_worksheet(course: Course, difficulty: Difficulty, random: Random) -> Worksheet:
    """No position is larger than the game's own start. Raises `InputError` if that allows no move."""
    setup, starts = course.setup, SheetStarts(course, random)
    solver, levels = starts.solver, difficulty.value
    grid = starts.grid()
    losing = losing_cells(solver, grid)
    example = grid.at(max(losing or grid.cells))
    pattern = explain(solver, example, setup.picture.words).pattern
    if len(example) > 1:
        pattern = sentences(setup.picture.words.position_in_words(example), pattern)

    # The start itself closes the first part, and half of each part can be won where the game allows.
    first, second = (random.sample([True, False] * (len(levels) // 2), len(levels)) for _ in range(2))
    first.remove(not solver.is_losing(starts.largest))
    parts: tuple[list[Position], list[Position]] = ([], [])
    for index, level in enumerate(levels):
        for part, wanted in zip(parts, (first, second), strict=True):
            if index < len(wanted) and (position := starts.fresh(level, wanted[index])):
                part.append(position)
    parts[0].sort(key=sum)
    parts[1].sort(key=sum)
    choices, moves = (
        tuple(_question(solver, setup.picture, Exercise(kind, position)) for position in part)
        for kind, part in ((Kind.FIRST_OR_SECOND, [*parts[0], starts.largest]), (Kind.WINNING_MOVE, parts[1]))
    )
    count = len(choices) + len(moves)
    few = phrase("This start has few positions. For all {count} questions, set a larger one.")
    note = starts.note or (Message(few, count=2 * len(levels)) if count < 2 * len(levels) else None)
    return Worksheet(setup, grid, losing, pattern, choices, moves, note)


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
