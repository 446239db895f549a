"""The typed settings from which rules and a start are made."""

from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

from laststone.engine.core.errors import InputError, TextError
from laststone.engine.core.messages import Message

_Parsed = TypeVar("_Parsed")


class Setting(StrEnum):
    """The name of one thing that a player types or chooses in order to set up a game."""

    PILE = "pile"
    PILES = "piles"
    TAKES = "takes"
    MOVES = "moves"
    """The written moves of an invented game."""
    K = "k"
    ENDING = "ending"
    PICTURE = "picture"
    TWIST = "twist"
    COUNT_FROM = "count_from"
    """For a count that is joined part of the way up. No field shows it."""


class SettingError(InputError):
    """A mistake in one setting. `offset` is the index of the character at fault, where one is."""

    def __init__(self, setting: Setting, cause: Message, offset: int | None = None) -> None:
        super().__init__(cause.template, **cause.arguments)
        self.setting, self.offset = setting, offset


def ending_name(misere: bool) -> str:
    return "misere" if misere else "normal"


class Settings(dict[Setting, str]):
    """The text of each setting, as it was typed."""

    def read(self, setting: Setting, parse: Callable[[str], _Parsed]) -> _Parsed:
        """The setting's text, parsed. A mistake is raised as a `SettingError` that names the setting."""
        try:
            return parse(self[setting])
        except InputError as error:
            offset = error.offset if isinstance(error, TextError) else None
            raise SettingError(setting, error.message, offset) from None

    @property
    def misere(self) -> bool:
        return self[Setting.ENDING] == "misere"
