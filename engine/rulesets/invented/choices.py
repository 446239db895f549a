"""The values that a player may choose for a letter of a written move."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from math import isqrt
from typing import NamedTuple

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_FACTORED
from laststone.engine.parsing.arithmetic import Expression, Variables
from laststone.engine.takes.endless import AnyNumber, Progression
from laststone.engine.takes.primes import is_prime, primes_up_to
from laststone.engine.takes.sets import Takes

LARGEST = "largest number"
"""Among a move's variables: the largest number of the position. An endless set of choices stops there."""


class Listed(NamedTuple):
    """A set that is the same in every position, such as `2..9` or `squares`."""

    takes: Takes

    def between(self, low: int, high: int, variables: Variables) -> Iterator[range]:
        """Its members from `low` to `high`, as runs that may be empty or overlap."""
        for first, last in self.takes.spans:
            yield range(max(first, low), min(last, high) + 1)
        high = min(high, variables[LARGEST])
        for part in self.takes.endless:
            if isinstance(part, AnyNumber):
                yield range(max(low, 1), high + 1)
            elif isinstance(part, Progression):
                yield range(part.above(low - 1), high + 1, part.step)
            else:
                yield from _singly(takewhile(high.__ge__, part), low, high)


class Spans(NamedTuple):
    """Ranges whose ends depend on the position, such as `1..n/3`."""

    ends: tuple[tuple[Expression, Expression], ...]

    def between(self, low: int, high: int, variables: Variables) -> Iterator[range]:
        for first, last in self.ends:
            yield range(max(first(variables), low), min(last(variables), high) + 1)


class Divisors(NamedTuple):
    of: Expression
    is_proper: bool = False
    """Whether the number itself is left out."""

    def between(self, low: int, high: int, variables: Variables) -> Iterator[range]:
        divisors = divisors_of(self.of(variables))
        return _singly(iter(divisors[:-1] if self.is_proper else divisors), low, high)


class Digits(NamedTuple):
    of: Expression

    def between(self, low: int, high: int, variables: Variables) -> Iterator[range]:
        return _singly(map(int, sorted(set(str(abs(self.of(variables)))))), low, high)


Values = Listed | Spans | Divisors | Digits


class Choice(NamedTuple):
    letter: str
    values: Values


def _singly(numbers: Iterator[int], low: int, high: int) -> Iterator[range]:
    return (range(number, number + (low <= number <= high)) for number in numbers)


@lru_cache(maxsize=64)
def divisors_of(number: int) -> tuple[int, ...]:
    """In rising order. Only a positive number has any."""
    if number < 1:
        return ()
    divisors = [1]
    for prime, count in _prime_factors(number).items():
        if len(divisors) * count > _MOST_DIVISORS:
            raise NotKnownError("{number} has too many divisors to try.", number=number)
        divisors = [divisor * prime**power for divisor in divisors for power in range(count + 1)]
    return tuple(sorted(divisors))


_MOST_DIVISORS = 10_000
_SMALL_PRIMES = tuple(primes_up_to(isqrt(MAX_FACTORED)))


def _prime_factors(number: int) -> Counter[int]:
    factors: Counter[int] = Counter()
    rest = number
    for prime in _SMALL_PRIMES:
        if prime * prime > rest:
            break
        while rest % prime == 0:
            factors[prime] += 1
            rest //= prime
    if rest > MAX_FACTORED and not is_prime(rest):
        raise NotKnownError(
            "The divisors of {number} are not known: its factors are too large.", number=number
        )
    if rest > 1:
        factors[rest] = 1
    return factors
