"""Sets of takes whose nim values have a closed form."""

from collections.abc import Iterable, Iterator
from math import gcd

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_TABLE
from laststone.engine.core.period import Period
from laststone.engine.rulesets.subtraction.values.strides import MOST_COUNTED, count_united, united
from laststone.engine.solving.pile_values import PileValues
from laststone.engine.takes.endless import Endless, Powers, Primes, Progression
from laststone.engine.takes.primes import PROOF_LIMIT, is_prime
from laststone.engine.takes.sets import ANY, LONGEST_SCAN, Span, Takes


class RangeFormula(PileValues):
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


class ModulusFormula(PileValues):
    """Takes that hold 1..m and no multiple of m + 1. The takes above m change nothing."""

    def __init__(self, takes: Takes, modulus: int) -> None:
        self.takes = takes
        self.modulus = modulus
        self.outcome_period = self.nim_period = Period(0, modulus)

    def value(self, pile: int) -> int:
        return pile % self.modulus

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        return united(self._parts_leaving(pile, value))

    def count_leaving(self, pile: int, value: int) -> int | None:
        remainder = (pile - value) % self.modulus
        needs_primes = Primes() in self.takes.endless and gcd(remainder, self.modulus) == 1
        too_many = pile > MAX_TABLE and (pile // self.modulus > MOST_COUNTED or pile >= PROOF_LIMIT)
        if needs_primes and too_many and value < self.modulus:
            return None
        return count_united(self._parts_leaving(pile, value))

    def _parts_leaving(self, pile: int, value: int) -> list[Iterable[int]]:
        modulus, remainder = self.modulus, (pile - value) % self.modulus
        if value >= modulus or remainder == 0:
            return []
        # A span holds no multiple of the modulus, so it holds each remainder once at most.
        listed = (
            take
            for first, last in self.takes.spans
            if (take := first + (remainder - first) % modulus) <= min(last, pile)
        )
        return [listed, *(_with_remainder(part, remainder, modulus, pile) for part in self.takes.endless)]

    def losing(self, start: int, stop: int) -> Iterator[int]:
        return iter(range(start + -start % self.modulus, stop, self.modulus))


def _with_remainder(part: Endless, remainder: int, modulus: int, limit: int) -> Iterable[int]:
    """The members up to the limit that leave the remainder, less any that cannot be proved prime."""
    if isinstance(part, Progression):
        shared = gcd(part.step, modulus)
        cycle, (distance, missed) = modulus // shared, divmod(remainder - part.first, shared)
        first = distance * pow(part.step // shared, -1, cycle) % cycle
        return () if missed else part.members(limit)[first::cycle]
    if part == Primes():
        # Past the modulus, no prime has a remainder that shares a factor with it.
        limit = limit if gcd(remainder, modulus) == 1 else min(limit, modulus)
        if limit > MAX_TABLE:
            return filter(is_prime, range(remainder, min(limit + 1, PROOF_LIMIT), modulus))
    return (take for take in part.members(limit) if take % modulus == remainder)


class LongMoveFormula(PileValues):
    """Takes 1 and an even k, or 1, 2 and a multiple k of 3. `modulus` is that 2 or 3.

    All the powers of an even k play like 1 and k: modulo k + 1, each of those is 1 or k.
    """

    def __init__(self, takes: Takes, modulus: int, k: int) -> None:
        self.takes, self.modulus, self.k = takes, modulus, k
        self.outcome_period = self.nim_period = Period(0, k + 1)

    def value(self, pile: int) -> int:
        remainder = pile % (self.k + 1)
        return self.modulus if remainder == self.k else remainder % self.modulus


class NimFormula(PileValues):
    """Any take is allowed, so a pile's value is its size."""

    outcome_period = Period(1, 1)
    is_workable_by_hand = True

    def value(self, pile: int) -> int:
        return pile

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        return [(pile - value, pile - value)] if value < pile else []

    def count_leaving(self, pile: int, value: int) -> int:
        return 1 if value < pile else 0

    def of_piles(self, piles: tuple[int, ...]) -> tuple[int, ...]:
        return piles

    def losing(self, start: int, stop: int) -> Iterator[int]:
        return iter(range(start, min(stop, 1)))


class StairsFormula(PileValues):
    """One progression whose step is no more than its first take, such as the multiples of 3.

    Cut the piles into blocks as long as the first take. A move leaves its block, and can land in any below.
    """

    def __init__(self, takes: Takes) -> None:
        self.takes = takes
        (self._moves,) = takes.progressions
        self.tread = self._moves.first
        self.outcome_period = Period(self.tread, 1)

    def value(self, pile: int) -> int:
        return pile // self.tread

    def _leaving(self, pile: int, value: int) -> range:
        most = pile - value * self.tread
        return range(self._moves.above(most - self.tread), most + 1, self._moves.step)

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        return united([self._leaving(pile, value)])

    def count_leaving(self, pile: int, value: int) -> int | None:
        return count_united([self._leaving(pile, value)])

    def losing(self, start: int, stop: int) -> Iterator[int]:
        return iter(range(start, min(stop, self.tread)))


def find_formula(takes: Takes) -> PileValues | None:
    """The values of every pile, if these takes are of a kind that has a formula."""
    if takes == ANY:
        return NimFormula()
    if len(takes.spans) == 1 and not takes.endless:
        return RangeFormula(takes)
    match takes.spans, takes.endless:
        case [], [Progression(first, step)] if step <= first:
            return StairsFormula(takes)
    if takes.smallest > 1:
        return None
    modulus = _least_missing(takes)
    if modulus and not _holds_multiple(takes, modulus):
        return ModulusFormula(takes, modulus)
    match takes.spans, takes.endless:
        case [(1, 1 | 2 as short), (k, last)], [] if k == last:
            return LongMoveFormula(takes, short + 1, k)
        case [], [Powers(base)]:
            return LongMoveFormula(takes, 2, base)
    return None


def _least_missing(takes: Takes) -> int | None:
    """The least number that is not a take, or None if that rests on an unproved prime or is far off."""
    ends = dict(takes.spans)
    number = 1
    try:
        for _ in range(LONGEST_SCAN + len(ends)):
            if number not in takes:
                return number
            number = ends.get(number, number) + 1
    except NotKnownError:
        pass
    return None


def _holds_multiple(takes: Takes, modulus: int) -> bool:
    """The modulus is no take, so the primes hold no multiple of it. Squares and the like always do."""
    return any(last // modulus > (first - 1) // modulus for first, last in takes.spans) or any(
        _meets_multiple(part, modulus) for part in takes.endless
    )


def _meets_multiple(part: Endless, modulus: int) -> bool:
    if isinstance(part, Progression):
        return part.first % gcd(part.step, modulus) == 0
    if isinstance(part, Powers):
        return part.first * pow(part.base, modulus.bit_length(), modulus) % modulus == 0
    return part != Primes()
