"""Places on a layout."""

from typing import NamedTuple

from laststone.engine.charts.codes import overlap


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
