"""The game in play, kept after every move. Each open window has a file of its own."""

from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QFileInfo, QLockFile

from laststone.engine.core.errors import LastStoneError
from laststone.engine.formats.saved_game import read_game, write_game
from laststone.engine.play.match import Match
from laststone.gui.appearance.text import say
from laststone.gui.storage.disk import FileError
from laststone.gui.storage.folder import DataFolder


def _is_unfinished(match: Match | None) -> bool:
    return match is not None and match.has_begun and not match.game.is_over


class Autosave:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._name = ""
        self._lock: QLockFile | None = None

    def claim(self, *, resume: bool) -> Match | None:
        """Take a file that no other window has, and return the game that was left in it.

        To resume, that is the latest unfinished game. Otherwise unfinished games stay for another start.
        """
        files = sorted(self._folder.path.glob("autosave*.laststone"), key=_age)
        free = [(file.name, lock) for file in files if (lock := self._folder.lock(file.name))]
        found = [(name, lock, self._load(name)) for name, lock in free]
        usable = [each for each in found if not self._folder.is_left_alone(each[0])]
        unfinished = [each for each in usable if _is_unfinished(each[2])]
        choices = [*(unfinished if resume else []), *(each for each in usable if each not in unfinished)]
        for _, lock, _ in found:
            if not choices or lock is not choices[0][1]:
                lock.unlock()
        if choices:
            self._name, self._lock, match = choices[0]
            return match
        return None

    def replaced_game(self) -> Match | None:
        return self._load(self._replaced_name) if self._name else None

    @property
    def _replaced_name(self) -> str:
        return self._name.replace("autosave", "replaced")

    def save(self, match: Match | None, *, replaced: bool = False) -> None:
        self._folder.keep("replaced" if replaced else "autosave", partial(self._write, match, replaced))

    def _write(self, match: Match | None, replaced: bool) -> None:
        # While no lock could be made, another window may have taken the same name.
        if self._lock is None or not self._lock.isLocked():
            self._claim_new()
        name = self._replaced_name if replaced else self._name
        try:
            if match:
                self._folder.write(name, write_game(match))
            else:
                self._folder.discard(name)
        except LastStoneError as error:
            raise FileError(say(error.message)) from None

    def release(self) -> None:
        if self._lock:
            self._lock.unlock()

    def _claim_new(self) -> None:
        for number in count(1):
            self._name = "autosave.laststone" if number == 1 else f"autosave-{number}.laststone"
            if not QFileInfo.exists(str(self._folder.path / self._name)) and (
                lock := self._folder.lock(self._name)
            ):
                self._lock = lock
                return

    def _load(self, name: str) -> Match | None:
        return self._folder.load(name, read_game)


def _age(file: Path) -> int:
    return -QFileInfo(file).lastModified().toMSecsSinceEpoch()
