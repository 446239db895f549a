"""The games of more than one pile."""

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.core.settings import Setting
from laststone.engine.pictures.two_piles import Biscuits, Queen
from laststone.engine.rulesets.catalogue.fields import ENDING_FIELD, PILES_FIELD
from laststone.engine.rulesets.rows.rules import row_rules
from laststone.engine.rulesets.subtraction.rules import subtraction_rules
from laststone.engine.rulesets.variants import Emblem, Field, Variant
from laststone.engine.rulesets.wythoff.rules import wythoff_rules

_SKITTLES_FIELDS = (
    Field(Setting.PILES, Message(QT_TRANSLATE_NOOP("engine", "Skittles in each row"))),
    ENDING_FIELD,
)

SEVERAL_PILES = (
    Variant(
        "nim",
        Message(QT_TRANSLATE_NOOP("engine", "Nim")),
        subtraction_rules,
        {Setting.TAKES: "any", Setting.PILES: "3, 4, 5"},
        (PILES_FIELD,),
        Message(QT_TRANSLATE_NOOP("engine", "Take any number from one pile.")),
        Message(QT_TRANSLATE_NOOP("engine", "Bouton’s game")),
        Emblem.ROWS,
    ),
    Variant(
        "nim-misere",
        Message(QT_TRANSLATE_NOOP("engine", "Poison Nim")),
        subtraction_rules,
        {Setting.TAKES: "any", Setting.PILES: "3, 5, 7", Setting.ENDING: "misere"},
        (PILES_FIELD,),
        Message(QT_TRANSLATE_NOOP("engine", "Nim, but the last stone loses.")),
        Message(QT_TRANSLATE_NOOP("engine", "Misère Nim")),
        Emblem.POISONED_ROWS,
    ),
    Variant(
        "wythoff",
        Message(QT_TRANSLATE_NOOP("engine", "Corner the Queen")),
        wythoff_rules,
        {Setting.PILES: "11, 9", Setting.PICTURE: Queen.name},
        (Field(Setting.PILES, Message(QT_TRANSLATE_NOOP("engine", "Across, up"))), ENDING_FIELD),
        Message(QT_TRANSLATE_NOOP("engine", "Left, down or diagonally.")),
        Message(QT_TRANSLATE_NOOP("engine", "Wythoff’s game")),
        {Setting.PILES: "6, 3"},
    ),
    Variant(
        "last-biscuit",
        Message(QT_TRANSLATE_NOOP("engine", "Last Biscuit")),
        wythoff_rules,
        {Setting.PILES: "8, 12", Setting.PICTURE: Biscuits.name},
        (Field(Setting.PILES, Message(QT_TRANSLATE_NOOP("engine", "Biscuits on each plate"))), ENDING_FIELD),
        Message(QT_TRANSLATE_NOOP("engine", "From one plate, or both alike.")),
        Message(QT_TRANSLATE_NOOP("engine", "Wythoff’s game")),
        {Setting.PILES: "3, 4"},
    ),
    Variant(
        "daisy",
        Message(QT_TRANSLATE_NOOP("engine", "Daisy")),
        row_rules,
        {Setting.TAKES: "1, 2", Setting.PILES: "13", Setting.TWIST: "ring"},
        (Field(Setting.PILES, Message(QT_TRANSLATE_NOOP("engine", "Petals"))), ENDING_FIELD),
        Message(QT_TRANSLATE_NOOP("engine", "Pick 1 or 2 petals side by side.")),
        Message(QT_TRANSLATE_NOOP("engine", "Circular Kayles")),
        Emblem.PICKED_DAISY,
    ),
    Variant(
        "kayles",
        Message(QT_TRANSLATE_NOOP("engine", "Skittles")),
        row_rules,
        {Setting.TAKES: "1, 2", Setting.PILES: "11", Setting.TWIST: "rows"},
        _SKITTLES_FIELDS,
        Message(QT_TRANSLATE_NOOP("engine", "Knock down 1 or 2 neighbours.")),
        Message(QT_TRANSLATE_NOOP("engine", "Kayles")),
        Emblem.GAP,
    ),
    Variant(
        "dawsons-kayles",
        Message(QT_TRANSLATE_NOOP("engine", "Two at a time")),
        row_rules,
        {Setting.TAKES: "2", Setting.PILES: "12", Setting.TWIST: "rows"},
        _SKITTLES_FIELDS,
        Message(QT_TRANSLATE_NOOP("engine", "Knock down exactly 2 neighbours.")),
        Message(QT_TRANSLATE_NOOP("engine", "Dawson’s Kayles")),
        Emblem.FALLING_PAIR,
    ),
)
