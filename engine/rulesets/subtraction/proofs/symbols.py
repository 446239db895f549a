"""Numbers that stand for every large t at once, and pass through typed arithmetic as integers do."""

from fractions import Fraction
from math import gcd, lcm

from laststone.engine.core.errors import NotKnownError

Pair = tuple[int, int]
"""(a, b) stands for a·t + b. Pairs compare as their values do for large t."""

_MOST_COLUMNS = 600


class RefineError(Exception):
    """Start again, with the class of k split, more columns, or a longer lap, by these factors."""

    def __init__(self, classes: int = 1, columns: int = 1, lap: Pair = (0, 1)) -> None:
        self.classes, self.columns, self.lap = classes, columns, lap


def not_linear() -> NotKnownError:
    return NotKnownError(
        "Not known: the proof cannot follow products or powers of n and k, xor or named sets."
    )


class Scope:
    """Records how far the answers that the symbols have given hold."""

    def __init__(self, columns: int = 1, lap: Pair = (0, 1), ceiling: int | None = None) -> None:
        self.columns, self.lap = columns, lap
        self.ceiling = ceiling
        """A number that every symbol is taken to stay below."""
        self.least_t = 0
        self.steps: Pair | None = None
        """They hold for this many steps down the column; None is for ever."""
        self.settled = True
        """They also hold any number of laps later."""
        self.out_of_proportion = False
        self.work = 0

    def is_negative(self, slope: int, offset: int) -> bool:
        if slope:
            self.least_t = max(self.least_t, -(offset // slope) if slope > 0 else offset // -slope + 1)
        return (slope, offset) < (0, 0)

    def limit(self, steps: Pair) -> None:
        if self.steps is None or self.is_negative(steps[0] - self.steps[0], steps[1] - self.steps[1]):
            self.steps = steps


class Symbol:
    """slope·t + offset, which grows by `pace` with each step down a column, and by `gain` with each lap."""

    __slots__ = ("gain", "offset", "pace", "scope", "slope")

    def __init__(self, scope: Scope, slope: int, offset: int, pace: int = 0, gain: Pair = (0, 0)) -> None:
        self.scope, self.slope, self.offset, self.pace, self.gain = scope, slope, offset, pace, gain

    def _new(self, slope: int, offset: int, pace: int, gain: Pair) -> "Symbol | int":
        self.scope.work += 1
        varies = slope or pace or gain != (0, 0)
        return Symbol(self.scope, slope, offset, pace, gain) if varies else offset

    def _lifted(self, other: "Symbol | int") -> "Symbol":
        return other if isinstance(other, Symbol) else Symbol(self.scope, 0, other)

    def __add__(self, other: "Symbol | int", sign: int = 1) -> "Symbol | int":
        if isinstance(other, int):
            return self._new(self.slope, self.offset + sign * other, self.pace, self.gain)
        return self._new(
            self.slope + sign * other.slope,
            self.offset + sign * other.offset,
            self.pace + sign * other.pace,
            (self.gain[0] + sign * other.gain[0], self.gain[1] + sign * other.gain[1]),
        )

    __radd__ = __add__

    def __sub__(self, other: "Symbol | int") -> "Symbol | int":
        return self.__add__(other, -1)

    def __rsub__(self, other: int) -> "Symbol | int":
        return self._lifted(other) - self

    def __mul__(self, other: "Symbol | int") -> "Symbol | int":
        if isinstance(other, int):
            gain = (self.gain[0] * other, self.gain[1] * other)
            return self._new(self.slope * other, self.offset * other, self.pace * other, gain)
        # A count of laps, such as n div k, may multiply a form in k.
        for count, form in (self, other), (other, self):
            if not (count.slope or count.pace or count.gain[0] or form.pace or any(form.gain)):
                gain = (form.slope * count.gain[1], form.offset * count.gain[1])
                return self._new(form.slope * count.offset, form.offset * count.offset, 0, gain)
        raise not_linear()

    __rmul__ = __mul__

    def __pow__(self, exponent: "Symbol | int") -> "Symbol | int":
        if isinstance(exponent, int) and exponent < 2:
            return self if exponent else 1
        raise not_linear()

    def __and__(self, mask: "Symbol | int") -> "Symbol | int":
        """Only the lowest bits, which are a remainder."""
        if isinstance(mask, int) and mask >= 0 and mask & (mask + 1) == 0:
            return self % (mask + 1)
        raise not_linear()

    __rand__ = __and__

    def _refuse(self, *_: object) -> int:
        """Powers and xor are not linear. Whatever counts up to a symbol has no one answer."""
        raise not_linear()

    __rpow__ = __xor__ = __rxor__ = __index__ = _refuse

    def __abs__(self) -> int:
        """The arithmetic asks this only to refuse numbers too large to hold."""
        return 0

    def _is_negative(self) -> bool:
        scope = self.scope
        if scope.ceiling and abs(self.offset) > scope.ceiling // 2:
            return self.offset < 0
        negative = scope.is_negative(self.slope, self.offset)
        sign = -1 if negative else 1
        if any(self.gain) and scope.is_negative(sign * self.gain[0], sign * self.gain[1]):
            scope.settled = False
        if (speed := -sign * self.pace) > 0:
            if self.slope % speed:
                raise RefineError(classes=speed // gcd(speed, self.slope))
            scope.limit((sign * self.slope // speed, (sign * self.offset - negative) // speed + 1))
        return negative

    def __lt__(self, other: "Symbol | int") -> bool:
        difference = self - other
        return difference < 0 if isinstance(difference, int) else difference._is_negative()

    def __le__(self, other: "Symbol | int") -> bool:
        return self < other + 1

    def __gt__(self, other: "Symbol | int") -> bool:
        return not self <= other

    def __ge__(self, other: "Symbol | int") -> bool:
        return not self < other

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Symbol | int) and self >= other and self <= other

    def __hash__(self) -> int:
        return hash((self.slope, self.offset))

    def __bool__(self) -> bool:
        return self != 0

    def __floordiv__(self, other: "Symbol | int") -> "Symbol | int":
        divisor = self._lifted(other)
        if divisor.pace or any(divisor.gain):
            raise not_linear()
        if other == 0:
            raise ZeroDivisionError
        if other < 0:
            return (0 - self) // (0 - other)
        if isinstance(other, int):
            if self.slope % other:
                raise RefineError(classes=other // gcd(other, self.slope))
            wider = other // gcd(other, self.pace)
            if wider == 1:
                return self._new(
                    self.slope // other, self.offset // other, self.pace // other, self._laps(divisor)
                )
            if self.scope.columns * wider <= _MOST_COLUMNS:
                raise RefineError(columns=wider)
            quotient = self._new(self.slope // other, self.offset // other, 0, self._laps(divisor))
        else:
            whole = self.slope // divisor.slope
            whole -= (self.slope, self.offset) < (whole * divisor.slope, whole * divisor.offset)
            quotient = self._new(0, whole, 0, self._laps(divisor))
        # These comparisons are true, and record how far the quotient holds.
        if not 0 <= self - quotient * other < other:
            raise not_linear()
        return quotient

    def _laps(self, divisor: "Symbol") -> Pair:
        """The gain of the quotient. The lap grows until that is whole."""
        a, b = self.gain
        if not self.scope.settled:
            return 0, 0
        if not divisor.slope:
            factor = lcm(*(divisor.offset // gcd(divisor.offset, part) for part in self.gain))
            if factor == 1:
                return a // divisor.offset, b // divisor.offset
            raise RefineError(lap=(0, factor))
        if a * divisor.offset == b * divisor.slope:
            ratio = Fraction(a, divisor.slope)
            if ratio.denominator == 1:
                return 0, ratio.numerator
            raise RefineError(lap=(0, ratio.denominator))
        if not self.scope.lap[0]:
            common = gcd(divisor.slope, divisor.offset)
            raise RefineError(lap=(divisor.slope // common, divisor.offset // common))
        self.scope.settled, self.scope.out_of_proportion = False, True
        return 0, 0

    def __rfloordiv__(self, other: int) -> "Symbol | int":
        return self._lifted(other) // self

    def __mod__(self, other: "Symbol | int") -> "Symbol | int":
        rest = self - self // other * other
        return rest if isinstance(rest, int) else self._new(rest.slope, rest.offset, rest.pace, (0, 0))

    def __rmod__(self, other: int) -> "Symbol | int":
        return self._lifted(other) % self
