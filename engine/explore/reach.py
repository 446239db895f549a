"""How far a rule is checked, and which takes that leaves out."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from math import isqrt

from laststone.engine.core.errors import TextError
from laststone.engine.core.limits import MAX_CHECKED_GAMES, MAX_CHECKED_POSITIONS
from laststone.engine.core.takes import Takes
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.values.formulas import find_formula
from laststone.engine.rulesets.subtraction.values.search import table_limit

_LEAST, _LEAST_OF_TWO = 10_000, 300


def games_of(family: TakesFamily, k_values: range) -> Iterator[Takes]:
    """The check itself reports a k that gives no game, and too many of them."""
    for k in k_values[:MAX_CHECKED_GAMES]:
        with suppress(TextError):
            yield family.at(k)


def default_last(games: Sequence[Takes], *, two_piles: bool = False) -> int:
    """Three times the largest take, as far as the limits allow."""
    least = _LEAST_OF_TWO if two_piles else _LEAST
    most = isqrt(MAX_CHECKED_POSITIONS) if two_piles else MAX_CHECKED_POSITIONS // max(len(games), 1)
    last = min(3 * max(map(_largest_named, games), default=0), most - 1)
    for takes in games:
        if last > (limit := table_limit(takes, nim=two_piles)) and not find_formula(takes):
            last = limit
    return max(last, least)


def _largest_named(takes: Takes) -> int:
    """An endless set has no largest take, so its second stands in."""
    seconds = (Takes((), (part,)).first(2)[-1] for part in takes.endless)
    return max([*(last for _, last in takes.spans[-1:]), *seconds])


def unplayed_take(games: Iterable[Takes], largest_pile: int) -> int | None:
    """The least take that fits in no pile checked."""
    return min(filter(None, (takes.above(largest_pile) for takes in games)), default=None)
