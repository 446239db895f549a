"""The cells of a sheet as CSV."""

from collections.abc import Iterator

from laststone.engine.explore.cells import ABSENT, Area, Cell, has_verdict
from laststone.engine.explore.family import Family
from laststone.engine.explore.pairs import Pairs
from laststone.engine.explore.sheet import Sheet
from laststone.engine.formats.csv_writing import Row
from laststone.engine.rulesets.subtraction.values.arrays import CEILING


def sheet_rows(sheet: Sheet, area: Area, nim: bool) -> Iterator[Row]:
    """The header, and a row a position. A family's rows end with a proved preperiod and period, or blanks."""
    header = [*(("k", "n") if isinstance(sheet, Family) else sheet.variables), "outcome"]
    yield header + ["nim_value"] * nim + ["preperiod", "period"] * isinstance(sheet, Family)
    for row, codes in zip(area.rows, sheet.codes(area, nim).tolist(), strict=True):
        before: Row = ()
        after: Row = ()
        if isinstance(sheet, Family) and (line := sheet.line(row)):
            period = line.periods.get(nim)
            before = (sheet.row_label(row),)
            after = (period.preperiod, period.period) if period else (None, None)
        for column, code in zip(area.columns, codes, strict=True):
            if code != ABSENT:
                cell = Cell(row, column)
                place = (column, row) if isinstance(sheet, Pairs) else (sheet.number_in(cell),)
                outcome = ("loss" if code & 1 else "win") if has_verdict(code) else "unknown"
                value = (_nim_value(sheet, cell, code),) if nim else ()
                yield *before, *place, outcome, *value, *after


def _nim_value(sheet: Sheet, cell: Cell, code: int) -> int | str:
    if not has_verdict(code):
        return ""
    if code >> 1 < CEILING:
        return code >> 1
    spot = sheet.spot(cell)
    return (spot and spot.nim_value()) or ""
