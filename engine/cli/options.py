"""The options that several commands share, and mistakes in them pointed out."""

import unicodedata
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import TypeVar

from laststone.engine.core.errors import InputError, TextError
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.rulesets.by_k import RulesByK, typed_rules

_Parsed = TypeVar("_Parsed")
_CONTEXT = 30


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--take",
        "--takes",
        required=True,
        metavar="TAKES",
        help="what a move may take: 1..3, 1,3,4, any, squares, primes, fibonacci, factorials, "
        '"powers of 2", or a mixture',
    )
    parser.add_argument("--misere", action="store_true", help="whoever makes the last move loses")
    parser.set_defaults(k_value=None)


def add_k(parser: ArgumentParser) -> None:
    parser.add_argument("--k", dest="k_value", metavar="K", help="the value of k in TAKES")


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="answer in JSON")


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: standard input")


def game_from(options: Namespace) -> RulesByK:
    return parsed("--take", options.take, lambda text: typed_rules(text, misere=options.misere))


def rules_from(options: Namespace) -> Ruleset:
    game = game_from(options)
    k = None if options.k_value is None else parsed("--k", options.k_value, parse_number)
    if k is not None and not game.uses_k:
        raise InputError("--k has no meaning here, as the takes do not use k.")
    return parsed("--take", options.take, lambda _: game.at(k))


def rules_as_read(rules: Ruleset) -> str:
    takes = rules.written[Setting.TAKES].replace(",", ", ")
    return f"Takes: {takes}. The last move {'loses' if rules.misere else 'wins'}."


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
