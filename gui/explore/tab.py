"""The Explore tab: its parts, and the wires between them and the controller."""

from typing import Self

from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent

from laststone.engine.play.match import Aid
from laststone.engine.rulesets.variants import Setup
from laststone.gui.explore.cases_card import CasesCard
from laststone.gui.explore.controller import ExploreController
from laststone.gui.explore.export import Page
from laststone.gui.explore.export_menu import ExportMenu
from laststone.gui.explore.grid_card import GridCard
from laststone.gui.explore.painting.legend import LegendBar
from laststone.gui.explore.phrases import title
from laststone.gui.explore.rule_card import RuleCard
from laststone.gui.explore.side_panel import SidePanel
from laststone.gui.explore.snapshot import Snapshot, View
from laststone.gui.explore.walk_card import WalkCard
from laststone.gui.widgets.actions import toggle
from laststone.gui.widgets.basics import (
    button,
    column,
    row,
    scrolling,
    sidebar,
    sidebar_width,
    widget_with_layout,
)
from laststone.gui.widgets.fitted_label import FittedLabel
from laststone.gui.widgets.tab import Tab
from laststone.gui.widgets.toggles import Switch


class ExploreTab(Tab):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.controller = controller = ExploreController(self, setup)
        self.side_panel = SidePanel(controller)
        self.headline, self.legend = FittedLabel(26, 36, bold=True), LegendBar()
        self.grid_card = GridCard(controller)
        self.grid = self.grid_card.grid
        self.rule_card, self.walk_card = RuleCard(controller), WalkCard(controller)
        self.cases_card = CasesCard(controller)
        self.cases_card.every_k_wanted.connect(self.side_panel.show_every_k)
        self._may_answer = True
        self._build_tools()
        self._sidebar = sidebar(self.side_panel)
        beside = row(self.grid_card, self.cases_card, spacing=10)
        beside.setStretch(0, 5)
        beside.setStretch(1, 3)
        cards = column(beside, self.rule_card, self.walk_card, spacing=10)
        cards.setStretch(0, 1)
        page = column(self.headline, self.legend, 8, cards, spacing=0, margins=(20, 10, 18, 14))
        self.setLayout(row(self._sidebar, scrolling(page), spacing=0))
        self.main_view = self.grid
        self.grid.painted.connect(self.legend.show_drawing)
        controller.changed.connect(self._show_snapshot)
        controller.play_wanted.connect(self.play_wanted)
        self._show_snapshot(controller.snapshot)

    def _build_tools(self) -> None:
        self.walk = button(self.tr("Work it out"))
        self.walk.setCheckable(True)
        self.walk.clicked.connect(self._walk_through)
        self.reveal = Switch(toggle(self, self.tr("Reveal")))
        self.reveal.clicked.connect(self.controller.reveal)
        self.remainders = Switch(toggle(self, self.tr("Losing remainders")))
        self.remainders.clicked.connect(self.controller.show_remainders)
        self.export_menu = ExportMenu(self, self.page)
        self.addAction(self.export_menu.copy_picture)
        self.export = button(self.tr("Export…"))
        self.export.clicked.connect(self._open_export_menu)
        self.tools = widget_with_layout(row(self.remainders, self.reveal, 4, self.walk, self.export))

    def _show_snapshot(self, snapshot: Snapshot) -> None:
        walking = snapshot.walk is not None
        self.headline.setText(title(snapshot))
        self.walk.setVisible(self._may_answer and snapshot.view is View.CHART)
        self.walk.setChecked(walking)
        self.reveal.setVisible(self._may_answer)
        self.reveal.setChecked(snapshot.revealed)
        self.reveal.setEnabled(not walking)
        self.remainders.setVisible(snapshot.lists_periods)
        self.export_menu.offer_data(not snapshot.is_blank)
        is_finding = snapshot.finding is not None
        shown = {self.walk_card: walking, self.cases_card: is_finding, self.rule_card.tester: not is_finding}
        if any(part.isAncestorOf(self.focusWidget() or self) for part in shown if not shown[part]):
            self.grid.setFocus()
        self.rule_card.setVisible(not walking)
        self.walk_card.setVisible(walking)
        self.cases_card.setVisible(is_finding)
        self.rule_card.show_snapshot(snapshot, may_answer=self._may_answer)
        for part in (self.side_panel, self.cases_card, self.walk_card, self.grid_card):
            part.show_snapshot(snapshot)

    def page(self) -> Page:
        return Page(self.controller.snapshot, self.grid.frame, self.grid.room, self.devicePixelRatioF())

    def _walk_through(self, walking: bool) -> None:
        self.controller.walk_through(walking)
        self.grid.setFocus()

    def _open_export_menu(self) -> None:
        corner = self.export.mapToGlobal(self.export.rect().bottomRight())
        corner.setX(corner.x() - self.export_menu.sizeHint().width())
        self.export_menu.popup(corner)

    def chosen(self) -> Setup:
        return self.side_panel.form.setup

    def family(self) -> str | None:
        return self.controller.family_text or super().family()

    def adopt(self, setup: Setup) -> None:
        self.side_panel.offer(setup)

    def take_over(self, earlier: Self) -> None:
        self.side_panel.take_over(earlier.side_panel)
        self.rule_card.tester.rule.setText(earlier.rule_card.tester.rule.text())
        self.controller.take_over(earlier.controller.snapshot)

    def hide_aids(self, hidden: frozenset[Aid]) -> None:
        self._may_answer = Aid.ANSWERS not in hidden
        if not self._may_answer:
            self.controller.walk_through(False)
        self.controller.reveal(self._may_answer and self.controller.snapshot.revealed)

    def set_projecting(self, projecting: bool) -> None:
        super().set_projecting(projecting)
        self.controller.set_projecting(projecting)

    def set_animated(self, animated: bool) -> None:
        self.grid.animated = animated

    def stop(self) -> None:
        self.grid.stop()
        self.controller.pause()

    def showEvent(self, event: QShowEvent) -> None:
        self.controller.resume()

    def hideEvent(self, event: QHideEvent) -> None:
        # Play must not share the processor with a search that nobody is watching.
        self.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.controller.snapshot.walk and self.walk_card.handle_key(event)):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sidebar.setFixedWidth(sidebar_width(self.width()))
        self.side_panel.suit_height(self.height())
        self.walk_card.suit_height(self.height())
        self.rule_card.why.suit_height(self.height())
