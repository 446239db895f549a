"""The menu bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from laststone.gui.actions import action, toggle
from laststone.gui.language import ENGLISH, SYSTEM, own_name, translated_languages

if TYPE_CHECKING:
    from laststone.gui.main_window import MainWindow

_Keys = QKeySequence.StandardKey


class Menus(QMenuBar):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, play = window, window.play.commands
        self.recent = QMenu(self.tr("Open &recent"), self)
        self.recent.aboutToShow.connect(self._list_recent_files)
        self.languages = QMenu(self.tr("La&nguage"), self)
        self.languages.aboutToShow.connect(self._list_languages)
        self.with_shortcuts: list[QAction] = []
        worksheet = action(self, self.tr("Print a &worksheet…"), window.show_worksheet, "Ctrl+P")
        answer_many = action(self, self.tr("Answer &many…"), window.show_answer_many, "Ctrl+Shift+A")
        self._answer_givers = [worksheet, answer_many]
        leave = action(self, self.tr("&Quit"), window.close, _Keys.Quit, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        about = action(self, self.tr("&About Last Stone"), window.show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)
        forget = action(self, self.tr("&Forget everything…"), window.show_forget)
        players = action(self, self.tr("Names and &score…"), window.show_players)
        rules = action(self, self.tr("&How to play"), window.show_help, _Keys.HelpContents, "F1")
        self._add(self.tr("&File"), *self._file_actions(), None, worksheet, None, forget, leave)
        self._add(
            self.tr("&Game"),
            play.new_game,
            play.bring_back,
            None,
            players,
            play.computer_waits,
            None,
            answer_many,
        )
        self._add(self.tr("&Move"), play.undo, play.redo, None, play.hint, play.review)
        look = (self._colours(), self._animation(), self.languages.menuAction())
        self._add(self.tr("&View"), play.show_losing, play.why, None, window.projector.action, None, *look)
        self._add(self.tr("&Help"), rules, about)

    @property
    def allows_answers(self) -> bool:
        return all(each.isEnabled() for each in self._answer_givers)

    def allow_answers(self, allowed: bool) -> None:
        for each in self._answer_givers:
            each.setEnabled(allowed)

    def _add(self, title: str, *actions: QAction | None) -> None:
        menu = self.addMenu(title)
        for each in actions:
            if each is None:
                menu.addSeparator()
            else:
                menu.addAction(each)
                if each.shortcuts():
                    self.with_shortcuts.append(each)

    def _file_actions(self) -> list[QAction | None]:
        # Each lambda puts off loading the file code until it is wanted.
        window = self._window
        return [
            action(self, self.tr("&Open…"), lambda: window.documents.choose_and_open(), _Keys.Open),
            self.recent.menuAction(),
            action(self, self.tr("&Save"), lambda: window.documents.save(), _Keys.Save),
            action(self, self.tr("Save &as…"), lambda: window.documents.save_as(), "Ctrl+Shift+S"),
            action(self, self.tr("Save for a c&lass…"), lambda: window.documents.save_for_class()),
            None,
            action(self, self.tr("&Copy game code"), lambda: window.documents.copy_code(), "Ctrl+Shift+C"),
            action(self, self.tr("&Paste game code"), lambda: window.documents.paste_code(), "Ctrl+Shift+V"),
        ]

    def _list_recent_files(self) -> None:
        self.recent.clear()
        for path in self._window.keeper.settings.recent_files():
            # A lone & would underline the next letter.
            title = f"{path.name}  ({path.parent.name})".replace("&", "&&")
            self.recent.addAction(action(self.recent, title, partial(self._window.documents.open_file, path)))
        if self.recent.isEmpty():
            self.recent.addAction(self.tr("No files yet")).setEnabled(False)

    def _list_languages(self) -> None:
        if self.languages.isEmpty():
            names = {language: own_name(language) for language in (ENGLISH, *translated_languages())}
            choices = {SYSTEM: self.tr("As the &system"), **names}
            _offer_one_of(self.languages, choices, self._window.keeper.language, self._window.set_language)

    def _colours(self) -> QAction:
        menu, appearance = QMenu(self.tr("&Colours"), self), self._window.appearance
        choices = {"system": self.tr("As the &system"), "light": self.tr("&Light"), "dark": self.tr("&Dark")}
        _offer_one_of(menu, choices, appearance.scheme, appearance.set_scheme)
        return menu.menuAction()

    def _animation(self) -> QAction:
        animation = toggle(self, self.tr("&Animation"))
        animation.setChecked(self._window.appearance.animated)
        animation.toggled.connect(self._window.appearance.set_animated)
        return animation


def _offer_one_of(menu: QMenu, choices: dict[str, str], current: str, choose: Callable[[str], None]) -> None:
    group = QActionGroup(menu)
    for value, text in choices.items():
        choice = toggle(group, text)
        choice.setChecked(value == current)
        choice.triggered.connect(partial(choose, value))
    menu.addActions(group.actions())
