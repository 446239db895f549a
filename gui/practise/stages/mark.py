"""Mark the traps."""

from random import Random

from PySide6.QtGui import QKeyEvent

from laststone.engine.core.positions import Position
from laststone.engine.lessons.marking import Marking
from laststone.engine.lessons.stage import Stage
from laststone.engine.play.match import Aid
from laststone.gui.appearance.text import fill, say
from laststone.gui.art.faces import Mood
from laststone.gui.practise.felt import centred, ignore_double_click, is_enter
from laststone.gui.practise.mark_grid import MarkGrid
from laststone.gui.practise.stages.arena import Demonstration
from laststone.gui.practise.stages.view import StageView
from laststone.gui.widgets.basics import column, widget_with_layout


class MarkView(StageView):
    def __init__(self, stage: Stage, hidden: frozenset[Aid], marking: Marking, random: Random) -> None:
        super().__init__(stage, hidden, marking.work)
        self.marking = marking
        # A count is asked again with another target.
        self.rules.setText(say(marking.setup.rules_in_words))
        self.grid, example = MarkGrid(marking), self.words(16, 26)
        example.setText(say(marking.example))
        self.check = self.big_button(self.tr("Check"))
        self.which, self.play = self.big_button(self.tr("Which?"), "ghost"), self.big_button("", "ghost")
        buttons = centred(self.which, self.play, self.check)
        self._sheet = widget_with_layout(column(self.grid, example, buttons, spacing=4))
        self.add_body(self._sheet)
        self.demonstration = Demonstration(self, random, self.tr("Back to my marks"))
        self.demonstration.left.connect(self._tell_verdict)
        self.grid.toggled.connect(lambda cell: self._follow(self.marking.toggled(cell)))
        self.check.clicked.connect(self._check)
        self.which.clicked.connect(self._show_which)
        self.play.clicked.connect(lambda: self.play_out(min(self.marking.wrong)))

    def begin(self) -> None:
        self._follow(self.marking)
        self.speaker.say(say(self.stage.asks))

    def _follow(self, marking: Marking) -> None:
        self.marking = marking
        self.keep(marking.work)
        self.grid.show_marking(marking)
        self.hint.setEnabled(not marking.is_done)
        self.which.setVisible(marking.can_show_which and Aid.HINTS not in self.hidden)
        self.play.setVisible(bool(marking.wrong))
        if marking.wrong:
            self.play.setText(fill(self.tr("Play {cell}"), cell=marking.name(min(marking.wrong))))
        self.check.setText(self.tr("Next") if marking.is_done else self.tr("Check"))
        self.show_body(self._sheet, self.grid)

    def _tell_verdict(self) -> None:
        self._follow(self.marking)
        self.speaker.say(say(self.marking.verdict), Mood.PLEASED if self.marking.is_done else Mood.NOTICING)
        ignore_double_click(self._sheet)

    def _check(self) -> None:
        if self.marking.is_done:
            self.finished.emit(self.tr("You found every trap!"), "")
        else:
            self.marking = self.marking.checked()
            self._tell_verdict()

    def _show_which(self) -> None:
        self.marking = self.marking.shown_which()
        self._tell_verdict()

    def give_hint(self) -> None:
        self._follow(self.marking.hinted())
        self.speaker.say(say(self.marking.worked_step))

    def play_out(self, cell: Position) -> None:
        name = self.marking.name(cell)
        self.hint.setEnabled(False)
        self.demonstration.begin(
            self.marking.play_out(cell),
            fill(self.tr("You say that {cell} is a trap. So I start. Can you beat me?"), cell=name),
            fill(self.tr("So {cell} is no trap: whoever starts there can win."), cell=name),
        )

    def handle_key(self, event: QKeyEvent) -> bool:
        if self.demonstration.isVisible():
            return self.demonstration.handle_key(event)
        if is_enter(event):
            self._check()
        return is_enter(event)
