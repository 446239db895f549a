"""The named games, as rows of data. No other code asks which of them is being played."""

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.subtraction.rules import subtraction_rules
from laststone.engine.rulesets.variants import Field, Setup, Variant

PILE, PILES, TAKES, K, ENDING, PICTURE, COUNT_FROM = Setting

_STONES = Field(PILE, Message(QT_TRANSLATE_NOOP("engine", "Stones")))
_PILES = Field(PILES, Message(QT_TRANSLATE_NOOP("engine", "Stones in each pile")))
_BASH_FIELDS = (_STONES, Field(K, Message(QT_TRANSLATE_NOOP("engine", "Take at most"))))
_COUNT_FIELDS = (
    Field(PILE, Message(QT_TRANSLATE_NOOP("engine", "Target"))),
    Field(K, Message(QT_TRANSLATE_NOOP("engine", "Add at most"))),
)
_STRIP_FIELDS = (
    Field(PILE, Message(QT_TRANSLATE_NOOP("engine", "Start cell"))),
    Field(K, Message(QT_TRANSLATE_NOOP("engine", "Long jump"))),
)
_OWN_FIELDS = (
    Field(TAKES, Message(QT_TRANSLATE_NOOP("engine", "You may take"))),
    _PILES,
    Field(
        ENDING,
        Message(QT_TRANSLATE_NOOP("engine", "Ending")),
        (
            ("normal", Message(QT_TRANSLATE_NOOP("engine", "Last move wins"))),
            ("misere", Message(QT_TRANSLATE_NOOP("engine", "Last move loses"))),
        ),
    ),
    Field(
        PICTURE,
        Message(QT_TRANSLATE_NOOP("engine", "Shown as")),
        (
            ("pile", Message(QT_TRANSLATE_NOOP("engine", "Stones in a pile"))),
            ("strip", Message(QT_TRANSLATE_NOOP("engine", "A chip on a strip"))),
        ),
    ),
)

# Game codes list the settings in the order of the fields, so a released row keeps its fields and their order.
CORE_GAMES = (
    Variant(
        "bash",
        Message(QT_TRANSLATE_NOOP("engine", "Last stone wins")),
        subtraction_rules,
        {TAKES: "1..k", PILE: "10", K: "3"},
        _BASH_FIELDS,
        Message(QT_TRANSLATE_NOOP("engine", "Take 1, 2 or 3.")),
        Message(QT_TRANSLATE_NOOP("engine", "Bash game")),
        {PILE: "8"},
    ),
    Variant(
        "bash-misere",
        Message(QT_TRANSLATE_NOOP("engine", "Poison stone")),
        subtraction_rules,
        {TAKES: "1..k", PILE: "12", K: "2", ENDING: "misere"},
        _BASH_FIELDS,
        Message(QT_TRANSLATE_NOOP("engine", "Don’t take the last one.")),
        Message(QT_TRANSLATE_NOOP("engine", "Misère Bash game")),
        {PILE: "8"},
    ),
    Variant(
        "count-to-100",
        Message(QT_TRANSLATE_NOOP("engine", "Count to {target}"), target=100),
        subtraction_rules,
        {TAKES: "1..k", PILE: "100", K: "10", PICTURE: "count"},
        _COUNT_FIELDS,
        Message(QT_TRANSLATE_NOOP("engine", "Add 1 to 10. Say 100 to win.")),
        Message(QT_TRANSLATE_NOOP("engine", "Bachet’s game")),
        {COUNT_FROM: "93"},
    ),
    Variant(
        "got-it",
        Message(QT_TRANSLATE_NOOP("engine", "Got It")),
        subtraction_rules,
        {TAKES: "1..k", PILE: "23", K: "4", PICTURE: "count"},
        _COUNT_FIELDS,
        Message(QT_TRANSLATE_NOOP("engine", "Add 1 to 4. Say 23 to win.")),
        Message(QT_TRANSLATE_NOOP("engine", "Counting game")),
        {COUNT_FROM: "17"},
    ),
    Variant(
        "1-2-k",
        Message(QT_TRANSLATE_NOOP("engine", "The long jump")),
        subtraction_rules,
        {TAKES: "1,2,k", PILE: "20", K: "6", PICTURE: "strip"},
        _STRIP_FIELDS,
        Message(QT_TRANSLATE_NOOP("engine", "Move 1, 2 or k cells.")),
        Message(QT_TRANSLATE_NOOP("engine", "1-2-K strip")),
        {PILE: "5", K: "4"},
    ),
)
SEVERAL_PILES = (
    Variant(
        "nim",
        Message(QT_TRANSLATE_NOOP("engine", "Nim")),
        subtraction_rules,
        {TAKES: "any", PILES: "3, 4, 5"},
        (_PILES,),
        Message(QT_TRANSLATE_NOOP("engine", "Take any number from one pile.")),
        Message(QT_TRANSLATE_NOOP("engine", "Bouton’s game")),
        {},
    ),
    Variant(
        "nim-misere",
        Message(QT_TRANSLATE_NOOP("engine", "Poison Nim")),
        subtraction_rules,
        {TAKES: "any", PILES: "3, 5, 7", ENDING: "misere"},
        (_PILES,),
        Message(QT_TRANSLATE_NOOP("engine", "Nim, but the last stone loses.")),
        Message(QT_TRANSLATE_NOOP("engine", "Misère Nim")),
        {PILES: "2, 3, 1"},
    ),
)
TWISTS = (
    Variant(
        "subtract-a-square",
        Message(QT_TRANSLATE_NOOP("engine", "Squares")),
        subtraction_rules,
        {TAKES: "squares", PILE: "29"},
        (_STONES,),
        Message(QT_TRANSLATE_NOOP("engine", "Take 1, 4, 9, 16 and so on.")),
        Message(QT_TRANSLATE_NOOP("engine", "Subtract a square")),
        {PILE: "18"},
    ),
    Variant(
        "subtract-a-prime",
        Message(QT_TRANSLATE_NOOP("engine", "Primes")),
        subtraction_rules,
        {TAKES: "primes", PILE: "30"},
        (_STONES,),
        Message(QT_TRANSLATE_NOOP("engine", "Take 2, 3, 5, 7 and so on.")),
        Message(QT_TRANSLATE_NOOP("engine", "Subtract a prime")),
        {PILE: "12"},
    ),
)
OWN_GAME = Variant(
    "own",
    Message(QT_TRANSLATE_NOOP("engine", "Your own game")),
    subtraction_rules,
    {TAKES: "1, 3, 4", PILES: "20"},
    _OWN_FIELDS,
    Message(QT_TRANSLATE_NOOP("engine", "You make the rules.")),
    Message(QT_TRANSLATE_NOOP("engine", "Any subtraction game")),
    {PILES: "5, 4"},
)

GROUPS = {
    Message(QT_TRANSLATE_NOOP("engine", "Start here")): CORE_GAMES,
    Message(QT_TRANSLATE_NOOP("engine", "More than one pile")): SEVERAL_PILES,
    Message(QT_TRANSLATE_NOOP("engine", "With a twist")): (*TWISTS, OWN_GAME),
}
VARIANTS = {variant.id: variant for group in GROUPS.values() for variant in group}


def setup_at(like: Setup, rules: Ruleset, position: Position, k: int | None = None) -> Setup:
    """These rules from this position: as the same named game if it can express them, else as one's own.

    Raises `SettingError` for more piles than a board holds.
    """
    settings = {K: str(k)} if k is not None and K in like.settings else {}
    picture, piles = like.picture, ", ".join(map(str, position))
    if PILE in picture.shaped_by and position[0] <= picture.last:
        settings[COUNT_FROM] = str(picture.shown(position[0]))
    else:
        settings |= {PILES: piles} if PILES in like.settings else {PILE: str(position[0])}
    named = like.from_the_start(settings)
    if (named.rules, named.start) == (rules, position):
        return named
    shown_as = {PICTURE: picture.name} if picture.name in dict(_OWN_FIELDS[-1].choices) else {}
    return OWN_GAME.set_up({**rules.written, PILES: piles, **shown_as})
