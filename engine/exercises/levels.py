"""How large the positions of each level are, for any game."""

from collections.abc import Callable
from dataclasses import dataclass

from laststone.engine.core.errors import InputError, NotKnownError
from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.rulesets.subtraction.rules import Position, Rules, after
from laststone.engine.rulesets.subtraction.solver import Solver
from laststone.engine.rulesets.subtraction.values.formulas import NimFormula
from laststone.engine.rulesets.variants import Picture, Setup

LEVELS = 5
ROW = 10
"""Cells are marked in rows of ten, as on a hundred square."""

_TWELFTHS_FOR_ONE_PILE = (12, 20, 35, 60, 100)
_SIZES_FOR_SEVERAL_PILES = (5, 7, 10, 15, 24)
_MOST_PILES = (2, 3, 3, 4, 8)
_LONGEST_PERIOD_BY_HAND = 100
_MOST_TO_TABULATE = 10_000

Solve = Callable[[Rules, Position], Solver]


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
    is_count = setup.picture is Picture.COUNT
    own_size = setup.telling.target if is_count else max(setup.start)
    limit = own_size if is_count else MAX_NUMBER
    if limit < rules.takes.smallest:
        raise InputError(QT_TRANSLATE_NOOP("engine", "This game allows no move, so it has no exercises."))
    if piles > 1:
        tops = [size * rules.takes.smallest for size in _SIZES_FOR_SEVERAL_PILES]
    else:
        first = _first_top(rules, limit, solve)
        tops = [first * twelfths // 12 for twelfths in _TWELFTHS_FOR_ONE_PILE]
        if tops[-1] > limit:
            tops = [first + (limit - first) * level // (LEVELS - 1) for level in range(LEVELS)]
    tops = [min(top, limit) for top in tops]
    solver, reach, note = _furthest_solver(rules, tops, piles, solve)
    tops = [min(top, reach) for top in tops]
    if own_size > tops[-1] and note is None:
        if larger := _solver_by_pattern(rules, (own_size + ROW,) * piles):
            longest = rules.takes.at_most(own_size) if rules.takes.largest else None
            tops[-2:] = max(tops[-2], min(3 * (longest or 0), own_size)), own_size
            solver = larger
        else:
            stop = QT_TRANSLATE_NOOP(
                "engine", "The exercises stop at {top}: no quick rule was found for larger positions."
            )
            note = Message(stop, top=tops[-1])
    return Levels(solver, tuple(tops), tuple(min(piles, most) for most in _MOST_PILES), note)


def _first_top(rules: Rules, limit: int, solve: Solve) -> int:
    """A small size that has a few losing positions below it, so that both answers can come up."""
    smallest = rules.takes.smallest
    plain = min(max(_TWELFTHS_FOR_ONE_PILE[0], 4 * smallest), limit)
    # Hardly anything loses within a long run of takes, so the search also starts again beyond one.
    longest = max(rules.takes.spans, key=lambda span: span[1] - span[0], default=(0, 0))
    beyond = max(plain, 2 * longest[1] + 3 * smallest)
    starts = [beyond] if longest[0] == smallest < longest[1] else [plain, beyond]
    for top in (min(start << doublings, limit) for start in starts for doublings in range(4)):
        if rules.takes.endless and top > _MOST_TO_TABULATE:
            break
        try:
            if top == limit or _has_two_losing_piles(solve(rules, (top,)), top):
                return top
        except NotKnownError:
            break
    return plain


def _has_two_losing_piles(solver: Solver, top: int) -> bool:
    pile, smallest = top + 1, solver.rules.takes.smallest
    for _ in range(2):
        move = next(iter(solver.winning_moves((pile - 1,))), None)
        (pile,) = after((pile - 1,), move) if move else (pile - 1,)
        if pile < smallest:
            return False
    return True


def _furthest_solver(
    rules: Rules, tops: list[int], piles: int, solve: Solve
) -> tuple[Solver, int, Message | None]:
    """A solver for the highest level that is known, with its top. It covers the rest of a row of cells."""
    note = None
    for top in reversed(tops[1:]):
        try:
            return solve(rules, (top + ROW,) * piles), top, note
        except NotKnownError:
            note = Message(
                QT_TRANSLATE_NOOP(
                    "engine", "Who wins larger positions is not known, so the hardest levels are alike."
                )
            )
    return solve(rules, (tops[0] + ROW,) * piles), tops[0], note


def _solver_by_pattern(rules: Rules, position: Position) -> Solver | None:
    """A solver for a large position, if a person could work it out too."""
    try:
        solver = Solver.instant(rules, position)
    except NotKnownError:
        return None
    if solver is None or isinstance(solver.values, NimFormula):
        return solver
    period = solver.values.nim_period if len(position) > 1 else solver.outcome_period
    by_hand = max(_LONGEST_PERIOD_BY_HAND, 2 * (solver.values.takes.largest or 0))
    return solver if period and period.preperiod + period.period <= by_hand else None
