"""Many whole numbers that pass through a rule's arithmetic as if they were one."""

import operator
from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

_LARGEST = 2**62


class OneAtATime(Exception):
    """NumPy might not give the exact answer here, so Python's own integers must."""


_Method = Callable[["ManyNumbers", object], "ManyNumbers"]


def _methods(
    operation: Callable[[Any, Any], Any], bound: Callable[[int, int], int] | None
) -> tuple[_Method, _Method]:
    """An operator and its reflection. `bound` gives a result's bound from those of the operands.

    Without it the result is measured, which suits bits: they cannot overflow.
    """

    def apply(left: object, right: object) -> "ManyNumbers":
        if not (isinstance(left, int | ManyNumbers) and isinstance(right, int | ManyNumbers)):
            return cast(ManyNumbers, NotImplemented)
        (first, first_size), (second, second_size) = _unpacked(left), _unpacked(right)
        size = bound(first_size, second_size) if bound else 0
        divides = operation in (operator.floordiv, operator.mod)
        if max(size, first_size, second_size) > _LARGEST or (divides and not np.all(second)):
            raise OneAtATime
        values = operation(first, second).astype(np.int64, copy=False)
        return ManyNumbers(
            values, size if bound else max(int(values.max(initial=0)), -int(values.min(initial=0)))
        )

    return (lambda self, other: apply(self, other)), (lambda self, other: apply(other, self))


def _unpacked(operand: "ManyNumbers | int") -> tuple[NDArray[np.int64] | int, int]:
    if isinstance(operand, ManyNumbers):
        return operand.values, operand.bound
    return int(operand), abs(operand)


def _truth(_left: int, _right: int) -> int:
    return 1


class ManyNumbers:
    """Each result carries a bound on its size, and one that could overflow raises `OneAtATime`."""

    def __init__(self, values: NDArray[np.int64], bound: int) -> None:
        self.values, self.bound = values, bound

    @staticmethod
    def of(numbers: range) -> "ManyNumbers":
        if numbers.stop > _LARGEST:
            raise OneAtATime
        return ManyNumbers(np.arange(numbers.start, numbers.stop, dtype=np.int64), numbers.stop)

    __add__, __radd__ = _methods(operator.add, operator.add)
    __sub__, __rsub__ = _methods(operator.sub, operator.add)
    __mul__, __rmul__ = _methods(operator.mul, operator.mul)
    __floordiv__, __rfloordiv__ = _methods(operator.floordiv, lambda dividend, _: dividend)
    __mod__, __rmod__ = _methods(operator.mod, lambda _, divisor: divisor)
    __and__, __rand__ = _methods(operator.and_, None)
    __or__, __ror__ = _methods(operator.or_, None)
    __xor__, __rxor__ = _methods(operator.xor, None)
    __lt__, __gt__ = _methods(operator.lt, _truth)
    __le__, __ge__ = _methods(operator.le, _truth)
    __eq__ = _methods(operator.eq, _truth)[0]  # type: ignore[assignment]
    __ne__ = _methods(operator.ne, _truth)[0]  # type: ignore[assignment]

    def __pow__(self, exponent: int) -> "ManyNumbers":
        if max(self.bound, 2).bit_length() * exponent >= _LARGEST.bit_length():
            raise OneAtATime
        return ManyNumbers(self.values**exponent, self.bound**exponent)

    def __abs__(self) -> int:
        """The bound, which is what the arithmetic's checks of size need."""
        return self.bound

    def __bool__(self) -> bool:
        raise OneAtATime

    def __index__(self) -> int:
        raise OneAtATime
