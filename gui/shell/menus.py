"""The menu bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from laststone.gui.appearance.language import ENGLISH, SYSTEM, own_name, translated_languages
from laststone.gui.appearance.theme import Appearance
from laststone.gui.play.actions import PlayActions
from laststone.gui.shell.persistence import Persistence
from laststone.gui.storage.disk import readable
from laststone.gui.widgets.actions import action, toggle

if TYPE_CHECKING:
    from laststone.gui.practise.tab import PractiseTab
    from laststone.gui.shell.documents import Documents

_Keys = QKeySequence.StandardKey


class Commands(Protocol):
    """What the menus ask of the window."""

    @property
    def documents(self) -> "Documents":
        """Made when first asked for, so a menu asks only when its item is chosen."""

    def set_language(self, language: str) -> None: ...
    def save(self, as_new: bool) -> None: ...
    def show_practise(self) -> "PractiseTab": ...
    def show_worksheet(self) -> None: ...
    def show_batch(self) -> None: ...
    def show_players(self) -> None: ...
    def show_forget(self) -> None: ...
    def show_help(self) -> None: ...
    def show_about(self) -> None: ...
    def close(self) -> bool: ...


class Menus(QMenuBar):
    """One for the window's life: macOS loses the menus of a bar that replaces another."""

    def __init__(self, commands: Commands, persistence: Persistence, appearance: Appearance) -> None:
        super().__init__()
        self._commands, self._keeper, self._appearance = commands, persistence, appearance
        self._owner = QObject(self)

    def fill(self, play: PlayActions, projector: QAction) -> None:
        """Make the menus afresh, in the language of the moment."""
        self.clear()
        for menu in self.findChildren(QMenu):
            for each in menu.actions():
                menu.removeAction(each)
            menu.deleteLater()
        self._owner.deleteLater()
        self._owner = owner = QObject(self)
        commands = self._commands
        projector.setText(self.tr("&Projector mode"))
        self.recent = QMenu(self.tr("Open &recent"), self)
        self.recent.aboutToShow.connect(self._list_recent_files)
        self.languages = QMenu(self.tr("La&nguage"), self)
        self.languages.aboutToShow.connect(self._list_languages)
        worksheet = action(owner, self.tr("Print a &worksheet or board…"), commands.show_worksheet, "Ctrl+P")
        answer_many = action(owner, self.tr("Solve a list of ga&mes…"), commands.show_batch, "Ctrl+Shift+A")
        self.answer_givers = QActionGroup(owner)
        self.answer_givers.addAction(worksheet)
        self.answer_givers.addAction(answer_many)
        leave = action(owner, self.tr("&Quit"), commands.close, _Keys.Quit, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        about = action(owner, self.tr("&About Last Stone"), commands.show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)
        forget = action(owner, self.tr("&Forget everything…"), commands.show_forget)
        players = action(owner, self.tr("Names, colours and &score…"), commands.show_players)
        rules = action(owner, self.tr("&How to play"), commands.show_help, _Keys.HelpContents, "F1")
        self._add(self.tr("&File"), *self._file_actions(), None, worksheet, None, forget, leave)
        self._add(
            self.tr("&Game"),
            play.new_game,
            play.surprise,
            play.all_games,
            play.bring_back,
            None,
            players,
            play.computer_waits,
            None,
            answer_many,
        )
        self._add(self.tr("&Move"), play.undo, play.redo, None, play.hint, play.review)
        look = (self._colours(), self._animation(), self.languages.menuAction())
        self._add(self.tr("&View"), play.show_losing, play.why, play.moves, None, projector, None, *look)
        self._add(self.tr("&Teacher"), *self._teacher_actions())
        self._add(self.tr("&Help"), rules, about)

    def _add(self, title: str, *actions: QAction | None) -> None:
        menu = self.addMenu(title)
        for each in actions:
            if each is None:
                menu.addSeparator()
            else:
                menu.addAction(each)

    def _file_actions(self) -> list[QAction | None]:
        owner, commands = self._owner, self._commands
        return [
            action(owner, self.tr("&Open…"), lambda: commands.documents.choose_and_open(), _Keys.Open),
            self.recent.menuAction(),
            action(owner, self.tr("&Save"), lambda: commands.save(False), _Keys.Save),
            action(owner, self.tr("Save &as…"), lambda: commands.save(True), "Ctrl+Shift+S"),
            None,
            action(owner, self.tr("&Copy game code"), lambda: commands.documents.copy_code(), "Ctrl+Shift+C"),
            action(
                owner, self.tr("&Paste game code"), lambda: commands.documents.paste_code(), "Ctrl+Shift+V"
            ),
        ]

    def _teacher_actions(self) -> list[QAction | None]:
        owner, commands, practise = self._owner, self._commands, self._commands.show_practise
        self.edit_lesson = action(owner, self.tr("&Edit the open lesson"), lambda: practise().edit_lesson())
        return [
            action(owner, self.tr("&Make a lesson…"), lambda: practise().show_builder()),
            self.edit_lesson,
            action(owner, self.tr("Save for a c&lass…"), lambda: commands.documents.save_for_class()),
            None,
            action(owner, self.tr("&How the class did"), lambda: practise().show_results()),
        ]

    def _list_recent_files(self) -> None:
        self.recent.clear()
        for path in self._keeper.settings.recent_files():
            # A lone & would underline the next letter.
            title = readable(f"{path.name}  ({path.parent.name})").replace("&", "&&")
            self.recent.addAction(
                action(self.recent, title, partial(self._commands.documents.open_file, path))
            )
        if self.recent.isEmpty():
            self.recent.addAction(self.tr("No files yet")).setEnabled(False)

    def _list_languages(self) -> None:
        if self.languages.isEmpty():
            names = {language: own_name(language) for language in (ENGLISH, *translated_languages())}
            choices = {SYSTEM: self.tr("As the &system"), **names}
            _offer_one_of(self.languages, choices, self._keeper.language, self._commands.set_language)

    def _colours(self) -> QAction:
        menu, appearance = QMenu(self.tr("&Colours"), self), self._appearance
        choices = {"system": self.tr("As the &system"), "light": self.tr("&Light"), "dark": self.tr("&Dark")}
        _offer_one_of(menu, choices, appearance.scheme, appearance.set_scheme)
        return menu.menuAction()

    def _animation(self) -> QAction:
        animation = toggle(self._owner, self.tr("&Animation"))
        animation.setChecked(self._appearance.animated)
        animation.toggled.connect(self._appearance.set_animated)
        return animation


def _offer_one_of(menu: QMenu, choices: dict[str, str], current: str, choose: Callable[[str], None]) -> None:
    group = QActionGroup(menu)
    for value, text in choices.items():
        choice = toggle(group, text)
        choice.setChecked(value == current)
        choice.triggered.connect(partial(choose, value))
    menu.addActions(group.actions())
