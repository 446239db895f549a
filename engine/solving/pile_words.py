"""Words about one pile's losing sizes, for any family."""

from collections.abc import Callable
from itertools import islice

from laststone.engine.core.messages import Message, all_of, one_of, phrase, sentences
from laststone.engine.core.period import Period

_LONGEST_SCAN = 2_000
_MOST_REMAINDERS = 8
LONGEST_PERIOD_BY_HAND = 100


def is_short_pattern(period: Period | None, largest_take: int | None) -> bool:
    """Whether a person could find the pattern too. Large takes may have one that is long but simple."""
    longest = max(LONGEST_PERIOD_BY_HAND, 2 * (largest_take or 0))
    return period is not None and period.preperiod + period.period <= longest


def verdict_by_table(is_losing: Callable[[int], bool], pile: int) -> Message:
    return Message(
        "Working up from 0 shows that {pile} is a losing position."
        if is_losing(pile)
        else "Working up from 0 shows that {pile} is a winning position.",
        pile=pile,
    )


def worked_out(is_losing: Callable[[int], bool], pile: int) -> Message:
    """Explains a pile where no pattern helps: its verdict, and the nearest losing piles below it."""
    method = phrase("A position is winning when some move leads to a losing one.")
    below = range(pile - 1, max(pile - _LONGEST_SCAN, -1), -1)
    nearest = sorted(islice(filter(is_losing, below), 4))
    losing = phrase("Nearest losing positions below it: {positions}.")
    return sentences(
        Message(method),
        verdict_by_table(is_losing, pile),
        Message(losing, positions=all_of(nearest)) if nearest else None,
    )


def few_remainders(is_losing: Callable[[int], bool], period: Period) -> Message | None:
    """The remainders that losing piles leave, in words. None where there are too many to tell."""
    if period.period > _LONGEST_SCAN:
        return None
    piles = range(period.preperiod, period.preperiod + period.period)
    remainders = sorted(pile % period.period for pile in piles if is_losing(pile))
    return one_of(remainders) if 0 < len(remainders) <= _MOST_REMAINDERS else None


def place_in_pattern(is_losing: Callable[[int], bool], period: Period | None, pile: int) -> Message:
    """Explains a pile by its remainder, or else as `worked_out` does."""
    remainders = period and pile >= period.preperiod and few_remainders(is_losing, period)
    if not (period and remainders):
        return worked_out(is_losing, pile)
    return sentences(
        repeats_in_words(period),
        Message("Losing positions leave remainder {remainders}.", remainders=remainders),
        remainder_of(pile, period),
    )


def repeats_in_words(period: Period) -> Message:
    return Message(
        "From {start} on, the pattern repeats every {period}."
        if period.preperiod
        else "The pattern repeats every {period}.",
        start=period.preperiod,
        period=period.period,
    )


def remainder_of(pile: int, period: Period) -> Message | None:
    if pile < period.period:
        return None
    template = phrase("{pile} divided by {period} leaves remainder {remainder}.")
    return Message(template, pile=pile, period=period.period, remainder=pile % period.period)
