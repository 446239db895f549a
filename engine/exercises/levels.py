"""How large the positions of each level are, for any game."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from laststone.engine.core.errors import InputError, NotKnownError
from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.numbering import ROW
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset, Solver
from laststone.engine.rulesets.variants import Setup

LEVELS = 5

_TWELFTHS_FOR_ONE_PILE = (12, 20, 35, 60, 100)
_SIZES_FOR_SEVERAL_PILES = (5, 7, 10, 15, 24)
_MOST_PILES = (2, 3, 3, 4, 7)
"""Fewer than the board holds, so that there is room for a move to split a pile."""

Solve = Callable[[Position], Solver]


@dataclass(frozen=True)
class Levels:
    solver: Solver
    tops: tuple[int, ...]
    """The largest pile of each level."""
    piles: tuple[int, ...]
    note: Message | None
    """Why the exercises stop short of the game's own size, if they do."""


def plan_levels(setup: Setup, solve: Solve) -> Levels:
    """Raises `InputError` for a count that allows no move, and `NotKnownError`."""
    rules, piles = setup.rules, len(setup.start)
    limit = setup.picture.numbering.last
    own_size = max(setup.picture.numbering.full_start(setup.start))
    if limit < rules.least_pile:
        raise InputError("This game allows no move, so it has no exercises.")
    if piles > 1:
        tops = [size * rules.least_pile for size in _SIZES_FOR_SEVERAL_PILES]
    else:
        first = _first_top(rules, limit, solve)
        tops = [first * twelfths // 12 for twelfths in _TWELFTHS_FOR_ONE_PILE]
        if tops[-1] > limit:
            tops = [first + (limit - first) * level // (LEVELS - 1) for level in range(LEVELS)]
    tops = [min(top, limit) for top in tops]
    solver, reach, note = _furthest_solver(tops, piles, solve)
    tops = [min(top, reach) for top in tops]
    if own_size > tops[-1] and note is None:
        if larger := _solver_by_pattern(rules, (own_size + ROW,) * piles):
            longest = setup.menu_at((own_size,) * piles).largest_number(0)
            tops[-2:] = max(tops[-2], 3 * longest if 3 * longest < own_size else 0), own_size
            solver = larger
        else:
            stop = phrase("The exercises stop at {top}: no quick rule was found for larger positions.")
            note = Message(stop, top=tops[-1])
    counts = tuple(rules.pile_count or min(piles, most) for most in _MOST_PILES)
    return Levels(solver, tuple(tops), counts, note)


def _first_top(rules: Ruleset, limit: int, solve: Solve) -> int:
    """A small size that has a few losing positions below it, so that both answers can come up."""
    plain = min(max(_TWELFTHS_FOR_ONE_PILE[0], 4 * rules.least_pile), limit)
    with suppress(NotKnownError):
        for top in (min(size, limit) for size in rules.sizes_for_beginners(plain)):
            if top == limit or _has_two_losing_piles(solve((top,)), top):
                return top
    return plain


def _has_two_losing_piles(solver: Solver, top: int) -> bool:
    pile, smallest = top + 1, solver.rules.least_pile
    for _ in range(2):
        move = next(iter(solver.winning_moves((pile - 1,))), None)
        pile = sum(solver.rules.after((pile - 1,), move)) if move else pile - 1
        if pile < smallest:
            return False
    return True


def _furthest_solver(tops: list[int], piles: int, solve: Solve) -> tuple[Solver, int, Message | None]:
    """A solver for the highest level that is known, with its top. It covers the rest of a row of cells."""
    note = None
    for top in reversed(tops[1:]):
        try:
            return solve((top + ROW,) * piles), top, note
        except NotKnownError:
            note = Message("Who wins larger positions is not known, so the hardest levels are alike.")
    return solve((tops[0] + ROW,) * piles), tops[0], note


def _solver_by_pattern(rules: Ruleset, position: Position) -> Solver | None:
    """A solver for a large position, if a person could work it out too."""
    with suppress(NotKnownError):
        if (solver := rules.instant_solver(position)) and solver.is_workable_by_hand(position):
            return solver
    return None
