"""Fresh starts of a stage's game: ones like its own, and smaller ones."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product
from math import prod

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset, Solver
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.rulesets.variants import Setup

_MOST_TRIED = 400
_SPREAD = 12
_MOST_STARTS_IN_ONE_SEARCH = 20_000
_FEW_MOVES = 40


def solver_for(rules: Ruleset, position: Position) -> Solver:
    """A pupil is never kept waiting, so a stage that would take time raises `NotKnownError`."""
    if solver := rules.instant_solver(position):
        return solver
    raise NotKnownError("This game is too large to be worked out at once. Choose a smaller start.")


def with_solvers(
    rules: Ruleset, positions: Iterable[Position], progress: Progress = no_progress
) -> Iterator[tuple[Position, Solver]]:
    """Each position, with a solver that covers it. This may take seconds: each may need a search."""
    # The solver of a larger position mostly covers the smaller ones.
    falling, solver = sorted(positions, reverse=True), None
    for done, position in enumerate(falling):
        if solver is None or not solver.covers(position):
            progress(done / len(falling))
            solver = solver_for(rules, position)
            if done == 1:
                solver = _covering_all(solver, falling, progress)
        yield position, solver


def _covering_all(solver: Solver, positions: list[Position], progress: Progress) -> Solver:
    """Small starts lead to the same few positions, so one search of them all beats one of each."""
    tops = tuple(map(max, zip(*positions, strict=False)))
    if prod(top + 1 for top in tops) <= _MOST_STARTS_IN_ONE_SEARCH and solver.rules.instant_solver(tops):
        with suppress(NotKnownError):
            return solver.covering_smaller_starts(tops, Budget(progress))
    return solver


def losing_among(
    rules: Ruleset, positions: Iterable[Position], progress: Progress = no_progress
) -> frozenset[Position]:
    solved = with_solvers(rules, positions, progress)
    return frozenset(position for position, solver in solved if solver.is_losing(position))


def starting_from(setup: Setup, position: Position) -> Setup:
    """For play only: its settings still name the old start, so it must not be saved."""
    return replace(setup, start=position)


def nearby(setup: Setup) -> list[Position]:
    """The start itself, and those a little smaller."""
    spread = min(_SPREAD, setup.start[0] - setup.start[0] // 3) if len(setup.start) == 1 else 4
    return _playable(setup, (range(pile, max(pile - spread, 0), -1) or [0] for pile in setup.start))


def smallest(setup: Setup) -> list[Position]:
    """Those smaller than the start, from the end of the game up."""
    top = setup.rules.least_pile + (3 * _SPREAD if len(setup.start) == 1 else 4)
    sizes = (range(min(setup.rules.least_pile, pile), min(pile, top) + 1) for pile in setup.start)
    return sorted((each for each in _playable(setup, sizes) if each != setup.start), key=sum)


def _playable(setup: Setup, sizes: Iterable[Iterable[int]]) -> list[Position]:
    return [each for each in islice(product(*sizes), _MOST_TRIED) if setup.rules.has_moves(each)]


def is_won_at_once(rules: Ruleset, position: Position) -> bool:
    """Whether there is nothing to think about."""
    if rules.misere:
        return False
    # The last move wins, so among a few moves it is found without a solver.
    moves = list(islice(rules.moves(position), _FEW_MOVES))
    if len(moves) == _FEW_MOVES:
        moves = list(islice(solver_for(rules, position).winning_moves(position), _SPREAD))
    return any(not rules.has_moves(rules.after(position, move)) for move in moves)
