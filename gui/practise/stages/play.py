"""The Play stage: a whole table like Play's, against the computer or a friend. It is not marked."""

from dataclasses import replace
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.lessons.stage import Stage
from laststone.engine.lessons.work import Work
from laststone.engine.play.match import Aid
from laststone.gui.appearance.text import joined, say
from laststone.gui.play.actions import PlayActions
from laststone.gui.play.controller import PlayController
from laststone.gui.play.felt.game_table import Table
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.practise.felt import breakable
from laststone.gui.widgets.basics import STRETCH, button, button_for, column, row
from laststone.gui.widgets.fitted_label import FittedLabel


class PlayView(QWidget):
    """It has the signals and buttons of a `StageView`, but Play's table in place of the frame."""

    worked = Signal(object)
    finished = Signal(str, str)

    def __init__(self, stage: Stage, hidden: frozenset[Aid], work: Work, random: Random) -> None:
        super().__init__()
        self.stage, self.work, self._hidden = stage, work, hidden
        self.game = game = PlayController(self, random)
        self.commands = commands = PlayActions(self, game)
        self.table = Table(game, commands)
        self.main_view = self.table.board
        self.back, self.skip = button(self.tr("‹ Map")), button(self.tr("Next"))
        self.words = FittedLabel(16, 42, bold=True)
        self.words.setText(breakable(joined(say(stage.asks), say(stage.setup.rules_in_words))))
        aids = [each for each, aid in commands.aids.items() if aid not in hidden]
        offered = [commands.undo, commands.redo, *aids]
        self.addActions([*offered, commands.review])
        self.tools = {each: button_for(each) for each in offered}
        self.again = button(self.tr("Start again"))
        self.again.clicked.connect(game.rematch)
        top, foot = (
            row(self.back, self.words, self.skip, spacing=14),
            row(*self.tools.values(), STRETCH, self.again),
        )
        parts = column(top, self.table, foot)
        parts.setStretchFactor(self.table, 1)
        self.setLayout(parts)
        for follow in (commands.show_snapshot, self.table.show_snapshot, self._follow):
            game.changed.connect(follow)

    def begin(self) -> None:
        self.game.open(replace(self.stage.match, hidden=self._hidden))

    def _follow(self, snapshot: Snapshot) -> None:
        work, game = self.work, snapshot.match.game
        if game.is_over:
            work = replace(work, solved=1, stars=self.stage.task.most_stars)
        elif not work.is_finished and (snapshot.hints_given or snapshot.show_why or snapshot.show_losing):
            work = work.helped(game.position)
        if work != self.work:
            self.work = work
            self.worked.emit(work)

    def handle_key(self, event: QKeyEvent) -> bool:
        return self.table.handle_key(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.game.set_paused(False)

    def hideEvent(self, event: QHideEvent) -> None:
        self.game.reply_timer.stop()
