"""The games of one pile that come first in the gallery."""

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue.fields import STEPS_FIELD, STONES_FIELD, TARGET_FIELD
from laststone.engine.rulesets.subtraction.rules import subtraction_rules
from laststone.engine.rulesets.variants import Field, Variant

_BASH_FIELDS = (STONES_FIELD, Field(Setting.K, Message(QT_TRANSLATE_NOOP("engine", "Take at most"))))
_COUNT_FIELDS = (
    TARGET_FIELD,
    Field(Setting.K, Message(QT_TRANSLATE_NOOP("engine", "Add at most"))),
)
_STRIP_FIELDS = (
    Field(Setting.PILE, Message(QT_TRANSLATE_NOOP("engine", "Start cell"))),
    Field(Setting.K, Message(QT_TRANSLATE_NOOP("engine", "Long jump"))),
)
CORE_GAMES = (
    Variant(
        "bash",
        Message(QT_TRANSLATE_NOOP("engine", "Last stone wins")),
        subtraction_rules,
        {Setting.TAKES: "1..k", Setting.PILE: "10", Setting.K: "3"},
        _BASH_FIELDS,
        Message(QT_TRANSLATE_NOOP("engine", "Take 1, 2 or 3.")),
        Message(QT_TRANSLATE_NOOP("engine", "Bash game")),
        {Setting.PILE: "8"},
    ),
    Variant(
        "bash-misere",
        Message(QT_TRANSLATE_NOOP("engine", "Poison stone")),
        subtraction_rules,
        {Setting.TAKES: "1..k", Setting.PILE: "12", Setting.K: "2", Setting.ENDING: "misere"},
        _BASH_FIELDS,
        Message(QT_TRANSLATE_NOOP("engine", "Don’t take the last one.")),
        Message(QT_TRANSLATE_NOOP("engine", "Misère Bash game")),
        {Setting.PILE: "8"},
    ),
    Variant(
        "count-to-100",
        Message(QT_TRANSLATE_NOOP("engine", "Count to {target}"), target=100),
        subtraction_rules,
        {Setting.TAKES: "1..k", Setting.PILE: "100", Setting.K: "10", Setting.PICTURE: "count"},
        _COUNT_FIELDS,
        Message(QT_TRANSLATE_NOOP("engine", "Add 1 to 10. Say 100 to win.")),
        Message(QT_TRANSLATE_NOOP("engine", "Bachet’s game")),
        {Setting.COUNT_FROM: "93"},
    ),
    Variant(
        "dont-say-21",
        Message(QT_TRANSLATE_NOOP("engine", "Don’t say {target}"), target=21),
        subtraction_rules,
        {Setting.TAKES: "1, 2, 3", Setting.PILE: "21", Setting.ENDING: "misere", Setting.PICTURE: "count"},
        (TARGET_FIELD, STEPS_FIELD),
        Message(QT_TRANSLATE_NOOP("engine", "Add 1, 2 or 3.")),
        Message(QT_TRANSLATE_NOOP("engine", "Misère counting")),
        {Setting.COUNT_FROM: "18"},
    ),
    Variant(
        "race-to-20",
        Message(QT_TRANSLATE_NOOP("engine", "Race to {target}"), target=20),
        subtraction_rules,
        {Setting.TAKES: "1, 2", Setting.PILE: "20", Setting.PICTURE: "count"},
        (TARGET_FIELD, STEPS_FIELD),
        Message(QT_TRANSLATE_NOOP("engine", "Add 1 or 2. Say 20 to win.")),
        Message(QT_TRANSLATE_NOOP("engine", "Counting game")),
        {Setting.COUNT_FROM: "15"},
    ),
    Variant(
        "got-it",
        Message(QT_TRANSLATE_NOOP("engine", "Got It")),
        subtraction_rules,
        {Setting.TAKES: "1..k", Setting.PILE: "23", Setting.K: "4", Setting.PICTURE: "count"},
        _COUNT_FIELDS,
        Message(QT_TRANSLATE_NOOP("engine", "Add 1 to 4. Say 23 to win.")),
        Message(QT_TRANSLATE_NOOP("engine", "Counting game")),
        {Setting.COUNT_FROM: "17"},
    ),
    Variant(
        "1-2-k",
        Message(QT_TRANSLATE_NOOP("engine", "The long jump")),
        subtraction_rules,
        {Setting.TAKES: "1,2,k", Setting.PILE: "20", Setting.K: "6", Setting.PICTURE: "strip"},
        _STRIP_FIELDS,
        Message(QT_TRANSLATE_NOOP("engine", "Move 1, 2 or k cells.")),
        Message(QT_TRANSLATE_NOOP("engine", "1-2-K strip")),
        {Setting.PILE: "5", Setting.K: "4"},
    ),
)
