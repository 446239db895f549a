"""Keeps what was typed in the editor of moves for the next run."""

from PySide6.QtCore import QObject, QTimer

from laststone.engine.core.limits import MAX_MOVES_LENGTH
from laststone.engine.core.settings import Setting, Settings, ending_name
from laststone.engine.rulesets.catalogue import INVENT
from laststone.engine.rulesets.variants import Setup
from laststone.gui.storage.settings import Preferences
from laststone.gui.widgets.drafts import Drafts, Invention

_AT_REST_MS = 600
_LONGEST_TEXT = 4 * MAX_MOVES_LENGTH
_SETTINGS = [field.setting for field in INVENT.fields]


def _read(record: dict[str, object]) -> Invention | None:
    parts = []
    for name in Invention._fields:
        texts = record.get(name)
        if not (isinstance(texts, dict) and all(isinstance(texts.get(each), str) for each in _SETTINGS)):
            return None
        parts.append({setting: texts[setting] for setting in _SETTINGS})
    game, typed = parts
    # The ending is chosen from a list, which could not show any other text.
    typed[Setting.ENDING] = ending_name(Settings(typed).misere)
    return Invention(game, typed)


class KeptInvention(QObject):
    def __init__(self, parent: QObject, settings: Preferences) -> None:
        super().__init__(parent)
        self._settings = settings
        record: dict[str, object] = settings.get("invention", {})
        self.drafts = Drafts(_read(record), self._note_edit)
        self._is_latest = record.get("is_latest") is True
        self._rest = QTimer(self, singleShot=True, interval=_AT_REST_MS)
        self._rest.timeout.connect(self._write)

    @property
    def to_go_on_with(self) -> Setup | None:
        """The invention, if it was edited after the game in Play began."""
        invention = self.drafts.invention
        return invention.setup if invention and self._is_latest else None

    def note_new_game(self) -> None:
        if self._is_latest:
            self._is_latest = False
            self._rest.start()

    def _note_edit(self) -> None:
        self._is_latest = True
        self._rest.start()

    def finish(self) -> None:
        if self._rest.isActive():
            self._rest.stop()
            self._write()

    def _write(self) -> None:
        if invention := self.drafts.invention:
            record = {
                name: {str(setting): text[:_LONGEST_TEXT] for setting, text in texts.items()}
                for name, texts in invention._asdict().items()
            }
            self._settings.put("invention", {**record, "is_latest": self._is_latest}, {})
