"""Mark the traps, on the map."""

from random import Random

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from laststone.engine.core.messages import Message
from laststone.engine.core.positions import Position
from laststone.engine.lessons.marking import Marking
from laststone.engine.lessons.stage import Stage
from laststone.engine.play.match import Aid
from laststone.gui.appearance.text import fill, say
from laststone.gui.art.faces import Mood
from laststone.gui.map.legend import MapLegend
from laststone.gui.practise.felt import centred, ignore_double_click
from laststone.gui.practise.stages.arena import Demonstration
from laststone.gui.practise.stages.marking_map import MarkingMap
from laststone.gui.practise.stages.view import StageView
from laststone.gui.widgets.basics import STRETCH, column, row, widget_with_layout

_MOST_ROWS_ABOVE_THE_WORDS = 4


class MarkView(StageView):
    def __init__(self, stage: Stage, hidden: frozenset[Aid], marking: Marking, random: Random) -> None:
        super().__init__(stage, hidden, marking.work)
        self.marking = marking
        # A count is asked again with another target.
        self.rules.setText(say(marking.setup.rules_in_words))
        self.map, self.legend = MarkingMap(marking), MapLegend(marking.setup.picture)
        self.check = self.big_button(self.tr("Check"))
        self.which, self.play = self.big_button(self.tr("Which?"), "ghost"), self.big_button("", "ghost")
        self._sheet = widget_with_layout(self._arranged())
        self.add_body(self._sheet)
        self.demonstration = Demonstration(self, random, self.tr("Back to my marks"))
        self.demonstration.left.connect(lambda: self._tell_verdict(self.marking))
        self.map.toggled.connect(lambda cell: self._follow(self.marking.toggled(cell)))
        self.map.moved.connect(self._explain_map)
        self.check.clicked.connect(self.confirm)
        self.which.clicked.connect(lambda: self._tell_verdict(self.marking.shown_which()))
        self.play.clicked.connect(lambda: self.play_out(self._cell_to_play))

    def _arranged(self) -> QBoxLayout:
        """A tall map gets the whole height, with the words and buttons beside it."""
        layout = self.map.view.layout
        is_low = layout.is_wrapped and len(layout.whole.rows) <= _MOST_ROWS_ABOVE_THE_WORDS
        self.example = self.words(15, 52 if is_low else 64, "on_felt_muted")
        self.example.setText(say(self.marking.example or ""))
        self.moves = self.words(19, 50 if is_low else 64, bold=True)
        if is_low:
            key = row(self.legend, self.example)
            key.setStretch(0, 4)
            key.setStretch(1, 3)
            stacked = column(key, self.map, row(self.moves, self.which, self.play, self.check), spacing=4)
            stacked.setStretchFactor(self.map, 1)
            return stacked
        # Check keeps its place while the other buttons come and go.
        asking = column(STRETCH, self.example, self.moves, centred(self.check))
        side = column(asking, column(centred(self.which, self.play), STRETCH, self.legend))
        side.setStretch(0, 3)
        side.setStretch(1, 2)
        parts = row(self.map, side, spacing=12)
        parts.setStretch(0, 5)
        parts.setStretch(1, 4)
        return parts

    def begin(self) -> None:
        self._follow(self.marking)
        self.speaker.say(say(self.stage.asks))

    def _follow(self, marking: Marking) -> None:
        self.marking = marking
        self.keep(marking.work)
        self.map.show_marking(marking)
        self.hint.setEnabled(not marking.is_done)
        self.which.setVisible(marking.can_show_which and Aid.HINTS not in self.hidden)
        self.play.setVisible(bool(marking.wrong))
        self.check.setText(self.tr("Next") if marking.is_done else self.tr("Check"))
        self.show_body(self._sheet, self.map)

    def _explain_map(self) -> None:
        self.legend.explain(self.marking.setup.picture, self.map.drawing().marks_in_view)
        self.moves.setText(self.map.moves_in_words)
        if self.marking.wrong:
            self.play.setText(fill(self.tr("Play {cell}"), cell=self.marking.name(self._cell_to_play)))

    @property
    def _cell_to_play(self) -> Position:
        """The cross that the keys are on, or else the first."""
        return self.map.position if self.map.position in self.marking.wrong else min(self.marking.wrong)

    def _tell_verdict(self, marking: Marking) -> None:
        self._follow(marking)
        self.speaker.say(say(marking.verdict), Mood.PLEASED if marking.is_done else Mood.NOTICING)
        ignore_double_click(self._sheet)

    def confirm(self) -> None:
        if self.marking.is_done:
            self.finished.emit(say(Message(self.marking.words.all_found)), "")
        else:
            self._tell_verdict(self.marking.checked())

    def give_hint(self) -> None:
        self._follow(self.marking.hinted())
        self.speaker.say(say(self.marking.worked_step))

    def play_out(self, cell: Position) -> None:
        name, words = self.marking.name(cell), self.marking.words
        challenge, moral = (say(Message(each, cell=name)) for each in (words.challenge, words.moral))
        self.hint.setEnabled(False)
        self.demonstration.begin(self.marking.play_out(cell), challenge, moral)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.legend.setFixedHeight(max(round(24 * self.unit), 22))
