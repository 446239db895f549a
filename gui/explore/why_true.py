"""Why a case of a rule is true: its strip, and the steps of the argument."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.rulesets.proved_rules import ProofStrip
from laststone.gui.appearance.text import joined, say, translate
from laststone.gui.appearance.theme import current_theme
from laststone.gui.boards.paint import draw_text
from laststone.gui.explore.painting.paint_strip import paint_strip
from laststone.gui.widgets.basics import column, row, show_text
from laststone.gui.widgets.fitted_label import FittedLabel
from laststone.gui.widgets.shapes import fill_with

_STEPS = 3


class WhyTrue(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.picture = _StripPicture()
        self.steps = [FittedLabel(13, 60) for _ in range(_STEPS)]
        for number, step in enumerate(self.steps, 1):
            step.icon = partial(_paint_number, number)
        self.setLayout(column(self.picture, row(*self.steps, spacing=8), spacing=2))

    def suit_height(self, height: int) -> None:
        self.picture.setFixedHeight(min(max(height // 6 - 6, 84), 170))

    def show_strip(self, strip: ProofStrip) -> None:
        if strip is self.picture.strip:
            return
        self.picture.strip = strip
        self.picture.setAccessibleDescription(joined(*map(say, strip.steps)))
        self.picture.update()
        for step, words in zip_longest(self.steps, strip.steps):
            show_text(step, say(words or ""))


class _StripPicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.strip: ProofStrip | None = None
        self.setAccessibleName(translate("WhyTrue", "Why it is true"))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.strip:
            with QPainter(self) as painter:
                paint_strip(painter, QRectF(self.rect()).adjusted(4, 0, -4, 0), self.strip, current_theme())


def _paint_number(number: int, painter: QPainter, box: QRectF) -> None:
    theme = current_theme()
    fill_with(painter, theme.accent_soft)
    painter.drawEllipse(box)
    draw_text(painter, box, str(number), box.height() * 0.62, theme.accent, bold=True)
