"""What the three views have in common: positions laid out in rows and columns of any size."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import reduce
from itertools import islice
from operator import xor
from typing import NamedTuple

from laststone.engine.core.positions import Move, Position
from laststone.engine.core.takes import ANY, Takes
from laststone.engine.core.work import Progress, part_of
from laststone.engine.explore.cells import Area, Cell, Codes
from laststone.engine.explore.line import Line
from laststone.engine.rulesets.subtraction.solver import SubtractionSolver

_MOST_ENDLESS_TAKES = 1_000


class Spot(NamedTuple):
    """The position in one cell."""

    line: Line
    numbers: tuple[int, ...]
    """As players see them."""
    k: int | None = None

    @property
    def position(self) -> Position:
        return tuple(map(self.line.picture.shown, self.numbers))

    def need(self, nim: bool) -> "Need":
        largest = max(self.numbers)
        return Need(self.line, range(largest, largest + 1), nim or len(self.numbers) > 1)

    def solver(self, nim: bool) -> SubtractionSolver | None:
        return self.line.solver(max(self.position), self.need(nim).nim)

    def nim_value(self) -> int | None:
        solver = self.solver(nim=True)
        return reduce(xor, map(solver.values.value, self.position)) if solver else None

    def winning_move(self, solver: SubtractionSolver) -> Move | None:
        """The first. On one pile the others are not looked for, as there may be a million takes."""
        if len(self.numbers) > 1:
            return next(iter(solver.winning_moves(self.position)), None)
        pile = self.position[0] - solver.shift
        spans = solver.values.takes_leaving(pile, 0) if pile > 0 and solver.values.value(pile) else ()
        return next((Move(0, first) for first, _ in spans), None)


class Need(NamedTuple):
    line: Line
    numbers: range
    nim: bool

    @property
    def is_unmet(self) -> bool:
        return self.line.lacks(self.numbers, self.nim)

    def meet_at_once(self) -> None:
        self.line.learn_at_once(self.numbers, self.nim)


class Sheet(ABC):
    """Reading never waits: what needs long work is `PENDING` until `work_out` has run, on any thread."""

    rows: int
    columns: int
    variables: tuple[str, ...]
    """The names that a rule may use."""

    @property
    def whole(self) -> Area:
        return Area(range(self.rows), range(self.columns))

    @property
    def source(self) -> object:
        """The same for sheets that lay out the same findings in different ways."""
        return self

    @abstractmethod
    def spot(self, cell: Cell) -> Spot | None: ...

    @abstractmethod
    def cell_of(self, numbers: tuple[int, ...], k: int | None = None) -> Cell: ...

    @abstractmethod
    def codes(self, area: Area, nim: bool) -> Codes: ...

    @abstractmethod
    def needs(self, area: Area, nim: bool) -> list[Need]:
        """What must be learnt before no cell of the area is pending."""

    @abstractmethod
    def moves_from(self, cell: Cell, area: Area) -> list[Area]:
        """The cells of the area that one move leads to."""

    @abstractmethod
    def number_in(self, cell: Cell) -> int | None:
        """What a large cell is labelled with."""

    def row_label(self, row: int) -> int:
        return row

    @abstractmethod
    def largest_number(self, area: Area) -> int | None: ...

    def lines_with_periods(self, area: Area) -> list[Line]:
        return []

    def work_out(self, area: Area, nim: bool, progress: Progress) -> None:
        needs = self.needs(area, nim)
        for index, need in enumerate(needs):
            need.line.learn(need.numbers, need.nim, part_of(progress, index / len(needs), 1 / len(needs)))

    def prove_periods(self, area: Area, nim: bool, progress: Progress) -> None:
        for line in self.lines_with_periods(area):
            # The sentence about a chart is about verdicts, however the chart is coloured.
            line.prove(False, progress)
            line.prove(nim, progress)


def piles_reached(takes: Takes, pile: int, among: range) -> Iterator[range]:
    """The runs of piles, among those given, that one move from the pile leaves."""
    least, most = max(pile - among.stop + 1, 1), pile - among.start
    spans = [(1, pile)] if takes == ANY else [*takes.spans, *_endless_takes(takes, least, most)]
    for first, last in spans:
        if run := range(pile - min(last, most), pile - max(first, least) + 1):
            yield run


def _endless_takes(takes: Takes, least: int, most: int) -> Iterator[tuple[int, int]]:
    for part in takes.endless:
        take: int | None = least - 1
        for _ in islice(range(least, most + 1), _MOST_ENDLESS_TAKES):
            if take is None or (take := part.above(take)) is None or take > most:
                break
            yield take, take
