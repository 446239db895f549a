"""Makes the exercises of one game, at any level."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.moves import Move
from laststone.engine.core.numbering import ROW
from laststone.engine.core.positions import Position, with_pile
from laststone.engine.core.ruleset import Ruleset, Solver
from laststone.engine.core.work import Progress
from laststone.engine.exercises.exercise import Exercise, Kind
from laststone.engine.exercises.levels import Levels, plan_levels
from laststone.engine.rulesets.variants import Setup

_ATTEMPTS = 40
_MOST_STEPS_DOWN = 200
_CELLS = (10, 20, 20, 30, 30)
_SQUARE = ROW * ROW


class _TakesTime(Exception):
    pass


def _solve_at_once(rules: Ruleset, position: Position) -> Solver:
    if solver := rules.instant_solver(position):
        with suppress(NotKnownError):
            return solver.covering_smaller_starts(position, Budget(instant=True))
    raise _TakesTime


@dataclass(frozen=True)
class Course:
    setup: Setup
    levels: Levels

    @staticmethod
    def instant(setup: Setup) -> "Course | None":
        """A course, if one can be had without keeping anybody waiting. Raises as `prepare` does."""
        try:
            return Course(setup, plan_levels(setup, partial(_solve_at_once, setup.rules)))
        except _TakesTime:
            return None

    @staticmethod
    def prepare(setup: Setup, progress: Progress | None = None) -> "Course":
        """A course, or `NotKnownError`, or `InputError` for a game that allows no move."""

        def solve(position: Position) -> Solver:
            return setup.rules.solver(position, progress).covering_smaller_starts(position, Budget(progress))

        return Course(setup, plan_levels(setup, solve))

    @property
    def solver(self) -> Solver:
        return self.levels.solver

    def exercise(self, kind: Kind, level: int, random: Random, avoid: Container[Position] = ()) -> Exercise:
        if kind is Kind.MARK_LOSING:
            return self.marking(level, random)
        start = self.start(level, random.random() < 0.5, random, avoid)
        return Exercise(kind, start, is_start=self.setup.rules.last_move_matters)

    def start(self, level: int, winnable: bool, random: Random, avoid: Container[Position] = ()) -> Position:
        """A position that allows a move. It has the outcome asked for, unless the level has no such one."""

        def faults(position: Position) -> tuple[bool, ...]:
            rules = self.setup.rules
            has_outcome = self.solver.is_losing(position) != winnable
            is_stale = position in avoid or tuple(position) in avoid
            return not rules.has_moves(position), not has_outcome, is_stale, min(position) < rules.least_pile

        tried, top, smallest = [], self.levels.tops[level], self.setup.rules.least_pile
        for attempt in range(_ATTEMPTS):
            # The upper half of a level is what is new in it. The rest is for when that runs out.
            least = top // 2 if level > 0 and attempt < _ATTEMPTS // 2 else 0
            others = (random.randint(smallest, top) for _ in range(self.levels.piles[level] - 1))
            position = (*others, random.randint(max(least, smallest), top))
            tried += [position, self._with_other_outcome(position, level, random)]
            if flawless := [each for each in tried[-2:] if not any(faults(each))]:
                return flawless[0]
        return min(tried, key=faults)

    def _with_other_outcome(self, position: Position, level: int, random: Random) -> Position:
        """A neighbour with the other outcome. Chance alone would never hit one position in 10^9."""
        if move := next(iter(self.solver.winning_moves(position)), None):
            return self._fresh_loss(position, move)
        rules, pile = self.setup.rules, random.randrange(len(position))
        if (size := position[pile] + rules.least_pile) > self.levels.tops[level]:
            return position
        larger = with_pile(position, pile, size)
        if self.solver.is_losing(larger) and rules.has_moves(position):
            # Where nearly every start loses, as with a daisy, the wins come one move later.
            later = rules.after(position, rules.random_move(position, random))
            return later if rules.as_new_game(later) else larger
        return larger

    def _fresh_loss(self, position: Position, move: Move) -> Position:
        """An exercise is a start. With the winning move forgotten, what it leaves may not lose any more."""
        rules = self.setup.rules
        if rules.as_new_game(position := rules.after(position, move)):
            return position
        position = tuple(position)
        for _ in range(_MOST_STEPS_DOWN):
            if not (further := next(iter(self.solver.winning_moves(position)), None)):
                break
            position = tuple(rules.after(position, further))
        return position

    def marking(self, level: int, random: Random, cells: int | None = None) -> Exercise:
        """Whole rows of cells that hold a losing position, where the level has one."""
        top, rules, picture = self.levels.tops[level], self.setup.rules, self.setup.picture
        *others, losing = self.start(level, False, random)
        numbering = picture.numbering
        # A first strip starts at the end of the game, from where the pattern can be worked out.
        size, whole = cells or _CELLS[level], min(numbering.last, numbering.most_to_mark)
        if top <= whole == numbering.last:
            size, from_the_end = max(cells or 0, top), True
        else:
            from_the_end = (
                not others and level < 2 and top <= _SQUARE and rules.misere * rules.least_pile < size
            )
        shown = picture.numbering.piles_to_mark(losing, size, from_the_end=from_the_end)
        while not self.solver.covers((*others, max(shown[0], shown[-1]))):
            shown = shown[:-1] if shown.step > 0 else shown[1:]
        return Exercise(Kind.MARK_LOSING, (*others, max(shown[0], shown[-1])), shown, rules.last_move_matters)
