"""Sets of takes whose nim values have a closed form."""

import heapq
from collections.abc import Iterable, Iterator
from itertools import groupby
from math import gcd

from laststone.engine.endless import Powers, Primes
from laststone.engine.errors import NotKnownError
from laststone.engine.limits import MAX_TABLE
from laststone.engine.takes import ANY, Span, Takes
from laststone.engine.values.base import Period, Values


class RangeFormula(Values):
    """Takes low..high. The Bash game is the case low = 1."""

    def __init__(self, takes: Takes) -> None:
        self.takes = takes
        ((self.low, self.high),) = takes.spans
        self.outcome_period = self.nim_period = Period(0, self.low + self.high)

    def value(self, pile: int) -> int:
        return pile % (self.low + self.high) // self.low

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        # Each period has one block of piles with the value, and the takes cannot span two blocks.
        period = self.low + self.high
        block_start = value * self.low
        if block_start >= period or pile - self.low < block_start:
            return []
        first = block_start + (pile - self.low - block_start) // period * period
        last = first + min(self.low, period - block_start) - 1
        smallest, largest = max(pile - last, self.low), min(pile - first, self.high)
        return [(smallest, largest)] if smallest <= largest else []

    def losing(self, start: int, stop: int) -> Iterator[int]:
        period = self.low + self.high
        for first in range(start - start % period, stop, period):
            yield from range(max(first, start), min(first + self.low, stop))


class ModulusFormula(Values):
    """Takes that hold 1..m and no multiple of m + 1. The takes above m change nothing."""

    def __init__(self, takes: Takes, modulus: int) -> None:
        self.takes = takes
        self.modulus = modulus
        self.outcome_period = self.nim_period = Period(0, modulus)
        if Primes() in takes.endless:
            # The values hold for ever, but counting the winning moves needs every prime.
            self.reach = MAX_TABLE

    def value(self, pile: int) -> int:
        return pile % self.modulus

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        modulus, remainder = self.modulus, (pile - value) % self.modulus
        if value >= modulus or remainder == 0:
            return []
        # A span holds no multiple of the modulus, so it holds each remainder once at most.
        listed = (
            take
            for first, last in self.takes.spans
            if (take := first + (remainder - first) % modulus) <= min(last, pile)
        )
        # Past the modulus, no prime has a remainder that shares a factor with it.
        last_prime = pile if gcd(remainder, modulus) == 1 else min(pile, modulus)
        members = (
            (
                take
                for take in part.members(last_prime if part == Primes() else pile)
                if take % modulus == remainder
            )
            for part in self.takes.endless
        )
        return ((take, take) for take, _ in groupby(heapq.merge(listed, *members)))

    def losing(self, start: int, stop: int) -> Iterator[int]:
        return iter(range(start + -start % self.modulus, stop, self.modulus))


class ModThreeFormula(ModulusFormula):
    """Takes that hold 1 and 2 and no multiple of 3, such as 1, 2, 7 or the powers of 2."""

    def __init__(self, takes: Takes) -> None:
        super().__init__(takes, 3)


class OneAndEvenFormula(Values):
    """Takes 1 and an even k, or all the powers of k: modulo k + 1, each of those is 1 or k."""

    def __init__(self, takes: Takes, k: int) -> None:
        self.takes = takes
        self.k = k
        self.outcome_period = self.nim_period = Period(0, k + 1)

    def value(self, pile: int) -> int:
        remainder = pile % (self.k + 1)
        return 2 if remainder == self.k else remainder % 2


class OneTwoKFormula(Values):
    """Takes 1, 2 and k, where 3 divides k."""

    def __init__(self, takes: Takes) -> None:
        self.takes = takes
        self.k = takes.spans[-1][1]
        self.outcome_period = self.nim_period = Period(0, self.k + 1)

    def value(self, pile: int) -> int:
        remainder = pile % (self.k + 1)
        return 3 if remainder == self.k else remainder % 3


class NimFormula(Values):
    takes = ANY
    outcome_period = Period(1, 1)

    def value(self, pile: int) -> int:
        return pile

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        return [(pile - value, pile - value)] if value < pile else []

    def losing(self, start: int, stop: int) -> Iterator[int]:
        return iter(range(start, min(stop, 1)))


def find_formula(takes: Takes) -> Values | None:
    if takes == ANY:
        return NimFormula()
    if len(takes.spans) == 1 and not takes.endless:
        return RangeFormula(takes)
    if takes.smallest > 1:
        return None
    modulus = _least_missing(takes)
    if modulus and not _holds_multiple(takes, modulus):
        return ModThreeFormula(takes) if modulus == 3 else ModulusFormula(takes, modulus)
    match takes.spans, takes.endless:
        case [(1, 2), (k, last)], [] if k == last:
            return OneTwoKFormula(takes)
        case [(1, 1), (k, last)], [] if k == last:
            return OneAndEvenFormula(takes, k)
        case [], [Powers(base)]:
            return OneAndEvenFormula(takes, base)
    return None


def _least_missing(takes: Takes) -> int | None:
    """The least number that is not a take, or None if that rests on an unproved prime."""
    ends = dict(takes.spans)
    number = 1
    try:
        while number in takes:
            number = ends.get(number, number) + 1
    except NotKnownError:
        return None
    return number


def _holds_multiple(takes: Takes, modulus: int) -> bool:
    """The modulus is no take, so the primes hold no multiple of it. Squares and the like always do."""
    return any(last // modulus > (first - 1) // modulus for first, last in takes.spans) or any(
        pow(part.base, modulus.bit_length(), modulus) == 0 if isinstance(part, Powers) else part != Primes()
        for part in takes.endless
    )
