"""The twists that a set of takes can be given. "Your own game" and `--twist` choose a family here."""

from collections.abc import Callable
from typing import NamedTuple, cast

from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting, SettingError, Settings
from laststone.engine.parsing.pile_takes import depends_on_pile, sets_in
from laststone.engine.rulesets.families import (
    dependent_rules,
    for_each_pile,
    no_repeat_rules,
    overshoot_rules,
    row_rules,
    subtraction_rules,
)

NO_TWIST = "none"


class Twist(NamedTuple):
    label: Message
    make_rules: Callable[[Settings], Ruleset]
    """Its rules have the twist's name in `written`. A clash with another setting is a `SettingError`."""
    picture: str | None = None
    """The name of the one picture that can show it, if no other can."""


def _untwisted_rules(settings: Settings) -> Ruleset:
    depends = settings.read(Setting.TAKES, depends_on_pile)
    rules: Ruleset = (dependent_rules if depends else subtraction_rules)(settings)
    return rules


TWISTS = {
    NO_TWIST: Twist(Message("No twist"), _untwisted_rules),
    "overshoot": Twist(Message("A move may overshoot"), overshoot_rules),
    "no-repeat": Twist(Message("No repeats"), no_repeat_rules),
    "rows": Twist(Message("In rows, leaving gaps"), row_rules, "skittles"),
    "ring": Twist(Message("In a ring, leaving gaps"), row_rules, "flower"),
}


def twist_of(settings: Settings) -> Twist:
    return TWISTS[settings.get(Setting.TWIST, NO_TWIST)]


def twisted_rules(settings: Settings) -> Ruleset:
    twist = twist_of(settings)
    if twist is not TWISTS[NO_TWIST] and settings.read(Setting.TAKES, depends_on_pile):
        clash = phrase("The twist “{twist}” cannot be combined with takes that depend on the pile.")
        raise SettingError(Setting.TAKES, Message(clash, twist=twist.label))
    if len(sets_in(settings[Setting.TAKES])) > 1:
        return cast(Ruleset, for_each_pile(settings, twist.make_rules))
    return twist.make_rules(settings)
