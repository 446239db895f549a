"""Takes with a common divisor d play like the takes divided by d, on the piles divided by d."""

from collections.abc import Iterable, Iterator
from math import gcd

from laststone.engine.core.period import Period
from laststone.engine.solving.pile_values import PileValues
from laststone.engine.takes.sets import Span, Takes


def common_divisor(takes: Takes) -> int:
    if takes.endless or any(first < last for first, last in takes.spans):
        return 1
    return gcd(*(take for take, _ in takes.spans))


def divided(takes: Takes, divisor: int) -> Takes:
    return Takes.of((take // divisor, take // divisor) for take, _ in takes.spans)


class Scaled(PileValues):
    """`inner` has the values of the divided takes."""

    def __init__(self, takes: Takes, divisor: int, inner: PileValues) -> None:
        self.takes, self.divisor, self.inner = takes, divisor, inner
        self.reach = None if inner.reach is None else (inner.reach + 1) * divisor - 1
        self.has_nim_values = inner.has_nim_values
        self.outcome_period, self.nim_period = (
            period and Period(period.preperiod * divisor, period.period * divisor)
            for period in (inner.outcome_period, inner.nim_period)
        )

    def value(self, pile: int) -> int:
        return self.inner.value(pile // self.divisor)

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        for first, last in self.inner.takes_leaving(pile // self.divisor, value):
            for take in range(first, last + 1):
                yield take * self.divisor, take * self.divisor

    def losing(self, start: int, stop: int) -> Iterator[int]:
        divisor = self.divisor
        for block in self.inner.losing(start // divisor, -(-stop // divisor)):
            yield from range(max(block * divisor, start), min((block + 1) * divisor, stop))
