"""Places on a layout."""

from typing import NamedTuple

import numpy as np

from laststone.engine.charts.codes import ABSENT, UNMARKED, Codes, overlap


def distinct(codes: Codes) -> list[int]:
    """As `np.unique`, in a fraction of a frame."""
    # Adding this wraps the special codes round to the smallest numbers.
    specials = ABSENT + 1 - UNMARKED
    shifted = codes + np.uint16(specials)
    if (top := int(shifted.max())) < 256:
        data = shifted.astype(np.uint8).tobytes()
        return sorted((byte - specials) & ABSENT for byte in range(top + 1) if byte in data)
    seen = np.zeros(ABSENT + 1, np.bool_)
    seen[codes] = True
    return [int(code) for code in np.flatnonzero(seen)]


class Cell(NamedTuple):
    row: int
    column: int


class Area(NamedTuple):
    """A rectangle of cells."""

    rows: range
    columns: range

    @staticmethod
    def of(cell: Cell) -> "Area":
        return Area(range(cell.row, cell.row + 1), range(cell.column, cell.column + 1))

    @property
    def is_empty(self) -> bool:
        return not (self.rows and self.columns)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.columns)

    def holds(self, cell: Cell) -> bool:
        return cell.row in self.rows and cell.column in self.columns

    def within(self, other: "Area") -> "Area":
        return Area(overlap(self.rows, other.rows), overlap(self.columns, other.columns))
