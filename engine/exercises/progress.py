"""How far a pupil has come in each game, as a value that can be stored."""

import re
from dataclasses import dataclass
from hashlib import sha256

from laststone.engine.core.errors import InputError
from laststone.engine.exercises.levels import LEVELS
from laststone.engine.rulesets.variants import Setup

RIGHT_FOR_A_LEVEL = 5
MAX_GAMES = 200
MAX_ANSWERS = 1_000_000
_LONGEST_TAKES = 120
_KEY = re.compile(r"[ -~]{1,300}")


@dataclass(frozen=True)
class Record:
    right: int = 0
    answered: int = 0

    @property
    def level(self) -> int:
        """Counted from 0. Practice goes on at the last level for as long as the pupil likes."""
        return min(self.right // RIGHT_FOR_A_LEVEL, LEVELS - 1)

    @property
    def is_complete(self) -> bool:
        return self.right >= LEVELS * RIGHT_FOR_A_LEVEL

    def after(self, is_right: bool) -> "Record":
        return self if self.answered == MAX_ANSWERS else Record(self.right + is_right, self.answered + 1)


def game_key(setup: Setup) -> str:
    """Stable for good, since stored progress is filed under it. The sizes of the piles play no part."""
    parts = [f"{setting}={_short_and_plain(text)}" for setting, text in setup.rules.written.items()]
    target = setup.picture.numbering.written.get("target")
    return ";".join([*parts, f"count={target}" if target else f"piles={len(setup.start)}"])


def _short_and_plain(text: str) -> str:
    is_plain = len(text) <= _LONGEST_TAKES and text.isascii() and text.isprintable()
    return text if is_plain else "sha256:" + sha256(text.encode()).hexdigest()


@dataclass(frozen=True)
class PracticeProgress:
    games: tuple[tuple[str, Record], ...] = ()
    """The most recently practised comes last, and the oldest is dropped past `MAX_GAMES`."""

    def of(self, setup: Setup) -> Record:
        return dict(self.games).get(game_key(setup), Record())

    def with_record(self, setup: Setup, record: Record) -> "PracticeProgress":
        key = game_key(setup)
        games = [game for game in self.games if game[0] != key] + [(key, record)] * (record.answered > 0)
        return PracticeProgress(tuple(games[-MAX_GAMES:]))

    def with_changes(self, before: "PracticeProgress", after: "PracticeProgress") -> "PracticeProgress":
        """Add the answers given between two values to these, which another window may have added to."""
        games, old, new = dict(self.games), dict(before.games), dict(after.games)
        # A game that only made room for another was not started again.
        if len(new) < len(old):
            games = {key: record for key, record in games.items() if key in new or key not in old}
        for key, record in after.games:
            if record != (earlier := old.get(key, Record())):
                kept = games.pop(key, Record())
                answered = min(kept.answered + max(record.answered - earlier.answered, 0), MAX_ANSWERS)
                games[key] = Record(
                    min(kept.right + max(record.right - earlier.right, 0), answered), answered
                )
        return PracticeProgress(tuple(games.items())[-MAX_GAMES:])

    def to_data(self) -> list[dict[str, object]]:
        return [{"game": key, "right": each.right, "answered": each.answered} for key, each in self.games]

    @staticmethod
    def from_data(listed: object) -> "PracticeProgress":
        """Read what `to_data` gave, or raise `InputError`."""
        if not isinstance(listed, list):
            raise _damaged()
        games = dict(map(_read_game, listed[:MAX_GAMES]))
        if len(games) != len(listed):
            raise _damaged()
        return PracticeProgress(tuple(games.items()))


def _read_game(data: object) -> tuple[str, Record]:
    if not isinstance(data, dict) or data.keys() != {"game", "right", "answered"}:
        raise _damaged()
    key, right, answered = data["game"], data["right"], data["answered"]
    # A bool is an int to isinstance.
    if (type(key), type(right), type(answered)) != (str, int, int):
        raise _damaged()
    if not _KEY.fullmatch(key) or not 0 <= right <= answered <= MAX_ANSWERS:
        raise _damaged()
    return key, Record(right, answered)


def _damaged() -> InputError:
    return InputError("The stored practice progress is damaged.")
