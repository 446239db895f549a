"""What a named game is made of, and how its typed settings become rules and a position."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from laststone.engine.core.errors import InputError, LastStoneError
from laststone.engine.core.limits import MAX_PILES_ON_BOARD
from laststone.engine.core.menu import MoveMenu
from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.phrasebook import LAST_MOVE_GOALS
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting, SettingError, Settings
from laststone.engine.parsing.misread_pile_takes import refuse_misread_takes
from laststone.engine.parsing.numbers import parse_number, parse_number_list
from laststone.engine.parsing.tokens import excerpt
from laststone.engine.pictures.pile import STONES
from laststone.engine.rulesets.pictures import picture_for
from laststone.engine.rulesets.twists import twist_of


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


class Emblem(Enum):
    """A drawing of a rule, for a game whose board alone looks like another's."""

    ROWS = auto()
    POISONED_ROWS = auto()
    PICKED_DAISY = auto()
    GAP = auto()
    FALLING_PAIR = auto()
    SQUARES = auto()
    PRIMES = auto()
    DOUBLING = auto()
    BARRED = auto()
    HALF = auto()
    EQUAL_PARTS = auto()
    PAST_THE_TARGET = auto()
    TWO_RULES = auto()
    QUESTION = auto()
    DRAWN_MOVES = auto()
    MULTIPLES = auto()
    PASSING = auto()
    STAIRS = auto()
    UNEVEN_SPLIT = auto()
    TAKE_OR_SPLIT = auto()
    TIMES = auto()


@dataclass(frozen=True, eq=False)
class Variant:
    id: str
    """Stable for good, since stored games name it."""
    name: Message
    """In a child's words. It may hold the `target`, which `Setup.name` keeps up to date."""
    make_rules: Callable[[Settings], Ruleset]
    defaults: Mapping[Setting, str]
    fields: tuple[Field, ...]
    summary: Message
    """The rule in one short line."""
    book_name: Message
    sample: Mapping[Setting, str] | Emblem
    """Its thumbnail: the settings of a small position, or a drawing."""
    picture_of: Callable[[Ruleset], str] | None = None
    """Names the picture, where that depends on the rules that were typed."""
    moves_in_words: Message | None = None
    """What a move may do, for a child, where the rules themselves could only give a formula."""

    goal: Message | None = None
    """What a player is trying to do, where the last move has a plainer name."""

    def set_up(self, typed: Mapping[Setting, str] | None = None) -> "Setup":
        """Read the settings, with defaults for those not given, or raise `SettingError`."""
        settings = Settings(
            {Setting.ENDING: "normal", Setting.PICTURE: "pile", **self.defaults, **(typed or {})}
        )
        for field in self.fields:
            if field.choices and settings[field.setting] not in dict(field.choices):
                unknown = phrase("“{name}” is not a known value for “{key}”.")
                raise SettingError(
                    field.setting, Message(unknown, name=excerpt(settings[field.setting]), key=field.label)
                )
        if Setting.PILES in settings:
            piles_setting, start = Setting.PILES, settings.read(Setting.PILES, _parse_piles)
        else:
            piles_setting, start = Setting.PILE, (settings.read(Setting.PILE, parse_number),)
        picture = _picture(settings, start)
        if Setting.COUNT_FROM in settings:
            start = (picture.numbering.shown(settings.read(Setting.COUNT_FROM, parse_number)),)
            if not picture.numbering.settings_to_join_at(start):
                raise SettingError(piles_setting, Message("Only a count can be joined part of the way up."))
            if start[0] < 0:
                raise SettingError(Setting.PILE, Message("The count is past its target."))
        rules = self.make_rules(settings)
        if self.picture_of:
            picture = picture_for(self.picture_of(rules), start)
        try:
            rules.check_start_on_board(start)
        except LastStoneError as error:
            raise SettingError(piles_setting, error.message) from None
        return Setup(self, settings, rules, start, picture)

    def set_up_as_typed(self, typed: Mapping[Setting, str], before: "Setup") -> "Setup":
        """As `set_up`, but takes that differ from those `before` are refused if they look like a slip."""
        if Setting.TAKES in typed and typed[Setting.TAKES] != before.settings.get(Setting.TAKES):
            Settings(typed).read(Setting.TAKES, refuse_misread_takes)
        return self.set_up(typed)


@dataclass(frozen=True)
class Setup:
    """A variant with its settings read: all that is needed to start a game and show it."""

    variant: Variant
    settings: Mapping[Setting, str]
    rules: Ruleset
    start: Position
    picture: Picture

    @property
    def name(self) -> Message:
        return self.picture.words.say(self.variant.name.template)

    @property
    def file_name(self) -> str:
        """Without an ending."""
        if "target" not in self.variant.name.arguments:
            return self.variant.id
        return re.sub(r"\d+$", excerpt(str(self.picture.numbering.shown(0))), self.variant.id)

    @property
    def goal(self) -> Message:
        if self.variant.goal:
            return self.variant.goal
        if not self.rules.ends_at_zero:
            return Message(LAST_MOVE_GOALS[self.rules.misere])
        return self.picture.words.say(self.picture.words.goals[self.rules.misere], len(self.start))

    @property
    def rules_in_words(self) -> Message:
        if self.variant.moves_in_words:
            return sentences(self.variant.moves_in_words, self.ending_in_words)
        return sentences(self.rules.in_words(self.picture.words, len(self.start)), self.ending_in_words)

    @property
    def ending_in_words(self) -> Message:
        words, misere = self.picture.words, self.rules.misere
        if self.rules.ends_at_zero:
            return words.say(words.misere_ending if misere else words.normal_ending, len(self.start))
        ending = Message("Whoever makes the last move loses." if misere else "Whoever cannot move loses.")
        return sentences(words.say(words.limit) if words.limit else None, ending)

    def menu_at(self, position: Position) -> MoveMenu:
        return self.rules.menu(position, self.picture.words)

    def from_the_start(self, changes: Mapping[Setting, str] | None = None) -> "Setup":
        """With those settings changed, and a count that was joined part of the way up back at 0."""
        settings: dict[Setting, str] = {
            setting: text for setting, text in self.settings.items() if setting is not Setting.COUNT_FROM
        }
        return self.variant.set_up({**settings, **(changes or {})})

    def with_start(self, start: Position) -> "Setup":
        """The same game with another start typed in. For a count, that is another target."""
        setting = Setting.PILES if Setting.PILES in self.settings else Setting.PILE
        return self.from_the_start({setting: ", ".join(map(str, start))})

    def is_same_game(self, other: "Setup") -> bool:
        """Whether the two differ only in how they were typed."""
        mine = (self.variant, self.rules, self.start, self.picture)
        return mine == (other.variant, other.rules, other.start, other.picture)


def _picture(settings: Settings, start: Position) -> Picture:
    twist, chosen = twist_of(settings), settings[Setting.PICTURE]
    if twist.picture and chosen not in (twist.picture, STONES.name):
        clash = phrase("The twist “{twist}” needs stones, not a strip or a count.")
        raise SettingError(Setting.PICTURE, Message(clash, twist=twist.label))
    return picture_for(twist.picture or chosen, start)


def _parse_piles(text: str) -> Position:
    piles = parse_number_list(text)
    if len(piles) > MAX_PILES_ON_BOARD:
        raise InputError(
            "That is {count} piles. The board holds at most {limit}.",
            count=len(piles),
            limit=MAX_PILES_ON_BOARD,
        )
    return piles
