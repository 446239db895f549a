"""What a pupil did in one go at a stage. It is stored after every change, so leaving wipes nothing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self, TypeVar

from laststone.engine.core.positions import Position
from laststone.engine.formats.data import Record, bad_entry, checked, entry
from laststone.engine.lessons.stage import MAX_INSTRUCTION_LENGTH, MOST_STARS
from laststone.engine.play.match import one_line

MAX_WORDS_LENGTH = MAX_INSTRUCTION_LENGTH
"""For a typed rule, and for the answer to "Why?"."""
_MOST_LISTED = 20
_MOST_MARKS = 100
_LONGEST_NUMBER = 101

_Item = TypeVar("_Item")


class Answer(NamedTuple):
    """The pupil's first answer about one position."""

    position: Position
    is_right: bool
    starts: bool | None = None
    """Whether they chose to start, where that was asked."""
    left: Position | None = None
    """The position that their move left, where they made one."""


class TriedRule(NamedTuple):
    words: str
    is_right: bool
    from_card: bool = False


@dataclass(frozen=True)
class Work:
    seed: int = 0
    """Deals the positions, so that the same ones are there after Back or a restart."""
    go: int = 1
    """1 for the first go. Playing a finished stage again begins the next."""
    earlier: tuple[Position, ...] = ()
    """The positions of the go before, which are not dealt again."""
    solved: int = 0
    """How many of the stage's positions are behind the pupil."""
    misses: int = 0
    """Each win thrown away, wrong starter, wrong rule, and check of marks that found a mistake."""
    hints: int = 0
    hinted: tuple[Position, ...] = ()
    """Where help was given lately. More help there is not counted again."""
    answers: tuple[Answer, ...] = ()
    """For each position dealt, and each in which a win was thrown away. A final check has its five here."""
    marks: tuple[Position, ...] = ()
    """The pupil's own marks on the map, while the stage is unfinished."""
    wrong_marks: tuple[Position, ...] = ()
    """Marked as traps at some check, though they are not."""
    missed_traps: tuple[Position, ...] = ()
    """Traps that had no mark at the first check."""
    rules: tuple[TriedRule, ...] = ()
    why: str = ""
    """The pupil's own reason for the rule. It is never marked."""
    stars: int = 0
    """0 until the stage is finished."""

    @property
    def is_finished(self) -> bool:
        return self.stars > 0

    @property
    def slips(self) -> int:
        """Misses and hints together. Each costs a star, down to the one for finishing."""
        return self.misses + self.hints

    def missed(self) -> Self:
        return replace(self, misses=self.misses + 1)

    def helped(self, position: Position) -> Self:
        if (position := tuple(position)) in self.hinted:
            return self
        return replace(self, hints=self.hints + 1, hinted=(*self.hinted, position)[-_MOST_LISTED:])

    def answered(self, answer: Answer) -> Self:
        """Only the first answer to a question is kept. Who starts, and with what move, are two questions."""
        left = None if answer.left is None else tuple(answer.left)
        answer = answer._replace(position=tuple(answer.position), left=left)
        asked = {(each.position, each.starts is None) for each in self.answers}
        if (answer.position, answer.starts is None) in asked:
            return self
        return replace(self, answers=(*self.answers, answer)[:_MOST_LISTED])

    def tried(self, rule: TriedRule) -> Self:
        """The latest rule always finds room, since it may be the right one."""
        return replace(self, rules=(*self.rules[: _MOST_LISTED - 1], rule._replace(words=_tidy(rule.words))))

    def with_marks(self, marks: Iterable[Position]) -> Self:
        return replace(self, marks=tuple(sorted(marks)[:_MOST_MARKS]))

    def with_wrong_marks(self, marks: Iterable[Position]) -> Self:
        return replace(self, wrong_marks=tuple(sorted({*self.wrong_marks, *marks})[:_MOST_MARKS]))

    def with_why(self, words: str) -> Self:
        return replace(self, why=_tidy(words))

    def finished(self) -> Self:
        return replace(self, stars=max(MOST_STARS - self.slips, 1))

    def next_go(self, seed: int) -> "Work":
        return Work(seed, self.go + 1, tuple(dict.fromkeys(each.position for each in self.answers)))

    def to_data(self) -> Record:
        """Entries that are 0 or empty are left out."""
        data = {
            **{key: getattr(self, key) for key in (*_COUNTS, "why")},
            **{key: [*map(_position_text, getattr(self, key))] for key in _POSITION_LISTS},
            "answers": [*map(_answer_data, self.answers)],
            "rules": [
                {"words": rule.words, "right": rule.is_right, "card": rule.from_card} for rule in self.rules
            ],
        }
        return {key: value for key, value in data.items() if value}

    @staticmethod
    def from_data(data: object) -> "Work":
        """Read what `to_data` gave, or raise `InputError`."""
        record = checked(data, "work", dict)
        counts = {key: checked(record.get(key, 0), key, int) for key in _COUNTS}
        if min(counts.values()) < 0 or counts["stars"] > MOST_STARS or not counts["go"]:
            raise bad_entry("work")
        positions = {key: _read_list(record, key, _read_position) for key in _POSITION_LISTS}
        entries: dict[str, Any] = {**counts, **positions}
        return Work(
            **entries,
            answers=_read_list(record, "answers", _read_answer),
            rules=_read_list(record, "rules", _read_rule),
            why=_tidy(checked(record.get("why", ""), "why", str)),
        )


_COUNTS = ("seed", "go", "solved", "misses", "hints", "stars")
_POSITION_LISTS = ("earlier", "hinted", "marks", "wrong_marks", "missed_traps")


def _tidy(words: str) -> str:
    return one_line(words)[:MAX_WORDS_LENGTH].rstrip()


def _position_text(position: Position) -> str:
    return " ".join(map(str, position))


def _answer_data(answer: Answer) -> Record:
    data = {
        "at": _position_text(answer.position),
        "right": answer.is_right,
        "starts": answer.starts,
        "left": None if answer.left is None else _position_text(answer.left),
    }
    return {key: value for key, value in data.items() if value is not None}


def _read_list(record: Record, key: str, read: Callable[[object], _Item]) -> tuple[_Item, ...]:
    listed = checked(record.get(key, []), key, list)
    if len(listed) > _MOST_MARKS:
        raise bad_entry(key)
    return tuple(map(read, listed))


def _read_position(data: object) -> Position:
    numbers = checked(data, "position", str).split()
    if not all(each.isascii() and each.isdigit() and len(each) <= _LONGEST_NUMBER for each in numbers):
        raise bad_entry("position")
    return tuple(map(int, numbers))


def _read_answer(data: object) -> Answer:
    record = checked(data, "answers", dict)
    return Answer(
        _read_position(record.get("at")),
        entry(record, "right", bool),
        entry(record, "starts", bool) if "starts" in record else None,
        _read_position(record["left"]) if "left" in record else None,
    )


def _read_rule(data: object) -> TriedRule:
    record = checked(data, "rules", dict)
    words = _tidy(entry(record, "words", str))
    return TriedRule(words, entry(record, "right", bool), entry(record, "card", bool))
