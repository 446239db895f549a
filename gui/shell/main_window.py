"""The main window, which only wires its parts together."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QSize, Qt, QTemporaryDir
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedWidget

from laststone.engine.core.on_first_use import on_first_use
from laststone.engine.play.match import Aid, Seat
from laststone.engine.rulesets.variants import Setup
from laststone.gui.appearance.language import install_language
from laststone.gui.appearance.theme import Appearance
from laststone.gui.play.controller import PlayController
from laststone.gui.play.tab import PlayTab
from laststone.gui.shell.header import Header
from laststone.gui.shell.menus import Menus
from laststone.gui.shell.persistence import Persistence
from laststone.gui.shell.projector import Projector
from laststone.gui.shell.warning_bar import WarningBar
from laststone.gui.widgets.basics import column, widget_with_layout
from laststone.gui.widgets.dialog import room_on
from laststone.gui.widgets.game_form import GameForm
from laststone.gui.widgets.tab import Tab

if TYPE_CHECKING:
    from laststone.engine.lessons.stage import Lesson
    from laststone.gui.batch.dialog import BatchDialog
    from laststone.gui.explore.tab import ExploreTab
    from laststone.gui.practise.tab import PractiseTab
    from laststone.gui.shell.documents import Documents

_explore_tab = on_first_use("laststone.gui.explore.tab:ExploreTab")
_practise_tab = on_first_use("laststone.gui.practise.tab:PractiseTab")
_documents = on_first_use("laststone.gui.shell.documents:Documents")
_about_dialog = on_first_use("laststone.gui.shell.about:AboutDialog")
_batch_dialog = on_first_use("laststone.gui.batch.dialog:BatchDialog")
_forget_dialog = on_first_use("laststone.gui.shell.forget_dialog:ForgetDialog")
_help_dialog = on_first_use("laststone.gui.shell.help:HelpDialog")
_players_dialog = on_first_use("laststone.gui.play.choosing.players_dialog:PlayersDialog")
_worksheet_dialog = on_first_use("laststone.gui.worksheet.dialog:WorksheetDialog")
_print_summary = on_first_use("laststone.gui.worksheet.summary:print_summary")
_print_class = on_first_use("laststone.gui.worksheet.class_table:print_class")

PLAY, EXPLORE, PRACTISE = range(3)
_TAB_NAMES = ("", "explore", "practise")
"""As the settings hold them."""
# At 200% scale a 1920×1080 screen is 960×540, of which the title and task bars take up to 80.
SMALLEST = QSize(900, 460)


class MainWindow(QMainWindow):
    def __init__(
        self, data_path: Path | None = None, *, resume: bool = True, random: Random | None = None
    ) -> None:
        """Without `data_path`, what the window keeps goes to a folder that is thrown away."""
        super().__init__()
        if data_path is None:
            self._scratch = QTemporaryDir()
            data_path = Path(self._scratch.path())
        self.projector = Projector(self)
        self.appearance = Appearance(self)
        self.controller = PlayController(self, random)
        self._random = random
        self.persistence = Persistence(self, data_path, self.controller, self.appearance)
        self.setWindowTitle("Last Stone")
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST)
        self.resize(QSize(1280, 800).boundedTo(room_on(self.screen())))
        install_language(self.persistence.language)
        self.persistence.restore(resume=resume)
        self._drafts = self.persistence.invention.drafts
        self._last_batch: BatchDialog | None = None
        self.menus = Menus(self, self.persistence, self.appearance)
        self.setMenuBar(self.menus)
        left_at = [self.persistence.settings.get(key, "") for key in ("tab", "place")]
        self._open_lesson: Lesson | None = None
        self._build()
        self.projector.action.toggled.connect(self._follow_projector)
        # Last, since a style sheet is worked out again each time a widget changes its parent.
        self.appearance.apply()
        self.appearance.changed.connect(self._follow_appearance)
        self.controller.path_wanted.connect(self.show_practise)
        if resume:
            self._reopen(*left_at)

    @cached_property
    def documents(self) -> "Documents":
        documents: Documents = _documents(self, self.controller, self.persistence.settings)
        documents.opened.connect(self.show_play)
        documents.lesson_opened.connect(lambda lesson: self.show_practise().open_lesson(lesson))
        documents.results_opened.connect(lambda paths: self.show_practise().show_results(paths))
        return documents

    def _reopen(self, tab: str, place: str) -> None:
        """Go back to where the program was left."""
        if invention := self.persistence.invention.to_go_on_with:
            self.play.adopt(invention)
        self._open_lesson = self.persistence.open_lesson.claim(lambda kept: kept is not None)
        lesson = self._open_lesson or self.persistence.old_class_game
        if lesson or tab == _TAB_NAMES[PRACTISE]:
            practise = self.show_practise()
            practise.go_to(lesson.id if lesson and not place.startswith(lesson.id) else place, lesson)
        if tab == _TAB_NAMES[PRACTISE]:
            return
        is_exploring = tab == _TAB_NAMES[EXPLORE] and not (lesson and Aid.EXPLORE in lesson.hidden)
        if is_exploring or lesson:
            self.show_tab(EXPLORE if is_exploring else PLAY)

    def _build(self) -> None:
        self.play = PlayTab(self.controller)
        self._tab_makers: list[tuple[str, Callable[[Setup], Tab]]] = [
            (self.tr("Play"), lambda _: self.play),
            (self.tr("Explore"), _explore_tab),
            (self.tr("Practise"), self._make_practise),
        ]
        self.tabs: dict[int, Tab] = {}
        self.tab_in_view: Tab = self.play
        self.header = Header([title for title, _ in self._tab_makers])
        self.header.tab_chosen.connect(self.show_tab)
        self.header.leave.clicked.connect(self.projector.leave)
        self.play.commands.leave_projector.triggered.connect(self.projector.leave)
        self.play.setup_panel.opponent.names.clicked.connect(self.show_players)
        self.play.setup_panel.form.edit_elsewhere = self.show_editor
        self.warning_bar = WarningBar(self.persistence.folder)
        self._pages = QStackedWidget()
        self.setCentralWidget(
            widget_with_layout(column(self.header, self.warning_bar, self._pages, spacing=0))
        )
        self.warning_bar.refresh()
        self.menus.fill(self.play.commands, self.projector.action)
        self._hidden_by_lesson = frozenset[Aid]()
        self.menus.edit_lesson.setEnabled(False)
        self.show_tab(PLAY)

    def show_tab(self, index: int) -> None:
        self._finish_typing()
        setup = self.tab_in_view.chosen()
        if index not in self.tabs:
            tab = self.tabs[index] = self._tab_makers[index][1](setup)
            tab.set_animated(self.appearance.animated)
            tab.hide_aids(self._hidden_by_lesson)
            tab.play_wanted.connect(self.play_from)
            for form in tab.findChildren(GameForm):
                form.drafts = self._drafts
            self._pages.addWidget(tab)
        self.tab_in_view = tab = self.tabs[index]
        tab.adopt(setup)
        tab.follow_game(self.controller.match.game)
        self._pages.setCurrentWidget(tab)
        self.header.show_tab(index, tab.tools)
        self.persistence.settings.put("tab", _TAB_NAMES[index], "")
        self._follow_projector(self.projector.action.isChecked())

    def _make_practise(self, setup: Setup) -> Tab:
        folder, draft = self.persistence.folder, self.persistence.lesson_draft
        tab: PractiseTab = _practise_tab(
            setup, folder, draft, self.documents.save_lesson, self._drafts, self._random
        )
        tab.aids_changed.connect(self._hide_aids)
        tab.lesson_changed.connect(self._keep_lesson)
        tab.moved.connect(lambda place: self.persistence.settings.put("place", place, ""))
        tab.print_wanted.connect(partial(_print_summary, self))
        tab.class_print_wanted.connect(partial(_print_class, self))
        return tab

    def show_practise(self) -> "PractiseTab":
        self.show_tab(PRACTISE)
        return cast("PractiseTab", self.tab_in_view)

    def save(self, as_new: bool) -> None:
        if not self.tab_in_view.saves(as_new=as_new):
            self.documents.save(as_new=as_new)

    def _asks_to_save(self, then: Callable[[], object]) -> bool:
        return any(tab.asks_to_save(then) for tab in self.tabs.values())

    def show_editor(self) -> bool:
        """Opens the moves of the game in view beside the map, unless Explore is hidden."""
        if Aid.EXPLORE in self._hidden_by_lesson:
            return False
        self.show_tab(EXPLORE)
        cast("ExploreTab", self.tab_in_view).invent()
        return True

    def show_play(self) -> None:
        self.show_tab(PLAY)

    def play_from(self, setup: Setup) -> None:
        self.show_play()
        self.controller.new_game(setup, Seat.HOME)

    def set_language(self, language: str) -> None:
        earlier_tabs, in_view = self.tabs, self.header.current
        self.persistence.set_language(language)
        self._rebuild()
        # The tab that was in view comes last, and so ends up in view again.
        for index in sorted(earlier_tabs, key=lambda each: each == in_view):
            self.show_tab(index)
            self.tabs[index].adopt(earlier_tabs[index].chosen())
            self.tabs[index].take_over(earlier_tabs[index])

    def forget_everything(self) -> None:
        if self._asks_to_save(self.forget_everything):
            return
        self.persistence.forget()
        self._open_lesson = None
        self._drafts.clear()
        if self._last_batch:
            self._last_batch.queries.clear()
        self._rebuild()

    def _rebuild(self) -> None:
        """Every text is made afresh. The game goes on, since the controller stays."""
        self.projector.leave()
        install_language(self.persistence.language)
        self.play.retire()
        for tab in list(self.tabs.values())[1:]:
            tab.stop()
        self._close_dialogs()
        self._build()

    def _close_dialogs(self) -> None:
        for dialog in self.findChildren(QDialog, options=Qt.FindChildOption.FindDirectChildrenOnly):
            dialog.close()

    def _follow_appearance(self) -> None:
        for tab in self.tabs.values():
            tab.set_animated(self.appearance.animated)

    def _follow_projector(self, projecting: bool) -> None:
        self._hide_tabs()
        # The table has its own way out, and needs the room.
        self.header.setHidden(projecting and self.tab_in_view is self.play)
        self.tab_in_view.set_projecting(projecting)
        self.tab_in_view.setFocus()

    def _hide_aids(self, hidden: frozenset[Aid]) -> None:
        if hidden != self._hidden_by_lesson:
            self._hidden_by_lesson = hidden
            for tab in self.tabs.values():
                tab.hide_aids(hidden)
            self._hide_tabs()

    def _keep_lesson(self, lesson: "Lesson | None") -> None:
        """One that is only being tried is not for the next start."""
        kept = lesson if lesson and lesson.id else None
        self.menus.edit_lesson.setEnabled(kept is not None)
        if kept is not self._open_lesson:
            self._open_lesson = kept
            self.persistence.open_lesson.save(kept)

    def _hide_tabs(self) -> None:
        hidden = {EXPLORE} if Aid.EXPLORE in self._hidden_by_lesson else set()
        self.header.offer_tabs(projecting=self.projector.action.isChecked(), hidden=hidden)
        allowed = not hidden and Aid.ANSWERS not in self._hidden_by_lesson
        if self.menus.answer_givers.isEnabled() and not allowed:
            self._close_dialogs()
        self.menus.answer_givers.setEnabled(allowed)

    def show_batch(self) -> None:
        self._finish_typing()
        dialog = _batch_dialog(self, self.tab_in_view.chosen(), self.tab_in_view.family())
        dialog.play_wanted.connect(self.play_from)
        dialog.edit_moves.wanted.connect(self.show_editor)
        if self._last_batch:
            dialog.take_over(self._last_batch)
        self._last_batch = dialog
        dialog.show()

    def show_players(self) -> None:
        _players_dialog(self, self.controller).open()

    def show_forget(self) -> None:
        dialog = _forget_dialog(self)
        dialog.accepted.connect(self.forget_everything)
        dialog.open()

    def _finish_typing(self) -> None:
        for form in self.tab_in_view.findChildren(GameForm):
            form.finish_typing()

    def show_worksheet(self) -> None:
        self._finish_typing()
        dialog = _worksheet_dialog(self, self.tab_in_view.chosen(), self._random)
        dialog.edit_moves.wanted.connect(self.show_editor)
        dialog.open()

    def show_help(self) -> None:
        _help_dialog(self).show()

    def show_about(self) -> None:
        _about_dialog(self).open()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        if files := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            self.documents.open_dropped([*map(Path, files)])
            # As a move, the file manager would delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.projector.leave()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange:
            self.projector.action.setChecked(self.isFullScreen())

    def moveEvent(self, event: QMoveEvent) -> None:
        self.persistence.note_window_change()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.persistence.note_window_change()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._asks_to_save(self.close):
            event.ignore()
            return
        for tab in self.tabs.values():
            tab.stop()
        self._close_dialogs()
        self.persistence.close()
        super().closeEvent(event)
