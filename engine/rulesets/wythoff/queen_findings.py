"""Explore's findings for Wythoff's game: its traps by formula, and its nim values from a table."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Self

import numpy as np

from laststone.engine.charts.codes import NOT_KNOWN, PENDING, Codes, filled, overlap
from laststone.engine.charts.findings import Findings, Region
from laststone.engine.core.positions import Position
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.rulesets.wythoff.pairs import partner

LARGEST_TABLE = 2_000
"""No formula is known for the nim values, so they are worked out for piles below this."""
_INSTANT_TABLE = 64
# Each frame of the map asks about nearly the same rows.
_partner = lru_cache(maxsize=4_096)(partner)


@dataclass(frozen=True, eq=False)
class WythoffFindings(Findings):
    has_nim_values = True

    _table: Codes = field(default_factory=lambda: filled((0, 0), 0))

    def nim_value(self, position: Position) -> int | None:
        return int(self._table[position]) if max(position) < len(self._table) else None

    def reached(self, position: Position, among: Region) -> Iterator[Region]:
        (a, b), (columns, rows) = position, among
        yield range(a), range(b, b + 1)
        yield range(a, a + 1), range(b)
        for left in overlap(range(max(columns.start, rows.start + a - b), a), range(columns.stop)):
            if left + b - a >= rows.stop:
                break
            yield range(left, left + 1), range(left + b - a, left + b - a + 1)

    def codes(self, region: Region, nim: bool) -> Codes:
        (columns, rows), misere = region, self.rules.misere
        codes = filled((len(rows), len(columns)), 0)
        if nim:
            codes[:] = NOT_KNOWN
            below = [len(overlap(run, range(LARGEST_TABLE))) for run in region]
            codes[: below[1], : below[0]] = PENDING
            if all(below):
                values = self._table[rows.start : rows.stop, columns.start : columns.stop]
                codes[: values.shape[0], : values.shape[1]] = values << 1
        for b in rows:
            if (a := _partner(b, misere=misere)) in columns:
                codes[b - rows.start, a - columns.start] = 1
        return codes

    def lacks(self, region: Region, nim: bool) -> bool:
        return nim and len(self._table) < _table_size_for(region)

    def with_region_solved_at_once(self, region: Region, nim: bool) -> Self:
        is_small = _table_size_for(region) <= _INSTANT_TABLE
        return self.with_region_solved(region, nim, no_progress) if is_small else self

    def with_region_solved(self, region: Region, nim: bool, progress: Progress) -> Self:
        if not self.lacks(region, nim):
            return self
        return replace(self, _table=_nim_values(_table_size_for(region), progress))


def _table_size_for(region: Region) -> int:
    if max(run.start for run in region) >= LARGEST_TABLE:
        return 0
    return min(max(run.stop for run in region), LARGEST_TABLE)


def _nim_values(size: int, progress: Progress) -> Codes:
    """Each line of the board keeps the values seen along it as the bits of one number."""
    table = filled((size, size), 0)
    columns, diagonals = [0] * size, [0] * size
    for b in range(size):
        progress((b / size) ** 2)
        # The board is symmetrical, so row b starts as column b ends, and only a up to b is needed.
        row, values = 0, []
        for a in range(b + 1):
            seen = row | columns[a] | diagonals[b - a]
            bit = ~seen & (seen + 1)
            row |= bit
            columns[a] |= bit
            diagonals[b - a] |= bit
            values.append(bit.bit_length() - 1)
        columns[b] = row
        table[b, : b + 1] = table[: b + 1, b] = np.array(values, np.uint16)
    return table
