"""The frame of every stage: the table, an animal who speaks, the dots, Back and Hint."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QStackedLayout, QWidget

from laststone.engine.lessons.stage import Stage
from laststone.engine.lessons.work import Work
from laststone.engine.play.match import Aid
from laststone.gui.appearance.text import say, translate
from laststone.gui.practise.felt import Felt, breakable, ignore_double_click, is_enter
from laststone.gui.practise.stages.speaker import Dots, Speaker
from laststone.gui.widgets.actions import action
from laststone.gui.widgets.basics import STRETCH, column, row


class StageView(Felt):
    """A kind of stage puts its parts in with `show_body`, speaks by `speaker`, and reports to `keep`."""

    worked = Signal(object)
    """Carries the pupil's `Work`, whenever it changes."""
    finished = Signal(str, str)
    """The stage is over, and its end has been seen. Carries a headline and a few more words."""

    def __init__(self, stage: Stage, hidden: frozenset[Aid], work: Work) -> None:
        super().__init__()
        self.stage, self.hidden, self.work = stage, hidden, work
        self.main_view: QWidget = self
        self._keys: Callable[[QKeyEvent], bool] | None = None
        self.speaker, self.dots = Speaker(stage.host), Dots()
        self.back = self.small_button(self.tr("‹ Map"))
        self.skip = self.small_button(self.tr("Skip for now"), "quiet")
        keeps_room = self.skip.sizePolicy()
        keeps_room.setRetainSizeWhenHidden(True)
        self.skip.setSizePolicy(keeps_room)
        self.hint_button = self.small_button(self.tr("Hint"))
        self.hint = action(self, translate("PlayActions", "&Hint"), self.give_hint, "H")
        self.hint_button.clicked.connect(self.hint.trigger)
        self.hint.enabledChanged.connect(self.hint_button.setEnabled)
        self.rules = self.words(14, 36, "on_felt_muted")
        self.rules.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.rules.setText(breakable(say(stage.setup.rules_in_words)))
        self._tools = row(STRETCH, self.hint_button)
        self._bodies = QStackedLayout()
        top = QGridLayout()
        top.addLayout(row(self.back, STRETCH), 0, 0)
        top.addWidget(self.dots, 0, 1)
        top.addLayout(self._tools, 0, 2)
        for place, share in enumerate((2, 1, 2)):
            top.setColumnStretch(place, share)
        foot = row(self.rules, self.skip)
        parts = column(top, self.speaker, self._bodies, foot, spacing=4, margins=(18, 14, 18, 8))
        parts.setStretchFactor(self._bodies, 1)
        self.setLayout(parts)
        if Aid.HINTS in hidden:
            self.hint_button.hide()
        else:
            self.addAction(self.hint)

    def add_tool(self, text: str) -> QPushButton:
        """A button beside Hint."""
        tool = self.small_button(text)
        self._tools.insertWidget(1, tool)
        return tool

    def add_body(self, body: QWidget) -> None:
        self._bodies.addWidget(body)

    def show_body(
        self, body: QWidget, main_view: QWidget, keys: Callable[[QKeyEvent], bool] | None = None
    ) -> None:
        """`body` has been added. `main_view` gets the focus. A body with no `keys` knows only Enter."""
        if body is not self._bodies.currentWidget():
            self._bodies.setCurrentWidget(body)
            ignore_double_click(body)
        self.main_view, self._keys = main_view, keys
        if self.isVisible():
            main_view.setFocus()

    def keep(self, work: Work) -> None:
        if work != self.work:
            self.work = work
            self.skip.setHidden(work.is_finished)
            self.worked.emit(work)

    def give_hint(self) -> None:
        """The pupil has pressed Hint."""

    def confirm(self) -> None:
        """The pupil has pressed Enter."""

    def handle_key(self, event: QKeyEvent) -> bool:
        if self._keys:
            return self._keys(event)
        if is_enter(event):
            self.confirm()
        return is_enter(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.speaker.setFixedHeight(round(76 * self.unit))
