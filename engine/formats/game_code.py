"""The game code: one short word, such as `LS1:bash:10:3:easy:2-1`, that needs no quoting in a shell."""

import re
from string import ascii_lowercase

from laststone.engine.core.errors import InputError
from laststone.engine.core.settings import Setting
from laststone.engine.formats.data import named, too_new
from laststone.engine.formats.replay import refuse_too_many_moves, replay
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.parsing.tokens import excerpt, plain_form
from laststone.engine.play.match import DEMONSTRATOR, Match, Players, Seat
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.variants import Setup

VERSION = 1

_OPPONENTS = {
    "two": Players(None),
    **{level.value: Players(level) for level in Level},
    **{f"watch-{level.value}": Players(level, demonstrator=DEMONSTRATOR) for level in Level},
}
_PLAYERS = _OPPONENTS | {
    f"{name}-starts": each._replace(starter=Seat.AWAY) for name, each in _OPPONENTS.items()
}
_PREFIX = re.compile(r"ls([0-9]{1,9}):")


def looks_like_code(text: str) -> bool:
    return _PREFIX.match(plain_form(text[:99]).lstrip()) is not None


def write_code(match: Match) -> str:
    """The game as it stands, without names, the score or undone moves."""
    setup, game = match.setup, match.game
    unnamed = match.players._replace(names=("", ""))
    parts = [
        f"ls{VERSION}",
        setup.variant.id,
        *(_setting_text(setup, field.setting) for field in setup.variant.fields),
        next(name for name, players in _PLAYERS.items() if players == unnamed),
    ]
    letters = ascii_lowercase if len(game.start) > 1 else [""]
    moves = "-".join(
        letters[move.pile] + ".".join(map(str, game.rules.write_move(move)))
        for move in game.moves[: game.cursor]
    )
    code = ":".join([*parts, moves] if moves else parts)
    # This refuses a code too long to be read back. In capitals, the l cannot be taken for an I.
    return plain_form(code).replace("ls", "LS", 1)


def _setting_text(setup: Setup, setting: Setting) -> str:
    match setting:
        case Setting.PILE:
            count = setup.settings.get(Setting.COUNT_FROM, "0")
            return str(setup.start[0]) if count == "0" else f"{count}..{setup.picture.last}"
        case Setting.PILES:
            return "+".join(map(str, setup.start))
        case Setting.TAKES:
            return setup.rules.written[setting].replace(",", "+").replace(" ", "_")
        case Setting.K:
            return str(parse_number(setup.settings[setting]))
        case _:
            return setup.settings[setting]


def read_code(text: str) -> Match:
    # Mail and chat programs break long words across lines.
    code = plain_form(text).replace(" ", "")
    prefix = _PREFIX.match(code)
    if prefix is None or int(prefix[1]) < 1:
        raise InputError("A game code starts with “LS1:”, as in LS1:bash:10:3:easy.")
    if int(prefix[1]) > VERSION:
        raise too_new(int(prefix[1]), VERSION)
    # Here + separates, so arithmetic such as 10^9+7 would be misread.
    if stray := re.search(r"[^a-z0-9:+._-]", code):
        raise InputError("“{text}” does not belong in a game code.", text=excerpt(stray[0]))
    name, *parts = code[prefix.end() :].split(":")
    variant = named(name, "variant", VARIANTS)
    count = len(variant.fields)
    if len(parts) - count not in (1, 2):
        raise InputError(
            "The code is cut short or too long: this game’s has {count} parts or one more.", count=count + 3
        )
    settings = {
        field.setting: part.replace("+", ", ").replace("_", " ")
        for field, part in zip(variant.fields, parts, strict=False)
    }
    if Setting.PILE in variant.set_up().picture.shaped_by and ".." in settings[Setting.PILE]:
        settings[Setting.COUNT_FROM], settings[Setting.PILE] = settings[Setting.PILE].split("..", 1)
    setup = variant.set_up(settings)
    words = parts[count + 1].split("-") if parts[count + 1 :] else []
    refuse_too_many_moves(len(words))
    moves = [_read_move(word, several=len(setup.start) > 1) for word in words]
    return Match(setup, named(parts[count], "players", _PLAYERS), replay(setup, moves))


def _read_move(word: str, *, several: bool) -> tuple[int, list[int]]:
    if not (parts := re.fullmatch(("([a-z])" if several else "()") + r"([0-9]+(?:\.[0-9]+)*)", word)):
        raise InputError("“{text}” is not a move.", text=excerpt(word))
    return ascii_lowercase.index(parts[1]), [*map(parse_number, parts[2].split("."))]
