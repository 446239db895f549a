"""The endless sets of takes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, count, takewhile
from math import comb, isqrt
from operator import mul

from laststone.engine.takes.primes import PROOF_LIMIT, is_prime, primes_up_to


@dataclass(frozen=True)
class Endless(ABC):
    """The defaults suit sets that thin out so fast that they can be walked up to 10^100."""

    @abstractmethod
    def __iter__(self) -> Iterator[int]: ...

    def __str__(self) -> str:
        return type(self).__name__.lower()

    def __contains__(self, take: int) -> bool:
        return self.at_most(take) == take

    def members(self, limit: int) -> Iterable[int]:
        return takewhile(limit.__ge__, self)

    def at_most(self, limit: int) -> int | None:
        """The largest known member that is no larger than the limit."""
        return max(self.members(limit), default=None)

    def above(self, take: int) -> int | None:
        return next(filter(take.__lt__, self))


class AnyNumber(Endless):
    def __iter__(self) -> Iterator[int]:
        return count(1)

    def __str__(self) -> str:
        return "any"

    def at_most(self, limit: int) -> int | None:
        return limit if limit >= 1 else None

    def above(self, take: int) -> int | None:
        return take + 1


class Squares(Endless):
    def __iter__(self) -> Iterator[int]:
        return (root * root for root in count(1))

    def at_most(self, limit: int) -> int | None:
        return isqrt(limit) ** 2 if limit >= 1 else None

    def above(self, take: int) -> int | None:
        return (isqrt(take) + 1) ** 2


class Cubes(Endless):
    def __iter__(self) -> Iterator[int]:
        return (root**3 for root in count(1))

    def at_most(self, limit: int) -> int | None:
        return _cube_root(limit) ** 3 if limit >= 1 else None

    def above(self, take: int) -> int | None:
        return (_cube_root(take) + 1) ** 3


def _cube_root(number: int) -> int:
    """Rounded down, by Newton's method."""
    root = 1 << number.bit_length() // 3 + 1
    while root**3 > number:
        root = (2 * root + number // root**2) // 3
    return root


class Triangular(Endless):
    def __iter__(self) -> Iterator[int]:
        return accumulate(count(1))

    def at_most(self, limit: int) -> int | None:
        return comb((isqrt(8 * limit + 1) + 1) // 2, 2) if limit >= 1 else None

    def above(self, take: int) -> int | None:
        return comb((isqrt(8 * take + 1) + 3) // 2, 2)


class Primes(Endless):
    def __iter__(self) -> Iterator[int]:
        return filter(is_prime, count(2))

    def __contains__(self, take: int) -> bool:
        return is_prime(take)

    def members(self, limit: int) -> Iterable[int]:
        return primes_up_to(limit)

    def at_most(self, limit: int) -> int | None:
        return next(filter(is_prime, range(min(limit, PROOF_LIMIT - 1), 1, -1)), None)

    def above(self, take: int) -> int | None:
        return next(filter(is_prime, range(take + 1, PROOF_LIMIT)), None)


class Fibonacci(Endless):
    def __iter__(self) -> Iterator[int]:
        current, following = 1, 2
        while True:
            yield current
            current, following = following, current + following


class Factorials(Endless):
    def __iter__(self) -> Iterator[int]:
        return accumulate(count(1), mul)


@dataclass(frozen=True)
class Powers(Endless):
    """The powers of a base, times the first take."""

    base: int
    first: int = 1

    def __iter__(self) -> Iterator[int]:
        return (self.first * self.base**exponent for exponent in count())

    def __str__(self) -> str:
        return f"powers of {self.base}" if self.first == 1 else f"{self.first} times powers of {self.base}"


@dataclass(frozen=True)
class Progression(Endless):
    first: int
    step: int

    def __iter__(self) -> Iterator[int]:
        return count(self.first, self.step)

    def __str__(self) -> str:
        if self.step == 2 and self.first <= 2:
            return "odd" if self.first == 1 else "even"
        if self.first == self.step:
            return f"multiples of {self.step}"
        return f"from {self.first} in steps of {self.step}"

    def members(self, limit: int) -> range:
        return range(self.first, limit + 1, self.step)

    def at_most(self, limit: int) -> int | None:
        return limit - (limit - self.first) % self.step if limit >= self.first else None

    def above(self, take: int) -> int:
        return max(self.first, take + self.step - (take - self.first) % self.step)
