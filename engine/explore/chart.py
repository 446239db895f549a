"""The positions of one pile, wrapped in rows."""

from laststone.engine.explore.cells import ABSENT, Area, Cell, Codes, filled, overlap
from laststone.engine.explore.line import Line
from laststone.engine.explore.sheet import Need, Sheet, Spot, piles_reached

# One long run is quicker than a short one for each row, until this much of it is out of view.
_MOST_WASTED_A_ROW = 2_000


class Chart(Sheet):
    variables = ("n",)

    def __init__(self, line: Line, width: int) -> None:
        self.line, self.columns = line, width
        # A hundred square starts its rows at 1, 11, 21, which leaves 0 at the end of a row of its own.
        self._blanks = width - 1 if line.counts_up else 0
        self.rows = (line.last + self._blanks) // width + 1
        self._all = range(line.last + 1)

    @property
    def source(self) -> object:
        return self.line

    def _number(self, row: int, column: int) -> int:
        return row * self.columns + column - self._blanks

    def number_in(self, cell: Cell) -> int | None:
        number = self._number(*cell)
        return number if 0 <= cell.column < self.columns and number in self._all else None

    def spot(self, cell: Cell) -> Spot | None:
        number = self.number_in(cell)
        return None if number is None else Spot(self.line, (number,))

    def cell_of(self, numbers: tuple[int, ...], k: int | None = None) -> Cell:
        return Cell(*divmod(numbers[0] + self._blanks, self.columns))

    def row_label(self, row: int) -> int:
        return max(self._number(row, 0), 0)

    def largest_number(self, area: Area) -> int:
        return self.numbers_in(area).stop - 1

    def numbers_in(self, area: Area) -> range:
        """From the area's first position to its last."""
        first = self._number(area.rows.start, area.columns.start)
        return overlap(range(first, self._number(area.rows.stop - 1, area.columns.stop)), self._all)

    def codes(self, area: Area, nim: bool) -> Codes:
        height, width = area.shape
        first = self._number(area.rows.start, area.columns.start)
        if self.columns - width <= _MOST_WASTED_A_ROW:
            return self._run(first, height * self.columns, nim).reshape(height, self.columns)[:, :width]
        codes = filled(area.shape, ABSENT)
        for index in range(height):
            codes[index] = self._run(first + index * self.columns, width, nim)
        return codes

    def _run(self, first: int, count: int, nim: bool) -> Codes:
        codes = filled(count, ABSENT)
        if numbers := overlap(range(first, first + count), self._all):
            codes[numbers.start - first : numbers.stop - first] = self._codes_of(numbers, nim)
        return codes

    def _codes_of(self, numbers: range, nim: bool) -> Codes:
        return self.line.codes(numbers, nim)

    def needs(self, area: Area, nim: bool) -> list[Need]:
        need = Need(self.line, self.numbers_in(area), nim)
        return [need] if need.is_unmet else []

    def lines_with_periods(self, area: Area) -> list[Line]:
        return [self.line]

    def areas_of(self, piles: range) -> list[Area]:
        """A run of piles as the end of a row, some whole rows, and the start of a row."""
        numbers = overlap(self.line.piles(piles), self._all)
        if not numbers:
            return []
        first, last = self.cell_of((numbers.start,)), self.cell_of((numbers[-1],))
        if first.row == last.row:
            return [Area(range(first.row, first.row + 1), range(first.column, last.column + 1))]
        whole = range(first.row + (first.column > 0), last.row + (last.column + 1 == self.columns))
        parts = [
            Area(range(first.row, whole.start), range(first.column, self.columns)),
            Area(whole, range(self.columns)),
            Area(range(whole.stop, last.row + 1), range(last.column + 1)),
        ]
        return [part for part in parts if not part.is_empty]

    def moves_from(self, cell: Cell, area: Area) -> list[Area]:
        line = self.line
        pile = line.picture.shown(self._number(*cell))
        runs = piles_reached(line.rules.takes, pile, line.piles(self.numbers_in(area)))
        return [part for run in runs for part in self.areas_of(run)]
