"""The side of the Play tab where a game and its players are chosen."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from laststone.engine.match import Seat
from laststone.engine.opponents import Level
from laststone.engine.variants import Setup
from laststone.gui.play.controller import PlayController
from laststone.gui.play.phrases import player_name
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.text import fill
from laststone.gui.widgets.basics import button, captioned, column, label
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.game_form import GameForm


class SetupPanel(QWidget):
    started = Signal()

    def __init__(self, controller: PlayController) -> None:
        super().__init__()
        self._controller = controller
        self._shown = controller.match
        self.form = GameForm(controller.match.setup)
        levels = [(level, fill(self.tr("Computer: {level}"), level=level.title)) for level in Level]
        self.opponent: Choice[Level | None] = Choice([*levels, (None, self.tr("Another person"))])
        self.starter = Choice((seat, "") for seat in Seat)
        self.starter.select(controller.match.players.starter)
        self.new_game = button(self.tr("New game"), "primary")
        self.new_game.setFixedHeight(40)
        self.pending = label(self.tr("Your changes apply when you press New game."), "note", wrap=True)
        self.bring_back = button(self.tr("Bring back the last game"), "link")
        self.setLayout(
            column(
                self.form,
                captioned(self.tr("Opponent"), self.opponent),
                captioned(self.tr("First move"), self.starter),
                4,
                self.new_game,
                self.pending,
                self.bring_back,
                spacing=12,
            )
        )
        self.form.chosen.connect(self._begin)
        self.form.edited.connect(self._propose)
        self.form.submitted.connect(self.start_new_game)
        self.opponent.activated.connect(self._change_opponent)
        self.starter.activated.connect(self._propose)
        self.new_game.clicked.connect(self.start_new_game)
        self.bring_back.clicked.connect(controller.bring_back)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        match, earlier, self._shown = snapshot.match, self._shown, snapshot.match
        if match.setup is not earlier.setup and match.setup is not self.form.setup:
            self.form.show_setup(match.setup)
        if match.setup is not earlier.setup or match.players.starter is not earlier.players.starter:
            self.starter.select(match.players.starter)
        self.opponent.select(match.players.computer)
        for seat in Seat:
            self.starter.setItemText(self.starter.index_of(seat), player_name(match, seat))
        self.bring_back.setVisible(snapshot.replaced is not None)
        self._show_pending()

    def offer(self, setup: Setup) -> None:
        """Take up a game that was chosen elsewhere, without disturbing one in progress."""
        if not setup.is_same_game(self.form.setup):
            self.form.show_setup(setup)
            self._propose()

    def start_new_game(self) -> None:
        if setup := self.form.read():
            self._begin(setup)
            self.started.emit()

    def _begin(self, setup: Setup) -> None:
        self._controller.new_game(setup, replace(self._shown.players, starter=self.starter.value))

    def _propose(self) -> None:
        self._controller.propose(self.form.setup, self.starter.value)
        self._show_pending()

    def _change_opponent(self) -> None:
        self._controller.set_opponent(self.opponent.value)

    def _show_pending(self) -> None:
        in_step = (
            self.form.setup.is_same_game(self._shown.setup)
            and self.starter.value is self._shown.players.starter
        )
        self.pending.setVisible(not in_step)
