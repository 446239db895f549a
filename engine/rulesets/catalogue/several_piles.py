"""The games of more than one pile."""

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue.fields import PILES_FIELD
from laststone.engine.rulesets.subtraction.rules import subtraction_rules
from laststone.engine.rulesets.variants import Variant

SEVERAL_PILES = (
    Variant(
        "nim",
        Message(QT_TRANSLATE_NOOP("engine", "Nim")),
        subtraction_rules,
        {Setting.TAKES: "any", Setting.PILES: "3, 4, 5"},
        (PILES_FIELD,),
        Message(QT_TRANSLATE_NOOP("engine", "Take any number from one pile.")),
        Message(QT_TRANSLATE_NOOP("engine", "Bouton’s game")),
        {},
    ),
    Variant(
        "nim-misere",
        Message(QT_TRANSLATE_NOOP("engine", "Poison Nim")),
        subtraction_rules,
        {Setting.TAKES: "any", Setting.PILES: "3, 5, 7", Setting.ENDING: "misere"},
        (PILES_FIELD,),
        Message(QT_TRANSLATE_NOOP("engine", "Nim, but the last stone loses.")),
        Message(QT_TRANSLATE_NOOP("engine", "Misère Nim")),
        {Setting.PILES: "2, 3, 1"},
    ),
)
