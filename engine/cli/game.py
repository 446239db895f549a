"""The game that the options name: by its takes and twist, by its moves, or as a row of the catalogue."""

from argparse import Namespace
from functools import partial

from laststone.engine.cli.options import parsed
from laststone.engine.core.errors import InputError
from laststone.engine.core.picture import Picture
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting, SettingError
from laststone.engine.parsing.misread_pile_takes import refuse_misread_takes
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.parsing.pile_takes import BAR, sets_in
from laststone.engine.pictures.pile import STONES
from laststone.engine.rulesets.by_k import RulesByK, by_settings, has_k, is_plain, typed_rules, written_rules
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.families import invented_picture
from laststone.engine.rulesets.pictures import picture_for_any_start
from laststone.engine.rulesets.twists import NO_TWIST, TWISTS

_MOST_PILES = 3


def settle_game(options: Namespace) -> None:
    """Spells a named game out as `take`, `twist` and `misere`. `take` is None where takes do not make it."""
    defaults = VARIANTS[options.game].defaults if options.game else {}
    options.take = BAR.join(options.sets) if options.sets else defaults.get(Setting.TAKES)
    if options.sets:
        parsed("--take", options.take, refuse_misread_takes)
    if options.moves is not None and options.twist:
        raise InputError("--twist cannot be combined with --moves. Write the twist into the moves.")
    if options.moves is None:
        options.moves = defaults.get(Setting.MOVES)
    own_twist = defaults.get(Setting.TWIST, NO_TWIST)
    if options.twist and (options.take is None or own_twist not in (NO_TWIST, options.twist)):
        raise InputError(f"--twist {options.twist} cannot be combined with --game {options.game}.")
    options.twist = options.twist or own_twist
    options.misere |= defaults.get(Setting.ENDING) == "misere"


def is_plain_game(options: Namespace) -> bool:
    return options.take is not None and options.twist == NO_TWIST and parsed("--take", options.take, is_plain)


def game_from(options: Namespace) -> RulesByK:
    if options.moves is not None:
        return parsed("--moves", options.moves, partial(written_rules, misere=options.misere))
    if options.take is None:
        variant = VARIANTS[options.game]
        return by_settings(variant.make_rules, variant.defaults, misere=options.misere, uses_k=False)
    if not is_plain_game(options):
        # A mistake is pointed out within its own set.
        for text in sets_in(options.take):
            parsed("--take", text, has_k)
    read = partial(typed_rules, misere=options.misere, twist=options.twist)
    return parsed("--take", options.take, read)


def rules_from(options: Namespace) -> Ruleset:
    game = game_from(options)
    own_k = VARIANTS[options.game].defaults.get(Setting.K) if options.game else None
    if options.k_value is not None and not (game.uses_k or own_k):
        typed = "takes" if options.moves is None else "moves"
        raise InputError(f"--k has no meaning here, as the {typed} do not use k.")
    text = own_k if options.k_value is None else options.k_value
    k = None if text is None else parsed("--k", text, parse_number)
    if options.moves is not None:
        if game.uses_k and k is None:
            raise InputError("The moves use k, so give its value with --k.")
        return parsed("--moves", options.moves, lambda _: game.at(k))
    try:
        return parsed("--take", options.take or "", lambda _: game.at(k))
    except SettingError as error:
        name = "--k" if error.setting is Setting.K else "--take"
        raise InputError("{name}: {cause}", name=name, cause=error.message) from None


def one_pile_rules(options: Namespace) -> Ruleset:
    rules = rules_from(options)
    if len(options.sets or ()) > 1:
        raise InputError(f"{options.command} is about one pile, so give --take once.")
    if rules.pile_count not in (None, 1):
        raise InputError(
            f"{options.command} is about one pile, and this game is played on {rules.pile_count}."
        )
    return rules


def pile_count_from(options: Namespace, rules: Ruleset) -> int:
    """How many piles a position has: what `--piles` says, or else the game's own number, or else 1."""
    own = rules.pile_count
    if options.pile_count is None:
        if own and own > _MOST_PILES:
            raise InputError(
                f"{options.command} works on up to {_MOST_PILES} piles, and this game is played on {own}."
            )
        return own or 1
    asked = parsed("--piles", options.pile_count, parse_number)
    if not 1 <= asked <= _MOST_PILES:
        raise InputError(f"--piles: {options.command} works on 1 to {_MOST_PILES} piles.")
    if own not in (None, asked):
        piles = "one pile" if own == 1 else f"{own} piles"
        raise InputError(f"--piles: This game is played on {piles}, not {asked}.")
    return asked


def picture_from(options: Namespace) -> Picture:
    """Piles are always what remains, so a count is spoken of as stones."""
    own = VARIANTS[options.game].defaults.get(Setting.PICTURE) if options.game else None
    if options.moves is not None and not own:
        own = invented_picture(rules_from(options))
    return picture_for_any_start(TWISTS[options.twist].picture or own or STONES.name)


def rules_as_read(options: Namespace, rules: Ruleset) -> str:
    if options.take is None:
        moves = str(rules.in_words(picture_from(options).words, rules.pile_count or 1))
    else:
        moves = f"Takes: {rules.written[Setting.TAKES].replace(',', ', ').replace(BAR, f' {BAR} ')}."
    twist = "" if options.twist == NO_TWIST else f" Twist: {options.twist}."
    return f"{moves}{twist} The last move {'loses' if rules.misere else 'wins'}."
