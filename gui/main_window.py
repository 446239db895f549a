"""The main window, which only wires its parts together."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from laststone.engine.match import Seat
from laststone.engine.variants import Setup
from laststone.gui.header import Header
from laststone.gui.menus import build_menus
from laststone.gui.play.controller import PlayController
from laststone.gui.play.tab import PlayTab
from laststone.gui.projector import Projector
from laststone.gui.tab import Tab
from laststone.gui.theme import Appearance
from laststone.gui.widgets.basics import column, holding


class MainWindow(QMainWindow):
    def __init__(self, *, random: Random | None = None) -> None:
        super().__init__()
        self.appearance = Appearance(self)
        self.appearance.apply()
        self.controller = PlayController(self, random)
        self.play = PlayTab(self.controller)
        # A tab is imported and built when it is first shown, so that it adds nothing to start-up.
        self._tab_makers: list[tuple[str, Callable[[Setup], Tab]]] = [
            (self.tr("Play"), lambda _: self.play),
        ]
        self.tabs: dict[int, Tab] = {}
        self.tab_in_view: Tab = self.play
        self.header = Header([title for title, _ in self._tab_makers])
        self._pages = QStackedWidget()
        self.setCentralWidget(holding(column(self.header, self._pages, spacing=0)))
        self.projector = Projector(self, self.header)
        build_menus(self)
        self.header.tab_chosen.connect(self.show_tab)
        self.appearance.changed.connect(self._follow_appearance)
        self.setWindowTitle("Last Stone")
        self.setMinimumSize(900, 600)
        self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize() * 0.94))
        self.show_tab(0)

    def show_tab(self, index: int) -> None:
        setup = self.tab_in_view.chosen()
        if index not in self.tabs:
            tab = self.tabs[index] = self._tab_makers[index][1](setup)
            tab.set_animated(self.appearance.animated)
            tab.play_wanted.connect(self.play_from)
            self._pages.addWidget(tab)
        self.tab_in_view = tab = self.tabs[index]
        tab.adopt(setup)
        self._pages.setCurrentWidget(tab)
        self.header.show_tab(index, tab.tools)
        tab.setFocus()

    def play_from(self, setup: Setup) -> None:
        self.show_tab(0)
        self.controller.new_game(setup, Seat.HOME)

    def _follow_appearance(self) -> None:
        for tab in self.tabs.values():
            tab.set_animated(self.appearance.animated)

    def show_answer_many(self) -> None:
        from laststone.gui.many.dialog import AnswerManyDialog

        dialog = AnswerManyDialog(self, self.tab_in_view.chosen())
        dialog.play_wanted.connect(self.play_from)
        dialog.show()

    def show_players(self) -> None:
        from laststone.gui.play.players_dialog import PlayersDialog

        PlayersDialog(self, self.controller).open()

    def show_help(self) -> None:
        from laststone.gui.help import HelpDialog

        HelpDialog(self).show()

    def show_about(self) -> None:
        from laststone.gui.about import AboutDialog

        AboutDialog(self).open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.projector.leave()

    def closeEvent(self, event: QCloseEvent) -> None:
        for tab in self.tabs.values():
            tab.stop()
        super().closeEvent(event)
