"""Makes the exercises of one game, at any level."""

from collections.abc import Container
from dataclasses import dataclass
from functools import partial
from random import Random

from laststone.engine.exercises.exercise import Exercise, Kind
from laststone.engine.exercises.levels import ROW, Levels, plan_levels
from laststone.engine.rulesets.subtraction.rules import Position, Rules, after, live_piles, with_pile
from laststone.engine.rulesets.subtraction.solver import Solver
from laststone.engine.rulesets.subtraction.values.base import Progress
from laststone.engine.rulesets.variants import Picture, Setup

_ATTEMPTS = 40
_CELLS = (10, 20, 20, 30, 30)
_SQUARE = ROW * ROW


class _TakesTime(Exception):
    pass


def _solve_at_once(rules: Rules, position: Position) -> Solver:
    if solver := Solver.instant(rules, position):
        return solver
    raise _TakesTime


@dataclass(frozen=True)
class Course:
    setup: Setup
    levels: Levels

    @staticmethod
    def instant(setup: Setup) -> "Course | None":
        """A course, if one can be had without keeping anybody waiting. Raises as `prepare` does."""
        try:
            return Course(setup, plan_levels(setup, _solve_at_once))
        except _TakesTime:
            return None

    @staticmethod
    def prepare(setup: Setup, progress: Progress | None = None) -> "Course":
        """A course, or `NotKnownError`, or `InputError` for a game that allows no move."""
        return Course(setup, plan_levels(setup, partial(Solver.prepare, progress=progress)))

    @property
    def solver(self) -> Solver:
        return self.levels.solver

    def exercise(self, kind: Kind, level: int, random: Random, avoid: Container[Position] = ()) -> Exercise:
        if kind is Kind.MARK_LOSING:
            return self.marking(level, random)
        return Exercise(kind, self.start(level, random.random() < 0.5, random, avoid))

    def start(self, level: int, winnable: bool, random: Random, avoid: Container[Position] = ()) -> Position:
        """A position that allows a move. It has the outcome asked for, unless the level has no such one."""

        def faults(position: Position) -> tuple[bool, ...]:
            live = len(live_piles(self.setup.rules, position))
            has_outcome = self.solver.is_losing(position) != winnable
            return live == 0, not has_outcome, position in avoid, live < len(position)

        tried = []
        for attempt in range(_ATTEMPTS):
            # The upper half of a level is what is new in it. The rest is for when that runs out.
            position = self._any_start(level, random, upper_half=level > 0 and attempt < _ATTEMPTS // 2)
            tried += [position, self._turned(position, level, random)]
            if flawless := [each for each in tried[-2:] if not any(faults(each))]:
                return flawless[0]
        return min(tried, key=faults)

    def _any_start(self, level: int, random: Random, *, upper_half: bool) -> Position:
        smallest, top = self.setup.rules.takes.smallest, self.levels.tops[level]
        least = max(smallest, top // 2) if upper_half else smallest
        others = (random.randint(smallest, top) for _ in range(self.levels.piles[level] - 1))
        return (*others, random.randint(least, top))

    def _turned(self, position: Position, level: int, random: Random) -> Position:
        """A neighbour with the other outcome. Chance alone would never hit one position in 10^9."""
        if move := next(iter(self.solver.winning_moves(position)), None):
            return after(position, move)
        pile = random.randrange(len(position))
        larger = position[pile] + self.setup.rules.takes.smallest
        return with_pile(position, pile, larger) if larger <= self.levels.tops[level] else position

    def marking(self, level: int, random: Random, cells: int | None = None) -> Exercise:
        """Whole rows of cells that hold a losing position, where the level has one."""
        top = self.levels.tops[level]
        *others, losing = self.start(level, False, random)
        if self.setup.picture is Picture.COUNT:
            shown = self._counts_to_mark(top, losing, cells)
        else:
            size = cells or _CELLS[level]
            # A first strip starts at 0, from where the pattern can be worked out.
            is_first = not others and level < 2 and top <= _SQUARE and self.solver.shift < size
            from_start = is_first or losing < size
            first = 0 if from_start else max(losing // ROW * ROW + ROW - size, 0)
            shown = range(first, first + size)
            while not self.solver.covers((*others, shown[-1])):
                shown = shown[:-1]
        return Exercise(Kind.MARK_LOSING, (*others, max(shown[0], shown[-1])), shown)

    def _counts_to_mark(self, top: int, losing: int, cells: int | None) -> range:
        target = self.setup.telling.target
        if top <= _SQUARE:
            last, size = target, min(max(cells or 0, top), _SQUARE)
        else:
            last, size = min(-((losing - target) // ROW) * ROW or ROW, target), cells or _CELLS[-1]
        first = max(last - size, 0) // ROW * ROW + 1
        if last - first >= _SQUARE:
            first += ROW
        while not self.solver.covers((target - first,)):
            first += 1
        return range(target - first, target - last - 1, -1)
