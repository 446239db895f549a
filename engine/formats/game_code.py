"""The game code: one short word, such as `LS3:bash:10:3:easy:2-1`, that needs no quoting in a shell."""

import re
from string import ascii_lowercase
from urllib.parse import quote, unquote

from laststone.engine.core.errors import InputError
from laststone.engine.core.moves import WrittenMove
from laststone.engine.core.settings import Setting
from laststone.engine.formats.data import GAME_FORMAT, named, too_new
from laststone.engine.formats.moves_in_codes import moves_from_code, moves_to_code
from laststone.engine.formats.replay import refuse_too_many_moves, replay, written_moves
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.parsing.tokens import excerpt, plain_form
from laststone.engine.play.match import DEMONSTRATOR, Match, Players, Seat
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.variants import Setup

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
_LEAVES = "@"
"""Starts a move that is written as the position that it leaves."""
_PREFIX = re.compile(r"ls([0-9]{1,9}):")


def looks_like_code(text: str) -> bool:
    return _PREFIX.match(plain_form(text[:99]).lstrip()) is not None


def write_code(match: Match) -> str:
    """The game as it stands, without names, the score or undone moves."""
    setup, game = match.setup, match.game
    unnamed = match.players._replace(names=("", ""))
    parts = [
        f"ls{GAME_FORMAT}",
        setup.variant.id,
        *(_setting_text(setup, field.setting) for field in setup.variant.fields),
        next(name for name, players in _PLAYERS.items() if players == unnamed),
    ]
    moves = "-".join(
        _move_text(move, several=len(game.start) > 1) for move in written_moves(game)[: game.cursor]
    )
    code = ":".join([*parts, moves] if moves else parts)
    # This refuses a code too long to be read back. In capitals, the l cannot be taken for an I.
    return plain_form(code).replace("ls", "LS", 1)


def _move_text(move: WrittenMove, *, several: bool) -> str:
    start = _LEAVES if move.pile is None else _letters(move.pile, several=several)
    return start + ".".join(map(str, move.numbers))


def _setting_text(setup: Setup, setting: Setting) -> str:
    match setting:
        case Setting.PILE | Setting.PILES:
            count = setup.settings.get(Setting.COUNT_FROM, "0")
            return (
                "+".join(map(str, setup.start))
                if count == "0"
                else f"{count}..{setup.picture.numbering.last}"
            )
        case Setting.TAKES:
            return quote(setup.rules.written[setting], safe=", |/").translate(_TO_CODE)
        case Setting.MOVES:
            return moves_to_code(setup.rules.written[setting])
        case Setting.K:
            return str(parse_number(setup.settings[setting]))
        case _:
            return setup.settings[setting]


def read_code(text: str) -> Match:
    # Mail and chat programs break long words across lines.
    code = plain_form(text).replace(" ", "")
    prefix = _PREFIX.match(code)
    if prefix is None or int(prefix[1]) < 1:
        raise InputError("A game code starts with “LS3:”, as in LS3:bash:10:3:easy.")
    if (version := int(prefix[1])) > GAME_FORMAT:
        raise too_new(version, GAME_FORMAT)
    # Here + separates, so arithmetic such as 10^9+7 would be misread.
    if stray := re.search(r"[^a-z0-9:+._-]" if version == 1 else r"[^a-z0-9:+._/@%-]", code):
        raise InputError("“{text}” does not belong in a game code.", text=excerpt(stray[0]))
    name, *parts = code[prefix.end() :].split(":")
    variant = named(name, "variant", VARIANTS)
    # Version 1 had no twists.
    fields = [field for field in variant.fields if version > 1 or field.setting is not Setting.TWIST]
    count = len(fields)
    if len(parts) - count not in (1, 2):
        raise InputError(
            "The code is cut short or too long. This game needs {count} parts, and one more for any moves.",
            count=count + 3,
        )
    settings = {
        field.setting: _read_setting(field.setting, part) for field, part in zip(fields, parts, strict=False)
    }
    size = Setting.PILES if Setting.PILES in settings else Setting.PILE
    if ".." in settings[size]:
        settings[Setting.COUNT_FROM], settings[size] = settings[size].split("..", 1)
    setup = variant.set_up(settings)
    words = parts[count + 1].split("-") if parts[count + 1 :] else []
    refuse_too_many_moves(len(words))
    moves = [_read_move(word, several=len(setup.start) > 1) for word in words]
    return Match(setup, named(parts[count], "players", _PLAYERS), replay(setup, moves))


def _read_setting(setting: Setting, part: str) -> str:
    return moves_from_code(part) if setting is Setting.MOVES else unquote(part.translate(_FROM_CODE))


def _letters(pile: int, *, several: bool) -> str:
    """a to z, then aa. The first pile of a game that starts with only one has none."""
    rounds, letter = divmod(pile, len(ascii_lowercase))
    before = _letters(rounds - 1, several=True) if rounds else ""
    return before + ascii_lowercase[letter] if several or pile else ""


def _read_move(word: str, *, several: bool) -> WrittenMove:
    parts = re.fullmatch(rf"({_LEAVES}|[a-z]{{0,4}})([0-9]+(?:\.[0-9]+)*)", word)
    if parts:
        numbers = tuple(map(parse_number, parts[2].split(".")))
        if parts[1] == _LEAVES:
            return WrittenMove(None, numbers)
        place = 0
        for letter in parts[1]:
            place = place * len(ascii_lowercase) + ascii_lowercase.index(letter) + 1
        if parts[1] == _letters(pile := max(place - 1, 0), several=several):
            return WrittenMove(pile, numbers)
    raise InputError("“{text}” is not a move.", text=excerpt(word))
