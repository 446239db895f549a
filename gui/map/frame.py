"""Where a view's cells fall on a rectangle. Places are Python integers, so 10^18 is as good as 0."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF

from laststone.engine.explore.cells import Area, Cell
from laststone.gui.map.labels import brief, text_width
from laststone.gui.map.view import PARTS, MapView, Viewport

SMALLEST_CELL, LARGEST_CELL = 1.0, 240.0
SMALLEST_TILE = 10
"""Below this, cells are plain pixels."""
SMALLEST_LABELLED_ROW = 12
HANDLE_WIDTH = 62
_FULLY_STRETCHED = 24


class Frame:
    """A view laid out in a room. `ratio` is device pixels to a pixel."""

    def __init__(self, view: MapView, room: QRectF, ratio: float = 1) -> None:
        layout, viewport, whole = view.layout, view.viewport, view.layout.whole
        self.view, self.room, self._rises = view, room, not layout.is_wrapped
        self.label_size = min(max(round(room.height() / 38), 11), 20)
        left, right, bottom = self._margins()
        width, height = max(room.width() - left - right, 1), max(room.height() - bottom, 1)
        self.cell_width, self.cell_height = self._cell_size(width, height, ratio)
        self.row, rows, plot_height = _span(viewport.row, whole.rows, height, self.cell_height, view)
        self.column, columns, plot_width = _span(viewport.column, whole.columns, width, self.cell_width, view)
        self.area = Area(rows, columns)
        """The cells in view, some perhaps only in part."""
        x, y = room.left() + left + (width - plot_width) / 2, room.top() + (height - plot_height) / 2
        self.plot = QRectF(round(x), round(y), plot_width, plot_height)
        self._x = self.plot.left() - round(self.column % PARTS / PARTS * self.cell_width * ratio) / ratio
        hidden = round(self.row % PARTS / PARTS * self.cell_height * ratio) / ratio
        self._y = self.plot.bottom() + hidden if self._rises else self.plot.top() - hidden

    def _margins(self) -> tuple[float, float, float]:
        """The room for labels at the left, at the right and at the bottom."""
        view, layout, size = self.view, self.view.layout, self.label_size
        if view.is_bare or (layout.is_wrapped and not view.can_rewrap):
            return 0, 0, 0
        last_row = min(view.viewport.row // PARTS + 1_000, layout.whole.rows[-1])
        left = ceil(text_width("0" * len(brief(layout.row_label(last_row))), size)) + 6
        if layout.is_wrapped:
            return left, HANDLE_WIDTH, 0
        row_height = view.viewport.size or (self.room.height() - size * 1.8) / view.viewport.rows
        has_periods = layout.has_periods_beside and view.shows_traps and row_height >= SMALLEST_LABELLED_ROW
        return left, size * 9 if has_periods else size, size * 1.8

    def _cell_size(self, width: float, height: float, ratio: float) -> tuple[float, float]:
        viewport, columns = self.view.viewport, self.view.layout.whole.columns
        size = viewport.size or min(height / viewport.rows, LARGEST_CELL)
        # Until the user zooms, a map whose rows are short enough is shown from edge to edge.
        widest = width / (columns.stop - columns.start)
        if viewport.size or widest < SMALLEST_CELL:
            widest = width
        size = min(size, widest / min(viewport.stretch, 1))
        # Cells turn square as they shrink.
        share = min(max((size - SMALLEST_TILE) / (_FULLY_STRETCHED - SMALLEST_TILE), 0), 1)
        across = min(size * (1 + (viewport.stretch - 1) * share), widest)
        if self.view.is_bare and size < SMALLEST_TILE:
            return across, size
        if viewport.size and abs(size * ratio - round(size * ratio)) > 1e-6:
            return across, size
        # At rest, cells take whole device pixels, which keeps them sharp.
        return max(int(across * ratio + 1e-6), 1) / ratio, max(int(size * ratio + 1e-6), 1) / ratio

    @property
    def viewport(self) -> Viewport:
        """The view's own, with its corner kept on the layout."""
        return self.view.viewport._replace(column=self.column, row=self.row)

    @property
    def handle(self) -> QRectF:
        """Where the edge of a wrapped map can be dragged. Empty if it cannot."""
        if not (self.view.can_rewrap and self.view.layout.is_wrapped):
            return QRectF()
        return QRectF(self.plot.right(), self.room.top(), HANDLE_WIDTH, self.room.height())

    def x_of(self, column: int) -> float:
        return self._x + (column - self.area.columns.start) * self.cell_width

    def y_of(self, row: int) -> float:
        """The top of that row."""
        offset = (row - self.area.rows.start) * self.cell_height
        return self._y - offset - self.cell_height if self._rises else self._y + offset

    def box_of(self, cell: Cell) -> QRectF:
        """Empty for a cell that is out of view."""
        if not self.area.holds(cell):
            return QRectF()
        return QRectF(self.x_of(cell.column), self.y_of(cell.row), self.cell_width, self.cell_height)

    @property
    def cells_box(self) -> QRectF:
        """Round all the cells in view, which may reach a little beyond the plot."""
        rows, columns = self.area
        return self.box_of(Cell(rows[0], columns[0])).united(self.box_of(Cell(rows[-1], columns[-1])))

    def cell_at(self, point: QPointF) -> Cell | None:
        down = self._y - point.y() if self._rises else point.y() - self._y
        cell = Cell(
            self.area.rows.start + int(down // self.cell_height),
            self.area.columns.start + int((point.x() - self._x) // self.cell_width),
        )
        return cell if self.plot.contains(point) and self.area.holds(cell) else None

    def panned(self, distance: QPointF) -> Viewport:
        """The viewport after looking that many pixels further right and down."""
        down = round(distance.y() / self.cell_height * PARTS)
        column = self.column + round(distance.x() / self.cell_width * PARTS)
        return self.viewport._replace(column=column, row=self.row + (-down if self._rises else down))

    def zoomed(self, size: float, anchor: QPointF, ratio: float) -> Viewport:
        """The viewport with cells of that height, in which what is under the anchor stays there."""
        viewport = self.viewport._replace(size=min(max(size, SMALLEST_CELL), LARGEST_CELL))
        if self.view.viewport.size is None and self.cell_height >= _FULLY_STRETCHED:
            viewport = viewport._replace(stretch=self.cell_width / self.cell_height)
        new = Frame(self.view._replace(viewport=viewport), self.room, ratio)
        (old_column, old_row), (new_column, new_row) = self._parts_to(anchor), new._parts_to(anchor)
        return viewport._replace(
            column=self.column + old_column - new_column, row=self.row + old_row - new_row
        )

    def _parts_to(self, point: QPointF) -> tuple[int, int]:
        down = self.plot.bottom() - point.y() if self._rises else point.y() - self.plot.top()
        across = point.x() - self.plot.left()
        return round(across / self.cell_width * PARTS), round(down / self.cell_height * PARTS)

    def showing(self, cell: Cell) -> Viewport:
        """The viewport after the least move that brings the cell into view."""
        return self.viewport._replace(
            column=_edge_showing(cell.column, self.column, self.plot.width() / self.cell_width),
            row=_edge_showing(cell.row, self.row, self.plot.height() / self.cell_height),
        )


def _span(edge: int, cells: range, room: float, size: float, view: MapView) -> tuple[int, range, float]:
    """Along one axis: the edge, kept on the layout; the cells in view; and the length that they take."""
    fits_whole_cells = view.viewport.size is None and not view.is_bare
    fitting = max(int(room / size + 1e-6), 1) * PARTS if fits_whole_cells else int(room / size * PARTS)
    fitting = min(max(fitting, 1), (cells.stop - cells.start) * PARTS)
    edge = min(max(edge, cells.start * PARTS), cells.stop * PARTS - fitting)
    return edge, range(edge // PARTS, -(-(edge + fitting) // PARTS)), round(fitting / PARTS * size, 2)


def _edge_showing(index: int, edge: int, fitting: float) -> int:
    """The least move for a cell that is near. A far one is put in the middle."""
    start, length = index * PARTS, round(fitting * PARTS)
    nearest = min(max(edge, start + PARTS - length), start)
    return nearest if abs(nearest - edge) <= length else start - int(fitting / 2) * PARTS
