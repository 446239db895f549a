"""Brings back the last run's game, settings and window, and keeps each change as it happens."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QObject, QTimer
from PySide6.QtWidgets import QWidget

from laststone.engine.core.on_first_use import on_first_use
from laststone.engine.formats.saved_game import read_game, write_game
from laststone.engine.play.match import Match
from laststone.gui.appearance.language import SYSTEM
from laststone.gui.appearance.theme import Appearance
from laststone.gui.play.characters import COLOURS
from laststone.gui.play.controller import PlayController
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.shell.kept_invention import KeptInvention
from laststone.gui.storage.folder import DataFolder
from laststone.gui.storage.settings import Preferences
from laststone.gui.storage.window_file import WindowFile

if TYPE_CHECKING:
    from laststone.engine.lessons.stage import Lesson

_class_lesson = on_first_use("laststone.engine.lessons.lesson_file:class_lesson")
_read_draft = on_first_use("laststone.engine.lessons.lesson_file:read_draft")
_read_lesson = on_first_use("laststone.engine.lessons.lesson_file:read_lesson")
_write_lesson = on_first_use("laststone.engine.lessons.lesson_file:write_lesson")

_WINDOW_AT_REST_MS = 600


def _is_unfinished(match: Match | None) -> bool:
    return match is not None and match.has_begun and not match.game.is_over


def _is_spare(match: Match | None) -> bool:
    return not _is_unfinished(match)


class Persistence(QObject):
    def __init__(
        self, window: QWidget, path: Path, controller: PlayController, appearance: Appearance
    ) -> None:
        super().__init__(window)
        self._window, self._controller, self._appearance = window, controller, appearance
        self.folder = DataFolder(path)
        self.settings = Preferences(self.folder)
        self._autosave = WindowFile(self.folder, "autosave", read_game, write_game)
        self.old_class_game: Lesson | None = None
        """A class game from an autosave of format 1 or 2, as the lesson that keeps its aids hidden."""
        self.lesson_draft = WindowFile["Lesson"](self.folder, "draft", _read_draft, _write_lesson)
        self.open_lesson = WindowFile["Lesson"](self.folder, "lesson", _read_lesson, _write_lesson)
        """A copy, since the teacher's file may be gone by the next start."""
        self._kept = controller.snapshot
        self._window_rest = QTimer(self, singleShot=True, interval=_WINDOW_AT_REST_MS)
        self._window_rest.timeout.connect(self._keep_window)
        self.invention = KeptInvention(self, self.settings)

    @property
    def language(self) -> str:
        return self.settings.get("language", SYSTEM)

    def set_language(self, language: str) -> None:
        self.settings.put("language", language, SYSTEM)

    def restore(self, *, resume: bool) -> None:
        controller = self._controller
        self._restore_settings()
        self._window.restoreGeometry(
            QByteArray.fromBase64(self.settings.get("window", "").encode("ascii", "ignore"))
        )
        # Unless it is resumed, an unfinished game stays for another start.
        wishes = (_is_unfinished, _is_spare) if resume else (_is_spare,)
        if match := self._autosave.claim(*wishes):
            if match.hidden is not None:
                self.old_class_game = _class_lesson(match, match.hidden)
                match = replace(match, hidden=None)
            resumed = match.followed_by(match.setup, match.players) if match.game.is_over else match
            replaced = self._autosave.load_companion("replaced")
            controller.resume(resumed, replaced and replace(replaced, hidden=None))
            if _is_unfinished(match):
                controller.tell(self.tr("Here is the game that you left."))
        self.folder.keep("folder", self.folder.require_writable)
        self._kept = controller.snapshot
        controller.changed.connect(self._keep_game)
        self._appearance.changed.connect(self._keep_appearance)

    def note_window_change(self) -> None:
        # Projector mode is not for the next start.
        if self._window.isVisible() and not self._window.isFullScreen():
            self._window_rest.start()

    def forget(self) -> None:
        """Back to how the program first started, with nothing left on the disk."""
        self._window_rest.stop()
        self._controller.start_afresh()
        self._appearance.set_scheme("system")
        self._appearance.set_animated(True)
        left = self.folder.erase()
        self.settings.reload()
        self._controller.tell(
            self.tr("These could not be deleted: {names}").format(names=", ".join(left))
            if left
            else self.tr("Everything has been forgotten.")
        )

    def close(self) -> None:
        if self._window_rest.isActive():
            self._window_rest.stop()
            self._keep_window()
        self.invention.finish()
        self.folder.retry()
        self.folder.retry_timer.stop()
        self._autosave.release()
        self.lesson_draft.release()
        self.open_lesson.release()

    def _restore_settings(self) -> None:
        scheme = self.settings.get("scheme", "system")
        self._appearance.scheme = scheme if scheme in ("light", "dark") else "system"
        self._appearance.animated = self.settings.get("animated", True)
        self._controller.set_computer_waits(self.settings.get("computer_waits", False))
        colours = self.settings.get("colours", "").split()
        if len(colours) == 2 and set(colours) <= set(COLOURS):
            self._controller.set_colours(*colours)

    def _keep_game(self, snapshot: Snapshot) -> None:
        self.settings.put("computer_waits", snapshot.computer_waits, False)
        self.settings.put("colours", " ".join(snapshot.colours), " ".join(COLOURS[:2]))
        kept, self._kept = self._kept, snapshot
        # This comes first, so that a kill in between leaves the replaced game on the disk.
        if snapshot.replaced is not kept.replaced:
            self._autosave.save(snapshot.replaced, companion="replaced")
        if snapshot.match.setup is not kept.match.setup:
            self.invention.note_new_game()
        if snapshot.match is not kept.match:
            self._autosave.save(snapshot.match)

    def _keep_appearance(self) -> None:
        self.settings.put("scheme", self._appearance.scheme, "system")
        self.settings.put("animated", self._appearance.animated, True)

    def _keep_window(self) -> None:
        if not self._window.isFullScreen():
            self.settings.put("window", bytes(self._window.saveGeometry().toBase64().data()).decode(), "")
