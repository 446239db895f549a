"""The `.laststone` file."""

import re

from laststone.engine.core.errors import InputError, TooNewError
from laststone.engine.core.moves import NUMBER_NAMES, WrittenMove
from laststone.engine.core.settings import Setting, Settings
from laststone.engine.formats.data import (
    GAME_FORMAT,
    Record,
    bad_entry,
    checked,
    entry,
    named,
    read_record,
    write_record,
)
from laststone.engine.formats.replay import refuse_too_many_moves, replay, written_moves
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.parsing.tokens import excerpt
from laststone.engine.pictures.pile import STONES
from laststone.engine.play.match import DEMONSTRATOR, Aid, Match, Players, Seat, tidy_name
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.pictures import PICTURES, picture_for
from laststone.engine.rulesets.twists import NO_TWIST, TWISTS
from laststone.engine.rulesets.variants import Setup

SUFFIX = ".laststone"

_SEATS = {seat.name.lower(): seat for seat in Seat}
_PLAYERS = {"person": None, **{level.value: level for level in Level}}
_ENDINGS = {ending: ending for ending in ("normal", "misere")}
_MOST_WINS = 10**9


def write_game(match: Match) -> bytes:
    game, players = match.game, match.players
    refuse_too_many_moves(len(game.moves))
    seats = {
        key: {
            "name": players.names[seat.value],
            "player": level.value if (level := players.level(seat)) else "person",
            "earlier_wins": match.earlier_wins[seat.value],
        }
        for key, seat in _SEATS.items()
    }
    record = {
        "version": GAME_FORMAT,
        "variant": match.setup.variant.id,
        "rules": _rules_record(match.setup),
        "players": {**seats, "starter": players.starter.name.lower()},
        "moves": list(map(_move_record, written_moves(game))),
        "undo_position": game.cursor,
    }

    return write_record(record)


def _rules_record(setup: Setup) -> Record:
    k = {"k": str(parse_number(setup.settings[Setting.K]))} if Setting.K in setup.settings else {}
    rules = {setting.value: text for setting, text in setup.rules.written.items()}
    return {
        **rules,
        "piles": [*map(str, setup.start)],
        "picture": setup.picture.name,
        **setup.picture.numbering.written,
        **k,
    }


def read_game(data: bytes) -> Match:
    """The whole match, or one of the engine's errors with the cause."""
    record = read_record(data, GAME_FORMAT)
    setup = _read_setup(record)
    listed = entry(record, "moves", list)
    refuse_too_many_moves(len(listed))
    game = replay(setup, [_read_move(checked(move, "moves", dict)) for move in listed])
    cursor = entry(record, "undo_position", int)
    if not 0 <= cursor <= len(listed):
        raise bad_entry("undo_position")
    players, wins = _read_players(entry(record, "players", dict))
    hidden = None
    if "class_game" in record:
        aids = entry(entry(record, "class_game", dict), "hide", list)
        hidden = frozenset(named(name, "hide", {aid.value: aid for aid in Aid}) for name in aids)
    return Match(setup, players, game.at(cursor), wins, hidden)


def _move_record(move: WrittenMove) -> Record:
    numbers = list(map(str, move.numbers))
    if move.pile is None:
        return {"to": numbers}
    return {"pile": move.pile + 1, **dict(zip(NUMBER_NAMES, numbers, strict=False))}


def _read_move(record: Record) -> WrittenMove:
    if "to" in record:
        return WrittenMove(None, tuple(_decimal(pile, "to") for pile in entry(record, "to", list)))
    keys = [key for key in NUMBER_NAMES if key == "take" or key in record]
    return WrittenMove(entry(record, "pile", int) - 1, tuple(_decimal(record.get(key), key) for key in keys))


def _decimal(value: object, key: str) -> int:
    text = checked(value, key, str)
    if not (text.isascii() and text.isdigit()):
        raise bad_entry(key)
    return int(text) if len(text) <= 100 else parse_number(text)


def _read_setup(record: Record) -> Setup:
    name, rules = entry(record, "variant", str), entry(record, "rules", dict)
    if name not in VARIANTS:
        raise TooNewError(
            "Its game, “{name}”, is not known. A newer Last Stone may have it.", name=excerpt(name)
        )
    # Some files of version 1 give a game that that version knew, and the real one under "called".
    variant = VARIANTS.get(str(record.get("called")), VARIANTS[name])
    piles = tuple(_decimal(pile, "piles") for pile in entry(rules, "piles", list))
    if not piles:
        raise bad_entry("piles")
    picture = named(rules.get("picture"), "picture", {name: name for name in PICTURES})
    has_target = bool(picture_for(picture, piles).numbering.written)
    first = _decimal(rules.get("target"), "target") if has_target else piles[0]
    texts = Settings(
        {
            Setting.PILE: str(first),
            Setting.PILES: ", ".join(map(str, (first, *piles[1:]))),
            Setting.TWIST: checked(rules.get("twist", NO_TWIST), "twist", str),
            Setting.ENDING: named(rules.get("ending"), "ending", _ENDINGS),
        }
    )
    if Setting.TAKES in variant.defaults:
        texts[Setting.TAKES] = re.sub(", *", ", ", entry(rules, "takes", str)).replace("|", " | ")
    if Setting.MOVES in variant.defaults:
        texts[Setting.MOVES] = entry(rules, "moves", str)
    if Setting.K in variant.defaults:
        texts[Setting.K] = str(_decimal(rules.get("k"), "k"))
    # A twist's own picture is not among the choices.
    is_twists = picture in (twist.picture for twist in TWISTS.values())
    texts[Setting.PICTURE] = STONES.name if is_twists else picture
    settings = {field.setting: texts[field.setting] for field in variant.fields}
    if first > piles[0]:
        settings[Setting.COUNT_FROM] = str(first - piles[0])
    setup = variant.set_up(settings)
    twist = setup.rules.written.get(Setting.TWIST, NO_TWIST)
    is_alike = (twist, setup.start, setup.picture.name) == (texts[Setting.TWIST], piles, picture)
    if not (is_alike and setup.rules == variant.make_rules(texts)):
        raise InputError("Its rules are not those of “{game}”.", game=variant.name)
    return setup


def _read_players(record: Record) -> tuple[Players, tuple[int, int]]:
    (home_name, demonstrator, home_wins), (away_name, computer, away_wins) = (
        _read_seat(entry(record, key, dict)) for key in _SEATS
    )
    if demonstrator and (demonstrator is not DEMONSTRATOR or computer is None):
        raise bad_entry("player")
    starter = named(record.get("starter"), "starter", _SEATS)
    return Players(computer, starter, demonstrator, (home_name, away_name)), (home_wins, away_wins)


def _read_seat(record: Record) -> tuple[str, Level | None, int]:
    name, wins = entry(record, "name", str), entry(record, "earlier_wins", int)
    if not 0 <= wins <= _MOST_WINS:
        raise bad_entry("earlier_wins")
    return tidy_name(name), named(record.get("player"), "player", _PLAYERS), wins
