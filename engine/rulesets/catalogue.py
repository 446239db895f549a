"""The named games, as rows of data. No other code asks which of them is being played."""

from laststone.engine.core.messages import Message
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.subtraction.rules import subtraction_rules
from laststone.engine.rulesets.variants import Field, Setup, Variant

PILE, PILES, TAKES, K, ENDING, PICTURE, COUNT_FROM = Setting

_STONES = Field(PILE, Message("Stones"))
_PILES = Field(PILES, Message("Piles"))
_BASH_FIELDS = (_STONES, Field(K, Message("Take at most")))
_COUNT_FIELDS = (Field(PILE, Message("Target")), Field(K, Message("Add at most")))
_STRIP_FIELDS = (Field(PILE, Message("Start cell")), Field(K, Message("Long jump (k)")))
_OWN_FIELDS = (
    Field(TAKES, Message("Takes")),
    _PILES,
    Field(
        ENDING,
        Message("Ending"),
        (("normal", Message("Last move wins")), ("misere", Message("Last move loses (misère)"))),
    ),
    Field(
        PICTURE,
        Message("Shown as"),
        (("pile", Message("Stones in a pile")), ("strip", Message("A chip on a strip"))),
    ),
)

# Game codes list the settings in the order of the fields, so a released row keeps its fields and their order.
CORE_GAMES = (
    Variant(
        "bash",
        Message("Last stone wins (Bash)"),
        subtraction_rules,
        {TAKES: "1..k", PILE: "10", K: "3"},
        _BASH_FIELDS,
    ),
    Variant(
        "bash-misere",
        Message("Last stone loses (misère Bash)"),
        subtraction_rules,
        {TAKES: "1..k", PILE: "12", K: "2", ENDING: "misere"},
        _BASH_FIELDS,
    ),
    Variant(
        "count-to-100",
        Message("Count to 100"),
        subtraction_rules,
        {TAKES: "1..k", PILE: "100", K: "10", PICTURE: "count"},
        _COUNT_FIELDS,
    ),
    Variant(
        "1-2-k",
        Message("1-2-K strip"),
        subtraction_rules,
        {TAKES: "1,2,k", PILE: "20", K: "6", PICTURE: "strip"},
        _STRIP_FIELDS,
    ),
)
MORE_GAMES = (
    Variant("nim", Message("Nim"), subtraction_rules, {TAKES: "any", PILES: "3, 4, 5"}, (_PILES,)),
    Variant(
        "nim-misere",
        Message("Nim, last stone loses (misère)"),
        subtraction_rules,
        {TAKES: "any", PILES: "3, 5, 7", ENDING: "misere"},
        (_PILES,),
    ),
    Variant(
        "subtract-a-square",
        Message("Subtract a square"),
        subtraction_rules,
        {TAKES: "squares", PILE: "29"},
        (_STONES,),
    ),
    Variant(
        "subtract-a-prime",
        Message("Subtract a prime"),
        subtraction_rules,
        {TAKES: "primes", PILE: "30"},
        (_STONES,),
    ),
    Variant(
        "got-it",
        Message("Got It (count to 23)"),
        subtraction_rules,
        {TAKES: "1..k", PILE: "23", K: "4", PICTURE: "count"},
        _COUNT_FIELDS,
    ),
)
OWN_GAME = Variant(
    "own", Message("Your own game"), subtraction_rules, {TAKES: "1, 3, 4", PILES: "20"}, _OWN_FIELDS
)

GROUPS = (CORE_GAMES, MORE_GAMES, (OWN_GAME,))
VARIANTS = {variant.id: variant for group in GROUPS for variant in group}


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
