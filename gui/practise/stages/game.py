"""Stages that are games, on a table like Play's with a controller of its own."""

from random import Random

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent

from laststone.engine.lessons.attempt import Attempt
from laststone.engine.lessons.prepared import Prepared
from laststone.engine.lessons.stage import Task
from laststone.engine.play.match import Seat
from laststone.gui.appearance.text import fill, translate
from laststone.gui.play.actions import PlayActions
from laststone.gui.play.controller import PlayController
from laststone.gui.play.felt.game_table import Table
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.practise.stages.view import StageView
from laststone.gui.widgets.basics import button, button_for, column


class StageGame(PlayController):
    """What follows a game is for the stage to say."""

    again_wanted = Signal()
    undone = Signal()

    def rematch(self) -> None:
        self.again_wanted.emit()

    def undo(self) -> None:
        if not self.match.game.is_over:
            self.undone.emit()
        super().undo()


class StageTable(Table):
    def __init__(self, game: StageGame, commands: PlayActions) -> None:
        super().__init__(game, commands)
        # The stage says who starts, so this button leads on instead.
        self.result.swap.clicked.disconnect()
        self.result.swap.setText(translate("Practise", "Skip for now"))
        self.result.resize(self.minimumSize())
        self.result.hide()
        game.changed.connect(commands.show_snapshot)
        game.changed.connect(self.show_snapshot)


class TableView(StageView):
    def __init__(self, attempt: Attempt, random: Random) -> None:
        super().__init__(attempt, random)
        self.game = StageGame(self, random)
        self.commands = PlayActions(self, self.game)
        self.table = StageTable(self.game, self.commands)
        self.table.result.swap.clicked.connect(self.skipped)

    def stop(self) -> None:
        self.game.stop()

    def resume(self) -> None:
        self.game.set_paused(False)


class GameView(TableView):
    def __init__(self, attempt: Attempt, random: Random, *, is_on_path: bool) -> None:
        super().__init__(attempt, random)
        game, commands = self.game, self.commands
        self.main_view, self._was_over = self.table.board, False
        self.setLayout(column(self.table))
        self.restart = button(self.tr("Start again"))
        self.restart.clicked.connect(self._play_again)
        # On the path, reasons wait for the review, so that the idea is the child's own to find.
        aids = [commands.hint] if is_on_path else [commands.hint, commands.why, commands.show_losing]
        offered = [commands.undo, *(each for each in aids if self._allows(commands.aids[each]))]
        self.addActions([*offered, commands.review])
        buttons = {each: button_for(each) for each in offered}
        if commands.show_losing in buttons:
            buttons[commands.show_losing].setText(commands.show_losing.iconText())
        self.tools = [*buttons.values(), self.restart]
        game.changed.connect(self._follow)
        game.again_wanted.connect(self._play_again)
        game.undone.connect(lambda: self._enter(self.attempt.missed()))
        game.changed.connect(self._finish)
        self.table.board.settled.connect(self._finish)
        game.set_chooses_starter(attempt.stage.task is Task.CHOOSE)
        game.open(attempt.match)

    def _follow(self, snapshot: Snapshot) -> None:
        match, attempt = snapshot.match, self.attempt
        has_just_ended, self._was_over = match.game.is_over and not self._was_over, match.game.is_over
        self.restart.setEnabled(bool(match.game.cursor))
        if has_just_ended:
            self._enter(attempt.succeeded() if match.winner is Seat.HOME else attempt.missed())
            self.table.result.rematch.setText(self._next_game)
        elif not match.game.is_over and (snapshot.hints_given or snapshot.show_why or snapshot.show_losing):
            self._enter(attempt.helped())

    @property
    def _next_game(self) -> str:
        if not self.attempt.has_missed:
            return self.tr("Now the real game")
        return self.tr("Try again")

    def _play_again(self) -> None:
        gave_up = not self.game.match.game.is_over
        self._ask_next(self.attempt.missed() if gave_up else self.attempt)

    def _set_question(self, prepared: Prepared) -> None:
        attempt = prepared.attempt
        self.game.open(attempt.match)
        self._enter(attempt)
        self._follow(self.game.snapshot)
        if attempt.is_smaller:
            self.game.tell(self.tr("Here is a smaller game, to warm up."))
        self.main_view.setFocus()

    def _finish(self) -> None:
        if self.attempt.is_done and not self.table.board.is_moving:
            self.finished.emit(
                fill(self.tr("You beat {opponent}!"), opponent=self.attempt.stage.opponent.character)
            )

    def handle_key(self, event: QKeyEvent) -> bool:
        return self.table.handle_key(event)
