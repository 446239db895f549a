"""Two piles: a along the columns, and b down the rows."""

import numpy as np
from numpy.typing import NDArray

from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.explore.cells import NOT_KNOWN, PENDING, Area, Cell, Codes, filled, overlap
from laststone.engine.explore.line import Line
from laststone.engine.explore.sheet import Need, Sheet, Spot, piles_reached
from laststone.engine.pictures.pile import Pile
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.rulesets.subtraction.values.arrays import CEILING

_LOW_BITS = CEILING.bit_length()


class Pairs(Sheet):
    variables = ("a", "b")
    rows = columns = MAX_NUMBER + 1

    def __init__(self, rules: Rules) -> None:
        self.line = Line(rules, Pile())

    def spot(self, cell: Cell) -> Spot | None:
        return Spot(self.line, (cell.column, cell.row)) if self.whole.holds(cell) else None

    def cell_of(self, numbers: tuple[int, ...], k: int | None = None) -> Cell:
        return Cell(numbers[-1], numbers[0])

    def number_in(self, cell: Cell) -> int | None:
        return None

    def largest_number(self, area: Area) -> None:
        return None

    def codes(self, area: Area, nim: bool) -> Codes:
        codes, values = filled(area.shape, PENDING), self.line.values(nim=True)
        codes[self.line.codes(area.rows, nim=True) == NOT_KNOWN] = NOT_KNOWN
        codes[:, self.line.codes(area.columns, nim=True) == NOT_KNOWN] = NOT_KNOWN
        if values is None:
            return codes
        rows, columns = (
            run if values.reach is None else overlap(run, range(values.reach + 1)) for run in area
        )
        if rows and columns:
            both = _shrunk(
                [*values.segment(rows.start, rows.stop), *values.segment(columns.start, columns.stop)]
            )
            down, across = both[: len(rows), None], both[len(rows) :]
            total = down ^ across
            # Under the misère ending, with no value above 1, it is an XOR of 1 that loses.
            losing = total == ((down < 2) & (across < 2) if self.line.rules.misere else 0)
            codes[: len(rows), : len(columns)] = np.minimum(total, CEILING) << 1 | losing if nim else losing
        return codes

    def needs(self, area: Area, nim: bool) -> list[Need]:
        return [need for run in area if (need := Need(self.line, run, nim=True)).is_unmet]

    def moves_from(self, cell: Cell, area: Area) -> list[Area]:
        takes, own = self.line.rules.takes, Area.of(cell)
        return [
            *(Area(own.rows, run) for run in piles_reached(takes, cell.column, area.columns)),
            *(Area(run, own.columns) for run in piles_reached(takes, cell.row, area.rows)),
        ]


def _shrunk(values: list[int]) -> NDArray[np.int32]:
    """Small stand-ins that keep the values below the ceiling, and each XOR that is below it."""
    ranks = {0: 0}
    low = (1 << _LOW_BITS) - 1
    return np.array(
        [ranks.setdefault(value >> _LOW_BITS, len(ranks)) << _LOW_BITS | value & low for value in values],
        np.int32,
    )
