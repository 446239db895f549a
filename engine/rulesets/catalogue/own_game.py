"""The game whose rules the player makes."""

from laststone.engine.core.messages import Message
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue.fields import ENDING_FIELD, PILES_FIELD, TAKES_FIELD
from laststone.engine.rulesets.twists import NO_TWIST, TWISTS, twisted_rules
from laststone.engine.rulesets.variants import Emblem, Field, Variant

_OWN_FIELDS = (
    TAKES_FIELD,
    PILES_FIELD,
    ENDING_FIELD,
    Field(
        Setting.PICTURE,
        Message("Shown as"),
        (
            ("pile", Message("Stones or other pieces")),
            ("strip", Message("A chip on a strip")),
            ("count", Message("Counting up")),
        ),
    ),
    Field(Setting.TWIST, Message("Twist"), tuple((name, twist.label) for name, twist in TWISTS.items())),
)

OWN_GAME = Variant(
    "own",
    Message("Your own game"),
    twisted_rules,
    {Setting.TAKES: "1, 3, 4", Setting.PILES: "20", Setting.TWIST: NO_TWIST},
    _OWN_FIELDS,
    Message("You make the rules."),
    Message("Any takes, with any twist"),
    Emblem.QUESTION,
)
