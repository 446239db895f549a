"""Beside a game of Nim: its piles again, to be split into groups and paired up."""

from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from laststone.engine.core.positions import Position
from laststone.engine.lessons.pairing import Group, Pairing
from laststone.gui.appearance.text import fill, say
from laststone.gui.appearance.theme import current_theme
from laststone.gui.art.pebbles import paint_pebble
from laststone.gui.boards.paint import draw_number, draw_well
from laststone.gui.play.characters import COLOURS
from laststone.gui.practise.painted_button import PaintedButton
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.fitted_label import felt_label
from laststone.gui.widgets.shapes import fill_with, pen, stroke_with

_GAP = 0.7
"""Between groups, in stones."""


def _colour_of(group: Group) -> str:
    return COLOURS[group.size.bit_length() - 1]


class GroupButton(PaintedButton):
    def __init__(self, group: Group) -> None:
        super().__init__()
        self.stones = group
        self.is_held = self.is_paired = False
        name = self.tr("Pile {pile}: a group of {size}")
        self.setAccessibleName(fill(name, pile=group.pile + 1, size=group.size))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = current_theme(), QRectF(self.rect()).adjusted(2, 2, -2, -2)
        pitch, radius = self.width() / (self.stones.size + _GAP / 2), box.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_well(painter, theme, box, radius)
            if self.is_paired:
                fill_with(painter, _colour_of(self.stones))
            elif self.is_held or self.is_lit:
                stroke_with(painter, theme.gold if self.is_held else theme.on_felt, 4 if self.is_held else 2)
            else:
                stroke_with(painter, theme.on_felt_muted, 1)
            if self.is_paired and self.is_lit:
                painter.setPen(pen(theme.on_felt, 3))
            painter.drawRoundedRect(box, radius, radius)
            for stone in range(self.stones.size):
                centre = QPointF((stone + 0.5 + _GAP / 4) * pitch, box.center().y())
                paint_pebble(painter, centre, pitch * 0.8, stone + self.stones.pile)


class PairingPanel(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._position: Position = ()
        self.pairing = Pairing(())
        self.buttons: dict[Group, GroupButton] = {}
        self.prompt = felt_label(self, bold=True)
        self._pitch, self._origin = 1.0, QPointF()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_position(self, position: Position) -> None:
        if position != self._position:
            self._position = position
            self._show(Pairing.of(position))

    def _click(self, group: Group) -> None:
        had_focus = self.buttons[group].hasFocus()
        self._show(self.pairing.clicked(group))
        announce(self, self.prompt.text())
        if had_focus and group not in self.buttons:
            next(each for part, each in self.buttons.items() if part.pile == group.pile).setFocus()

    def _show(self, pairing: Pairing) -> None:
        self.pairing = pairing
        for group in self.buttons.keys() - pairing.groups:
            gone = self.buttons.pop(group)
            gone.hide()
            gone.deleteLater()
        for group in pairing.groups:
            if group not in self.buttons:
                self.buttons[group] = made = GroupButton(group)
                made.setParent(self)
                made.clicked.connect(partial(self._click, group))
                made.show()
            button = self.buttons[group]
            button.is_held, button.is_paired = group == pairing.held, bool(pairing.partner_of(group))
            button.setAccessibleDescription(self.tr("It has a partner.") if button.is_paired else "")
        self.prompt.setText(say(pairing.prompt))
        self._arrange()

    def _arrange(self) -> None:
        """Each pile is a row, and groups of one size stand in one column."""
        rows, bits = len(self._position), max(self._position, default=0).bit_length()
        across = 1.3 + (1 << bits) - 1 + _GAP * bits
        words = max(self.height() // 7, 34)
        self._pitch = pitch = min(self.width() / across, (self.height() - words) / (1.7 * max(rows, 1)), 56)
        top = (self.height() - words - 1.7 * pitch * rows) / 2
        self._origin = QPointF((self.width() - across * pitch) / 2, top)
        for (pile, size), button in self.buttons.items():
            larger = range(size.bit_length(), bits) if size.bit_count() == 1 else ()
            left = self._origin.x() + (1.3 + sum((1 << bit) + _GAP for bit in larger)) * pitch
            box = QRectF(left, top + 1.7 * pitch * pile, (size + _GAP / 2) * pitch, 1.3 * pitch)
            button.setGeometry(box.toRect())
        self.prompt.place(
            QRect(0, round(top + 1.7 * pitch * rows), self.width(), words), max(words * 0.36, 14)
        )
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, theme = self._pitch, current_theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for pile, size in enumerate(self._position):
                box = QRectF(
                    self._origin.x(), self._origin.y() + 1.7 * pitch * pile, 1.2 * pitch, 1.3 * pitch
                )
                draw_number(painter, box, size, max(pitch * 0.55, 12), theme.on_felt, bold=True)
            for pair in self.pairing.pairs:
                upper, lower = (QRectF(self.buttons[each].geometry()) for each in sorted(pair))
                link = pen(_colour_of(pair[0]), pitch / 5)
                link.setCapStyle(Qt.PenCapStyle.FlatCap)
                painter.setPen(link)
                middle = upper.center().x()
                painter.drawLine(QPointF(middle, upper.bottom() - 3), QPointF(middle, lower.top() + 3))
