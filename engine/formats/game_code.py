"""The game code: one short word, such as `LS1:bash:10:3:easy:2-1`, that needs no quoting in a shell."""

import re
from string import ascii_lowercase
from urllib.parse import quote, unquote

from laststone.engine.core.errors import InputError
from laststone.engine.core.picture import Picture
from laststone.engine.core.settings import Setting
from laststone.engine.formats.data import named, too_new
from laststone.engine.formats.replay import refuse_too_many_moves, replay
from laststone.engine.formats.versions import LATEST, as_stored, fields_in
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.parsing.tokens import excerpt, plain_form
from laststone.engine.play.match import DEMONSTRATOR, Match, Players, Seat
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.variants import PICTURES, Setup

_OPPONENTS = {
    "two": Players(None),
    **{level.value: Players(level) for level in Level},
    **{f"watch-{level.value}": Players(level, demonstrator=DEMONSTRATOR) for level in Level},
}
_PLAYERS = _OPPONENTS | {
    f"{name}-starts": each._replace(starter=Seat.AWAY) for name, each in _OPPONENTS.items()
}
_TO_CODE = str.maketrans(", |", "+_@")
_FROM_CODE = str.maketrans({"+": ", ", "_": " ", "@": " | "})
_PREFIX = re.compile(r"ls([0-9]{1,9}):")


def looks_like_code(text: str) -> bool:
    return _PREFIX.match(plain_form(text[:99]).lstrip()) is not None


def write_code(match: Match) -> str:
    """The game as it stands, without names, the score or undone moves."""
    (version, setup), game = as_stored(match.setup), match.game
    unnamed = match.players._replace(names=("", ""))
    parts = [
        f"ls{version}",
        setup.variant.id,
        *(_setting_text(setup, field.setting) for field in fields_in(version, setup.variant)),
        next(name for name, players in _PLAYERS.items() if players == unnamed),
    ]
    moves = "-".join(
        _letters(move.pile, several=len(game.start) > 1) + ".".join(map(str, game.rules.write_move(move)))
        for move in game.moves[: game.cursor]
    )
    code = ":".join([*parts, moves] if moves else parts)
    # This refuses a code too long to be read back. In capitals, the l cannot be taken for an I.
    return plain_form(code).replace("ls", "LS", 1)


def _setting_text(setup: Setup, setting: Setting) -> str:
    match setting:
        case Setting.PILE | Setting.PILES:
            count = setup.settings.get(Setting.COUNT_FROM, "0")
            return "+".join(map(str, setup.start)) if count == "0" else f"{count}..{setup.picture.last}"
        case Setting.TAKES:
            return quote(setup.rules.written[setting], safe=", |/").translate(_TO_CODE)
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
    if (version := int(prefix[1])) > LATEST:
        raise too_new(version, LATEST)
    # Here + separates, so arithmetic such as 10^9+7 would be misread.
    if stray := re.search(r"[^a-z0-9:+._-]" if version == 1 else r"[^a-z0-9:+._/@%-]", code):
        raise InputError("“{text}” does not belong in a game code.", text=excerpt(stray[0]))
    name, *parts = code[prefix.end() :].split(":")
    variant = named(name, "variant", VARIANTS)
    fields = fields_in(version, variant)
    count = len(fields)
    if len(parts) - count not in (1, 2):
        raise InputError(
            "The code is cut short or too long: this game’s has {count} parts or one more.", count=count + 3
        )
    settings = {
        field.setting: unquote(part.translate(_FROM_CODE)) for field, part in zip(fields, parts, strict=False)
    }
    size = Setting.PILES if Setting.PILES in settings else Setting.PILE
    picture = PICTURES.get({**variant.defaults, **settings}.get(Setting.PICTURE, ""), Picture)
    if picture.has_target and ".." in settings[size]:
        settings[Setting.COUNT_FROM], settings[size] = settings[size].split("..", 1)
    setup = variant.set_up(settings)
    words = parts[count + 1].split("-") if parts[count + 1 :] else []
    refuse_too_many_moves(len(words))
    moves = [_read_move(word, several=len(setup.start) > 1) for word in words]
    return Match(setup, named(parts[count], "players", _PLAYERS), replay(setup, moves))


def _letters(pile: int, *, several: bool) -> str:
    """a to z, then aa. The first pile of a game that starts with only one has none."""
    rounds, letter = divmod(pile, len(ascii_lowercase))
    before = _letters(rounds - 1, several=True) if rounds else ""
    return before + ascii_lowercase[letter] if several or pile else ""


def _read_move(word: str, *, several: bool) -> tuple[int, list[int]]:
    parts = re.fullmatch(r"([a-z]{0,4})([0-9]+(?:\.[0-9]+)*)", word)
    number = 0
    for letter in parts[1] if parts else "":
        number = number * len(ascii_lowercase) + ascii_lowercase.index(letter) + 1
    pile = max(number - 1, 0)
    if not parts or parts[1] != _letters(pile, several=several):
        raise InputError("“{text}” is not a move.", text=excerpt(word))
    return pile, [*map(parse_number, parts[2].split("."))]
