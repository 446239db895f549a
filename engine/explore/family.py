"""One row for each k: a family of games, side by side."""

from collections import OrderedDict
from threading import Lock
from typing import NamedTuple

import numpy as np

from laststone.engine.core.errors import TextError
from laststone.engine.core.picture import Picture
from laststone.engine.core.work import Progress, part_of
from laststone.engine.explore.cells import ABSENT, PENDING, Area, Cell, Codes, filled, overlap
from laststone.engine.explore.line import Line, last_position
from laststone.engine.explore.sheet import Need, Sheet, Spot, piles_reached
from laststone.engine.parsing.k_values import size_of
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.rulesets.subtraction.values.sweep import few_takes, sweep_values

_MOST_ROWS_HELD = 6_000
_MOST_TABLE_BYTES = 96 * 2**20
_COLUMNS_AHEAD = 512
_ROWS_AHEAD = 16
# Past this, a period for each row is likely to be quicker than a table from 0.
_LONGEST_SWEEP = 8_192
_PENDING = filled(1, PENDING).tobytes()
_CODE_BYTES = len(_PENDING)


def rules_at(takes: TakesFamily, k: int | None, misere: bool) -> Rules:
    """One game of the family, or a `TextError` that names its k."""
    try:
        return Rules(takes.at(k), misere=misere)
    except TextError as error:
        if k is None:
            raise
        raise error.at(f"k = {k}") from None


def check_ends(takes: TakesFamily, k_values: range | None) -> TakesFamily:
    """The takes, if the first and the last k each give a game; else `TextError`."""
    for k in (k_values[0], k_values[-1]) if k_values else ():
        rules_at(takes, k, misere=False)
    return takes


class _Held(NamedTuple):
    """Codes as bytes: joining those is quicker than stacking arrays."""

    numbers: range
    nim: bool
    data: bytes

    def covers(self, numbers: range, nim: bool) -> bool:
        return self.nim == nim and self.numbers.start <= numbers.start and numbers.stop <= self.numbers.stop

    def part(self, numbers: range) -> bytes:
        first = self.numbers.start
        return self.data[(numbers.start - first) * _CODE_BYTES : (numbers.stop - first) * _CODE_BYTES]


class _Row:
    """Keeps the codes around the view. Another thread may replace them at any time."""

    def __init__(self, line: Line) -> None:
        self.line = line
        self.held = _Held(range(0), False, b"")

    def hold(self, numbers: range, nim: bool, codes: Codes) -> None:
        self.held = _Held(numbers, nim, codes.tobytes())

    def read(self, numbers: range, nim: bool) -> bytes:
        held = self.held
        if held.covers(numbers, nim):
            return held.part(numbers)
        for wanted in (_widened(numbers, _COLUMNS_AHEAD, self.line.last + 1), numbers):
            if not self.line.lacks(wanted, nim):
                self.hold(wanted, nim, codes := self.line.codes(wanted, nim))
                return codes[numbers.start - wanted.start :][: len(numbers)].tobytes()
        if held.nim == nim and (part := overlap(numbers, held.numbers)):
            before, beyond = part.start - numbers.start, numbers.stop - part.stop
            return _PENDING * before + held.part(part) + _PENDING * beyond
        return _PENDING * len(numbers)


class Family(Sheet):
    variables = ("n", "k")

    def __init__(self, takes: TakesFamily, k_values: range, misere: bool, picture: Picture) -> None:
        """A row whose k gives no game is left empty."""
        self.takes, self.k_values, self.misere, self.picture = takes, k_values, misere, picture
        self.rows, self.columns = size_of(k_values), last_position(picture) + 1
        self._rows: dict[int, _Row | None] = {}
        self._table_bytes: OrderedDict[Line, int] = OrderedDict()
        self._total_bytes = 0
        self._lock = Lock()

    def _rows_in(self, indexes: range) -> list[_Row | None]:
        with self._lock:
            rows = self._rows
            if len(rows) > _MOST_ROWS_HELD:
                middle = indexes.start + len(indexes) // 2
                nearest = sorted(rows, key=lambda index: abs(index - middle))[: _MOST_ROWS_HELD * 3 // 4]
                rows = self._rows = {index: rows[index] for index in nearest}
            return [rows[index] if index in rows else self._new_row(index) for index in indexes]

    def _new_row(self, index: int) -> _Row | None:
        try:
            row = _Row(Line(rules_at(self.takes, self.k_values[index], self.misere), self.picture))
        except TextError:
            row = None
        self._rows[index] = row
        return row

    def line(self, row: int) -> Line | None:
        (held,) = self._rows_in(range(row, row + 1))
        return held.line if held else None

    def spot(self, cell: Cell) -> Spot | None:
        line = self.line(cell.row) if self.whole.holds(cell) else None
        return Spot(line, (cell.column,), self.k_values[cell.row]) if line else None

    def cell_of(self, numbers: tuple[int, ...], k: int | None = None) -> Cell:
        return Cell(0 if k is None else self.k_values.index(k), numbers[0])

    def number_in(self, cell: Cell) -> int | None:
        return cell.column

    def largest_number(self, area: Area) -> int:
        return area.columns.stop - 1

    def row_label(self, row: int) -> int:
        return self.k_values[row]

    def codes(self, area: Area, nim: bool) -> Codes:
        absent = filled(len(area.columns), ABSENT).tobytes()
        runs = [row.read(area.columns, nim) if row else absent for row in self._rows_in(area.rows)]
        return np.frombuffer(b"".join(runs), np.uint16).reshape(area.shape)

    def _lacking(self, area: Area, nim: bool) -> list[_Row]:
        rows = filter(None, self._rows_in(area.rows))
        return [
            row
            for row in rows
            if not row.held.covers(area.columns, nim) and row.line.lacks(area.columns, nim)
        ]

    def needs(self, area: Area, nim: bool) -> list[Need]:
        # Work starts before the view runs out of cells, and goes further, so that panning shows no gaps.
        near = self._around(area, 1 / 4)
        return [Need(row.line, near.columns, nim) for row in self._lacking(near, nim)]

    def _around(self, area: Area, share: float) -> Area:
        rows = _widened(area.rows, round(max(_ROWS_AHEAD, len(area.rows) / 4) * share), self.rows)
        return Area(rows, _widened(area.columns, round(_COLUMNS_AHEAD * share), self.columns))

    def work_out(self, area: Area, nim: bool, progress: Progress) -> None:
        far = self._around(area, 1)
        numbers = far.columns
        self._sweep(self._lacking(far, nim), numbers, nim, progress)
        rows = list(dict.fromkeys(self._lacking(area, nim) + self._lacking(self._around(area, 1 / 2), nim)))
        for index, row in enumerate(rows):
            progress(index / len(rows))
            row.line.learn(numbers, nim, part_of(progress, index / len(rows), 1 / len(rows)))
            row.hold(numbers, nim, row.line.codes(numbers, nim))
            self._account_for(row.line)

    def _sweep(self, rows: list[_Row], numbers: range, nim: bool, progress: Progress) -> None:
        """Fill in, all together, the rows with few takes, if the piles are small."""
        size = rows[0].line.piles(numbers).stop if rows else 0
        if size > _LONGEST_SWEEP:
            return
        games = {row: few for row in rows if (few := few_takes(row.line.rules.takes, size)) is not None}
        if not games:
            return
        values = sweep_values(list(games.values()), size, nim=nim, progress=progress)
        losing = values == 0
        if self.misere:
            for run, takes in zip(losing, games.values(), strict=True):
                shift = takes[0] if takes else size
                run[shift:], run[:shift] = run[: size - shift].copy(), False
        codes = values.astype(np.uint16) << 1 | losing if nim else losing.astype(np.uint16)
        line = rows[0].line
        for row, run in zip(games, np.fliplr(codes) if line.counts_up else codes, strict=True):
            row.hold(line.piles(range(size)), nim, run)

    def lines_with_periods(self, area: Area) -> list[Line]:
        return list(filter(None, map(self.line, area.rows)))

    def prove_periods(self, area: Area, nim: bool, progress: Progress) -> None:
        lines = self.lines_with_periods(area)
        # The quick rows come first, so that one hard row does not hold them up.
        for line in lines:
            progress(0)
            line.prove_at_once(nim)
        for index, line in enumerate(lines):
            line.prove(nim, part_of(progress, index / len(lines), 1 / len(lines)))
            self._account_for(line)

    def _account_for(self, line: Line) -> None:
        """Each row may have a table of ten million piles, so the oldest are let go."""
        if not (size := line.bytes_held):
            return
        with self._lock:
            self._total_bytes += size - self._table_bytes.pop(line, 0)
            self._table_bytes[line] = size
            while self._total_bytes > _MOST_TABLE_BYTES or len(self._table_bytes) > _MOST_ROWS_HELD:
                oldest, freed = self._table_bytes.popitem(last=False)
                oldest.forget_tables()
                self._total_bytes -= freed

    def moves_from(self, cell: Cell, area: Area) -> list[Area]:
        line = self.line(cell.row)
        if line is None:
            return []
        runs = piles_reached(line.rules.takes, self.picture.shown(cell.column), line.piles(area.columns))
        return [Area(Area.of(cell).rows, line.piles(run)) for run in runs]


def _widened(run: range, margin: int, size: int) -> range:
    return overlap(range(run.start - margin, run.stop + margin), range(size))
