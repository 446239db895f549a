"""Sets of takes whose nim values have a closed form."""

from collections.abc import Iterable

from laststone.engine.endless import Powers
from laststone.engine.takes import ANY, Span, Takes
from laststone.engine.values.base import Period, Values

_POWERS_OF_TWO = Takes.of([], [Powers(2)])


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


class ModThreeFormula(Values):
    """Takes that hold 1 and 2 and no multiple of 3, such as 1, 2, 7 or the powers of 2."""

    outcome_period = nim_period = Period(0, 3)

    def __init__(self, takes: Takes) -> None:
        self.takes = takes

    def value(self, pile: int) -> int:
        return pile % 3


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

    def value(self, pile: int) -> int:
        return pile

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        return [(pile - value, pile - value)] if value < pile else []


def find_formula(takes: Takes) -> Values | None:
    if takes == ANY:
        return NimFormula()
    if takes.endless:
        return ModThreeFormula(takes) if takes == _POWERS_OF_TWO else None
    if len(takes.spans) == 1:
        return RangeFormula(takes)
    if takes.spans[0] != (1, 2):
        return None
    if all(last // 3 == (first - 1) // 3 for first, last in takes.spans):
        return ModThreeFormula(takes)
    if len(takes.spans) == 2 and takes.spans[1][0] == takes.spans[1][1]:
        return OneTwoKFormula(takes)
    return None
