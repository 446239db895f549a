"""Fractions and the golden ratio without rounding, so that `floor(phi * x)` is right for any x."""

import operator
from math import gcd, isqrt


class Exact:
    """The number (whole + roots·√5) / denominator, in lowest terms."""

    def __init__(self, whole: int, roots: int = 0, denominator: int = 1) -> None:
        if not denominator:
            raise ZeroDivisionError
        common = gcd(whole, roots, denominator) * (1 if denominator > 0 else -1)
        self.whole, self.roots, self.denominator = whole // common, roots // common, denominator // common

    @staticmethod
    def of(number: "Exact | int") -> "Exact":
        return number if isinstance(number, Exact) else Exact(operator.index(number))

    def __add__(self, other: "Exact") -> "Exact":
        return Exact(
            self.whole * other.denominator + other.whole * self.denominator,
            self.roots * other.denominator + other.roots * self.denominator,
            self.denominator * other.denominator,
        )

    def __sub__(self, other: "Exact") -> "Exact":
        return self + other * Exact(-1)

    def __mul__(self, other: "Exact") -> "Exact":
        return Exact(
            self.whole * other.whole + 5 * self.roots * other.roots,
            self.whole * other.roots + self.roots * other.whole,
            self.denominator * other.denominator,
        )

    def __truediv__(self, other: "Exact") -> "Exact":
        norm = other.whole**2 - 5 * other.roots**2
        return self * Exact(other.whole * other.denominator, -other.roots * other.denominator, norm)

    def __pow__(self, exponent: int) -> "Exact":
        power = Exact(1)
        for _ in range(exponent):
            power *= self
        return power

    def __abs__(self) -> int:
        """A bound on its parts, which is what the arithmetic's checks of size need."""
        return abs(self.whole) + 3 * abs(self.roots) + self.denominator

    def floor(self) -> int:
        root = isqrt(5 * self.roots**2)
        # A multiple of √5 is never whole, so a negative one rounds down past its size.
        return (self.whole + (root if self.roots >= 0 else -root - 1)) // self.denominator


PHI = Exact(1, 1, 2)
