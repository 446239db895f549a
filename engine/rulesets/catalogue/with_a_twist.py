"""The games whose takes are more than a short list."""

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue.fields import STONES_FIELD
from laststone.engine.rulesets.subtraction.rules import subtraction_rules
from laststone.engine.rulesets.variants import Variant

TWISTED_GAMES = (
    Variant(
        "subtract-a-square",
        Message(QT_TRANSLATE_NOOP("engine", "Squares")),
        subtraction_rules,
        {Setting.TAKES: "squares", Setting.PILE: "29"},
        (STONES_FIELD,),
        Message(QT_TRANSLATE_NOOP("engine", "Take 1, 4, 9, 16 and so on.")),
        Message(QT_TRANSLATE_NOOP("engine", "Subtract a square")),
        {Setting.PILE: "18"},
    ),
    Variant(
        "subtract-a-prime",
        Message(QT_TRANSLATE_NOOP("engine", "Primes")),
        subtraction_rules,
        {Setting.TAKES: "primes", Setting.PILE: "30"},
        (STONES_FIELD,),
        Message(QT_TRANSLATE_NOOP("engine", "Take 2, 3, 5, 7 and so on.")),
        Message(QT_TRANSLATE_NOOP("engine", "Subtract a prime")),
        {Setting.PILE: "12"},
    ),
)
