"""The outcome of every pile for every k, from certificates that the checker has accepted."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import lcm

from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.proofs.certificate import Break, Certificate, KClass, Table
from laststone.engine.rulesets.subtraction.proofs.columns import Columns
from laststone.engine.takes.sets import Takes

_MOST_TAKES_TRIED = 32


class Proof:
    """`find_proof` makes one. For takes without k, any k from `least_k` on gives the same answers.

    The proof of a single game needs no `family`.
    """

    def __init__(
        self,
        family: TakesFamily | None,
        misere: bool,
        least_k: int,
        classes: Sequence[KClass],
        starts: Sequence[int],
        tables: Mapping[int, Table],
    ) -> None:
        self.family, self.misere, self.least_k = family, misere, least_k
        self.uses_k = family is not None and family.uses_k
        self.classes, self.starts, self.tables = classes, starts, tables
        """Each class holds from its start, and each smaller k has a table of normal play."""
        self.modulus = lcm(*(each.modulus for each in classes))
        self._by_remainder: dict[int, tuple[KClass, _Linear | None]] = {}
        for each in classes:
            linear = _Linear(each.certificate, misere) if _Linear.suits(each.certificate) else None
            self._by_remainder |= dict.fromkeys(
                range(each.remainder, self.modulus, each.modulus), (each, linear)
            )
        self.columns: Callable[[int], Columns] = lru_cache(256)(self._columns)
        """The outcomes at one k, in this ending."""

    def takes_at(self, k: int) -> Takes:
        assert self.family is not None
        return self.family.at(k)

    def _columns(self, k: int) -> Columns:
        if k in self.tables:
            return Columns.of_table(self.takes_at(k).spans, self.tables[k], misere=self.misere)
        each, _ = self._class_of(k)
        return Columns(each.certificate, k // each.modulus, misere=self.misere)

    def _class_of(self, k: int) -> "tuple[KClass, _Linear | None]":
        if k < self.least_k:
            raise ValueError(f"The proof starts at k = {self.least_k}.")
        return self._by_remainder[k % self.modulus]

    def is_losing(self, n: int, k: int = 0) -> bool:
        each, linear = self._class_of(k)
        if linear and k not in self.tables:
            return linear.is_losing(n, k // each.modulus)
        return self.columns(k).value(n) == 0

    def winning_take(self, n: int, k: int = 0) -> int | None:
        """The smallest. None for a losing pile, and for a misère pile that is won as it allows no move."""
        each, linear = self._class_of(k)
        if linear and k not in self.tables:
            t = k // each.modulus
            for slope, offset in linear.takes:
                if linear.is_losing(n - slope * t - offset, t):
                    return slope * t + offset
            return None
        return next((first for first, _ in self.columns(k).takes_leaving(n, 0)), None)


class _Linear:
    """Answers straight from a certificate without jumps, since a batch may have a new k on every line."""

    @staticmethod
    def suits(certificate: Certificate) -> bool:
        spans = certificate.spans
        return (
            bool(spans)
            and all(len(low) == 2 and low[0] == high[0] for low, high in spans)
            and sum(high[1] - low[1] + 1 for low, high in spans) <= _MOST_TAKES_TRIED
        )

    def __init__(self, certificate: Certificate, misere: bool) -> None:
        self.takes = [
            (low[0], take) for low, high in certificate.spans for take in range(low[1], high[1] + 1)
        ]
        a, b = self.takes[0] if misere else (0, 0)
        plain = [part for part in certificate.parts if isinstance(part, Break)]
        breaks = [(pile[0] + a, pile[1] + b, value == 0) for pile, value in plain]
        self._q = certificate.columns
        self._latest_first: dict[int, list[tuple[int, int, bool]]] = {}
        for each in reversed(breaks):
            self._latest_first.setdefault(each[1] % self._q, []).append(each)
        self._lap = None if certificate.twin is None else (*breaks[certificate.twin][:2], *breaks[-1][:2])

    def is_losing(self, n: int, t: int) -> bool:
        if self._lap:
            a, b, c, d = self._lap
            if n > (end := c * t + d):
                n = end - (end - n) % (end - a * t - b)
        for slope, offset, loses in self._latest_first.get(n % self._q, ()):
            if n >= slope * t + offset:
                return loses
        return False
