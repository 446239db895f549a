"""The positions of one pile, wrapped in rows."""

from collections.abc import Iterator
from functools import partial

from laststone.engine.charts.codes import ABSENT, Codes, filled, overlap
from laststone.engine.charts.findings import Findings, Region
from laststone.engine.charts.style import chart_style
from laststone.engine.core.picture import Picture
from laststone.engine.core.work import Progress
from laststone.engine.explore.cells import Area, Cell
from laststone.engine.explore.layout import Found, Layout, Spot, Study

# One long run is quicker than a short one for each row, until this much of it is out of view.
_MOST_WASTED_A_ROW = 2_000
# A longer one needs so much new memory that it is slower.
_LONGEST_RUN = 150_000


class Chart(Layout):
    variables = ("n",)
    is_wrapped = True

    def __init__(
        self, findings: Findings, picture: Picture, width: int, numbers: range | None = None
    ) -> None:
        """`numbers` limits the chart to those, as players see them."""
        self.numbers = numbers or range(picture.numbering.last + 1)
        self.width = width
        # A hundred square starts its rows at 1, 11, 21, which leaves 0 at the end of a row of its own.
        self._blanks = -(numbers.start if numbers else chart_style(picture).row_start) % width
        rows = range(self.cell_of((self.numbers[0],)).row, self.cell_of((self.numbers[-1],)).row + 1)
        super().__init__(findings, picture, Area(rows, range(width)))

    def _number(self, row: int, column: int) -> int:
        return row * self.width + column - self._blanks

    def number_in(self, cell: Cell) -> int | None:
        number = self._number(*cell)
        return number if 0 <= cell.column < self.width and number in self.numbers else None

    def spot(self, cell: Cell) -> Spot | None:
        number = self.number_in(cell)
        return None if number is None else Spot(self.findings, self.picture, (number,))

    def cell_of(self, numbers: tuple[int, ...], k: int | None = None) -> Cell:
        return Cell(*divmod(numbers[-1] + self._blanks, self.width))

    def can_select(self, cell: Cell) -> bool:
        return self.number_in(cell) is not None

    def stepped(self, cell: Cell, down: int, across: int) -> Cell:
        number = self._number(cell.row + down, cell.column + across)
        return self.cell_of((min(max(number, self.numbers[0]), self.numbers[-1]),))

    def row_start(self, row: int) -> int:
        return self._number(row, 0)

    def row_label(self, row: int) -> int:
        return max(self._number(row, 0), 0)

    def largest_number(self, area: Area) -> int:
        return self.numbers_in(area).stop - 1

    def numbers_in(self, area: Area) -> range:
        """From the area's first position to its last."""
        first = self._number(area.rows.start, area.columns.start)
        return overlap(range(first, self._number(area.rows.stop - 1, area.columns.stop)), self.numbers)

    def codes(self, area: Area, nim: bool) -> Codes:
        height, width = area.shape
        first = self._number(area.rows.start, area.columns.start)
        step = max(_LONGEST_RUN // self.width, 1) if self.width - width <= _MOST_WASTED_A_ROW else 1
        codes = filled(area.shape, ABSENT)
        for top in range(0, height, step):
            rows, length = min(step, height - top), self.width if step > 1 else width
            run = self._run(first + top * self.width, rows * length, nim)
            codes[top : top + rows] = run.reshape(rows, length)[:, :width]
        return codes

    def _run(self, first: int, count: int, nim: bool) -> Codes:
        codes = filled(count, ABSENT)
        if numbers := overlap(range(first, first + count), self.numbers):
            run = self.findings.codes((self.picture.numbering.shown_range(numbers),), nim)
            codes[numbers.start - first : numbers.stop - first] = run[:: self.picture.numbering.direction]
        return codes

    def region(self, area: Area) -> Region:
        return (self.picture.numbering.shown_range(self.numbers_in(area)),)

    def study_of_periods(self, area: Area, nim: bool) -> Study | None:
        return None if nim in self.findings.periods else partial(_proving, self.findings, nim)

    def areas_of(self, piles: range) -> list[Area]:
        """A run of piles as the end of a row, some whole rows, and the start of a row."""
        numbers = overlap(self.picture.numbering.shown_range(piles), self.numbers)
        if not numbers:
            return []
        first, last = self.cell_of((numbers.start,)), self.cell_of((numbers[-1],))
        if first.row == last.row:
            return [Area(range(first.row, first.row + 1), range(first.column, last.column + 1))]
        whole = range(first.row + (first.column > 0), last.row + (last.column + 1 == self.width))
        parts = [
            Area(range(first.row, whole.start), range(first.column, self.width)),
            Area(whole, range(self.width)),
            Area(range(whole.stop, last.row + 1), range(last.column + 1)),
        ]
        return [part for part in parts if not part.is_empty]

    def moves_from(self, cell: Cell, area: Area) -> list[Area]:
        position = (self.picture.numbering.shown(self._number(*cell)),)
        reached = self.findings.reached(position, self.region(area))
        return [part for (run,) in reached for part in self.areas_of(run)]


def _proving(findings: Findings, nim: bool, progress: Progress) -> Iterator[Found]:
    # The sentence about a chart is about verdicts, however the chart is coloured.
    yield None, (findings := findings.proved(False, progress))
    yield None, findings.proved(nim, progress)
