"""The level that free practice has reached."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from laststone.engine.exercises.levels import LEVELS
from laststone.engine.exercises.progress import RIGHT_FOR_A_LEVEL, Record
from laststone.gui.appearance.text import fill
from laststone.gui.appearance.theme import current_theme
from laststone.gui.widgets.access import PaintedWidget, set_accessible_value
from laststone.gui.widgets.basics import Card, column, label
from laststone.gui.widgets.shapes import draw_rounded

_STEPS = LEVELS * RIGHT_FOR_A_LEVEL


class _Steps(PaintedWidget):
    """A bar for each right answer needed, grouped by level: filled when done, hollow until then."""

    def __init__(self) -> None:
        super().__init__()
        self._done = 0
        self.setFixedHeight(26)
        self.setAccessibleName(self.tr("Progress"))

    def show_done(self, done: int) -> None:
        self._done = min(done, _STEPS)
        set_accessible_value(self, fill(self.tr("Steps done: {done} of {all}."), done=self._done, all=_STEPS))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, gap = current_theme(), 4
        pitch = (self.width() - gap * (LEVELS - 1)) / _STEPS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for step in range(_STEPS):
                level = step // RIGHT_FOR_A_LEVEL
                height = 9 + 4 * level
                bar = QRectF(step * pitch + level * gap, self.height() - height, pitch - 2, height)
                if step < self._done:
                    draw_rounded(painter, bar, 2, theme.accent)
                else:
                    draw_rounded(painter, bar.adjusted(0.5, 0.5, -0.5, -0.5), 2, edge=theme.faint)


class LevelCard(Card):
    def __init__(self) -> None:
        super().__init__()
        self.level = label(role="title", wrap=True)
        self._steps = _Steps()
        self.score = label(role="note", wrap=True)
        self.setLayout(column(self.level, self._steps, self.score, margins=(15, 12, 15, 12)))

    def show_record(self, record: Record) -> None:
        level = (
            self.tr("All {count} levels done") if record.is_complete else self.tr("Level {level} of {count}")
        )
        self.level.setText(fill(level, level=record.level + 1, count=LEVELS))
        self._steps.show_done(record.right)
        score = (
            self.tr("Right answers: {right} of {answered}")
            if record.answered
            else self.tr("{steps} right answers finish a level.")
        )
        self.score.setText(fill(score, right=record.right, answered=record.answered, steps=RIGHT_FOR_A_LEVEL))
