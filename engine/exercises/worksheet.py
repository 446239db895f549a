"""What goes on a worksheet and its answer key."""

from dataclasses import dataclass
from enum import Enum
from itertools import islice
from random import Random

from laststone.engine.core.messages import Message, chain, phrase, sentences
from laststone.engine.core.moves import Move
from laststone.engine.core.numbering import ROW
from laststone.engine.core.positions import Position
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.exercises.levels import evenly, level_sizes, no_exercises
from laststone.engine.exercises.map_cells import cells_for_worksheet
from laststone.engine.exercises.picker import Picker
from laststone.engine.exercises.trap_words import trap_words
from laststone.engine.rulesets.variants import Setup

_MOST_LISTED_MOVES = 3
_SHORT_ROW, _MOST_SHORT_ROWS = 8, 4


class Difficulty(Enum):
    """The level of each question of a kind."""

    EASY = (0, 0, 1, 1, 1, 2)
    MEDIUM = (1, 1, 2, 2, 3, 3)
    HARD = (2, 3, 3, 4, 4, 4)


@dataclass(frozen=True)
class Question:
    position: Position
    winning_moves: tuple[Move, ...]
    """The one that the explanation describes, and then a few others. None at all in a trap."""
    answer: Message


@dataclass(frozen=True)
class Worksheet:
    setup: Setup
    cells: tuple[Position, ...]
    """The positions on the map, in the order of reading."""
    columns: int
    traps: frozenset[Position]
    """Those among the cells."""
    period: int | None
    """After how many stones the traps repeat, if they do."""
    explanation: Message
    """The game's idea, and how one position on the map fits it."""
    first_or_second: tuple[Question, ...]
    winning_move: tuple[Question, ...]
    note: Message | None
    """For the teacher: why the sheet is shorter or smaller than usual, if it is."""

    @property
    def rules(self) -> Message:
        start = Message("Each position is taken as the start of a game, with no move made yet.")
        return sentences(self.setup.rules_in_words, start if self.setup.rules.last_move_matters else None)


def make_worksheet(
    setup: Setup, difficulty: Difficulty, random: Random, progress: Progress = no_progress
) -> Worksheet:
    """No position is larger than the game's own start. Raises `InputError` if that allows no move."""
    picker = Picker(setup.from_the_start(), random, progress)
    size, levels = picker.within_reach(picker.own_size), difficulty.value
    largest = picker.setup.start if size == picker.own_size else picker.tops(size)
    if not setup.rules.has_moves(largest):
        raise no_exercises()
    usual = level_sizes(picker)
    sizes = [*map(min, usual[:-1], evenly(min(usual[0], size), size)), size]
    cells = cells_for_worksheet(picker, sizes[0], largest)
    picker.cover(max(cells))
    traps = frozenset(filter(picker.is_trap, cells))
    idea, explanation = _explanation(picker, cells, largest)
    repeats = picker.solver_for(largest).outcome_period
    period = repeats.period if repeats else None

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
    choices = tuple(_question(picker, each, idea, asks_who_starts=True) for each in [*parts[0], largest])
    moves = tuple(_question(picker, each, idea, asks_who_starts=False) for each in parts[1])
    few = Message("This start has few positions. For all {count} questions, set a larger one.")
    note = few.given(count=2 * len(levels)) if len(choices) + len(moves) < 2 * len(levels) else None
    if size < picker.own_size:
        note = Message("The exercises stop at {top}: no quick rule was found for larger positions.", top=size)
    columns = _columns(setup, cells, period)
    return Worksheet(setup, cells, columns, traps, period, explanation, choices, moves, note)


def _fresh(picker: Picker, sizes: list[int], winnable: bool) -> Position | None:
    """Traps are few, so higher levels lend theirs. Failing that, the other outcome."""
    found = (picker.pick(size, winnable=wanted) for wanted in (winnable, not winnable) for size in sizes)
    return next(filter(None, found), None)


def _columns(setup: Setup, cells: tuple[Position, ...], period: int | None) -> int:
    """A few piles fill their rows evenly, without lining the traps up. A count keeps its rows of ten."""
    if len(cells[0]) > 1:
        return len({cell[0] for cell in cells})
    rows = -(-len(cells) // _SHORT_ROW)
    if setup.picture.numbering.direction < 0 or rows > _MOST_SHORT_ROWS:
        return min(ROW, len(cells))
    columns = -(-len(cells) // rows)
    return columns + (columns == period and columns < len(cells))


def _explanation(
    picker: Picker, cells: tuple[Position, ...], start: Position
) -> tuple[Message | None, Message]:
    """The game's idea, and the key's paragraph about it. Its example is a trap, if the map has one."""
    words = picker.setup.picture.words
    traps = (cell for cell in cells if picker.is_trap(cell) and picker.rules.has_moves(cell))
    example = max(traps, key=sum, default=start)
    solver = picker.solver_for(example)
    reason = solver.reason(example, solver.best_move(example), words)
    brief = solver.losing_positions_in_brief(example, words)
    rule = Message(trap_words(picker.setup.picture).rule, in_brief=brief) if brief else None
    lead = words.position_in_words(example) if example[1:] else None
    return reason.idea, sentences(rule, reason.idea, lead, reason.pattern)


def _question(picker: Picker, position: Position, idea: Message | None, *, asks_who_starts: bool) -> Question:
    """The answer is the move that the solver explains. If that rests on another `idea`, it says which."""
    solver, words = picker.solver_for(position), picker.setup.picture.words
    best = solver.best_move(position)
    if best is None:
        answer = Message("Go second.") if asks_who_starts else Message("There is no winning move.")
        return Question(position, (), answer)
    moves = solver.winning_moves(position)
    others = tuple(islice((move for move in moves if move != best), _MOST_LISTED_MOVES - 1))
    told, *also = (words.describe(solver.rules.turn(position, move)).instruction for move in (best, *others))
    own_idea = solver.reason(position, best, words).idea
    parts = [told, own_idea if own_idea != idea else None]
    if asks_who_starts:
        parts.insert(0, Message("Go first."))
    elif others:
        parts.append(Message("Also right: {moves}", moves=chain(phrase("{first} Or: {second}"), also)))
        if (count := moves.count_if_known or 0) > _MOST_LISTED_MOVES:
            parts.append(Message("There are {count} winning moves in all.", count=count))
    return Question(position, (best, *others), sentences(*parts))
