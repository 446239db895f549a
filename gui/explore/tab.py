"""The Explore tab: its parts, and the wires between them and the controllers."""

from functools import cached_property, partial
from typing import Self

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QStackedLayout

from laststone.engine.charts.findings import as_cell
from laststone.engine.core.game import Game
from laststone.engine.core.limits import MAX_PILES_ON_BOARD
from laststone.engine.core.messages import Message
from laststone.engine.explore.showpieces import Showpiece
from laststone.engine.explore.views import View
from laststone.engine.play.match import Aid
from laststone.engine.rulesets.catalogue import INVENT
from laststone.engine.rulesets.variants import Setup
from laststone.gui.appearance.text import say
from laststone.gui.explore.controller import ExploreController
from laststone.gui.explore.export import Page
from laststone.gui.explore.export_menu import ExportMenu
from laststone.gui.explore.gallery import Gallery, SmallGallery, Studio
from laststone.gui.explore.invent_bar import InventBar, editor_width
from laststone.gui.explore.map_table import MapTable
from laststone.gui.explore.rule_controller import RuleController
from laststone.gui.explore.side_panel import SidePanel
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.play.choosing.gallery import GameGallery
from laststone.gui.storage.file_dialogs import show_problem
from laststone.gui.widgets.actions import toggle
from laststone.gui.widgets.basics import (
    STRETCH,
    button,
    column,
    row,
    scrolling,
    set_flag,
    sidebar_width,
    styled,
    widget_with_layout,
)
from laststone.gui.widgets.tab import Tab
from laststone.gui.widgets.toggles import Switch

_SIDE_MARGIN = 16
_LOW_WINDOW = 680


class ExploreTab(Tab):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.controller = controller = ExploreController(self, setup)
        self.rules, self.studio = RuleController(controller), Studio(self)
        self.side_panel, self.pictures = SidePanel(controller), SmallGallery(self.studio)
        self.table = MapTable(self.rules)
        self.main_view = self.map = self.table.map
        self._is_projecting = False
        self._followed: Game | None = None
        self._build_toolbar()
        side = column(self.side_panel, STRETCH, self.pictures, margins=(_SIDE_MARGIN, 16, _SIDE_MARGIN, 12))
        self.invent_bar = InventBar(self.side_panel.form, controller)
        self._sidebar = styled(QFrame(), "side")
        self._sidebar.setLayout(column(scrolling(side), self.invent_bar, spacing=0))
        self._middle = column(self.table, self._toolbar, spacing=10, margins=(16, 14, 16, 12))
        self._middle.setStretch(0, 1)
        self._map_page = widget_with_layout(row(self._sidebar, self._middle, spacing=0))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._map_page)
        self.side_panel.all_games.clicked.connect(self._open_games)
        self.pictures.chosen.connect(self._show_piece)
        self.pictures.show_all.clicked.connect(self._open_gallery)
        self.invent_bar.all_pictures.clicked.connect(self._open_gallery)
        self.table.view_chosen.connect(self._choose_view)
        self.table.rule_card.told.every_k_wanted.connect(partial(self._choose_view, View.EVERY_K))
        self.table.go_card.finished.connect(partial(self._show_go_card, False))
        self.rules.changed.connect(self.table.show_rule_card)
        controller.changed.connect(self._show_snapshot)
        controller.game_changed.connect(self._suit_sidebar)
        controller.play_wanted.connect(self.play_wanted)
        controller.play_refused.connect(self._show_problem)
        self._show_snapshot()

    def _build_toolbar(self) -> None:
        self.walk, self.rule = button(self.tr("Work it out")), button(self.tr("The rule"))
        self.go, self.export = button(self.tr("Go to…")), button(self.tr("Export…"))
        self._reveal_action = toggle(self, "")
        self.reveal = Switch(self._reveal_action)
        for each in (self.walk, self.rule, self.go):
            each.setCheckable(True)
        self.walk.clicked.connect(self._walk_through)
        self.reveal.clicked.connect(self.controller.reveal)
        self.rule.clicked.connect(self._show_rule_card)
        self.go.clicked.connect(self._show_go_card)
        self.export_menu = ExportMenu(self, self.page)
        self.addAction(self.export_menu.copy_picture)
        self.export.clicked.connect(self._open_export_menu)
        # While the menu is open, Qt does not tell the button that the pointer has left it.
        self.export_menu.aboutToHide.connect(self._unlight_export)
        self._toolbar = widget_with_layout(
            row(self.walk, 4, self.reveal, STRETCH, self.rule, self.go, self.export, spacing=6)
        )
        self._in_header = row()
        self.tools = widget_with_layout(self._in_header)

    def _show_snapshot(self) -> None:
        snapshot: Snapshot = self.controller.snapshot
        self.walk.setVisible(snapshot.may_answer)
        self.walk.setEnabled(snapshot.view is View.TRAPS)
        self.walk.setChecked(snapshot.walk is not None)
        self.reveal.setVisible(snapshot.may_answer)
        self._reveal_action.setText(say(Message(snapshot.style.show)))
        self.reveal.setChecked(snapshot.shows_traps)
        self.pictures.setVisible(
            snapshot.may_answer and not (self._is_projecting or self.side_panel.form.is_editing)
        )
        self.side_panel.all_games.setHidden(self._is_projecting or self.side_panel.form.is_editing)
        self._reveal_action.setEnabled(not snapshot.nim)
        self.invent_bar.all_pictures.setVisible(snapshot.may_answer and not self._is_projecting)
        self.export_menu.offer_data(snapshot.shows_traps)
        self.table.show_snapshot(snapshot)
        self.main_view = self.table.picture

    @cached_property
    def gallery(self) -> Gallery:
        gallery = Gallery(self.studio)
        gallery.chosen.connect(self._show_piece)
        gallery.left.connect(self._close_gallery)
        gallery.invent.clicked.connect(self._invent_afresh)
        self._pages.addWidget(gallery)
        return gallery

    @cached_property
    def games(self) -> GameGallery:
        games = GameGallery()
        games.chosen.connect(self.side_panel.form.choose)
        games.chosen.connect(self._close_gallery)
        games.left.connect(self._close_gallery)
        self._pages.addWidget(games)
        return games

    def _open_games(self) -> None:
        self._pages.setCurrentWidget(self.games)
        self.games.focus_on(self.chosen().variant)

    def _open_gallery(self) -> None:
        self._pages.setCurrentWidget(self.gallery)
        self.gallery.back.setFocus()

    def _close_gallery(self) -> None:
        if self._pages.currentWidget() is not self._map_page:
            self._pages.setCurrentWidget(self._map_page)
            self.main_view.setFocus()

    def invent(self) -> None:
        """Opens the editor on the game in view, with its pattern showing."""
        self._close_gallery()
        self.side_panel.invent()

    def _invent_afresh(self) -> None:
        self.side_panel.form.choose(INVENT)
        self.invent()

    def _show_piece(self, piece: Showpiece) -> None:
        self._close_gallery()
        self._show_rule_card(False)
        self.side_panel.show_piece(piece)
        self.main_view.setFocus()

    def _choose_view(self, view: View) -> None:
        if view is not self.controller.snapshot.view:
            self.side_panel.show_view(view)
        self._show_snapshot()

    def _walk_through(self, walking: bool) -> None:
        self.controller.walk_through(walking)
        self.main_view.setFocus()

    def _show_rule_card(self, shown: bool) -> None:
        self.rule.setChecked(shown)
        self.rules.set_open(shown)
        (self.table.rule_card.tester.rule if shown else self.main_view).setFocus()

    def _show_go_card(self, shown: bool) -> None:
        card = self.table.go_card
        self.go.setChecked(shown)
        card.setVisible(shown)
        card.place.field.selectAll()
        (card.place.field if shown else self.main_view).setFocus()

    def _show_problem(self, problem: Message) -> None:
        show_problem(self, say(problem))

    def page(self) -> Page:
        table, picture = self.table, self.table.picture
        cloud = table.cloud_pane.cloud.view if table.cloud_pane.isVisible() else None
        return Page(self.controller.snapshot, picture.view, table.area_in_view, picture.size(), cloud)

    def _open_export_menu(self) -> None:
        size = self.export_menu.sizeHint()
        above = QPoint(
            self.export.width() - size.width(),
            self.export.height() if self._is_projecting else -size.height(),
        )
        self.export_menu.popup(self.export.mapToGlobal(above))

    def _unlight_export(self) -> None:
        self.export.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        self.export.update()

    def chosen(self) -> Setup:
        return self.side_panel.form.setup

    def family(self) -> str | None:
        return self.controller.family[0].text if self.controller.family else super().family()

    def adopt(self, setup: Setup) -> None:
        self._close_gallery()
        self.side_panel.offer(setup)

    def follow_game(self, game: Game) -> None:
        """Opens on the position in play, if it is on this game's map and has not been opened on already."""
        setup = self.chosen()
        if game is self._followed or (game.rules, game.start) != (setup.rules, setup.start):
            return
        self._followed = game
        # Splits may leave more piles than a game can start with, or a rule has letters for.
        is_on_map = not game.is_over and len(game.position) <= MAX_PILES_ON_BOARD
        position = (as_cell(game.rules, game.position) if is_on_map else None) or setup.start
        if position != self.controller.snapshot.position:
            self.side_panel.open_on(position)

    def take_over(self, earlier: Self) -> None:
        self.side_panel.take_over(earlier.side_panel)
        self.table.rule_card.tester.rule.setText(earlier.table.rule_card.tester.rule.text())
        self.controller.take_over(earlier.controller.snapshot)
        self._show_rule_card(earlier.rules.is_open)

    def hide_aids(self, hidden: frozenset[Aid]) -> None:
        if Aid.ANSWERS in hidden:
            self._close_gallery()
            if self.side_panel.view is View.VALUES:
                self.side_panel.show_view(View.TRAPS)
        self.controller.allow_answers(Aid.ANSWERS not in hidden)

    def set_projecting(self, projecting: bool) -> None:
        """The toolbar moves into the header and the margins go, so the map grows as well as the type."""
        super().set_projecting(projecting)
        if projecting != self._is_projecting:
            self._is_projecting = projecting
            (self._in_header if projecting else self._middle).addWidget(self._toolbar)
            self._middle.setContentsMargins(*(0, 0, 0, 0) if projecting else (16, 14, 16, 12))
            for each in (self.walk, self.rule, self.go, self.export):
                set_flag(each, "narrow", projecting)
            self.table.set_projecting(projecting)
            self._show_snapshot()

    def set_animated(self, animated: bool) -> None:
        self.map.animated = animated

    def stop(self) -> None:
        self.map.stop()
        self.controller.pause()
        self.rules.pause()
        self.studio.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self.controller.resume()

    def hideEvent(self, event: QHideEvent) -> None:
        # Play must not share the processor with a search that nobody is watching.
        self.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.go.isChecked():
            self._show_go_card(False)
        elif not (self.controller.snapshot.walk and self.table.walk_bar.handle_key(event)):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._suit_sidebar()

    def _suit_sidebar(self) -> None:
        width = (editor_width if self.side_panel.form.is_editing else sidebar_width)(self.width())
        self._sidebar.setFixedWidth(width)
        self.invent_bar.suit_room(width - 2 * _SIDE_MARGIN - 1, self.height())
        # A scroll bar may need some of the width.
        self.pictures.suit_room(width - 2 * _SIDE_MARGIN - 10, is_low=self.height() < _LOW_WINDOW)
