"""The nim values of several piles in binary, with the odd columns picked out."""

from functools import reduce
from operator import xor

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.core.ruleset import Reason
from laststone.gui.appearance.text import fill, say, unbroken
from laststone.gui.appearance.theme import current_theme
from laststone.gui.boards.paint import LEFT, draw_number, draw_text, fitted_text
from laststone.gui.widgets.shapes import draw_rounded, stroke_with

_ROW = 20
_NAME_WIDTH = 48
_VALUE_WIDTH = 46


class NimColumns(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.values: tuple[int, ...] = ()
        self.names: list[str] = []

    def show_reason(self, reason: Reason | None) -> None:
        self.values = values = reason.nim_values if reason else ()
        numbered = (fill(self.tr("Pile {number}"), number=pile + 1) for pile in range(len(values)))
        self.names = list(map(say, reason.value_names) if reason and reason.value_names else numbered)
        self.setFixedHeight(_ROW * (len(values) + 2) + 4)
        self.setVisible(bool(values))
        rows = (
            fill(self.tr("Nim value {value}, in binary {bits}."), value=value, bits=f"{value:b}")
            for value in values
        )
        self.setAccessibleName(unbroken(" ".join(rows)))
        self.update()

    def _columns(self) -> list[int | None]:
        """The bits to show, highest first. Of too many, those from the highest odd column; None is a gap."""
        count = max(max(self.values).bit_length(), 1)
        room = max((self.width() - _NAME_WIDTH - _VALUE_WIDTH) // 11, 4)
        if count <= room:
            return list(reversed(range(count)))
        top = max(reduce(xor, self.values).bit_length() or count, room - 2)
        low = top - (room - 2)
        return [*[None] * (top < count), *reversed(range(low, top)), *[None] * (low > 0)]

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, columns, total = current_theme(), self._columns(), reduce(xor, self.values)
        left, foot = _NAME_WIDTH + _VALUE_WIDTH, _ROW * (len(self.values) + 1)
        width = min((self.width() - left) / len(columns), 26)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_text(painter, QRectF(_NAME_WIDTH, 0, _VALUE_WIDTH, _ROW), self.tr("value"), 11, theme.muted)
            last_row = QRectF(0, foot + 3, left, _ROW)
            draw_text(painter, last_row, self.tr("Number of 1s"), 12, theme.muted, align=LEFT)
            for pile, value in enumerate(self.values, 1):
                name = fitted_text(painter, self.names[pile - 1], _NAME_WIDTH, 12)
                box = QRectF(0, pile * _ROW, _NAME_WIDTH, _ROW)
                draw_text(painter, box, name, 12, theme.muted, align=LEFT)
                draw_number(
                    painter, QRectF(box.right(), box.top(), _VALUE_WIDTH, _ROW), value, 13, theme.text
                )
            for place, bit in enumerate(columns):
                cell = QRectF(left + place * width, 0, width, _ROW)
                is_odd = bit is not None and bool(total >> bit & 1)
                if is_odd:
                    band = QRectF(cell.left() + 0.5, 0, width - 1, self.height())
                    draw_rounded(painter, band, 4, theme.accent_soft)
                if bit is not None and len(columns) <= 6 and columns[-1] == 0:
                    draw_number(painter, cell, 1 << bit, 11, theme.muted)
                digits = [] if bit is None else [value >> bit & 1 for value in self.values]
                texts = [*map(str, digits), str(sum(digits))] if digits else ["…"] * (len(self.values) + 1)
                for line, text in enumerate(texts, 1):
                    is_sum = line == len(texts)
                    name = theme.accent if is_odd and is_sum else theme.muted if text == "0" else theme.text
                    draw_text(
                        painter, cell.translated(0, line * _ROW + 3 * is_sum), text, 13, name, bold=is_odd
                    )
            stroke_with(painter, theme.border, 1)
            painter.drawLine(0, foot + 1, int(left + width * len(columns)), foot + 1)
