"""Which squares of a piece's board are in view, and where. A huge board leaves out columns and rows."""

from PySide6.QtCore import QPointF, QRectF

from laststone.engine.core.positions import Position
from laststone.gui.boards.gaps import with_gaps
from laststone.gui.boards.paint import number_width
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.squares.reach import furthest_line

_SMALLEST_SQUARE = 11
_SMALLEST_TO_CLICK = 18
_MOST_LINES_TO_CLICK = 20
"""A position within so many columns and rows is always drawn whole, and needs no buttons."""
_NEAR_CORNER = 3
_MOST_AHEAD = 2


def lines_in_view(piece: int, furthest: int, wanted: list[int], capacity: int) -> list[int | None]:
    """Those by the corner, those round the piece, and the wanted ones. None is a gap."""
    last = min(furthest, piece + _MOST_AHEAD)
    if max([last, *wanted]) < capacity:
        return list(range(capacity))
    kept = {*range(_NEAR_CORNER), piece, *wanted}
    for depth in range(capacity, 0, -1):
        lines = with_gaps(kept | set(range(max(last - depth + 1, 0), last + 1)))
        if len(lines) <= capacity:
            break
    return lines


class SquaresLayout:
    def __init__(self, scene: Scene, room: QRectF, scale: float) -> None:
        self.label_size = 13 * scale
        foot = 0 if scene.close_up else 24 * scale
        side = min(room.width() - 44 * scale, room.height() - foot - 8 * scale)
        furthest = furthest_line(scene.rules, scene.picture.words, scene.position)
        needed = max(max(scene.position) + 2, max(furthest) + 1, 5)
        self.is_easy_to_click = needed <= _MOST_LINES_TO_CLICK
        # The board keeps the size that it had at the start for as long as it can.
        visited = (scene.start, *(turn.after for turn, _ in scene.trail))
        kept = max(max(scene.start) + 2, max(map(max, visited)) + 1, max(furthest) + 1, 5)
        smallest = _SMALLEST_TO_CLICK if self.is_easy_to_click else _SMALLEST_SQUARE
        fitting = (each for each in (kept, needed) if each <= side / smallest)
        count = next(fitting, needed if self.is_easy_to_click else 0)
        self.is_whole = bool(count)
        widest = min(number_width(max(*scene.position, count), self.label_size), 46 * scale)
        self.label_width = 0 if scene.close_up else widest + 14 * scale
        self.columns: list[int | None] = list(range(count))
        self.rows: list[int | None] = list(range(count))
        if scene.close_up:
            self.columns, self.rows = list(range(scene.start[0] + 2)), list(range(furthest[1] + 1))
            self.width = self.height = min(room.width() / len(self.columns), room.height() / len(self.rows))
        elif count:
            self.width = self.height = min(side / count, 76 * scale)
        else:
            self.height, self.width = side / max(int(side / (30 * scale)), 8), max(widest + 6, 34 * scale)
            across = min(max(int((room.width() - self.label_width - 12) / self.width), 8), 16)
            self.width = min(self.width, (room.width() - self.label_width - 12) / across)
            moves = (scene.hint, scene.better or (scene.marks and scene.marks.way_out))
            ends = [scene.rules.after(scene.position, move) for move in moves if move]
            self.columns, self.rows = (
                lines_in_view(scene.position[axis], furthest[axis], [end[axis] for end in ends], capacity)
                for axis, capacity in enumerate((across, round(side / self.height)))
            )
        self.box = QRectF(0, 0, self.width * len(self.columns), self.height * len(self.rows))
        self.box.moveCenter(room.center() + QPointF(self.label_width, -foot + 8 * scale * bool(foot)) / 2)
        self.squares = {
            (across, up): self.slot(column, row)
            for column, across in enumerate(self.columns)
            for row, up in enumerate(self.rows)
            if across is not None and up is not None
        }

    def slot(self, column: int, row: int) -> QRectF:
        left, top = self.box.left() + column * self.width, self.box.bottom() - (row + 1) * self.height
        return QRectF(left, top, self.width, self.height)

    def square_at(self, point: QPointF) -> tuple[int, int] | None:
        """By arithmetic, since there may be thousands of squares to search."""
        column = int((point.x() - self.box.left()) // self.width)
        row = int((self.box.bottom() - point.y()) // self.height)
        if not (0 <= column < len(self.columns) and 0 <= row < len(self.rows)):
            return None
        across, up = self.columns[column], self.rows[row]
        return None if across is None or up is None else (across, up)

    def centre_near(self, square: Position) -> QPointF:
        """Of that square, or of the gap that it lies in."""
        return self.slot(_index_near(self.columns, square[0]), _index_near(self.rows, square[1])).center()


def _index_near(lines: list[int | None], line: int) -> int:
    if line in lines:
        return lines.index(line)
    below = max(index for index, each in enumerate(lines) if each is not None and each < line)
    return min(below + 1, len(lines) - 1)
