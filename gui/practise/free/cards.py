"""The cards beside an exercise: progress, and the reason for the answer."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from laststone.engine.exercises.levels import LEVELS
from laststone.engine.exercises.progress import ROUND, Record
from laststone.gui.appearance.text import fill, say
from laststone.gui.appearance.theme import current_theme
from laststone.gui.boards.nim_columns import NimColumns
from laststone.gui.practise.free.snapshot import Snapshot
from laststone.gui.practise.sign import Sign
from laststone.gui.widgets.access import PaintedWidget, set_accessible_value
from laststone.gui.widgets.basics import (
    STRETCH,
    Card,
    button,
    column,
    label,
    row,
    scrolling,
    show_text,
    styled,
)
from laststone.gui.widgets.shapes import fill_with, stroke_with

_STEPS = LEVELS * len(ROUND)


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
                level = step // len(ROUND)
                height = 9 + 4 * level
                bar = QRectF(step * pitch + level * gap, self.height() - height, pitch - 2, height)
                if step < self._done:
                    fill_with(painter, theme.accent)
                else:
                    stroke_with(painter, theme.faint, 1)
                    bar.adjust(0.5, 0.5, -0.5, -0.5)
                painter.drawRoundedRect(bar, 2, 2)


class ProgressCard(Card):
    def __init__(self) -> None:
        super().__init__()
        self.level = label(role="title", wrap=True)
        self._steps = _Steps()
        self.score = label(role="note", wrap=True)
        self.setLayout(column(self.level, self._steps, self.score, margins=(15, 12, 15, 12)))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        record = snapshot.record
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
        self.score.setText(fill(score, right=record.right, answered=record.answered, steps=len(ROUND)))


class FeedbackCard(Card):
    def __init__(self) -> None:
        super().__init__()
        self._sign = Sign()
        self.result = label(role="title", wrap=True)
        self.verdict = label(role="strong", wrap=True)
        self.pattern = label(wrap=True)
        self._columns = NimColumns()
        self.advice = label(wrap=True)
        self.help = label(role="note", wrap=True)
        parts = (self.verdict, self.pattern, self._columns, self.advice, self.help, STRETCH)
        self._body = styled(scrolling(column(*parts, spacing=10, margins=(2, 0, 6, 0))), "reading")
        self._body.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._body.setAccessibleName(self.tr("Reason"))
        heading = row(self._sign, self.result, margins=(4, 0, 0, 0))
        self.next = button(self.tr("Next"), "primary")
        self.next.setFixedHeight(40)
        self.skip = button(self.tr("Skip for now"), "link")
        foot = row(self.next, self.skip, margins=(2, 0, 10, 3))
        self.setLayout(column(heading, self._body, foot, spacing=6, margins=(11, 12, 3, 9)))

    @property
    def spoken(self) -> str:
        parts = (self.verdict, self.pattern, self.advice)
        reason = " ".join(part.text() for part in parts if part.text())
        return fill(self.tr("{result}. {reason}"), result=self.result.text(), reason=reason)

    def _result(self, is_right: bool, record: Record) -> str:
        level, into_next = divmod(record.right, len(ROUND))
        if not is_right:
            return self.tr("Not quite")
        if into_next or level > LEVELS:
            return self.tr("Right")
        return fill(self.tr("Right: level {level} done"), level=level)

    def show_snapshot(self, snapshot: Snapshot, how_to_answer: str) -> None:
        feedback = snapshot.feedback
        reason = feedback.reason if feedback else None
        self._sign.setVisible(feedback is not None)
        self.next.setVisible(feedback is not None)
        self.skip.setVisible(feedback is None)
        if feedback:
            self._sign.is_right = feedback.is_right
            self._sign.update()
            self.result.setText(self._result(feedback.is_right, snapshot.record))
        else:
            self.result.setText(self.tr("How to answer"))
        show_text(self.verdict, say(feedback.verdict) if feedback else "")
        show_text(self.pattern, say(reason.pattern) if reason else "")
        show_text(self.advice, say(reason.advice) if reason and reason.advice else "")
        show_text(self.help, "" if feedback else how_to_answer)
        self._columns.show_reason(reason)
        self._body.verticalScrollBar().setValue(0)
