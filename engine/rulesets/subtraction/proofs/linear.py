"""Takes that are linear in k."""

from bisect import bisect_left
from typing import NamedTuple, cast

from laststone.engine.core.errors import NotKnownError, TextError
from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.proofs.certificate import Form
from laststone.engine.rulesets.subtraction.proofs.symbols import RefineError, Scope, Symbol
from laststone.engine.rulesets.subtraction.proofs.values import endless

LARGE = 10**15
"""The numbers in a family's takes stay below this, so that they can be told from multiples of a huge k."""


class LinearTakes(NamedTuple):
    spans: tuple[tuple[Form, Form], ...]
    start: int
    """The k from which these are the takes, in this order."""
    least: int
    """The least k that makes a set of takes."""


def linear_takes(family: TakesFamily) -> LinearTakes:
    """Works the takes out at a symbol, since no number of samples could show that they are linear."""
    scope = Scope(ceiling=MAX_NUMBER)
    try:
        is_endless = bool(family.at(LARGE**2).endless)
        spans = () if is_endless else family.at(cast(int, Symbol(scope, 1, 0))).spans
    except (TextError, NotKnownError, RefineError):
        raise NotKnownError(
            "Not known: rules are proved only for takes like 3, k or 2k+1, "
            "which grow evenly with k and stay positive."
        ) from None
    if is_endless:
        raise endless()
    forms = tuple((_form(low), _form(high)) for low, high in spans)
    if scope.least_t >= LARGE or any(abs(part) >= LARGE for span in forms for end in span for part in end):
        raise NotKnownError("Not known: beside k, the numbers in the takes are too large.")
    least = bisect_left(range(scope.least_t), True, key=lambda k: _makes_takes(family, k))
    return LinearTakes(forms, scope.least_t, least)


def _form(number: Symbol | int) -> Form:
    return (number.slope, number.offset) if isinstance(number, Symbol) else (0, number)


def _makes_takes(family: TakesFamily, k: int) -> bool:
    try:
        family.at(k)
    except TextError:
        return False
    return True
