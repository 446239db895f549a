"""How far tables are worked out: until one reaches the pile, or proves a period, or meets a limit."""

from bisect import bisect_right
from contextlib import suppress
from functools import lru_cache
from threading import Lock
from typing import cast

from cachetools import LRUCache, cached

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_ENDLESS_NIM_TABLE, MAX_PERIOD_SEARCH, MAX_TABLE
from laststone.engine.core.messages import phrase
from laststone.engine.core.on_first_use import on_first_use
from laststone.engine.core.work import Progress, no_progress, part_of
from laststone.engine.rulesets.subtraction.values.cache import RUNS, TABLES
from laststone.engine.rulesets.subtraction.values.listing import Listing
from laststone.engine.rulesets.subtraction.values.runs import RunValues
from laststone.engine.rulesets.subtraction.values.tabulated import TabulatedValues, table_cost
from laststone.engine.solving.pile_values import PileValues
from laststone.engine.takes.endless import Primes
from laststone.engine.takes.sets import Takes

_break_values = on_first_use("laststone.engine.rulesets.subtraction.proofs.values:break_values")

# Budgets, in the estimated nanoseconds of `table_cost`: what is known never depends on the clock.
_INSTANT_PERIOD = 1_000_000
_INSTANT_TABLE = 5_000_000
_PERIOD_SEARCH = 6 * 10**9
_LONGEST_TABLE = 120 * 10**9
# The same for runs, in their events.
_INSTANT_RUNS = 1_000
_RUNS_SEARCH = 1_200_000

_LEAST_TAKE_FOR_RUNS = 2_000
_MOST_SPANS_FOR_RUNS = 50
_LARGEST_INSTANT_PILE = 50_000
_SMALLEST_TABLE = 128
_GROWTH = 4
# Beside a progression, nim values may grow with the pile, and the sieve makes a pass for each.
_LONGEST_NIM_TABLE_WITH_PROGRESSIONS = 30_000
_PROGRESSION_SEARCHES = {_INSTANT_PERIOD: 512, _PERIOD_SEARCH: 10**6}


def table_limit(takes: Takes, *, nim: bool) -> int:
    """The largest pile that is worked out where no period is proved."""
    if nim and takes.progressions:
        return _LONGEST_NIM_TABLE_WITH_PROGRESSIONS
    return MAX_ENDLESS_NIM_TABLE if nim and takes.endless else MAX_TABLE


def instant_table(takes: Takes, pile: int, *, nim: bool) -> PileValues | None:
    """Values that reach the pile, if a few milliseconds are enough."""
    if table := _cached(takes, pile, nim):
        return table
    if (runs := _runs(takes, nim, _INSTANT_RUNS, no_progress)) and runs.reaches(pile):
        return runs
    # Below a huge take, the game without it has the simpler pattern.
    if pile >= (takes.largest or 0) and (breaks := _breaks(takes, nim, None)):
        return breaks
    size = _search_size(takes, nim, _INSTANT_PERIOD)
    if pile <= (_LARGEST_INSTANT_PILE // 20 if Primes() in takes.endless else _LARGEST_INSTANT_PILE):
        wanted = _rounded_up(pile + 1)
        if table_cost(Listing.of(takes, wanted - 1, no_progress), wanted, nim=nim) <= _INSTANT_TABLE:
            size = max(size, wanted)
    table = _grow(takes, size, nim, no_progress) if size else None
    return table if table and table.reaches(pile) else None


def find_table(takes: Takes, pile: int, *, nim: bool, progress: Progress) -> PileValues:
    """Values that reach the pile, or `NotKnownError`."""
    if at_once := instant_table(takes, pile, nim=nim):
        return at_once
    limit = table_limit(takes, nim=nim)
    if pile > limit:
        return _beyond_tables(takes, pile, nim, progress)
    size = min(_rounded_up(pile + 1), limit + 1)
    # Outcomes always end soon enough: the more takes there are, the fewer piles lose and strike.
    if nim and _is_too_much_work(takes, size, progress):
        shorter = _search_size(takes, nim, _PERIOD_SEARCH)
        if shorter and (table := _grow(takes, shorter, nim, progress)).reaches(pile):
            return table
        raise NotKnownError(
            "The answer is not known: with so many wide ranges of takes, "
            "the nim values up to {pile} are too much work.",
            pile=pile,
        )
    return _grow(takes, size, nim, progress)


def _beyond_tables(takes: Takes, pile: int, nim: bool, progress: Progress) -> PileValues:
    if nim and not takes.endless:
        # Nim values cannot repeat before outcomes do, and outcomes give up sooner.
        find_table(takes, pile, nim=False, progress=part_of(progress, 0, 0.25))
        progress = part_of(progress, 0.25, 0.75)
    if breaks := _breaks(takes, nim, part_of(progress, 0, 0.1)):
        return breaks
    size, progress = _search_size(takes, nim, _PERIOD_SEARCH), part_of(progress, 0.1, 0.9)
    share = 0.8 if size else 0
    if size and (table := _grow(takes, size, nim, part_of(progress, 0, share))).reaches(pile):
        return table
    if runs := _long_runs(takes, pile, nim, part_of(progress, share, 1 - share)):
        return runs
    raise _no_period(takes, size, nim)


def _are_few_and_large(takes: Takes) -> bool:
    return (takes.largest or 0) >= _LEAST_TAKE_FOR_RUNS and len(takes.spans) <= _MOST_SPANS_FOR_RUNS


@cached(LRUCache(32), key=lambda takes, nim, progress: (takes, nim, progress is None), lock=Lock())
def _breaks(takes: Takes, nim: bool, progress: Progress | None) -> PileValues | None:
    """Values proved break by break, or None. With no `progress`, only if they come at once."""
    with suppress(NotKnownError):
        if _are_few_and_large(takes):
            return cast(PileValues, _break_values(takes, nim=nim, instant=not progress, progress=progress))
    return None


def _runs(takes: Takes, nim: bool, events: int, progress: Progress) -> RunValues | None:
    if not _are_few_and_large(takes):
        return None
    runs = RUNS.get(takes, nim=nim)
    if runs is None or (runs.reach is not None and runs.events < events):
        runs = RunValues.work_out(takes, events, nim=nim, progress=progress)
        RUNS.add(runs)
    return runs


def _long_runs(takes: Takes, pile: int, nim: bool, progress: Progress) -> RunValues | None:
    start = _runs(takes, nim, _INSTANT_RUNS, no_progress)
    if start and start.reach is not None:
        # Runs keep their length until another take fits. If the work cannot get that far, spare it.
        following = min((end for span in takes.spans for end in span if end > start.reach), default=0)
        if min(following, pile) * start.events > 2 * start.reach * _RUNS_SEARCH:
            return None
    runs = _runs(takes, nim, _RUNS_SEARCH, progress)
    return runs if runs and runs.reaches(pile) else None


def _is_too_much_work(takes: Takes, size: int, progress: Progress) -> bool:
    # Endless sets are left out: their limit is lower, and the sieve skips most strikes by primes.
    listing = Listing.of(Takes(takes.spans), size - 1, progress)
    return table_cost(listing, size, nim=True) > _LONGEST_TABLE


def _cached(takes: Takes, pile: int, nim: bool) -> TabulatedValues | None:
    tables = (TABLES.get(takes, nim=kind) for kind in ([True] if nim else [False, True]))
    return next((table for table in tables if table and table.reaches(pile)), None)


def _rounded_up(size: int) -> int:
    """By an eighth at most, so that neighbouring piles share a table."""
    step = max(1 << max(size.bit_length() - 4, 0), _SMALLEST_TABLE)
    return size + -size % step


@lru_cache(maxsize=64)
def _search_size(takes: Takes, nim: bool, budget: int) -> int:
    """How many piles the budget lets a search for a period look at, or 0 if too few for any proof."""
    if takes.endless and takes.has_period:
        return min(_PROGRESSION_SEARCHES[budget], table_limit(takes, nim=nim))
    window = takes.largest
    if window is None or window > MAX_TABLE:
        return 0
    listing = Listing.of(takes, window, no_progress)
    sizes = range(MAX_PERIOD_SEARCH + 2 * window + 1)
    size = bisect_right(sizes, budget, key=lambda size: table_cost(listing, size, nim=nim)) - 1
    return size if size > window + takes.smallest else 0


def _grow(takes: Takes, size: int, nim: bool, progress: Progress) -> TabulatedValues:
    """A table of that size, or a smaller one that proves a period. Starting afresh costs a third more."""
    table = TABLES.get(takes, nim=nim)
    if table and table.reaches(size - 1):
        return table
    sizes = [size]
    if takes.largest is not None:
        least = max(2 * takes.largest, _SMALLEST_TABLE // 2, (table and table.reach) or 0)
        while sizes[0] // _GROWTH > least + 1:
            sizes.insert(0, sizes[0] // _GROWTH)
    for index, step in enumerate(sizes):
        part = part_of(progress, sum(sizes[:index]) / sum(sizes), step / sum(sizes))
        table = TabulatedValues(takes, step, nim=nim, progress=part)
        TABLES.add(table)
        if table.reach is None:
            break
    assert table is not None
    return table


def _no_period(takes: Takes, searched: int, nim: bool) -> NotKnownError:
    if takes.endless and nim:
        template = phrase(
            "The answer is not known: these takes have no proved period, "
            "and their nim values are worked out only up to {limit}."
        )
    elif takes.endless:
        template = phrase(
            "The answer is not known: these takes have no proved period, and tables stop at {limit}."
        )
    elif searched:
        template = phrase(
            "The answer is not known: a long search proved no period, and tables stop at {limit}."
        )
    else:
        template = phrase(
            "The answer is not known: the takes are too large for a period to be proved, "
            "and tables stop at {limit}."
        )
    return NotKnownError(template, limit=table_limit(takes, nim=nim))
