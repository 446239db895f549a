"""Where the stones of a pile lie. Only the top of a large pile is laid out."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from laststone.engine.core.ruleset import Groups
from laststone.gui.boards.paint import key_at
from laststone.gui.widgets.shapes import box_round

GAP_SLOTS = 4
"""A row too long for the board leaves out its middle, which takes this many places."""
HEAP_ROWS = 1.35


class Grid(NamedTuple):
    rows: Groups
    columns: int
    pitch: int
    row_pitch: float


class StoneRow(NamedTuple):
    """One row as it is shown."""

    box: QRectF
    top_stone: int
    is_full: bool
    left_out: int
    gap: QRectF


def loose_grid(
    stones: int, width: float, height: float, pitches: range, avoid: int | None, *, alone: bool
) -> Grid:
    """The row width that shows the stones largest, in fives and tens where that costs little."""
    most = max(int(width // pitches[0]), 1)
    widths = list(range(1, most + 1))
    if avoid and avoid > 1:
        widths = [each for each in widths if each == 1 or (each % avoid and avoid % each)]

    def pitch(columns: int) -> float:
        rows = max(_row_count(min(stones, 10_000), Groups(columns)), 1)
        return min(width / columns, height / rows, pitches[-1])

    if alone:
        columns = max(
            widths, key=lambda each: (pitch(each) * (1.2 if each in (5, 10) else 1), min(each, stones), -each)
        )
        # A short row lies in the middle.
        columns = min(columns, max(stones, 1))
    else:
        columns = max(widths, key=lambda each: (pitch(each) * 0.85 ** each.bit_length(), -each))
    if pitch(columns) >= pitches[0]:
        return Grid(Groups(columns), columns, int(pitch(columns)), int(pitch(columns)))
    size = _window_pitch(pitches, width)
    columns = max(each for each in widths if each == 1 or (each * size <= width and each <= 12))
    columns = 10 if columns > 10 and 10 in widths else columns
    return Grid(Groups(columns), columns, size, size)


def strategy_grid(stones: int, rows: Groups, width: float, height: float, pitches: range) -> Grid:
    """Rows as the strategy wants them, with room between for the band behind each."""
    spread = 1.16
    longest = max(min(rows.size, stones), 1)
    columns = (
        longest if longest <= width // pitches[0] else max(int(width // _window_pitch(pitches, width)), 7)
    )
    pitch = min(width / columns, pitches[-1])
    whole = height / max(min(_row_count(stones, rows), 10_000), 1) / spread
    pitch = min(pitch, whole if whole >= pitches[0] else _window_pitch(pitches, width))
    return Grid(rows, columns, int(pitch), int(pitch) * spread)


def _window_pitch(pitches: range, width: float) -> int:
    return int(min(pitches[0] * 1.4, width))


def _row_count(stones: int, rows: Groups) -> int:
    aside = min(stones, rows.aside)
    return bool(aside) - (aside - stones) // rows.size


class PileLayout:
    """Stones are numbered from 1 at the bottom, along a path that winds, so that each touches the next."""

    def __init__(self, stones: int, grid: Grid, area: QRectF) -> None:
        self.grid = grid
        self.places: dict[int, tuple[float, float]] = {}
        self.lines: list[StoneRow] = []
        room = int(area.height() / grid.row_pitch + 1e-6)
        count = _row_count(stones, grid.rows)
        fits = count <= room
        shown = count if fits else max(int(area.height() / grid.row_pitch - HEAP_ROWS), 1)
        self.left = area.center().x() - grid.columns * grid.pitch / 2
        floor = area.bottom() if fits else area.top() + shown * grid.row_pitch
        self.hidden = self._stones_below(count - shown)
        self.heap = QRectF(area.left(), floor, area.width(), area.bottom() - floor)
        self.top = floor - shown * grid.row_pitch
        for index in range(shown):
            self._lay_row(count - shown + index, stones, floor - (index + 0.5) * grid.row_pitch)

    def _stones_below(self, row: int) -> int:
        size, aside = self.grid.rows
        return aside + (row - 1) * size if aside and row else row * size

    def _lay_row(self, row: int, stones: int, y: float) -> None:
        columns, pitch = self.grid.columns, self.grid.pitch
        below, full = self._stones_below(row), self._stones_below(row + 1)
        top = min(full, stones)
        slots = {slot: below + 1 + slot for slot in range(min(top - below, columns))}
        if top - below > columns:
            slots = {0: below + 1} | {
                slot: top - (columns - 1 - slot) for slot in range(1 + GAP_SLOTS, columns)
            }
        # The row above a stone that is set aside starts beside it, as the first row does.
        is_back = (row - (row > 0 and self.grid.rows.aside > 0)) % 2

        def x_of(slot: float) -> float:
            return self.left + (columns - 0.5 - slot if is_back else slot + 0.5) * pitch

        for slot, stone in slots.items():
            self.places[stone] = (x_of(slot), y)
        box = QRectF(
            min(x_of(0), x_of(max(slots))) - pitch / 2, y - pitch / 2, (max(slots) + 1) * pitch, pitch
        )
        gap = QRectF(x_of((GAP_SLOTS + 1) / 2) - GAP_SLOTS * pitch / 2, box.top(), GAP_SLOTS * pitch, pitch)
        self.lines.append(StoneRow(box, top, top == full, top - below - len(slots), gap))

    def stone_at(self, point: QPointF) -> int | None:
        size = self.grid.pitch, self.grid.row_pitch
        return key_at(point, ((stone, box_round(QPointF(*at), *size)) for stone, at in self.places.items()))


def height_needed(stones: int, grid: Grid) -> float:
    return min(_row_count(stones, grid.rows), 10_000) * grid.row_pitch
