"""The games of more than one pile."""

from laststone.engine.core.messages import Message
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue.fields import ENDING_FIELD, PILES_FIELD
from laststone.engine.rulesets.families import row_rules, subtraction_rules, wythoff_rules
from laststone.engine.rulesets.variants import Emblem, Field, Variant

_SKITTLES_FIELDS = (Field(Setting.PILES, Message("Skittles in each row")), ENDING_FIELD)

SEVERAL_PILES = (
    Variant(
        "nim",
        Message("Nim"),
        subtraction_rules,
        {Setting.TAKES: "any", Setting.PILES: "3, 4, 5"},
        (PILES_FIELD,),
        Message("Take any number from one pile."),
        Message("Bouton’s game"),
        Emblem.ROWS,
    ),
    Variant(
        "nim-misere",
        Message("Poison Nim"),
        subtraction_rules,
        {Setting.TAKES: "any", Setting.PILES: "3, 5, 7", Setting.ENDING: "misere"},
        (PILES_FIELD,),
        Message("Nim, but the last stone loses."),
        Message("Misère Nim"),
        Emblem.POISONED_ROWS,
    ),
    Variant(
        "wythoff",
        Message("Corner the Queen"),
        wythoff_rules,
        {Setting.PILES: "11, 9", Setting.PICTURE: "queen"},
        (Field(Setting.PILES, Message("Across, up")), ENDING_FIELD),
        Message("Left, down or diagonally."),
        Message("Wythoff’s game"),
        {Setting.PILES: "6, 3"},
    ),
    Variant(
        "last-biscuit",
        Message("Last Biscuit"),
        wythoff_rules,
        {Setting.PILES: "8, 12", Setting.PICTURE: "biscuits"},
        (Field(Setting.PILES, Message("Biscuits on each plate")), ENDING_FIELD),
        Message("From one plate, or both alike."),
        Message("Wythoff’s game"),
        {Setting.PILES: "3, 4"},
    ),
    Variant(
        "daisy",
        Message("Daisy"),
        row_rules,
        {Setting.TAKES: "1, 2", Setting.PILES: "13", Setting.TWIST: "ring"},
        (Field(Setting.PILES, Message("Petals")), ENDING_FIELD),
        Message("Pick 1 or 2 petals side by side."),
        Message("Circular Kayles"),
        Emblem.PICKED_DAISY,
    ),
    Variant(
        "kayles",
        Message("Skittles"),
        row_rules,
        {Setting.TAKES: "1, 2", Setting.PILES: "11", Setting.TWIST: "rows"},
        _SKITTLES_FIELDS,
        Message("Knock down 1 or 2 neighbours."),
        Message("Kayles"),
        Emblem.GAP,
    ),
    Variant(
        "dawsons-kayles",
        Message("Two at a time"),
        row_rules,
        {Setting.TAKES: "2", Setting.PILES: "12", Setting.TWIST: "rows"},
        _SKITTLES_FIELDS,
        Message("Knock down exactly 2 neighbours."),
        Message("Dawson’s Kayles"),
        Emblem.FALLING_PAIR,
    ),
)
