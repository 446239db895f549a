"""Two piles: a along the columns, and b down the rows."""

from laststone.engine.charts.codes import Codes
from laststone.engine.charts.findings import Findings, Region
from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.picture import Picture
from laststone.engine.explore.cells import Area, Cell
from laststone.engine.explore.layout import Layout, Spot
from laststone.engine.parsing.numbers import parse_number_list
from laststone.engine.rulesets.pictures import picture_for_any_start


class Pairs(Layout):
    variables = ("a", "b")
    rows = columns = MAX_NUMBER + 1

    def __init__(self, findings: Findings, picture: Picture) -> None:
        super().__init__(findings, picture_for_any_start(picture.name))

    @property
    def title(self) -> Message:
        return self._titled(phrase("Two piles, when a move is {takes}"), 2)

    def spot(self, cell: Cell) -> Spot | None:
        return Spot(self.findings, self.picture, (cell.column, cell.row)) if self.whole.holds(cell) else None

    def cell_of(self, numbers: tuple[int, ...], k: int | None = None) -> Cell:
        return Cell(numbers[-1], numbers[0])

    def parse_place(self, text: str) -> tuple[int, ...]:
        """One number for each pile, or one for both."""
        if len(piles := parse_number_list(text)) > 2:
            raise InputError("Type two piles, such as 30, 1000.")
        return piles

    def region(self, area: Area) -> Region:
        return area.columns, area.rows

    def codes(self, area: Area, nim: bool) -> Codes:
        return self.findings.codes(self.region(area), nim)

    def moves_from(self, cell: Cell, area: Area) -> list[Area]:
        return [Area(b, a) for a, b in self.findings.reached((cell.column, cell.row), self.region(area))]
