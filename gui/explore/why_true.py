"""Why a case of a rule is true: its strip, and the steps of the argument."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.rulesets.proved_rules import Case, ProofStrip
from laststone.gui.appearance.text import fill, joined, say, translate
from laststone.gui.appearance.theme import current_theme
from laststone.gui.explore.paint_strip import paint_strip
from laststone.gui.widgets.basics import column, label
from laststone.gui.widgets.fitted_label import abridged


class WhyTrue(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.steps = label(role="caption", wrap=True), label(wrap=True)
        self.picture = _StripPicture()
        self.setLayout(column(self.heading, self.picture, self.steps, spacing=2))

    def show_case(self, case: Case | None) -> None:
        self.setVisible(case is not None)
        if case is None or (strip := case.strip) is self.picture.strip:
            return
        shown_for = self.tr("Why it is true, shown for k = {k}")
        self.heading.setText(
            self.tr("Why it is true") if strip.sample_k is None else fill(shown_for, k=strip.sample_k)
        )
        steps = [abridged(say(step)) for step in strip.steps]
        self.steps.setText("\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1)))
        self.picture.strip = strip
        self.picture.setAccessibleDescription(joined(*steps))
        self.picture.update()


class _StripPicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.strip: ProofStrip | None = None
        self.setAccessibleName(translate("WhyTrue", "Why it is true"))
        self.setFixedHeight(108)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.strip:
            with QPainter(self) as painter:
                paint_strip(painter, QRectF(self.rect()).adjusted(4, 0, -4, 0), self.strip, current_theme())
