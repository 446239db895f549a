"""Mark the traps."""

from random import Random

from PySide6.QtGui import QKeyEvent

from laststone.engine.lessons.attempt import Attempt
from laststone.engine.lessons.marking import Marking
from laststone.gui.appearance.text import joined, say
from laststone.gui.practise.felt import Felt, is_enter
from laststone.gui.practise.mark_grid import MarkGrid
from laststone.gui.practise.stages.view import Reply, StageView
from laststone.gui.widgets.basics import column


class MarkView(StageView):
    def __init__(self, attempt: Attempt, marking: Marking, random: Random) -> None:
        super().__init__(attempt, random)
        felt = Felt()
        self.main_view = self.grid = MarkGrid(marking, has_own_felt=False)
        headline = felt.words(22, 36, bold=True)
        headline.setText(self.tr("Click every trap"))
        self.reply = Reply(felt, self.tr("Check"))
        felt.setLayout(column(headline, self.grid, self.reply, spacing=4, margins=(16, 8, 16, 12)))
        self.setLayout(column(felt))
        self.hint = self._offer_hint(self._give_hint)
        self.grid.toggled.connect(lambda cell: self.grid.show_marking(self.grid.marking.toggled(cell)))
        self.reply.button.clicked.connect(self._check)
        self.grid.show_marking(self.grid.marking)
        self.reply.tell(say(self.grid.marking.opening))

    def _give_hint(self) -> None:
        self._enter(self.attempt.helped())
        self.grid.show_marking(marking := self.grid.marking.with_worked_step())
        self.reply.tell(say(marking.worked_step or self.tr("That looks right. Press Check.")))

    def _check(self) -> None:
        if self.grid.marking.is_done:
            self.finished.emit(self.tr("You found every trap!"))
            return
        marking = self.grid.marking.checked()
        if self.grid.marking.is_new_answer:
            self._enter(self.attempt.succeeded() if marking.is_done else self.attempt.missed())
        if self.attempt.needs_help:
            marking = marking.with_worked_step()
        self.grid.show_marking(marking)
        words = say(marking.worked_step or marking.verdict)
        if marking.is_done:
            words = joined(words, self.tr("Look at them: can you see a pattern?"))
            self.reply.button.setText(self.tr("Next"))
            self.hint.setEnabled(False)
        self.reply.tell(words, marking.is_done or None)

    def handle_key(self, event: QKeyEvent) -> bool:
        if is_enter(event):
            self._check()
        return is_enter(event)
