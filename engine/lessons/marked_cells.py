"""Which positions a go at Mark the traps asks about."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.numbering import ROW
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Solver
from laststone.engine.core.work import Progress
from laststone.engine.exercises.levels import level_sizes
from laststone.engine.exercises.map_cells import cells_of_pairs, two_halves
from laststone.engine.exercises.picker import Picker
from laststone.engine.lessons.stage import Stage
from laststone.engine.lessons.work import Work
from laststone.engine.rulesets.variants import Setup

_CHART_SIDES = range(4, 9)
_TRIES = 6


class Cells(NamedTuple):
    setup: Setup
    """The stage's own, except for a count with another target, or one row that has become two."""
    solvers: dict[Position, Solver]
    """The cells in the order of reading, each with a solver that covers it."""


def cells_to_mark(stage: Stage, work: Work, progress: Progress) -> Cells:
    """At first those at the end of the game, and later others. Raises `NotKnownError`."""
    setup, random = stage.setup, Random(work.seed)
    is_fresh = work.go > 1 or bool(stage.level)
    numbering = setup.picture.numbering
    if is_fresh and numbering.last <= numbering.most_to_mark:
        # The whole count is in view, so only another target makes a new question.
        target = numbering.last + random.randint(1, 9) * (-1 if numbering.last > 2 * ROW else 1)
        setup, is_fresh = setup.with_start((target,)), False
    picker = Picker(setup, random, progress)
    size = picker.own_size if stage.level is None else level_sizes(picker)[stage.level]
    corners = [*_far_corners(picker, size)] if is_fresh or picker.rises else []
    for corner in (*corners, None):
        with suppress(NotKnownError):
            cells = _solved(picker, size, corner)
            open_cells = [cell for cell in cells.solvers if setup.rules.has_moves(cell)]
            traps = sum(cells.solvers[cell].is_losing(cell) for cell in open_cells)
            # A lone trap is not given away as the example, so there is always one to find.
            if traps and (traps < len(open_cells) or corner is None):
                return cells
    # If the game is too large, that is the cause to tell.
    picker.solver_for(setup.start)
    if halves := two_halves(setup.rules, setup.start):
        return cells_to_mark(replace(stage, setup=replace(setup, start=halves)), work, progress)
    raise NotKnownError("There is no trap to find near the end of this game. Choose another game or task.")


def _far_corners(picker: Picker, size: int) -> Iterator[Position]:
    """Traps round which a fresh question can be laid out."""
    in_view = size if len(picker.setup.start) == 1 else min(size, _CHART_SIDES[-1])
    further = 2 * in_view + ROW if len(picker.setup.start) == 1 else in_view + 5
    for _ in range(_TRIES):
        trap = picker.pick(
            further, winnable=False, needs=picker.is_plain, prefers=lambda each: max(each) > in_view
        )
        if trap:
            yield trap


def _solved(picker: Picker, size: int, trap: Position | None) -> Cells:
    """A strip, or a chart of the first two piles: round that trap, or with None at the end of the game."""
    setup, numbering = picker.setup, picker.setup.picture.numbering
    if len(setup.start) == 1:
        count = min((size // ROW + 1) * ROW, numbering.most_to_mark)
        piles = numbering.piles_to_mark(trap[0] if trap else 0, count, from_the_end=trap is None)
        cells: tuple[Position, ...] = tuple((pile,) for pile in piles if pile or not picker.rises)
    else:
        tops = picker.tops(size)
        columns = min(max(max(tops) + 1, _CHART_SIDES[0]), _CHART_SIDES[-1])
        right, top, *others = trap or (0, 0, *(min(*tops, columns - 1) for _ in tops[2:]))
        across, up = (range(first := max(last - columns + 2, 0), first + columns) for last in (right, top))
        cells = cells_of_pairs(across, up, others)
    picker.cover(max(cells))
    return Cells(setup, {cell: picker.solver_for(cell) for cell in cells})
