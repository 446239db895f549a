"""What a named game is made of, and how its typed settings become rules and a position."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeVar

from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_PILES_ON_BOARD
from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.parsing.numbers import parse_number, parse_number_list, parse_positive
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.parsing.tokens import excerpt
from laststone.engine.rulesets.subtraction.rules import Position, Rules

_Parsed = TypeVar("_Parsed")


class Picture(Enum):
    PILE = "pile"
    STRIP = "strip"
    COUNT = "count"
    """Counting up to a target: the pile is what remains to be counted."""


class Telling(NamedTuple):
    """How positions are shown and spoken of."""

    picture: Picture = Picture.PILE
    target: int = 0
    """Where a count ends."""

    def shown(self, pile: int) -> int:
        """The number that players see for a pile of this size, and the other way round."""
        return self.target - pile if self.picture is Picture.COUNT else pile


class Setting(Enum):
    PILE = "pile"
    PILES = "piles"
    TAKES = "takes"
    K = "k"
    ENDING = "ending"
    PICTURE = "picture"
    COUNT_FROM = "count_from"
    """For a count that is joined part of the way up. No field shows it."""


class Field(NamedTuple):
    """A setting that the player may change."""

    setting: Setting
    label: Message
    choices: tuple[tuple[str, Message], ...] = ()
    """Values with their labels; empty for a typed field."""

    @property
    def least(self) -> int | None:
        """The least value of a field that holds one number, and None for any other field."""
        return {Setting.PILE: 0, Setting.K: 1}.get(self.setting)


class SettingError(InputError):
    """A mistake in one setting."""

    def __init__(self, setting: Setting, cause: Message) -> None:
        super().__init__(cause.template, **cause.arguments)
        self.setting = setting


@dataclass(frozen=True, eq=False)
class Variant:
    id: str
    """Stable for good, since stored games name it."""
    name: Message
    defaults: Mapping[Setting, str]
    fields: tuple[Field, ...]

    def set_up(self, typed: Mapping[Setting, str] | None = None) -> "Setup":
        """Read the settings, with defaults for those not given, or raise `SettingError`."""
        settings = {Setting.ENDING: "normal", Setting.PICTURE: "pile", **self.defaults, **(typed or {})}

        def read(setting: Setting, parse: Callable[[str], _Parsed]) -> _Parsed:
            try:
                return parse(settings[setting])
            except InputError as error:
                raise SettingError(setting, error.message) from None

        for field in self.fields:
            if field.choices and settings[field.setting] not in dict(field.choices):
                unknown = QT_TRANSLATE_NOOP("engine", "“{name}” is not a known value for “{key}”.")
                raise SettingError(
                    field.setting, Message(unknown, name=excerpt(settings[field.setting]), key=field.label)
                )
        several = Setting.PILES in settings
        start = read(Setting.PILES, _parse_piles) if several else (read(Setting.PILE, parse_number),)
        telling = Telling(Picture(settings[Setting.PICTURE]), start[0])
        if Setting.COUNT_FROM in settings:
            start = (telling.target - read(Setting.COUNT_FROM, parse_number),)
            if start[0] < 0:
                raise SettingError(
                    Setting.PILE, Message(QT_TRANSLATE_NOOP("engine", "The count is past its target."))
                )
        k = read(Setting.K, parse_positive) if Setting.K in settings else None
        takes = read(Setting.TAKES, lambda text: TakesFamily(text).at(k))
        rules = Rules(takes, misere=settings[Setting.ENDING] == "misere")
        return Setup(self, settings, rules, start, telling)


@dataclass(frozen=True)
class Setup:
    """A variant with its settings read: all that is needed to start a game and show it."""

    variant: Variant
    settings: Mapping[Setting, str]
    rules: Rules
    start: Position
    telling: Telling

    @property
    def picture(self) -> Picture:
        return self.telling.picture

    def from_the_start(self, changes: Mapping[Setting, str] | None = None) -> "Setup":
        """With those settings changed, and a count that was joined part of the way up back at 0."""
        settings: dict[Setting, str] = {
            setting: text for setting, text in self.settings.items() if setting is not Setting.COUNT_FROM
        }
        return self.variant.set_up({**settings, **(changes or {})})

    def is_same_game(self, other: "Setup") -> bool:
        """Whether the two differ only in how they were typed."""
        mine = (self.variant, self.rules, self.start, self.telling)
        return mine == (other.variant, other.rules, other.start, other.telling)


def _parse_piles(text: str) -> Position:
    piles = parse_number_list(text)
    if len(piles) > MAX_PILES_ON_BOARD:
        raise InputError(
            QT_TRANSLATE_NOOP("engine", "That is {count} piles. The board holds at most {limit}."),
            count=len(piles),
            limit=MAX_PILES_ON_BOARD,
        )
    return piles
