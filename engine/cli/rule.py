"""The `rule` command."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence

from laststone.engine.cli.game import is_plain_game, one_pile_rules, rules_as_read
from laststone.engine.cli.options import add_game, parsed
from laststone.engine.cli.terminal import Status, progress_line
from laststone.engine.core.errors import InputError
from laststone.engine.core.messages import Message
from laststone.engine.parsing.k_values import parse_least_k
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.proved_rules import Rule, find_rule, find_rule_of_game

SUMMARY = "Find the rule for the losing piles, and prove it for every n and k."
EXAMPLES = """\
  laststone-cli rule --take 1,2,k
  laststone-cli rule --take 1..k --misere
  laststone-cli rule --take "powers of 2"
  laststone-cli rule --take 1,4,k --k 5.. --code c++"""


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument(
        "--k", metavar="A..", help="every k from A (default: the least that makes takes); with a twist, one k"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="answer in JSON")
    form.add_argument(
        "--code", choices=("python", "c++"), type=str.lower, help="print a function losing(n, k)"
    )


def run(options: Namespace) -> Status:
    family = parsed("--take", options.take, TakesFamily) if is_plain_game(options) else None
    game, rule = _for_every_k(options, family) if family and family.uses_k else _for_one_game(options)
    if options.json:
        print(json.dumps({"proved": True, "rule": rule.claim}))
    elif options.code:
        print(rule.python if options.code == "python" else rule.cpp)
    else:
        print(f"{game} {rule.headline}.", *_cases_in_words(rule), sep="\n")
    return Status.ANSWERED


def _for_every_k(options: Namespace, family: TakesFamily) -> tuple[str, Rule]:
    """The game in words, and its rule."""
    least_k = None if options.k is None else parsed("--k", options.k, parse_least_k)
    if options.k is not None and least_k is None:
        raise InputError("--k: Give the least k and two dots, such as 3.. for every k from 3.")
    with progress_line() as progress:
        rule = parsed(
            "--take",
            options.take,
            lambda _: find_rule(family, least_k, misere=options.misere, progress=progress),
        )
    ending = "loses" if options.misere else "wins"
    return f"Takes: {' '.join(family.text.split())}. The last move {ending}.", rule


def _for_one_game(options: Namespace) -> tuple[str, Rule]:
    options.k_value = options.k
    rules = one_pile_rules(options)
    with progress_line() as progress:
        return rules_as_read(options, rules), find_rule_of_game(rules, progress)


def _cases_in_words(rule: Rule) -> Iterator[str]:
    for case in rule.cases:
        lines = ([str(case.definition)] if case.definition else []) + _punctuated(case.lines)
        if case.condition is None:
            yield from lines
        elif len(lines) == 1:
            yield f"{case.condition}: {lines[0]}"
        else:
            yield f"{case.condition}:"
            yield from (f"  {line}" for line in lines)


def _punctuated(messages: Sequence[Message]) -> list[str]:
    lines = [str(message) for message in messages]
    continues = [line.startswith(("or ", "but ")) for line in lines] + [False]
    return [f"{'  ' * continues[i]}{line}{',' if continues[i + 1] else '.'}" for i, line in enumerate(lines)]
