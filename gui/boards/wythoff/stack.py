"""One of two piles, in plain rows from the bottom up. Of a large pile only the top is laid out."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.rulesets.wythoff.moves import WythoffMove
from laststone.gui.boards.paint import draw_text, fitted_number, key_at
from laststone.gui.widgets.shapes import box_round

_SMALLEST_PITCH = 24


class Stack:
    def __init__(self, room: QRectF, size: int, most: int, largest_pitch: float) -> None:
        """`most` is the largest that either pile has been, so that the two are laid out alike."""
        width, height = max(room.width(), 1), max(room.height(), 1)

        def pitch(columns: int) -> float:
            return min(width / columns, height / -(-min(max(most, 1), 10_000) // columns), largest_pitch)

        columns = max(range(1, 11), key=lambda each: (pitch(each), -each))
        self.pitch = pitch(columns)
        if self.pitch < _SMALLEST_PITCH:
            self.pitch = min(_SMALLEST_PITCH * 1.5, largest_pitch, width)
            columns = int(width / self.pitch)
        rows, needed = max(int(height / self.pitch + 1e-6), 1), -(-size // columns)
        is_cut = needed > rows
        self.hidden = (needed - max(rows - 1, 1)) * columns if is_cut else 0
        floor = room.bottom() - (
            self.pitch if is_cut else max(height - min(-(-most // columns), rows) * self.pitch, 0) / 2
        )
        self.foot = QRectF(room.left(), floor, width, self.pitch)
        """Where the hidden ones are counted."""
        left = room.center().x() - columns * self.pitch / 2
        self.places = {
            size - self.hidden - index: QPointF(
                left + (index % columns + 0.5) * self.pitch, floor - (index // columns + 0.5) * self.pitch
            )
            for index in range(size - self.hidden)
        }
        """Each piece, by the take that ends with it."""

    def paint_count(self, painter: QPainter, ink: str, size: float) -> None:
        if self.hidden:
            text, fitted = fitted_number(self.hidden, self.foot.width() - 2 * size, size)
            draw_text(painter, self.foot, f"+ {text}", fitted, ink, bold=True)


def move_on_stacks(stacks: list[Stack], point: QPointF) -> WythoffMove | None:
    """The move that takes the piece at that point, and those above it."""
    for pile, stack in enumerate(stacks):
        boxes = ((take, box_round(place, stack.pitch)) for take, place in stack.places.items())
        if take := key_at(point, boxes):
            return WythoffMove.by(pile, take)
    return None
