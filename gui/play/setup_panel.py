"""The side of the Play tab where a game and its players are chosen."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from laststone.engine.play.match import DEMONSTRATOR, Seat
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.variants import Setup
from laststone.gui.play.controller import PlayController
from laststone.gui.play.phrases import opponent_in_words, player_name
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import button, captioned, column, label
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.game_form import GameForm

Opponent = Level | tuple[Level, Level] | None
"""A pair is a demonstration: the away seat's level, then the home seat's."""


class SetupPanel(QWidget):
    started = Signal()

    def __init__(self, controller: PlayController) -> None:
        super().__init__()
        self._controller = controller
        self._shown = controller.match
        self.form = GameForm(controller.match.setup)
        self.opponent: Choice[Opponent] = Choice((each, opponent_in_words(each)) for each in (*Level, None))
        self.opponent.insertSeparator(self.opponent.count())
        self.opponent.add(((each, DEMONSTRATOR), opponent_in_words(each, DEMONSTRATOR)) for each in Level)
        self.starter = Choice((seat, "") for seat in Seat)
        self.starter.select(controller.match.players.starter)
        self.new_game = button(self.tr("New game"), "primary")
        self.new_game.setFixedHeight(40)
        self.pending = label(self.tr("Your changes apply when you press New game."), "note", wrap=True)
        self.bring_back = button(self.tr("Bring back the last game"), "link")
        self.class_note = label(
            self.tr("A class game: the rules and the opponent are set."), "note", wrap=True
        )
        self.leave_class = button(self.tr("Leave the class game"), "link")
        players = (
            captioned(self.tr("Opponent"), self.opponent),
            captioned(self.tr("First move"), self.starter),
        )
        notes = (self.pending, self.bring_back, self.class_note, self.leave_class)
        self.setLayout(column(self.form, *players, 4, self.new_game, *notes, spacing=12))
        self.form.chosen.connect(self._begin)
        self.form.edited.connect(self._propose)
        self.form.submitted.connect(self.start_new_game)
        self.opponent.activated.connect(self._change_opponent)
        self.starter.activated.connect(self._propose)
        self.new_game.clicked.connect(self.start_new_game)
        self.bring_back.clicked.connect(controller.bring_back)
        self.leave_class.clicked.connect(controller.leave_class_game)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        match, earlier, self._shown = snapshot.match, self._shown, snapshot.match
        players, is_for_class = match.players, match.hidden is not None
        if match.setup is not earlier.setup and match.setup is not self.form.setup:
            self.form.show_setup(match.setup)
        if match.setup is not earlier.setup or players.starter is not earlier.players.starter:
            self.starter.select(players.starter)
        watched = players.computer and players.demonstrator and (players.computer, players.demonstrator)
        self.opponent.select(watched or players.computer)
        for seat in Seat:
            self.starter.setItemText(self.starter.index_of(seat), player_name(players, seat))
        self.form.set_fixed(is_for_class)
        self.opponent.setEnabled(not is_for_class)
        self.class_note.setVisible(is_for_class)
        self.leave_class.setVisible(is_for_class)
        self.bring_back.setVisible(snapshot.replaced is not None and not is_for_class)
        self._show_pending()

    def offer(self, setup: Setup) -> None:
        """Take up a game that was chosen elsewhere, without disturbing one in progress."""
        if self._shown.hidden is None and not setup.is_same_game(self.form.setup):
            self.form.show_setup(setup)
            self._propose()

    def start_new_game(self) -> None:
        if setup := self.form.read() if self._shown.hidden is None else self._shown.setup:
            self._begin(setup)
            self.started.emit()

    def _begin(self, setup: Setup) -> None:
        self._controller.new_game(setup, self.starter.value)

    def _propose(self) -> None:
        self._controller.propose(self.form.setup, self.starter.value)
        self._show_pending()

    def _change_opponent(self) -> None:
        chosen = self.opponent.value
        self._controller.set_opponent(*(chosen if isinstance(chosen, tuple) else (chosen, None)))

    def _show_pending(self) -> None:
        same_game = self.form.setup.is_same_game(self._shown.setup)
        self.pending.setVisible(not same_game or self.starter.value is not self._shown.players.starter)
