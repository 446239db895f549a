"""Which squares of the queen's board are in view, and where. A huge board leaves out columns and rows."""

from PySide6.QtCore import QPointF, QRectF

from laststone.engine.core.positions import Position
from laststone.gui.boards.gaps import with_gaps
from laststone.gui.boards.paint import number_width
from laststone.gui.boards.scene import Scene

_SMALLEST_SQUARE = 11
_NEAR_CORNER = 3


def lines_in_view(queen: int, wanted: list[int], capacity: int) -> list[int | None]:
    """Those by the corner, those behind the queen, and the wanted ones between. None is a gap."""
    if queen < capacity:
        return list(range(capacity))
    kept = {*range(_NEAR_CORNER), *(line for line in wanted if line < queen)}
    for depth in range(capacity, 0, -1):
        lines = with_gaps(kept | set(range(queen - depth + 1, queen + 1)))
        if len(lines) <= capacity:
            break
    return lines


class QueenLayout:
    def __init__(self, scene: Scene, room: QRectF, scale: float) -> None:
        self.label_size = 13 * scale
        foot = 0 if scene.close_up else 24 * scale
        side = min(room.width() - 44 * scale, room.height() - foot - 8 * scale)
        fits = [max(max(each) + 2, 5) for each in (scene.start, scene.position)]
        count = next((each for each in fits if each <= side / _SMALLEST_SQUARE), 0)
        self.is_whole = bool(count)
        widest = min(number_width(max(*scene.position, count), self.label_size), 46 * scale)
        self.label_width = 0 if scene.close_up else widest + 14 * scale
        self.columns: list[int | None] = list(range(count))
        self.rows: list[int | None] = list(range(count))
        if scene.close_up:
            self.columns, self.rows = list(range(scene.start[0] + 2)), list(range(scene.start[1] + 1))
            self.width = self.height = min(room.width() / len(self.columns), room.height() / len(self.rows))
        elif count:
            self.width = self.height = min(side / count, 76 * scale)
        else:
            self.height, self.width = side / max(int(side / (30 * scale)), 8), max(widest + 6, 34 * scale)
            across = min(max(int((room.width() - self.label_width - 12) / self.width), 8), 16)
            self.width = min(self.width, (room.width() - self.label_width - 12) / across)
            moves = (scene.hint, scene.better or (scene.marks and scene.marks.way_out))
            ends = [scene.rules.after(scene.position, move) for move in moves if move]
            self.columns = lines_in_view(scene.position[0], [end[0] for end in ends], across)
            self.rows = lines_in_view(scene.position[1], [end[1] for end in ends], round(side / self.height))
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
