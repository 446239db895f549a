"""Chooses where the values of a set of takes come from: a formula, else a proved period, else a table."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import partial

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.on_first_use import on_first_use
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.rulesets.subtraction.values.formulas import find_formula
from laststone.engine.rulesets.subtraction.values.scaled import Scaled, common_divisor, divided
from laststone.engine.solving.pile_values import PileValues
from laststone.engine.takes.endless import Factorials, Fibonacci, Powers
from laststone.engine.takes.sets import Takes

# A game with a formula, such as the window's first, never loads the tables.
_find_table = on_first_use("laststone.engine.rulesets.subtraction.values.search:find_table")
_instant_table = on_first_use("laststone.engine.rulesets.subtraction.values.search:instant_table")
_table_limit = on_first_use("laststone.engine.rulesets.subtraction.values.search:table_limit")

_Tabulate = Callable[[Takes, int], PileValues | None]


def instant_values(takes: Takes, largest_pile: int, *, nim: bool) -> PileValues | None:
    """Values up to that pile, if they can be had within a few milliseconds and without NumPy."""
    tabulate = partial(_instant_table, nim=nim)
    whole = _values(takes, largest_pile, tabulate)
    if whole and (whole.outcome_period or takes.endless):
        return whole
    fitting, reach = _without_larger_takes(takes, largest_pile, nim)
    if reach is None:
        return whole
    values = _values(fitting, largest_pile, tabulate)
    return _limited(values, reach) if values else whole


def find_values(
    takes: Takes, largest_pile: int, *, nim: bool, progress: Progress | None = None
) -> PileValues:
    """Values up to that pile, or `NotKnownError`. Without `nim`, outcomes are enough."""
    if values := instant_values(takes, largest_pile, nim=nim):
        return values
    fitting, reach = _without_larger_takes(takes, largest_pile, nim)
    values = _values(fitting, largest_pile, partial(_find_table, nim=nim, progress=progress or no_progress))
    assert values is not None
    return _limited(values, reach)


def values_within(takes: Takes, largest_pile: int, budget: Budget, *, nim: bool) -> PileValues:
    """`instant_values` or `find_values`, as the budget allows. Raises `NotKnownError`."""
    if not budget.is_instant:
        return find_values(takes, largest_pile, nim=nim, progress=budget.progress)
    if values := instant_values(takes, largest_pile, nim=nim):
        return values
    raise budget.exhausted()


def periodic_values(takes: Takes, *, nim: bool, progress: Progress | None = None) -> PileValues:
    """Values with whatever periods the whole set has, or `NotKnownError`."""
    tabulate = partial(_find_table, nim=nim, progress=progress or no_progress)
    # Only a period reaches a pile so far past every take.
    with suppress(NotKnownError):
        if values := find_formula(takes) or _values(takes, MAX_NUMBER**2, tabulate):
            return values
    raise NotKnownError(
        "No period is known: these takes are endless, and no formula gives one."
        if takes.endless
        else "No period is known: there is one, but it is too long to prove within the limits."
    )


def _values(takes: Takes, pile: int, tabulate: _Tabulate) -> PileValues | None:
    if formula := find_formula(takes):
        return formula
    divisor = common_divisor(takes)
    if divisor == 1:
        return tabulate(takes, pile)
    inner = _values(divided(takes, divisor), pile // divisor, tabulate)
    return inner and Scaled(takes, divisor, inner)


def _without_larger_takes(takes: Takes, pile: int, nim: bool) -> tuple[Takes, int | None]:
    """The takes that matter for the pile, and the largest pile for which they are enough (None for all)."""
    few = all(isinstance(part, Factorials | Fibonacci | Powers) for part in takes.endless)
    if takes.endless and (pile <= _table_limit(takes, nim=nim) or not few):
        return takes, None
    pile = max(pile, takes.smallest)
    spans = [span for span in takes.spans if span[0] <= pile]
    following = [first for first, _ in takes.spans[len(spans) :][:1]]
    for part in takes.endless:
        spans += [(take, take) for take in part.members(pile)]
        following.append(next(take for take in part if take > pile))
    return (Takes.of(spans), min(following) - 1) if following else (takes, None)


def _limited(values: PileValues, reach: int | None) -> PileValues:
    if reach is None or not values.reaches(reach):
        return values
    limited = copy(values)
    limited.reach = reach
    return limited
