"""What every map has in common: positions laid out in rows and columns of any size."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from laststone.engine.charts.codes import CEILING, Codes, has_verdict
from laststone.engine.charts.findings import Findings, Region
from laststone.engine.core.errors import InputError
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.work import Progress
from laststone.engine.explore.cells import Area, Cell
from laststone.engine.formats.csv_writing import Row
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.parsing.takes import TakesFamily

Found = tuple[int | None, Findings]
"""Later findings, with the k of their row."""
Study = Callable[[Progress], Iterator[Found]]
"""Long work for any thread. It holds only values, and what it yields is for `Layout.adopt`."""


class Spot(NamedTuple):
    """The position in one cell."""

    findings: Findings
    picture: Picture
    numbers: tuple[int, ...]
    """As players see them."""
    k: int | None = None

    @property
    def position(self) -> Position:
        return tuple(map(self.picture.numbering.shown, self.numbers))

    def solving(self, nim: bool, progress: Progress) -> Iterator[Found]:
        yield self.k, self.findings.solved(self.position, nim, progress)


class Scope(NamedTuple):
    """The games that a typed rule is about."""

    findings: Findings
    picture: Picture
    variables: tuple[str, ...]
    family: tuple[TakesFamily, range] | None = None

    @property
    def two_piles(self) -> bool:
        """Or more."""
        return "b" in self.variables

    def holds(self, spot: Spot) -> bool:
        return max(spot.numbers) <= self.picture.numbering.last and (
            self.family is None or spot.k in self.family[1]
        )


class Layout(ABC):
    """It belongs to one thread. Reading never waits: a cell is `PENDING` until a study of it is adopted."""

    variables: tuple[str, ...]
    """The names that a rule may use."""
    is_wrapped = False
    """Whether one run of numbers is wrapped in rows, from the top down. Otherwise the rows count upwards."""
    has_periods_beside = False

    def __init__(self, findings: Findings, picture: Picture, whole: Area) -> None:
        self.findings, self.picture, self.whole = findings, picture, whole

    @abstractmethod
    def spot(self, cell: Cell) -> Spot | None: ...

    @abstractmethod
    def cell_of(self, numbers: tuple[int, ...], k: int | None = None) -> Cell: ...

    @abstractmethod
    def codes(self, area: Area, nim: bool) -> Codes: ...

    @abstractmethod
    def region(self, area: Area) -> Region:
        """The piles in the area."""

    @abstractmethod
    def moves_from(self, cell: Cell, area: Area) -> list[Area]:
        """The cells of the area that one move leads to."""

    def number_in(self, cell: Cell) -> int | None:
        """What a large cell is labelled with."""
        return None

    def largest_number(self, area: Area) -> int | None:
        return None

    def row_start(self, row: int) -> int:
        """In a wrapped layout, the number of the row's first cell, which is negative if that is blank."""
        return 0

    def row_label(self, row: int) -> int:
        return row

    def games_in(self, rows: range) -> Mapping[int, Findings]:
        """By k, where each row has a game of its own."""
        return {}

    def cell_holding(self, numbers: tuple[int, ...], k: int | None = None) -> Cell | None:
        """As `cell_of`, but None for a position that is not on this map."""
        if len(numbers) != len(self.region(Area.of(Cell(0, 0)))):
            return None
        spot = self.spot(cell := self.cell_of(numbers, k))
        return cell if spot and (spot.numbers, spot.k) == (numbers, k) else None

    def can_select(self, cell: Cell) -> bool:
        return self.whole.holds(cell)

    def stepped(self, cell: Cell, down: int, across: int) -> Cell:
        """The cell that lies so far down and to the right on the screen, or the nearest that there is."""
        rows, columns = self.whole
        row, column = cell.row - down, cell.column + across
        return Cell(min(max(row, rows[0]), rows[-1]), min(max(column, columns[0]), columns[-1]))

    def parse_place(self, text: str) -> tuple[int, ...]:
        if (number := parse_number(text)) > self.picture.numbering.last:
            raise InputError("The count ends at {target}.", target=self.picture.numbering.last)
        return (number,)

    @property
    def scope(self) -> Scope:
        return Scope(self.findings, self.picture, self.variables)

    def adopt(self, k: int | None, findings: Findings) -> None:
        self.findings = findings

    def solve_at_once(self, area: Area, nim: bool) -> None:
        """Fills in the area, if that takes only a few milliseconds."""
        self.findings = self.findings.with_region_solved_at_once(self.region(area), nim)

    def lacks(self, area: Area, nim: bool) -> bool:
        return all(region := self.region(area)) and self.findings.lacks(region, nim)

    def study(self, area: Area, wider: Area, nim: bool) -> Study:
        """Of the wider area, starting with the part of it that is wanted first."""
        findings, region = self.findings, self.region(wider)
        return lambda progress: iter([(None, findings.with_region_solved(region, nim, progress))])

    def study_of_periods(self, area: Area, nim: bool) -> Study | None:
        """None if there is none left to look for."""
        return None

    def records(self, area: Area, nim: bool) -> Iterator[Row]:
        """For CSV: a header, and a row for each position."""
        yield *self.variables, "outcome", *["nim_value"] * nim
        for spot, verdict in self._verdicts(area, nim):
            yield *spot.numbers, *verdict

    def _verdicts(self, area: Area, nim: bool) -> Iterator[tuple[Spot, Sequence[int | str | None]]]:
        for row, codes in zip(area.rows, self.codes(area, nim).tolist(), strict=True):
            for column, code in zip(area.columns, codes, strict=True):
                if not (spot := self.spot(Cell(row, column))):
                    continue
                value = code >> 1 if code >> 1 != CEILING else spot.findings.nim_value(spot.position)
                verdict = ("loss" if code & 1 else "win", value) if has_verdict(code) else ("unknown", None)
                yield spot, verdict[: 1 + nim]
