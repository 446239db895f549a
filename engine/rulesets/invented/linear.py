"""A choice that passes through a move's arithmetic as a symbol, to find which of its values are allowed.

That is how `a - 2i` is known to allow i up to a/2 without a try of each i. Arithmetic that is not linear in
the choice raises `TypeError`. The other numbers may be integers or `ManyNumbers`.
"""

from typing import Any, NamedTuple, NoReturn

from laststone.engine.parsing.arithmetic import Expression, Variables


class Linear:
    """The number `base + slope * choice`."""

    __slots__ = ("base", "slope")

    def __init__(self, base: Any, slope: Any) -> None:
        self.base, self.slope = base, slope

    def __add__(self, other: Any) -> "Linear":
        if isinstance(other, Linear):
            return Linear(self.base + other.base, self.slope + other.slope)
        return Linear(self.base + other, self.slope)

    def __sub__(self, other: Any) -> "Linear":
        if isinstance(other, Linear):
            return Linear(self.base - other.base, self.slope - other.slope)
        return Linear(self.base - other, self.slope)

    def __rsub__(self, other: Any) -> "Linear":
        return Linear(other - self.base, 0 - self.slope)

    def __mul__(self, other: Any) -> "Linear":
        if isinstance(other, Linear):
            raise TypeError
        return Linear(self.base * other, self.slope * other)

    __radd__, __rmul__ = __add__, __mul__

    def __ge__(self, other: Any) -> "Bounds":
        return Bounds([self - other])

    def __gt__(self, other: Any) -> "Bounds":
        return Bounds([self - other - 1])

    def __le__(self, other: Any) -> "Bounds":
        return Bounds([other - self])

    def __lt__(self, other: Any) -> "Bounds":
        return Bounds([other - self - 1])

    def __eq__(self, other: Any) -> "Bounds":  # type: ignore[override]
        return Bounds([self - other, other - self])

    def __abs__(self) -> int:
        """A measure of its parts, which is what the arithmetic's checks of size need."""
        return int(max(abs(self.base), abs(self.slope)))


class Bounds:
    """The condition that none of some numbers is negative."""

    __slots__ = ("numbers",)

    def __init__(self, numbers: list[Linear]) -> None:
        self.numbers = numbers

    def __and__(self, other: Any) -> "Bounds":
        return Bounds([*self.numbers, *_bounds_of(other)])

    __rand__ = __and__

    def __bool__(self) -> NoReturn:
        raise TypeError

    def __abs__(self) -> NoReturn:
        raise TypeError


def _bounds_of(truth: Any) -> list[Linear]:
    return truth.numbers if isinstance(truth, Bounds) else [Linear(truth - 1, 0)]


_CHOICE = Linear(0, 1)


class Outline(NamedTuple):
    """What a move comes to, as one of its choices varies."""

    bounds: list[Linear]
    """The move is allowed only if none of these is negative."""
    after: list[Linear] | None
    """What it leaves, if all of the move is linear in the choice. Then the bounds are all that it needs."""


def outline(
    after: tuple[Expression, ...],
    condition: Expression | None,
    variables: Variables,
    choice: str,
    failures: tuple[type[Exception], ...],
) -> Outline:
    """Parts that need a later choice, are not linear, or raise one of the `failures`, give no bound."""
    symbols: Any = {**variables, choice: _CHOICE}
    no_bound: tuple[type[Exception], ...] = (TypeError, KeyError, *failures)
    numbers, bounds, is_whole = [], [], True
    for expression in after:
        try:
            number: Any = expression(symbols)
            numbers.append(number if isinstance(number, Linear) else Linear(number, 0))
        except no_bound:
            is_whole = False
    if condition:
        try:
            bounds = _bounds_of(condition(symbols))
        except no_bound:
            is_whole = False
    return Outline(bounds + numbers, numbers if is_whole else None)
