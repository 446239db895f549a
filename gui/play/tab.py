"""The Play tab: its parts, its actions, and the wires between them and the controller."""

from PySide6.QtGui import QActionGroup, QHideEvent, QKeyEvent, QKeySequence, QResizeEvent, QShowEvent

from laststone.engine.variants import Setup
from laststone.gui.actions import action, toggle
from laststone.gui.play.analysis_card import AnalysisCard
from laststone.gui.play.controller import PlayController
from laststone.gui.play.move_list import MoveList
from laststone.gui.play.setup_panel import SetupPanel
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.play.stage import Stage
from laststone.gui.play.why_panel import WhyPanel
from laststone.gui.tab import Tab
from laststone.gui.widgets.basics import button_for, column, holding, row, sidebar, sidebar_width
from laststone.gui.widgets.toggles import Switch


class PlayTab(Tab):
    def __init__(self, controller: PlayController) -> None:
        super().__init__()
        self.controller = controller
        self.setup_panel = SetupPanel(controller)
        self.stage = Stage(controller)
        keys = QKeySequence.StandardKey
        self.new_game = action(self, self.tr("&New game"), self.setup_panel.start_new_game, keys.New)
        self.bring_back = action(
            self, self.tr("&Bring back the last game"), controller.bring_back, "Ctrl+Shift+N"
        )
        self.undo = action(self, self.tr("&Undo"), controller.undo, keys.Undo)
        self.redo = action(self, self.tr("&Redo"), controller.redo, keys.Redo, "Ctrl+Y")
        self.hint = action(self, self.tr("&Hint"), controller.give_hint, "H")
        self.show_losing = toggle(self, self.tr("Show &losing positions"), "L")
        self.show_losing.toggled.connect(controller.show_losing)
        self.why = toggle(self, self.tr("&Why?"), "W")
        self._actions = QActionGroup(self)
        self._actions.setExclusive(False)
        for each in (
            self.new_game,
            self.bring_back,
            self.undo,
            self.redo,
            self.hint,
            self.show_losing,
            self.why,
        ):
            self._actions.addAction(each)
        self.buttons = {each: button_for(each) for each in (self.undo, self.redo, self.hint)}
        self.switch = Switch(self.show_losing)
        self.tools = holding(row(*self.buttons.values(), 10, self.switch))
        self.analysis_card: AnalysisCard | None = None
        self.why_panel = WhyPanel(self.why, controller.snapshot)
        self.move_list = MoveList(controller.match)
        self._sidebar = sidebar(self.setup_panel)
        self._cards = column(spacing=14)
        self._cards.addWidget(self.why_panel, 5)
        self._cards.addWidget(self.move_list, 4)
        self._right = holding(self._cards)
        self._right.setContentsMargins(0, 4, 0, 14)
        self.setLayout(
            row(self._sidebar, row(self.stage, self._right, spacing=14, margins=(18, 12, 16, 2)), spacing=0)
        )
        self.setFocusProxy(self.stage.board)
        self.setup_panel.started.connect(self.stage.board.setFocus)
        controller.changed.connect(self._show_snapshot)
        self._show_snapshot(controller.snapshot)

    def _show_snapshot(self, snapshot: Snapshot) -> None:
        match = snapshot.match
        self.undo.setEnabled(match.undone() is not None)
        self.redo.setEnabled(match.redone() is not None)
        self.hint.setEnabled(match.awaits_person and snapshot.solver is not None)
        self.bring_back.setEnabled(snapshot.replaced is not None)
        self.show_losing.setChecked(snapshot.show_losing)
        if snapshot.solver is None and self.analysis_card is None:
            self.analysis_card = AnalysisCard(self.controller)
            self._cards.insertWidget(0, self.analysis_card)
        for part in (self.setup_panel, self.stage, self.why_panel, self.analysis_card):
            if part:
                part.show_snapshot(snapshot)
        self.move_list.show_match(match)

    def chosen(self) -> Setup:
        return self.setup_panel.form.setup

    def adopt(self, setup: Setup) -> None:
        self.setup_panel.offer(setup)

    def stop(self) -> None:
        self.controller.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self._actions.setEnabled(True)

    def hideEvent(self, event: QHideEvent) -> None:
        # Keys pressed in another tab must not reach the game.
        self._actions.setEnabled(False)

    def set_animated(self, animated: bool) -> None:
        self.stage.board.animated = animated

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.stage.handle_key(event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sidebar.setFixedWidth(sidebar_width(self.width()))
        self._right.setFixedWidth(min(max(round(self.width() * 0.21), 226), 380))
