"""The side of the Play tab where a game and its players are chosen."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from laststone.engine.play.match import Seat
from laststone.engine.rulesets.variants import Setup
from laststone.gui.play.actions import PlayActions
from laststone.gui.play.characters import player_name
from laststone.gui.play.choosing.opponent_picker import OpponentPicker
from laststone.gui.play.controller import PlayController
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import (
    button,
    button_for,
    captioned,
    column,
    insert_in_tab_order,
    label,
    row,
    set_flag,
    set_large,
    sidebar,
    styled,
)
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.game_form import GameForm


class SetupPanel(QFrame):
    started = Signal()

    def __init__(self, controller: PlayController, commands: PlayActions) -> None:
        super().__init__()
        self._controller = controller
        self._shown = controller.match
        self.all_games = button_for(commands.all_games)
        self.form = GameForm(controller.match.setup, self.all_games)
        self.opponent = OpponentPicker(controller)
        self.starter: Choice[Seat | None] = Choice(
            [*((seat, "") for seat in Seat), (None, self.tr("Let me choose who starts"))]
        )
        self.starter.select(None if controller.snapshot.chooses_starter else controller.match.players.starter)
        self.new_game, self.surprise = button(self.tr("New game"), "primary"), button_for(commands.surprise)
        self.pending = label(self.tr("Your changes apply when you press New game."), "note", wrap=True)
        self.bring_back = button(self.tr("Bring back the last game"), "link")
        self._place_of_form = column(self.form)
        choices = (self._place_of_form, self.opponent, captioned(self.tr("Who starts"), self.starter))
        # The buttons stay in view when the rest has to scroll.
        foot = column(
            self.pending,
            self.bring_back,
            row(self.new_game, self.surprise, spacing=6),
            spacing=4,
            margins=(16, 8, 16, 12),
        )
        for each in (self.new_game, self.surprise):
            set_flag(each, "narrow", True)
            each.setFixedHeight(40)
        styled(self, "side").setLayout(column(styled(sidebar(*choices), ""), foot, spacing=0))
        self.form.chosen.connect(self._begin)
        self.form.edited.connect(self._propose)
        self.form.submitted.connect(self.start_new_game)
        self.starter.activated.connect(self._change_starter)
        self.new_game.clicked.connect(self.start_new_game)
        commands.new_game.triggered.connect(self.start_new_game)
        commands.surprise.triggered.connect(self._surprise)
        self.bring_back.clicked.connect(controller.bring_back)

    @property
    def _starter(self) -> Seat:
        return self.starter.value or self._shown.players.starter

    def show_snapshot(self, snapshot: Snapshot) -> None:
        match, earlier, self._shown = snapshot.match, self._shown, snapshot.match
        players = match.players
        if match.setup is not earlier.setup and match.setup is not self.form.setup:
            self.form.show_setup(match.setup)
        if match.setup is not earlier.setup or players.starter is not earlier.players.starter:
            self.starter.select(None if snapshot.chooses_starter else players.starter)
        self.opponent.show_players(players)
        for seat in Seat:
            self.starter.setItemText(self.starter.index_of(seat), player_name(players, seat))
        self.bring_back.setVisible(snapshot.replaced is not None)
        self._show_pending()

    def offer(self, setup: Setup) -> None:
        """Take up a game that was chosen elsewhere, without disturbing one in progress."""
        if not setup.is_same_game(self.form.setup):
            self.form.show_setup(setup)
            self._propose()

    def lend_form(self) -> GameForm:
        """For the projector, which has room only for the selector and the fields."""
        for part in (self.all_games, self.form.rules):
            part.hide()
        return self.form

    def take_form_back(self) -> None:
        self.form.finish_typing()
        self._place_of_form.addWidget(self.form)
        for part in (self.form, self.all_games, self.form.rules):
            part.show()
        set_large(self.form, False)
        insert_in_tab_order(self, self.form)

    def start_new_game(self) -> None:
        if setup := self.form.read():
            self._begin(setup)
            self.started.emit()

    def _begin(self, setup: Setup) -> None:
        self._controller.new_game(setup, self._starter)

    def _propose(self) -> None:
        self._controller.propose(self.form.setup, self._starter)
        self._show_pending()

    def _change_starter(self) -> None:
        if (chooses := self.starter.value is None) != self._controller.snapshot.chooses_starter:
            self._controller.set_chooses_starter(chooses)
        self._propose()

    def _surprise(self) -> None:
        if setup := self.form.read():
            self._controller.surprise(setup)
            self.started.emit()

    def _show_pending(self) -> None:
        same_game = self.form.setup.is_same_game(self._shown.setup)
        self.pending.setVisible(not same_game or self._starter is not self._shown.players.starter)
