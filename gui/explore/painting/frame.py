"""Where a layout's cells fall on a rectangle. Places are Python integers, so 10^18 is as good as 0."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from laststone.engine.explore.cells import Area, Cell
from laststone.gui.explore.painting.labels import brief, text_width
from laststone.gui.explore.snapshot import Snapshot, View

PARTS = 1 << 16
"""A viewport's corner is measured in this fraction of a cell."""

SMALLEST_CELL, LARGEST_CELL = 1.0, 240.0
SMALLEST_TILE = 6
"""Below this, cells are plain pixels."""
_SMALLEST_LABELLED_ROW = 12


class Viewport(NamedTuple):
    left: int = 0
    top: int = 0
    size: float | None = None
    """The height of a cell, or None to suit the room."""
    aspect: float = 1


class Frame:
    def __init__(
        self,
        snapshot: Snapshot,
        viewport: Viewport,
        room: QRectF,
        ratio: float = 1,
        *,
        whole_cells: bool = False,
    ) -> None:
        """`ratio` is device pixels to a pixel. With `whole_cells`, no cell is cut by an edge."""
        self.layout = layout = snapshot.layout
        self.label_size = size = min(max(round(room.height() / 44), 16 if snapshot.is_projecting else 11), 20)
        self.labels_columns = layout.labels_edges
        self.heading_height = round(size * 2.1) if self.labels_columns else 6
        height = max(room.height() - self.heading_height, 1)
        self._room = room
        last_label = layout.row_label(min(viewport.top // PARTS + 60, layout.rows - 1))
        self.period_width = min(max(text_width(brief(last_label), size) + 14, size * 4.4), size * 9)
        self.preperiod_width = min(self.period_width, size * 5.4)
        sides = self._label_width(last_label) + self._notes_width(snapshot)
        self.size, self.aspect = (
            _SUITED[snapshot.view](snapshot, max(room.width() - sides, 1), height)
            if viewport.size is None
            else (viewport.size, viewport.aspect)
        )
        self.cell_width, self.cell_height = cell_size(self.size, self.aspect, ratio)
        self.labels_every_row = self.cell_height >= _SMALLEST_LABELLED_ROW
        self.top, rows, height = _span(viewport.top, layout.rows, height, self.cell_height, whole_cells)
        self.label_width = self._label_width(layout.row_label(rows[-1]))
        self.notes_width = self._notes_width(snapshot) if self.labels_every_row else 0
        most = max(room.width() - self.label_width - self.notes_width, 1)
        self.left, columns, width = _span(viewport.left, layout.columns, most, self.cell_width, whole_cells)
        self.area = Area(rows, columns)
        x = round(
            room.left() + self.label_width + ((most - width) / 2 if len(columns) == layout.columns else 0)
        )
        self.plot = QRectF(x, round(room.top()) + self.heading_height, width, height)
        self._x = x - round(self.left % PARTS / PARTS * self.cell_width * ratio) / ratio
        self._y = self.plot.top() - round(self.top % PARTS / PARTS * self.cell_height * ratio) / ratio

    def _label_width(self, largest: int) -> int:
        return ceil(max(text_width(brief(largest), self.label_size), self.label_size * 2) + 10)

    def _notes_width(self, snapshot: Snapshot) -> float:
        if not snapshot.lists_periods:
            return 0
        periods = self.preperiod_width + self.period_width
        remainders = max((self._room.width() - 2 * periods) * 0.36, self.label_size * 11.5)
        return periods + remainders * snapshot.shows_remainders

    @property
    def shows_periods(self) -> bool:
        return not self.layout.has_periods_beside or self.labels_every_row

    def x_of(self, column: int) -> float:
        return self._x + (column - self.area.columns.start) * self.cell_width

    def y_of(self, row: int) -> float:
        return self._y + (row - self.area.rows.start) * self.cell_height

    def box(self, area: Area) -> QRectF:
        """Of the part that is in view, and one cell more, so that an outline is not closed at an edge."""
        around = Area(*(range(run.start - 1, run.stop + 1) for run in self.area))
        rows, columns = area.within(around)
        if not (rows and columns):
            return QRectF()
        width, height = len(columns) * self.cell_width, len(rows) * self.cell_height
        return QRectF(self.x_of(columns.start), self.y_of(rows.start), width, height)

    def cell_at(self, point: QPointF) -> Cell | None:
        cell = Cell(
            self.area.rows.start + int((point.y() - self._y) // self.cell_height),
            self.area.columns.start + int((point.x() - self._x) // self.cell_width),
        )
        return cell if self.plot.contains(point) and self.area.holds(cell) else None

    def corner_after(self, across: float, down: float) -> tuple[int, int]:
        """The viewport's left and top after a move of that many pixels."""
        return (
            self.left + round(across / self.cell_width * PARTS),
            self.top + round(down / self.cell_height * PARTS),
        )

    def corner_showing(self, cell: Cell) -> tuple[int, int]:
        return (
            _edge_showing(cell.column, self.left, self.plot.width() / self.cell_width),
            _edge_showing(cell.row, self.top, self.plot.height() / self.cell_height),
        )


def cell_size(size: float, aspect: float, ratio: float) -> tuple[float, float]:
    """Wide cells turn square as they shrink. Tiles take whole device pixels, which keeps them sharp."""
    if size < SMALLEST_TILE:
        return size, size
    width = size * (1 + (aspect - 1) * min((size - SMALLEST_TILE) / 10, 1))
    return int(width * ratio) / ratio, int(size * ratio) / ratio


def _suited_to_family(snapshot: Snapshot, width: float, height: float) -> tuple[float, float]:
    return min(max(height / min(snapshot.layout.rows, 10**6), height / 30, 16), max(height / 12, 16)), 1


def _suited_to_pairs(snapshot: Snapshot, width: float, height: float) -> tuple[float, float]:
    return max(height / (10 if snapshot.is_projecting else 16), 20), 1


def _suited_to_chart(snapshot: Snapshot, width: float, height: float) -> tuple[float, float]:
    layout = snapshot.layout
    widest = width / min(layout.columns, 10**6)
    if widest < SMALLEST_CELL:
        return 24, 1
    rows = layout.rows if layout.rows <= 14 else 4 if snapshot.is_projecting else 5 if snapshot.walk else 8
    size = min(
        widest, max(height / rows, 18 if rows == layout.rows else 38 if snapshot.nim else 32), LARGEST_CELL
    )
    return size, min(widest / size, 2.2 if rows == layout.rows else 1.7)


_SUITED = {View.CHART: _suited_to_chart, View.FAMILY: _suited_to_family, View.PAIRS: _suited_to_pairs}
"""Each gives a cell's height and aspect."""


def _span(edge: int, count: int, room: float, size: float, whole_cells: bool) -> tuple[int, range, float]:
    """Along one axis: the edge, kept on the layout; the cells in view; and the length that they take."""
    fitting = min(max(int(room / size + 1e-6), 1), count) * PARTS
    if whole_cells:
        edge = (edge + PARTS // 2) // PARTS * PARTS
    edge = min(max(edge, 0), count * PARTS - fitting)
    return edge, range(edge // PARTS, -(-(edge + fitting) // PARTS)), fitting / PARTS * size


def _edge_showing(index: int, edge: int, fitting: float) -> int:
    """The least move for a cell that is near. A far one is put a third of the way in."""
    start, length = index * PARTS, round(fitting * PARTS)
    nearest = min(max(edge, start + PARTS - length), start)
    return nearest if abs(nearest - edge) <= length else start - int(fitting / 3) * PARTS
