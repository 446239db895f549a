"""The cells of a sheet as CSV. It holds only numbers and fixed words, so no field needs quoting."""

from collections.abc import Iterator

from laststone.engine.explore.cells import ABSENT, Area, Cell, has_verdict
from laststone.engine.explore.family import Family
from laststone.engine.explore.pairs import Pairs
from laststone.engine.explore.sheet import Sheet
from laststone.engine.values.arrays import CEILING


def csv_text(sheet: Sheet, area: Area, nim: bool) -> str:
    """One line a position. A family's lines end with the row's proved preperiod and period, or blanks."""
    header = [*(("k", "n") if isinstance(sheet, Family) else sheet.variables), "outcome"]
    header += ["nim_value"] * nim + ["preperiod", "period"] * isinstance(sheet, Family)
    return "\n".join([",".join(header), *_lines(sheet, area, nim), ""])


def _lines(sheet: Sheet, area: Area, nim: bool) -> Iterator[str]:
    for row, codes in zip(area.rows, sheet.codes(area, nim).tolist(), strict=True):
        before = after = ""
        if isinstance(sheet, Family) and (line := sheet.line(row)):
            period = line.periods.get(nim)
            before, after = (
                f"{sheet.row_label(row)},",
                f",{period.preperiod},{period.period}" if period else ",,",
            )
        for column, code in zip(area.columns, codes, strict=True):
            if code != ABSENT:
                cell = Cell(row, column)
                place = f"{column},{row}" if isinstance(sheet, Pairs) else sheet.number_in(cell)
                outcome = ("loss" if code & 1 else "win") if has_verdict(code) else "unknown"
                value = f",{_nim_value(sheet, cell, code)}" if nim else ""
                yield f"{before}{place},{outcome}{value}{after}"


def _nim_value(sheet: Sheet, cell: Cell, code: int) -> int | str:
    if not has_verdict(code):
        return ""
    if code >> 1 < CEILING:
        return code >> 1
    spot = sheet.spot(cell)
    return (spot and spot.nim_value()) or ""
