"""Opening, saving and sharing games and lessons. A refusal says why, and changes nothing."""

import os.path
import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from laststone.engine.core.errors import LastStoneError
from laststone.engine.core.limits import MAX_STORED_BYTES
from laststone.engine.core.on_first_use import on_first_use
from laststone.engine.formats.game_code import looks_like_code, read_code, write_code
from laststone.engine.formats.saved_game import SUFFIX, read_game, write_game
from laststone.engine.lessons.lesson_file import class_lesson, is_lesson, read_lesson, write_lesson
from laststone.engine.lessons.stage import Lesson
from laststone.engine.parsing.tokens import excerpt
from laststone.engine.play.match import Match
from laststone.gui.appearance.text import fill
from laststone.gui.play.controller import PlayController
from laststone.gui.storage.disk import FileError, read_file, readable, write_file
from laststone.gui.storage.file_dialogs import ask_what_to_open, ask_where_to_save, show_problem
from laststone.gui.storage.settings import Preferences

_class_dialog = on_first_use("laststone.gui.shell.class_dialog:ClassDialog")
_is_result = on_first_use("laststone.engine.lessons.results.result_file:is_result")
_is_result_or_folder = on_first_use("laststone.engine.lessons.results.gathering:is_result_or_folder")

_MOST_DROPPED_GAMES = 5
"""More files than this can only be a class's, and are not looked into before the table opens."""


class Documents(QObject):
    opened = Signal()
    lesson_opened = Signal(object)
    results_opened = Signal(object)
    """Carries the paths of pupils' results, or of their folders."""

    def __init__(self, window: QWidget, controller: PlayController, settings: Preferences) -> None:
        super().__init__(window)
        self._window, self._controller, self._settings = window, controller, settings
        self._lesson_file: Path | None = None
        self._file: tuple[Path, int] | None = None
        """The file that Save writes to, and the number of the game that it holds."""

    @property
    def _kinds(self) -> str:
        return self.tr("Last Stone games and lessons (*.laststone)")

    def open_argument(self, text: str) -> None:
        """A file's path or a game code."""
        if looks_like_code(text) and not os.path.exists(text):  # noqa: PTH110  Path.exists can raise.
            self.open_code(text)
        else:
            self.open_file(Path(text))

    def choose_and_open(self) -> None:
        if path := ask_what_to_open(self._window, self.tr("Open a game or a lesson"), self._kinds):
            self.open_file(path)

    def open_dropped(self, paths: list[Path]) -> None:
        """All of them if they are a class's results. Of games and lessons, the first."""
        if len(paths) > _MOST_DROPPED_GAMES or any(map(_is_result_or_folder, paths)):
            self.results_opened.emit(paths)
        else:
            self.open_file(paths[0])

    def open_file(self, path: Path) -> None:
        try:
            data = read_file(path, MAX_STORED_BYTES)
            if _is_result(data):
                self.results_opened.emit([path])
                return
            opened = read_lesson(data) if is_lesson(data) else read_game(data)
        except FileError as error:
            show_problem(self._window, str(error))
        except LastStoneError as error:
            template = self.tr("“{name}” was not opened. {cause}")
            show_problem(self._window, fill(template, name=readable(path.name), cause=error.message))
        else:
            self._settings.remember_file(path)
            if isinstance(opened, Lesson):
                self.lesson_opened.emit(opened)
            elif opened.hidden is not None:
                # Earlier releases saved a game for a class like this.
                self.lesson_opened.emit(class_lesson(opened, opened.hidden))
            else:
                self._open(opened)
                self._file = path, self._controller.games_opened

    def paste_code(self) -> None:
        self.open_code(QGuiApplication.clipboard().text())

    def open_code(self, code: str) -> None:
        try:
            match = read_code(code)
        except LastStoneError as error:
            show_problem(
                self._window, fill(self.tr("The game code was not opened. {cause}"), cause=error.message)
            )
        else:
            self._open(match.with_teams_of(self._controller.match))

    def copy_code(self) -> None:
        try:
            code = write_code(self._controller.match)
        except LastStoneError:
            show_problem(
                self._window, self.tr("This game is too long for a code. Save it as a file instead.")
            )
        else:
            QGuiApplication.clipboard().setText(code)
            self._controller.tell(fill(self.tr("Copied {code}"), code=excerpt(code)))

    def save(self, *, as_new: bool = False) -> None:
        controller = self._controller
        if not as_new and self._file and self._file[1] == controller.games_opened:
            path: Path | None = self._file[0]
        else:
            path = self._ask(self.tr("Save the game"), controller.match.setup.file_name)
        refusal = self.tr("The game was not saved. {cause}")
        # The computer may have moved while the dialog was open.
        if path and self._write(path, lambda: write_game(controller.match), refusal):
            self._file = path, controller.games_opened
            controller.tell(fill(self.tr("Saved as “{name}”."), name=path.name))

    def save_for_class(self) -> None:
        dialog = _class_dialog(self._window, self._controller.match)
        dialog.save_wanted.connect(self._save_class_game)
        dialog.open()

    def _save_class_game(self, lesson: Lesson) -> None:
        path = self._ask(self.tr("Save for a class"), f"class-{lesson.stages[0].setup.file_name}")
        if path and self._write(path, lambda: write_lesson(lesson)):
            self._controller.tell(fill(self.tr("Saved as “{name}”."), name=path.name))

    def save_lesson(self, lesson: Lesson, asks_where: bool) -> str | None:
        """The name of the file, if it was written."""
        stem = "-".join(re.findall(r"\w+", str(lesson.title))) or "lesson"
        path = self._ask(self.tr("Save the lesson"), stem) if asks_where else self._lesson_file
        if path is None or not self._write(path, lambda: write_lesson(lesson)):
            return None
        self._lesson_file = path
        return path.name

    def _ask(self, title: str, stem: str) -> Path | None:
        return ask_where_to_save(self._window, title, stem + SUFFIX, self._kinds)

    def _open(self, match: Match) -> None:
        self.opened.emit()
        self._controller.open(match)

    def _write(self, path: Path, encode: Callable[[], bytes], refusal: str = "{cause}") -> bool:
        """`refusal` is what to say if the engine cannot make the file."""
        try:
            write_file(path, encode())
        except FileError as error:
            show_problem(self._window, str(error))
        except LastStoneError as error:
            show_problem(self._window, fill(refusal, cause=error.message))
        else:
            self._settings.remember_file(path)
            return True
        return False
