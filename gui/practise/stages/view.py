"""What the stage page expects of each kind of stage."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.lessons.attempt import Attempt
from laststone.engine.lessons.prepared import Prepared, next_question
from laststone.engine.play.match import Aid
from laststone.gui.appearance.text import translate
from laststone.gui.boards.views import Board
from laststone.gui.jobs import JobRunner
from laststone.gui.practise.felt import Felt, ignore_double_click
from laststone.gui.practise.sign import Sign
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.actions import action
from laststone.gui.widgets.basics import Card, button_for, row


class StageView(QWidget):
    changed = Signal(object)
    """Carries the new `Attempt`."""
    finished = Signal(str)
    """The stage is won, and the last move has been seen. Carries a few words about it."""
    skipped = Signal()
    waiting_changed = Signal(bool)
    """Carries whether the next question is keeping the pupil waiting."""

    main_view: QWidget

    def __init__(self, attempt: Attempt, random: Random) -> None:
        super().__init__()
        self.attempt, self._random = attempt, random
        self.tools: list[QWidget] = []
        """For the bar below it."""
        self.question_maker = JobRunner(self)
        self.question_maker.finished.connect(self._take_question)

    def _ask_next(self, attempt: Attempt) -> None:
        """Choosing a fair question can take many searches, so it comes to `_set_question` from a job."""
        random = self._random
        self.question_maker.start_and_wait_briefly(lambda _: next_question(attempt, random))
        if self.question_maker.busy:
            self.stop()
            self.waiting_changed.emit(True)

    def _take_question(self, prepared: Prepared) -> None:
        self.waiting_changed.emit(False)
        self._set_question(prepared)

    def _set_question(self, prepared: Prepared) -> None:
        raise NotImplementedError

    def _enter(self, attempt: Attempt) -> None:
        if attempt != self.attempt:
            self.attempt = attempt
            self.changed.emit(attempt)

    def _allows(self, aid: Aid) -> bool:
        return aid not in self.attempt.hidden

    def _offer_hint(self, give: Callable[[], None]) -> QAction:
        hint = action(self, translate("PlayActions", "&Hint"), give, "H")
        if self._allows(Aid.HINTS):
            self.addAction(hint)
            self.tools.append(button_for(hint))
        return hint

    def handle_key(self, event: QKeyEvent) -> bool:
        return False

    def set_animated(self, animated: bool) -> None:
        for view in self.findChildren(Board):
            view.animated = animated

    def stop(self) -> None:
        """Cancel timers, because it is out of view."""

    def resume(self) -> None:
        """It is in view again."""


class Reply(Card):
    """What is said to the pupil, beside the button that goes on."""

    def __init__(self, felt: Felt, go_on: str) -> None:
        super().__init__()
        self._sign, self.text = Sign(), felt.words(17, 72, "text")
        self.text.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.button = felt.big_button(go_on)
        self.setLayout(row(self._sign, self.text, self.button, spacing=12, margins=(16, 4, 12, 4)))
        self._sign.hide()

    def tell(self, words: str, is_right: bool | None = None) -> None:
        self._sign.is_right = bool(is_right)
        self._sign.setVisible(is_right is not None)
        self.text.setText(words)
        ignore_double_click(self)
        self.update()
        announce(self, words)
