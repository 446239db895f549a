"""How a list such as `4, 8, 12` goes on. It goes only onwards, never back before its first number."""

import operator
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, pairwise

from laststone.engine.core.messages import Message, phrase
from laststone.engine.parsing.arithmetic import Operation, Variables
from laststone.engine.parsing.rules.sets import (
    CUBES,
    FIBONACCI,
    PRIMES,
    SQUARES,
    TRIANGULAR,
    NumberSet,
    by_test,
)
from laststone.engine.parsing.rules.terms import Term

_SHORTEST = 3
_SHORTEST_UNEVEN = 4
"""Fewer numbers than this would fit too many patterns."""
_FURTHEST_SCAN = 5_000


def continued(terms: Sequence[int], last_in_view: int | None = None) -> NumberSet | None:
    """The terms and all that follow, or None if it is not clear what follows.

    A list that starts one step above 0 also holds 0, so that nobody fails for leaving it out.
    """
    terms = terms[1:] if list(terms[:2]) == [1, 1] else terms
    gaps = [later - earlier for earlier, later in pairwise(terms)]
    if len(terms) < _SHORTEST or not (min(gaps) > 0 or max(gaps) < 0):
        return None
    uneven = (_multiplied(terms) or _named(terms)) if gaps[0] > 0 and len(set(gaps)) > 1 else None
    return uneven or _in_steps(terms[0], gaps, last_in_view)


def ended(numbers: NumberSet, end: Term, *, is_rising: bool, last_in_view: int | None) -> NumberSet:
    """The list as far as `end`. One that ends only because the view does is taken to go on."""
    last = end.fixed_value
    if is_rising and last is not None and last_in_view is not None:
        left_out = range(last + 1, last_in_view + 1)
        is_near = last <= last_in_view <= last + _FURTHEST_SCAN
        if is_near and not any(numbers.holds(each, {}) for each in left_out):
            return numbers
    within = operator.le if is_rising else operator.ge
    return NumberSet(
        lambda value, variables: numbers.holds(value, variables) & within(value, end.evaluate(variables)),
        Message("{numbers}, as far as {last}", numbers=numbers.words, last=end.as_subject),
    )


def _in_steps(first: int, gaps: Sequence[int], last_in_view: int | None) -> NumberSet | None:
    """One gap, or a round of several, which must be seen well into its second turn."""
    count = next((n for n in range(1, (len(gaps) + 1) // 2 + 1) if gaps[n:] == gaps[:-n]), None)
    if count is None:
        return None
    lap, before = [*gaps[:count]], first - gaps[count - 1]
    if lap[0] > 0 and before == 0:
        first, lap = 0, [lap[-1], *lap[:-1]]
    length = abs(sum(lap))
    remainders = sorted(term % length for term in accumulate(lap[:-1], initial=first))
    if lap[0] < 0 and last_in_view is not None and first <= last_in_view < before:
        # It falls from the top of the view, so it says nothing against larger numbers.
        first = remainders[0]
        lap = [later - earlier for earlier, later in pairwise([*remainders, first + length])]
    has_started: Operation = operator.ge if lap[0] > 0 else operator.le

    def holds(value: int, _: Variables) -> int:
        left = value % length
        in_step = reduce(operator.or_, (left == each for each in remainders))
        return in_step & has_started(value, first)

    return NumberSet(holds, _and_so_on([*accumulate((lap * 3)[: count + 2], initial=first)]))


def _multiplied(terms: Sequence[int]) -> NumberSet | None:
    """Each is the last times one number, as in 2, 4, 8; or that plus another, as in 1, 3, 7, 15."""
    ratio = (terms[2] - terms[1]) // (terms[1] - terms[0])
    extra = terms[1] - ratio * terms[0]
    if any(later != ratio * earlier + extra for earlier, later in pairwise(terms)):
        return None
    if extra and len(terms) < _SHORTEST_UNEVEN:
        return None
    shown = [0, *terms] if terms[0] == extra != 0 else [*terms]

    def holds(value: int) -> bool:
        term = shown[0]
        while term < value:
            term = ratio * term + extra
        return term == value

    return by_test(holds, _and_so_on([*shown, ratio * terms[-1] + extra]))


def _named(terms: Sequence[int]) -> NumberSet | None:
    """Neighbours in a set that has a name, such as 2, 3, 5, 8."""
    if len(terms) < _SHORTEST_UNEVEN or terms[-1] > _FURTHEST_SCAN or terms[0] < 0:
        return None
    stretch = range(terms[0], terms[-1] + 1)
    for named in (FIBONACCI, SQUARES, CUBES, TRIANGULAR, PRIMES):
        if [each for each in stretch if named.holds(each, {})] == [*terms]:
            return _from(named, 0 if terms[0] == 1 else terms[0])
    return None


def _from(named: NumberSet, least: int) -> NumberSet:
    words = Message("{numbers}, from {least} on", numbers=named.words, least=least)
    return by_test(lambda value: value >= least and bool(named.holds(value, {})), words)


def _and_so_on(terms: Sequence[int]) -> Message:
    template = phrase("one of {numbers} and so on")
    return Message(template, numbers=", ".join(str(term) for term in terms if term >= 0))
