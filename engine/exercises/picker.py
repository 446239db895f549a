"""The one picker of positions, for stages, worksheets and surprises. It knows a game only by its moves."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice, product
from random import Random

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import LastStoneError, NotKnownError
from laststone.engine.core.limits import MAX_PILES_ON_BOARD
from laststone.engine.core.positions import Position, memory_of
from laststone.engine.core.ruleset import Solver
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.rulesets.variants import Setup

_DRAWS = 24
_MOST_STEPS_DOWN = 200
_MOST_LISTED = 300
_MOST_MOVES_WEIGHED = 64
_MOST_FAILURES = 20
_SOLVERS_KEPT = 12
_SAMPLE_GAMES, _SAMPLE_MOVES = 60, 12
_SIZES_TO_FALL_BACK_ON = (100, 30, 12, 6, 3)
_PATIENT_STEPS, _PATIENT_MOVES = 300_000, 100_000


class Picker:
    """Deals positions of one game, none twice. It may search for a second or so, so a window uses a job.

    A *size* says how far from the end of the game a position may lie. Mostly it is the largest pile. Where
    moves make the numbers grow, it counts the positions that can follow the start, from the end backwards.
    """

    def __init__(
        self, setup: Setup, random: Random, progress: Progress = no_progress, *, instant: bool = False
    ) -> None:
        """With `instant`, no single search takes more than a few milliseconds."""
        self.setup, self.rules, self.random = setup, setup.rules, random
        self._progress, self._is_instant = progress, instant
        self._solvers: list[Solver] = []
        self._failures = 0
        self._is_in_reach: dict[Position, bool] = {}
        self._used: set[tuple[Position, bool]] = set()

    # Who wins.

    def solver(self, position: Position) -> Solver | None:
        """One that covers the position, if it is at hand or takes only a moment."""
        if solver := next((each for each in self._solvers if each.covers(position)), None):
            return solver
        if self._failures < _MOST_FAILURES:
            solver = self._solve(position, Budget(instant=True))
            self._failures += solver is None
        return solver

    def solver_for(self, position: Position) -> Solver:
        """As `solver`, with more patience. Raises `NotKnownError`."""
        if solver := self.solver(position) or self._solve(position, self._budget()):
            return solver
        raise NotKnownError("This game is too large to be worked out at once. Choose a smaller start.")

    def is_trap(self, position: Position) -> bool:
        return self.solver_for(position).is_losing(position)

    def _budget(self) -> Budget:
        budget = Budget(self._progress, instant=self._is_instant, steps=_PATIENT_STEPS)
        budget.moves = min(budget.moves, _PATIENT_MOVES)
        return budget

    def _solve(self, position: Position, budget: Budget) -> Solver | None:
        self._progress(0)
        try:
            solver = self.rules.solver_within(position, budget)
        except LastStoneError:
            # Too large; or, in an invented game, a position from which play would never end.
            return None
        self._solvers = [solver, *self._solvers[:_SOLVERS_KEPT]]
        return solver

    def cover(self, tops: Position) -> bool:
        """Whether that position can be solved. Smaller ones are solved with it, where that is cheap."""
        if tops not in self._is_in_reach:
            solver = self._solve(tops, self._budget())
            self._is_in_reach[tops] = solver is not None
            if solver:
                with suppress(LastStoneError):
                    self._solvers[0] = solver.covering_smaller_starts(tops, self._budget())
        return self._is_in_reach[tops]

    # Sizes.

    @cached_property
    def rises(self) -> bool:
        """Whether play makes the numbers grow, so that the large ones are near the end."""
        *_, last = self._sample_game(Random(0))
        return sum(last) > sum(self.setup.start)

    @property
    def own_size(self) -> int:
        """That of the game's own start."""
        return len(self._later_positions) if self.rises else max(self.setup.start)

    @property
    def largest_size(self) -> int:
        return self.own_size if self.rises else self.setup.picture.numbering.last

    def tops(self, size: int) -> Position:
        """The most that each pile may hold at that size."""
        return tuple(size if size > self.own_size else min(pile, size) for pile in self.setup.start)

    def within_reach(self, size: int) -> int:
        """That size, or a smaller one if it cannot be solved. Nothing above a failure is searched again."""
        size = min(size, self.largest_size)
        if self.rises:
            return size
        for smaller in (size, *(each for each in _SIZES_TO_FALL_BACK_ON if each < size)):
            failed = (max(tops) for tops, is_solved in self._is_in_reach.items() if not is_solved)
            if all(smaller < each for each in failed) and self.cover(self.tops(smaller)):
                break
        return smaller

    def effort(self, position: Position) -> tuple[int, int]:
        """Sorts positions from easy to hard: by how long their games last, where that is known."""
        length = self.solver_for(position).length(position)
        return length or 0, -sum(position) if self.rises else sum(position)

    def luck(self, position: Position) -> float:
        """About how often a move made at random wins from here."""
        moves = list(islice(self.rules.moves(position), _MOST_MOVES_WEIGHED))
        solver = self.solver_for(position)
        return sum(solver.is_losing(self.rules.after(position, move)) for move in moves) / len(moves)

    def is_dull(self, position: Position) -> bool:
        """Whether there is nothing to think about: the game ends at once, or any move wins."""
        moves = islice(self.solver_for(position).winning_moves(position), _MOST_MOVES_WEIGHED)
        leaves = [self.rules.after(position, move) for move in moves]
        return bool(leaves) and (not all(map(self.rules.has_moves, leaves)) or self.luck(position) == 1)

    # Picking.

    def avoid(self, positions: Iterable[Position]) -> None:
        self._used.update(map(_key, positions))

    def allow_repeats(self) -> None:
        self._used.clear()

    def pick(
        self,
        size: int,
        *,
        winnable: bool,
        needs: Callable[[Position], bool] = lambda _: True,
        prefers: Callable[[Position], bool] = lambda _: True,
    ) -> Position | None:
        """A new position with that outcome, which allows a move. None if that size has no more."""

        def faults(position: Position) -> tuple[bool, ...]:
            return not self.is_plain(position), not prefers(position), not all(position)

        found: dict[Position, tuple[bool, ...]] = {}
        for position in self._candidates(self.within_reach(size)):
            if position in found or _key(position) in self._used or not self.rules.has_moves(position):
                continue
            solver = self.solver(position)
            if solver and solver.is_losing(position) != winnable and needs(position):
                found[position] = faults(position)
                if not any(found[position]):
                    break
        best = min(found, key=found.__getitem__, default=None)
        self.avoid([] if best is None else [best])
        return best

    def is_plain(self, position: Position) -> bool:
        """Whether it could be typed as the start. A broken daisy or a split pile could not."""
        return len(position) == len(self.setup.start) and not memory_of(position)

    def _candidates(self, size: int) -> Iterator[Position]:
        """Those in the upper half of the size come first, since they are what is new in it."""
        if self.rises:
            later = self._later_positions
            # The positions nearest to the end may hold no trap at all.
            for part in (later[size // 2 : size], later[: size // 2], later[size:]):
                yield from self.random.sample(part, len(part))
            return
        tops = self.tops(size)
        yield from (each for each in self._drawn(tops) if self._fits(each, tops))
        # Chance may have missed the last few of a small game.
        sizes = (range(min(top, _MOST_LISTED) + 1) for top in tops)
        listed = list(islice(product(*sizes), _MOST_LISTED))
        yield from self.random.sample(listed, len(listed))

    def _drawn(self, tops: Position) -> Iterator[Position]:
        rules, random = self.rules, self.random
        for draw in range(_DRAWS):
            least = [top // 2 if top == max(tops) and draw < _DRAWS // 2 else 0 for top in tops]
            position = tuple(
                random.randint(min(max(low, rules.least_pile), top), top)
                for low, top in zip(least, tops, strict=True)
            )
            yield position
            yield self._trap_after(position)
            # Nearly every whole flower loses, so its winning moves are found only once it is broken.
            if not rules.last_move_matters and rules.has_moves(position):
                yield rules.after(position, rules.random_move(position, random))

    def _fits(self, position: Position, tops: Position) -> bool:
        if len(position) != len(tops):
            return len(position) <= MAX_PILES_ON_BOARD
        return all(pile <= top for pile, top in zip(position, tops, strict=True))

    def _trap_after(self, position: Position) -> Position:
        """Chance alone would never hit one position in 10^9. Each is a start, so the move is forgotten."""
        for _ in range(_MOST_STEPS_DOWN):
            solver = self.solver(position)
            if not (solver and (move := next(iter(solver.winning_moves(position)), None))):
                break
            position = self.rules.after(position, move)
            position = tuple(position) if self.rules.last_move_matters else position
        return position

    def _sample_game(self, random: Random) -> Iterator[Position]:
        position = self.setup.start
        yield position
        for _ in range(_SAMPLE_MOVES):
            if not self.rules.has_moves(position):
                return
            position = self.rules.after(position, self.rules.random_move(position, random))
            yield position

    @cached_property
    def _later_positions(self) -> list[Position]:
        """Many that can follow the start, so that its solver covers them. Nearest to the end first."""
        self.solver_for(self.setup.start)
        random = Random(0)
        seen = {position for _ in range(_SAMPLE_GAMES) for position in self._sample_game(random)}
        playable = (each for each in seen if self.rules.has_moves(each) and self.rules.as_new_game(each))
        return sorted(playable, key=lambda each: (sum(each), each), reverse=True)


def _key(position: Position) -> tuple[Position, bool]:
    """The same piles in another order would read as the same question."""
    return tuple(sorted(position)), bool(memory_of(position))
