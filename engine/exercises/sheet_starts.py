"""The positions of one worksheet: all different, and none larger than the start that the teacher set."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product
from random import Random

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import InputError, NotKnownError
from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.numbering import ROW
from laststone.engine.core.positions import Position, memory_of
from laststone.engine.core.ruleset import Solver
from laststone.engine.exercises.course import Course
from laststone.engine.exercises.exercise import Exercise, Kind
from laststone.engine.exercises.levels import LEVELS

_ATTEMPTS = 20
_MOST_STEPS_DOWN = 200
_MOST_LISTED = 300
_SQUARE = ROW * ROW


class SheetStarts:
    def __init__(self, course: Course, random: Random) -> None:
        """Raises `InputError` if the start allows no move."""
        self._rules, self._picture, self._random = course.setup.rules, course.setup.picture, random
        start = self._picture.numbering.full_start(course.setup.start)
        tops, solver = course.levels.tops, _solver_for(course, start)
        self.solver = solver or course.solver
        self.largest = start if solver else tuple(min(size, tops[-1]) for size in start)
        self.note: Message | None = None
        if not solver:
            stop = phrase("The exercises stop at {top}: no quick rule was found for larger positions.")
            self.note = Message(stop, top=tops[-1])
        if not self._rules.has_moves(self.largest):
            raise InputError("This game allows no move, so it has no exercises.")
        size = max(self.largest)
        first = min(tops[0], size)
        evenly = [first + (size - first) * level // (LEVELS - 1) for level in range(LEVELS)]
        self._tops = [*map(min, tops[:-1], evenly), size]
        self._used = {_key(self.largest)}

    def fresh(self, level: int, winnable: bool) -> Position | None:
        """Losing positions are few, so other levels lend theirs. Failing that, the other outcome."""
        for wanted in (winnable, not winnable):
            for position in self._candidates(level):
                if _key(position) not in self._used and self.solver.is_losing(position) != wanted:
                    self._used.add(_key(position))
                    return position
        return None

    def grid(self) -> Exercise:
        """Every size of the last pile, or where they are too many, some rows near the end of the game."""
        piles, size = len(self.largest), self.largest[-1]
        losing = (
            each
            for each in map(tuple, self._candidates(0))
            if len(each) == piles and self._is_within(each) and self.solver.is_losing(each)
        )
        *others, last = next(losing, (*self.largest[:-1], 0))
        most = ROW if others else self._picture.numbering.most_to_mark
        count = size + 1 if size <= _SQUARE else most
        cells = self._picture.numbering.piles_to_mark(last, count, from_the_end=last < count)
        while max(cells[0], cells[-1]) > size:
            cells = cells[:-1] if cells.step > 0 else cells[1:]
        return Exercise(
            Kind.MARK_LOSING, (*others, max(cells[0], cells[-1])), cells, self._rules.last_move_matters
        )

    def _is_within(self, position: Position) -> bool:
        return all(size <= most for size, most in zip(position, self.largest, strict=True))

    def _candidates(self, level: int) -> Iterator[Position]:
        """Each allows a move. Those with an empty pile come last, being the dullest."""
        for other in (*range(level, LEVELS), *reversed(range(level))):
            yield from (each for each in self._drawn(other) if all(each) and self._rules.has_moves(each))
        # Chance may have missed the last few of a small game.
        sizes = (range(min(size, _MOST_LISTED) + 1) for size in self.largest)
        listed = [each for each in islice(product(*sizes), _MOST_LISTED) if self._rules.has_moves(each)]
        self._random.shuffle(listed)
        yield from sorted(listed, key=lambda each: each.count(0))

    def _drawn(self, level: int) -> Iterator[Position]:
        tops = [min(size, self._tops[level]) for size in self.largest]
        for attempt in range(_ATTEMPTS):
            # The upper half of a level is what is new in it. The rest is for when that runs out.
            is_upper = level > 0 and attempt < _ATTEMPTS // 2
            position = tuple(
                self._random.randint(min(max(top // 2 * is_upper, self._rules.least_pile), top), top)
                for top in tops
            )
            yield position
            yield self._loss_below(position)
            # Nearly every whole flower loses, so its winning moves are found only once it is broken.
            if not self._rules.last_move_matters and self._rules.has_moves(position):
                yield self._rules.after(position, self._rules.random_move(position, self._random))

    def _loss_below(self, position: Position) -> Position:
        """Chance alone would never hit one position in 10^9. Each is a start, so the move is forgotten."""
        for _ in range(_MOST_STEPS_DOWN):
            if not (move := next(iter(self.solver.winning_moves(position)), None)):
                break
            position = self._rules.after(position, move)
            position = tuple(position) if self._rules.last_move_matters else position
        return position


def _key(position: Position) -> tuple[Position, bool]:
    """The same piles in another order would read as the same question."""
    return tuple(sorted(position)), bool(memory_of(position))


def _solver_for(course: Course, start: Position) -> Solver | None:
    """One for the start and all that are smaller, if that keeps nobody waiting."""
    if max(start) <= course.levels.tops[-1]:
        return course.solver
    with suppress(NotKnownError):
        if solver := course.setup.rules.instant_solver(start):
            return solver.covering_smaller_starts(start, Budget(instant=True))
    return None
