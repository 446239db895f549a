"""The twists that a set of takes can be given. "Your own game" and `--twist` choose a family here."""

from collections.abc import Callable
from typing import NamedTuple

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting, Settings
from laststone.engine.rulesets.subtraction.rules import subtraction_rules

NO_TWIST = "none"


class Twist(NamedTuple):
    label: Message
    make_rules: Callable[[Settings], Ruleset]
    """Its rules have the twist's name in `written`. A clash with another setting is a `SettingError`."""
    picture: str | None = None
    """The name of the one picture that can show it, if no other can."""


TWISTS = {
    NO_TWIST: Twist(Message(QT_TRANSLATE_NOOP("engine", "No twist")), subtraction_rules),
}


def twist_of(settings: Settings) -> Twist:
    return TWISTS[settings.get(Setting.TWIST, NO_TWIST)]


def twisted_rules(settings: Settings) -> Ruleset:
    return twist_of(settings).make_rules(settings)
