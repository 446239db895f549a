"""The named games, as rows of data. No other code asks which of them is being played.

Game codes list the settings in the order of the fields, so a released row keeps its fields and their order.
"""

from laststone.engine.core.errors import InputError
from laststone.engine.core.messages import Message
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue.invented_games import INVENT, KNIGHT, WRITTEN_GAMES
from laststone.engine.rulesets.catalogue.own_game import OWN_GAME
from laststone.engine.rulesets.catalogue.several_piles import SEVERAL_PILES
from laststone.engine.rulesets.catalogue.start_here import CORE_GAMES
from laststone.engine.rulesets.catalogue.with_a_twist import TWISTED_GAMES
from laststone.engine.rulesets.pictures import picture_for_any_start
from laststone.engine.rulesets.variants import Setup

__all__ = ["CORE_GAMES", "GROUPS", "INVENT", "OWN_GAME", "VARIANTS", "setup_at"]

_ROWS = {
    variant.id: variant
    for variant in (*CORE_GAMES, *SEVERAL_PILES, *TWISTED_GAMES, OWN_GAME, KNIGHT, *WRITTEN_GAMES, INVENT)
}
_GALLERY = {
    # The first row shows how different the games can look.
    Message("Start here"): "bash 1-2-k wythoff daisy invent",
    Message("Counting games"): "count-to-100 dont-say-21 race-to-20 got-it",
    Message("More than one pile"): "nim nim-misere last-biscuit knight kayles dawsons-kayles each-pile",
    Message("With a twist"): (
        "bash-misere subtract-a-square subtract-a-prime fibonacci-nim dudeney-37 at-most-half divisors "
        "reach-100 own"
    ),
    Message("Split, pass and multiply"): (
        "euclid pass-the-stones three-stairs split-unevenly take-or-split multiply"
    ),
}
GROUPS = {title: tuple(_ROWS[name] for name in names.split()) for title, names in _GALLERY.items()}
VARIANTS = {variant.id: variant for group in GROUPS.values() for variant in group}


def setup_at(like: Setup, rules: Ruleset, position: Position, k: int | None = None) -> Setup:
    """These rules from this position: as the same named game if it can express them, else as one's own.

    Raises `InputError` for more piles than a board holds, and for a position whose past still matters.
    """
    if (start := rules.as_new_game(position)) is None:
        raise InputError("A game cannot start from here, since the moves before still matter.")
    rules, position = start
    # A chart of two piles leaves any others empty.
    position += (0,) * ((rules.pile_count or 0) - len(position))
    settings = {Setting.K: str(k)} if k is not None and Setting.K in like.settings else {}
    picture, piles = like.picture, ", ".join(map(str, position))
    size = {Setting.PILES: piles} if Setting.PILES in like.settings else {Setting.PILE: str(position[0])}
    settings |= picture.numbering.settings_to_join_at(position) or size
    named = like.from_the_start(settings)
    if (named.rules, named.start) == (rules, position):
        return named
    if Setting.MOVES in rules.written:
        return INVENT.set_up({**rules.written, Setting.PILES: piles})
    pictures = next(dict(field.choices) for field in OWN_GAME.fields if field.setting is Setting.PICTURE)
    shown_as = (
        {Setting.PICTURE: name} if (name := picture_for_any_start(picture.name).name) in pictures else {}
    )
    return OWN_GAME.set_up({**rules.written, Setting.PILES: piles, **shown_as})
