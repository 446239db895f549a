"""One go at a stage, and the stars at its end."""

from random import Random

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from laststone.engine.lessons.final_check import FinalCheck
from laststone.engine.lessons.marking import Marking
from laststone.engine.lessons.prepared import Prepared
from laststone.engine.lessons.puzzles import Puzzles
from laststone.engine.lessons.rule_search import RuleSearch
from laststone.engine.lessons.stage import MOST_STARS, Stage
from laststone.engine.play.match import Aid
from laststone.gui.appearance.text import joined, say
from laststone.gui.art.faces import Mood
from laststone.gui.boards.views import Board
from laststone.gui.play.felt.result import Confetti
from laststone.gui.practise.felt import (
    Felt,
    Stars,
    centred,
    ignore_double_click,
    press_focused,
    stars_in_words,
)
from laststone.gui.practise.stages.check import CheckView
from laststone.gui.practise.stages.mark import MarkView
from laststone.gui.practise.stages.play import PlayView
from laststone.gui.practise.stages.puzzles import PuzzlesView
from laststone.gui.practise.stages.rule import RuleView
from laststone.gui.practise.stages.speaker import Speaker
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import STRETCH, column, row
from laststone.gui.widgets.tab import is_shortcut

View = PuzzlesView | CheckView | MarkView | PlayView


class Celebration(Felt):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stars, self.speaker = Stars(), Speaker(stage.host)
        self.title, self.remark = self.words(42, 64, bold=True), self.words(18, 76, "on_felt_muted")
        self.back = self.small_button(self.tr("‹ Map"))
        self.go_on, self.again = (
            self.big_button(self.tr("Next")),
            self.big_button(self.tr("Play again"), "ghost"),
        )
        middle = (self.speaker, 10, self.stars, self.title, self.remark, centred(self.again, self.go_on))
        parts = column(
            row(self.back, STRETCH), STRETCH, *middle, STRETCH, spacing=4, margins=(18, 14, 18, 24)
        )
        parts.setStretchFactor(self.stars, 3)
        self.setLayout(parts)
        self.confetti = Confetti(self)

    def celebrate(self, stars: int, headline: str, rest: str) -> None:
        self.stars.show_earned(stars)
        self.title.setText(headline)
        self.remark.setText(rest)
        announce(self, joined(headline, stars_in_words(stars), rest))
        if stars < MOST_STARS:
            self.speaker.say(self.tr("Play again with no slip and no hint, and you get three stars!"))
        else:
            self.speaker.say(self.tr("Three stars! You really know this."), Mood.PLEASED)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.stars.setMaximumHeight(round(130 * self.unit))
        self.speaker.setFixedHeight(round(76 * self.unit))
        self.confetti.fall.stop()


def _make_view(stage: Stage, hidden: frozenset[Aid], prepared: Prepared, random: Random) -> View:
    match prepared:
        case Puzzles():
            return PuzzlesView(stage, hidden, prepared, random)
        case FinalCheck():
            return CheckView(stage, prepared)
        case Marking():
            return MarkView(stage, hidden, prepared, random)
        case RuleSearch():
            return RuleView(stage, hidden, prepared, random)
        case _:
            return PlayView(stage, hidden, prepared, random)


class StagePage(QWidget):
    back_wanted = Signal()
    next_wanted = Signal()
    again_wanted = Signal()

    def __init__(self, stage: Stage, hidden: frozenset[Aid], prepared: Prepared, random: Random) -> None:
        super().__init__()
        self._animated, self._has_begun = True, False
        self.view = view = _make_view(stage, hidden, prepared, random)
        self.celebration = Celebration(stage)
        self._pages = QStackedLayout()
        self.setLayout(column(self._pages, margins=(16, 14, 16, 14)))
        self._pages.addWidget(view)
        self._pages.addWidget(self.celebration)
        self.setAccessibleName(say(stage.heading))
        for each in (view.back, self.celebration.back):
            each.clicked.connect(self.back_wanted)
        for each in (view.skip, self.celebration.go_on):
            each.clicked.connect(self.next_wanted)
        self.celebration.again.clicked.connect(self.again_wanted)
        view.finished.connect(self._celebrate)
        view.begin()

    @property
    def main_view(self) -> QWidget:
        return self.celebration.go_on if self.view.isHidden() else self.view.main_view

    def _celebrate(self, headline: str, rest: str) -> None:
        if self._pages.currentWidget() is self.celebration:
            return
        self._pages.setCurrentWidget(self.celebration)
        ignore_double_click(self.celebration)
        self.celebration.celebrate(self.view.work.stars, headline, rest)
        self.main_view.setFocus()
        if self._animated and self.view.work.stars > 1:
            QTimer.singleShot(0, self, lambda: self.celebration.confetti.throw_over(self.celebration))

    def set_animated(self, animated: bool) -> None:
        self._animated = animated
        for board in self.view.findChildren(Board):
            board.animated = animated

    def showEvent(self, event: QShowEvent) -> None:
        if not self._has_begun:
            self._has_begun, stage = True, self.view.stage
            announce(self, "\n".join(map(say, (stage.heading, stage.setup.rules_in_words, stage.asks))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_shortcut(event) or not (
            press_focused(self, event) or (self.view.isVisible() and self.view.handle_key(event))
        ):
            super().keyPressEvent(event)
