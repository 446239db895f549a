"""The Play tab: its parts, and the wires between them and the controller."""

from typing import Self

from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent

from laststone.engine.play.match import Aid
from laststone.engine.rulesets.variants import Setup
from laststone.gui.play.actions import PlayActions
from laststone.gui.play.analysis_card import AnalysisCard
from laststone.gui.play.controller import PlayController
from laststone.gui.play.game_area import GameArea
from laststone.gui.play.move_list import MoveList
from laststone.gui.play.setup_panel import SetupPanel
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.play.why_panel import WhyPanel
from laststone.gui.widgets.basics import button_for, column, holding, row, set_large, sidebar, sidebar_width
from laststone.gui.widgets.tab import Tab, is_shortcut
from laststone.gui.widgets.toggles import Switch


class PlayTab(Tab):
    def __init__(self, controller: PlayController) -> None:
        super().__init__()
        self.controller = controller
        self._is_projecting = False
        self.commands = commands = PlayActions(self, controller)
        self.undo, self.redo, self.hint = map(button_for, (commands.undo, commands.redo, commands.hint))
        self.switch = Switch(commands.show_losing)
        self.tools = holding(row(self.undo, self.redo, self.hint, 10, self.switch))
        self.setup_panel = SetupPanel(controller)
        self.area = GameArea(controller)
        self.analysis_card = AnalysisCard(controller)
        self.why_panel = WhyPanel(commands.why, controller.snapshot)
        self.move_list = MoveList(controller.snapshot)
        self._sidebar = sidebar(self.setup_panel)
        self._cards = column(self.analysis_card, spacing=14, margins=(0, 4, 0, 14))
        self._cards.addWidget(self.why_panel, 100)
        self._cards.addWidget(self.move_list, 1)
        self._cards.addStretch()
        self._right = holding(self._cards)
        middle = row(self.area, self._right, spacing=14, margins=(18, 12, 16, 0))
        self.setLayout(row(self._sidebar, middle, spacing=0))
        self.main_view = self.area.board
        commands.new_game.triggered.connect(self.setup_panel.start_new_game)
        self.setup_panel.started.connect(self.area.board.setFocus)
        commands.why.toggled.connect(self._show_right_side)
        self.move_list.view.chosen.connect(controller.view)
        controller.changed.connect(self._show_snapshot)
        self._show_snapshot(controller.snapshot)

    def _show_snapshot(self, snapshot: Snapshot) -> None:
        for part in (
            self.commands,
            self.setup_panel,
            self.area,
            self.why_panel,
            self.move_list,
            self.analysis_card,
        ):
            part.show_snapshot(snapshot)
        for aid, widget in ((Aid.HINTS, self.hint), (Aid.MARKS, self.switch), (Aid.REASONS, self.why_panel)):
            widget.setVisible(snapshot.match.allows(aid))
        self._sidebar.setVisible(not self._is_projecting)
        self._show_right_side()

    def _show_right_side(self) -> None:
        """On a projector, only for a reason that was asked for, or to say why the computer does not move."""
        snapshot, why = self.controller.snapshot, self.commands.why
        is_stuck = not snapshot.solver and snapshot.match.awaits_computer
        self._right.setVisible(not self._is_projecting or is_stuck or (why.isChecked() and why.isEnabled()))
        self.move_list.setVisible(not self._is_projecting)
        self._right.setFixedWidth(
            min(max(round(self.width() * (0.27 if self._is_projecting else 0.21)), 226), 420)
        )

    def set_projecting(self, projecting: bool) -> None:
        self._is_projecting = projecting
        self.area.set_large(projecting)
        set_large(self.why_panel, projecting)
        self._show_snapshot(self.controller.snapshot)

    def chosen(self) -> Setup:
        return self.setup_panel.form.setup

    def adopt(self, setup: Setup) -> None:
        self.setup_panel.offer(setup)

    def take_over(self, earlier: Self) -> None:
        self.commands.why.setChecked(earlier.commands.why.isChecked())

    def retire(self) -> None:
        """Another tab is about to take over the controller."""
        self.controller.changed.disconnect(self._show_snapshot)
        self.commands.setEnabled(False)

    def stop(self) -> None:
        self.controller.stop()

    def set_animated(self, animated: bool) -> None:
        self.area.board.animated = animated

    def showEvent(self, event: QShowEvent) -> None:
        self.commands.setEnabled(True)

    def hideEvent(self, event: QHideEvent) -> None:
        # Keys pressed in another tab must not reach the game.
        self.commands.setEnabled(False)
        # Nor should a demonstration go on unseen.
        if self.controller.match.players.demonstrator and not event.spontaneous():
            self.controller.set_paused(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_shortcut(event) or not self.area.handle_key(event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sidebar.setFixedWidth(sidebar_width(self.width()))
        self._show_right_side()
