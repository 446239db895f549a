"""The simplest games, of one pile. The first is the one that the program starts with."""

from laststone.engine.core.messages import Message
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue.fields import STEPS_FIELD, STONES_FIELD, TARGET_FIELD
from laststone.engine.rulesets.families import subtraction_rules
from laststone.engine.rulesets.variants import Field, Variant

_BASH_FIELDS = (STONES_FIELD, Field(Setting.K, Message("Take at most")))
_COUNT_FIELDS = (TARGET_FIELD, Field(Setting.K, Message("Add at most")))
_STRIP_FIELDS = (Field(Setting.PILE, Message("Start cell")), Field(Setting.K, Message("Long jump")))
CORE_GAMES = (
    Variant(
        "bash",
        Message("Last stone wins"),
        subtraction_rules,
        {Setting.TAKES: "1..k", Setting.PILE: "10", Setting.K: "3"},
        _BASH_FIELDS,
        Message("Take 1, 2 or 3."),
        Message("Bash game"),
        {Setting.PILE: "8"},
    ),
    Variant(
        "bash-misere",
        Message("Poison stone"),
        subtraction_rules,
        {Setting.TAKES: "1..k", Setting.PILE: "12", Setting.K: "2", Setting.ENDING: "misere"},
        _BASH_FIELDS,
        Message("Don’t take the last one."),
        Message("Misère Bash game"),
        {Setting.PILE: "8"},
    ),
    Variant(
        "count-to-100",
        Message("Count to {target}", target=100),
        subtraction_rules,
        {Setting.TAKES: "1..k", Setting.PILE: "100", Setting.K: "10", Setting.PICTURE: "count"},
        _COUNT_FIELDS,
        Message("Add 1 to 10. Say 100 to win."),
        Message("Bachet’s game"),
        {Setting.COUNT_FROM: "93"},
    ),
    Variant(
        "dont-say-21",
        Message("Don’t say {target}", target=21),
        subtraction_rules,
        {Setting.TAKES: "1, 2, 3", Setting.PILE: "21", Setting.ENDING: "misere", Setting.PICTURE: "count"},
        (TARGET_FIELD, STEPS_FIELD),
        Message("Add 1, 2 or 3."),
        Message("Misère counting"),
        {Setting.COUNT_FROM: "18"},
    ),
    Variant(
        "race-to-20",
        Message("Race to {target}", target=20),
        subtraction_rules,
        {Setting.TAKES: "1, 2", Setting.PILE: "20", Setting.PICTURE: "count"},
        (TARGET_FIELD, STEPS_FIELD),
        Message("Add 1 or 2. Say 20 to win."),
        Message("Counting game"),
        {Setting.COUNT_FROM: "15"},
    ),
    Variant(
        "got-it",
        Message("Got It"),
        subtraction_rules,
        {Setting.TAKES: "1..k", Setting.PILE: "23", Setting.K: "4", Setting.PICTURE: "count"},
        _COUNT_FIELDS,
        Message("Add 1 to 4. Say 23 to win."),
        Message("Counting game"),
        {Setting.COUNT_FROM: "17"},
    ),
    Variant(
        "1-2-k",
        Message("The long jump"),
        subtraction_rules,
        {Setting.TAKES: "1,2,k", Setting.PILE: "20", Setting.K: "6", Setting.PICTURE: "strip"},
        _STRIP_FIELDS,
        Message("Move 1, 2 or k cells."),
        Message("1-2-K strip"),
        {Setting.PILE: "5", Setting.K: "4"},
    ),
)
