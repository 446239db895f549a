"""The options that several commands share, and mistakes in them pointed out."""

import unicodedata
from argparse import ArgumentParser
from collections.abc import Callable
from typing import TypeVar

from laststone.engine.core.errors import InputError, TextError
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.twists import NO_TWIST, TWISTS

_Parsed = TypeVar("_Parsed")
_CONTEXT = 30


def add_game(parser: ArgumentParser) -> None:
    game = parser.add_mutually_exclusive_group(required=True)
    game.add_argument(
        "--take",
        "--takes",
        dest="sets",
        action="append",
        metavar="TAKES",
        help="what a move may take: 1..3, 1,3,4, any, squares, primes, fibonacci, factorials, "
        '"powers of 2", or a mixture; 1..n/2 or divisors; given again, a set for each pile',
    )
    game.add_argument(
        "--moves",
        metavar="MOVES",
        help='an invented game, with ; between its moves: "a,b -> a-2,b-1; a,b -> a-i,b"',
    )
    game.add_argument("--game", type=str.lower, choices=VARIANTS, metavar="ID", help=", ".join(VARIANTS))
    twists = [name for name in TWISTS if name != NO_TWIST]
    parser.add_argument("--twist", type=str.lower, choices=twists, metavar="T", help=", ".join(twists))
    parser.add_argument("--misere", action="store_true", help="whoever makes the last move loses")
    parser.set_defaults(k_value=None)


def add_k(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--k", dest="k_value", metavar="K", help="the value of k in TAKES or MOVES, or a game's second number"
    )


def add_piles(parser: ArgumentParser) -> None:
    """`pile_count_from` reads it."""
    parser.add_argument(
        "--piles",
        dest="pile_count",
        metavar="N",
        help="positions of 2 or 3 piles, each from 0 to --to (default: 1, or the game's own number)",
    )


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="answer in JSON")


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: standard input")


def parsed(name: str, text: str, parse: Callable[[str], _Parsed]) -> _Parsed:
    try:
        return parse(text)
    except TextError as error:
        raise InputError(
            "{name}: {cause}{place}", name=name, cause=error.message, place=_pointer(text, error.offset)
        ) from None


def _pointer(text: str, offset: int) -> str:
    """The text around the mistake, and a caret below it."""
    if not text.strip():
        return ""
    before = ("..." if offset > _CONTEXT else "") + text[max(offset - _CONTEXT, 0) : offset]
    after = text[offset : offset + _CONTEXT] + ("..." if len(text) > offset + _CONTEXT else "")
    shown = "".join(character if character.isprintable() else " " for character in before + after)
    columns = sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in shown[: len(before)]
    )
    return f"\n  {shown}\n  {' ' * columns}^"
