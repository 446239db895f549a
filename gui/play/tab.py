"""The Play tab: its parts, and the wires between them and the controller."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from laststone.engine.core.on_first_use import on_first_use
from laststone.engine.play.match import Aid
from laststone.engine.rulesets.variants import Setup
from laststone.gui.play.actions import PlayActions
from laststone.gui.play.cards.game_card import GameCard
from laststone.gui.play.choosing.setup_panel import SetupPanel
from laststone.gui.play.controller import PlayController
from laststone.gui.play.felt.game_table import Table
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import STRETCH, button_for, column, row, sidebar_width, widget_with_layout
from laststone.gui.widgets.tab import Tab, is_shortcut
from laststone.gui.widgets.toggles import Switch

if TYPE_CHECKING:
    from laststone.gui.play.choosing.gallery import GameGallery

_gallery = on_first_use("laststone.gui.play.choosing.gallery:GameGallery")


class PlayTab(Tab):
    def __init__(self, controller: PlayController) -> None:
        super().__init__()
        self.controller = controller
        self.commands = commands = PlayActions(self, controller)
        self.tools = QWidget()
        self.setup_panel = SetupPanel(controller, commands)
        self.table = Table(controller, commands)
        self.undo, self.redo, self.hint, self.why, self.moves = map(
            button_for, (commands.undo, commands.redo, commands.hint, commands.why, commands.moves)
        )
        self.switch = Switch(commands.show_losing)
        self._toolbar = widget_with_layout(
            row(self.undo, self.redo, self.hint, 10, self.switch, STRETCH, self.why, self.moves)
        )
        self._middle = column(self.table, self._toolbar, spacing=10)
        self._middle.setStretch(0, 1)
        self._game = widget_with_layout(row(self.setup_panel, self._middle, spacing=0))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._game)
        self.main_view = self.table.board
        self.setup_panel.started.connect(self._close_gallery)
        self.setup_panel.started.connect(lambda: commands.change_game.setChecked(False))
        commands.change_game.toggled.connect(self._show_game_card)
        commands.all_games.triggered.connect(self._open_gallery)
        controller.changed.connect(self._show_snapshot)
        self._reviewing = False
        self._show_snapshot(controller.snapshot)

    @cached_property
    def gallery(self) -> "GameGallery":
        gallery: GameGallery = _gallery()
        gallery.chosen.connect(self.setup_panel.form.choose)
        gallery.chosen.connect(self._close_gallery)
        gallery.left.connect(self._close_gallery)
        self._pages.addWidget(gallery)
        return gallery

    @cached_property
    def game_card(self) -> GameCard:
        return GameCard(self.table, self.setup_panel)

    def _show_game_card(self, shown: bool) -> None:
        if shown:
            self.game_card.borrow_form()
        else:
            self.table.board.setFocus()
            self.setup_panel.take_form_back()
        self.table.show_game_card(self.game_card if shown else None)

    def _open_gallery(self) -> None:
        self._pages.setCurrentWidget(self.gallery)
        self.gallery.focus_on(self.chosen().variant)

    def _close_gallery(self) -> None:
        self._pages.setCurrentWidget(self._game)
        self.table.board.setFocus()

    def _show_snapshot(self, snapshot: Snapshot) -> None:
        was_reviewing, self._reviewing = self._reviewing, snapshot.viewing is not None
        for part in (self.commands, self.setup_panel, self.table):
            part.show_snapshot(self.controller.snapshot)
        for aid, widget in ((Aid.HINTS, self.hint), (Aid.MARKS, self.switch), (Aid.REASONS, self.why)):
            widget.setVisible(snapshot.allows(aid))
        # The list of moves comes and goes with a review.
        if was_reviewing != self._reviewing and not (snapshot.show_why or self.table.is_projecting):
            self.commands.moves.setChecked(self._reviewing)

    def set_projecting(self, projecting: bool) -> None:
        self.commands.change_game.setChecked(False)
        self._pages.setCurrentWidget(self._game)
        for part in (self.setup_panel, self._toolbar):
            part.setHidden(projecting)
        self._middle.setContentsMargins(*(0, 0, 0, 0) if projecting else (16, 14, 16, 12))
        self.table.set_projecting(projecting)

    def chosen(self) -> Setup:
        return self.setup_panel.form.setup

    def adopt(self, setup: Setup) -> None:
        self._pages.setCurrentWidget(self._game)
        self.setup_panel.offer(setup)

    def hide_aids(self, hidden: frozenset[Aid]) -> None:
        self.controller.hide_aids(hidden)

    def retire(self) -> None:
        """Another tab is about to take over the controller."""
        self.controller.changed.disconnect(self._show_snapshot)
        self.commands.setEnabled(False)

    def stop(self) -> None:
        self.controller.stop()

    def set_animated(self, animated: bool) -> None:
        self.table.board.animated = animated

    def showEvent(self, event: QShowEvent) -> None:
        self.commands.setEnabled(True)

    def hideEvent(self, event: QHideEvent) -> None:
        # Keys pressed in another tab must not reach the game.
        self.commands.setEnabled(False)
        # Nor should a demonstration go on unseen.
        if self.controller.match.players.demonstrator and not event.spontaneous():
            self.controller.set_paused(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_shortcut(event) or self._game.isHidden() or not self.table.handle_key(event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setup_panel.setFixedWidth(sidebar_width(self.width()))
