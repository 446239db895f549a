"""What each way of solving an invented game gives: a value for every part that it has worked out."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING, ClassVar

from laststone.engine.rulesets.invented.moves import Part

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Block = NDArray[np.int32]

Box = tuple[range, ...]
"""The parts whose numbers lie in these ranges."""

UNKNOWN = -1


class PartValues(ABC):
    """A trap has the value 0. In normal play, a single pile's value is its nim value.

    Every part that can follow one that is known is known too.
    """

    is_filled_from_zero: ClassVar[bool] = True
    """Whether, with a part, it also knows every part that has no larger number."""

    @abstractmethod
    def get(self, part: Part) -> int | None:
        """None if it was not worked out."""

    def block(self, box: Box) -> "Block":
        """The values in a box, or `UNKNOWN`, indexed by the last number first."""
        import numpy as np

        values = (self.get(backwards[::-1]) for backwards in product(*box[::-1]))
        flat = np.fromiter((UNKNOWN if value is None else value for value in values), np.int32)
        return flat.reshape([len(run) for run in box[::-1]])


@dataclass(frozen=True, eq=False)
class Reached(PartValues):
    is_filled_from_zero: ClassVar[bool] = False

    found: dict[Part, int]

    def get(self, part: Part) -> int | None:
        return self.found.get(part)


def value_from(options: set[int], *, misere: bool) -> int:
    """A part's value, from those of its moves: the least that is not among them."""
    if misere:
        return int(not options or 0 in options)
    value = 0
    while value in options:
        value += 1
    return value
