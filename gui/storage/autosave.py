"""The game in play, kept after every move. Each open window has a file of its own."""

from laststone.engine.formats.saved_game import read_game, write_game
from laststone.engine.play.match import Match
from laststone.gui.storage.folder import DataFolder
from laststone.gui.storage.window_file import WindowFile


def _is_unfinished(match: Match | None) -> bool:
    return match is not None and match.has_begun and not match.game.is_over


def _is_spare(match: Match | None) -> bool:
    return not _is_unfinished(match)


class Autosave:
    def __init__(self, folder: DataFolder) -> None:
        self._file = WindowFile(folder, "autosave", read_game, write_game)

    def claim(self, *, resume: bool) -> Match | None:
        """Take a file that no other window has, and return the game that was left in it.

        To resume, that is the latest unfinished game. Otherwise unfinished games stay for another start.
        """
        return self._file.claim(_is_unfinished, _is_spare) if resume else self._file.claim(_is_spare)

    def replaced_game(self) -> Match | None:
        return self._file.load_companion("replaced")

    def save(self, match: Match | None, *, replaced: bool = False) -> None:
        self._file.save(match, companion="replaced" if replaced else "")

    def release(self) -> None:
        self._file.release()
