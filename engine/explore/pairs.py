"""Two piles: one across, and one up. Any others stay as they are."""

from laststone.engine.charts.codes import Codes
from laststone.engine.charts.findings import Findings, Region
from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.explore.cells import Area, Cell
from laststone.engine.explore.layout import Layout, Spot
from laststone.engine.parsing.claims import letters_for
from laststone.engine.parsing.numbers import parse_number_list

_EVERY_PILE = range(MAX_NUMBER + 1)
_EVERY_PAIR = Area(_EVERY_PILE, _EVERY_PILE)


class Pairs(Layout):
    def __init__(
        self, findings: Findings, picture: Picture, others: Position = (), whole: Area = _EVERY_PAIR
    ) -> None:
        """`others` are the piles after the second."""
        super().__init__(findings, picture, whole)
        self.others, self.variables = others, letters_for(2 + len(others))

    def spot(self, cell: Cell) -> Spot | None:
        numbers = cell.column, cell.row, *self.others
        return Spot(self.findings, self.picture, numbers) if self.whole.holds(cell) else None

    def cell_of(self, numbers: tuple[int, ...], k: int | None = None) -> Cell:
        return Cell(numbers[1], numbers[0])

    def parse_place(self, text: str) -> tuple[int, ...]:
        """One number stands for both piles. Later piles that are left out stay as they are."""
        piles = parse_number_list(text)
        if len(piles) > len(self.variables):
            raise InputError("Type at most {count} piles, such as 30, 1000.", count=len(self.variables))
        piles = piles if piles[1:] else piles * 2
        return piles + self.others[len(piles) - 2 :]

    def region(self, area: Area) -> Region:
        return area.columns, area.rows, *(range(pile, pile + 1) for pile in self.others)

    def codes(self, area: Area, nim: bool) -> Codes:
        return self.findings.codes(self.region(area), nim).reshape(area.shape)

    def moves_from(self, cell: Cell, area: Area) -> list[Area]:
        reached = self.findings.reached((cell.column, cell.row, *self.others), self.region(area))
        return [Area(b, a) for a, b, *_ in reached]
