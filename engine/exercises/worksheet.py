"""What goes on a worksheet and its answer key."""

from dataclasses import dataclass
from enum import Enum
from itertools import islice
from random import Random

from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.messages import Message, chain, phrase, sentences
from laststone.engine.core.picture import ROW
from laststone.engine.core.positions import Move, Position
from laststone.engine.exercises.checking import losing_cells
from laststone.engine.exercises.course import Course
from laststone.engine.exercises.exercise import Exercise, Kind
from laststone.engine.exercises.levels import LEVELS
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


def make_worksheet(course: Course, difficulty: Difficulty, random: Random) -> Worksheet:
    setup, used = course.setup, set[Position]()

    def questions(kind: Kind) -> tuple[Question, ...]:
        levels = difficulty.value
        winnable = random.sample([True, False] * (len(levels) // 2), len(levels))
        made = []
        for level, wanted in zip(levels, winnable, strict=True):
            position = _fresh_start(course, level, wanted, random, used)
            used.add(position)
            made.append(_question(course, Exercise(kind, position)))
        return tuple(made)

    # The grid is where a pupil finds the pattern, so it is at the end of the game whatever the difficulty.
    rows = ROW if setup.picture.last < MAX_NUMBER else 3 if len(setup.start) == 1 else 1
    grid = course.marking(0, random, rows * ROW)
    losing = losing_cells(course.solver, grid)
    example = grid.at(max(losing or grid.cells))
    pattern = explain(course.solver, example, setup.picture).pattern
    if len(example) > 1:
        pattern = sentences(setup.picture.position_in_words(example), pattern)
    return Worksheet(
        setup, grid, losing, pattern, questions(Kind.FIRST_OR_SECOND), questions(Kind.WINNING_MOVE)
    )


def _fresh_start(course: Course, level: int, winnable: bool, random: Random, used: set[Position]) -> Position:
    """Losing positions are few, so other levels lend theirs. The other outcome is better than a repeat."""
    for wanted in (winnable, not winnable):
        for other in (*range(level, LEVELS), *reversed(range(level))):
            position = course.start(other, wanted, random, used)
            if position not in used and course.solver.is_losing(position) != wanted:
                return position
    return course.start(level, winnable, random, used)


def _question(course: Course, exercise: Exercise) -> Question:
    moves = course.solver.winning_moves(exercise.position)
    listed = tuple(islice(moves, _MOST_LISTED_MOVES))
    picture, rules = course.setup.picture, course.setup.rules
    told = [picture.tell(picture.move, rules.turn(exercise.position, move)) for move in listed]
    if exercise.kind is Kind.FIRST_OR_SECOND:
        answer = sentences(Message("Go first."), told[0]) if told else Message("Go second.")
    elif told:
        count = moves.count or 0
        more = Message("There are {count} winning moves in all.", count=count)
        either = chain(phrase("{first} Or: {second}"), told)
        answer = sentences(either, more if count > len(told) else None)
    else:
        answer = Message("There is no winning move.")
    return Question(exercise, listed, answer)
