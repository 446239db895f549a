"""The `rule` command."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence

from laststone.engine.cli.options import add_game, parsed
from laststone.engine.cli.terminal import Status, progress_line
from laststone.engine.core.errors import InputError
from laststone.engine.core.messages import Message
from laststone.engine.parsing.k_values import parse_least_k
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.proved_rules import Rule, find_rule

SUMMARY = "Find the rule for the losing piles, and prove it for every n and k."
EXAMPLES = """\
  laststone-cli rule --take 1,2,k
  laststone-cli rule --take 1..k --misere
  laststone-cli rule --take 1,4,k --k 5.. --code c++"""


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--k", metavar="A..", help="every k from A (default: the least that makes takes)")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="answer in JSON")
    form.add_argument(
        "--code", choices=("python", "c++"), type=str.lower, help="print a function losing(n, k)"
    )


def run(options: Namespace) -> Status:
    family = parsed("--take", options.take, TakesFamily)
    least_k = None if options.k is None else parsed("--k", options.k, parse_least_k)
    if options.k is not None and least_k is None:
        raise InputError("--k: Give the least k and two dots, such as 3.. for every k from 3.")
    if least_k is not None and not family.uses_k:
        raise InputError("--k has no meaning here, as the takes do not use k.")
    with progress_line() as progress:
        rule = parsed(
            "--take",
            options.take,
            lambda _: find_rule(family, least_k, misere=options.misere, progress=progress),
        )
    if options.json:
        print(json.dumps({"proved": True, "rule": rule.claim}))
    elif options.code:
        print(rule.python if options.code == "python" else rule.cpp)
    else:
        print(*_in_words(rule), sep="\n")
    return Status.ANSWERED


def _in_words(rule: Rule) -> Iterator[str]:
    ending = "loses" if rule.proof.misere else "wins"
    yield f"Takes: {' '.join(rule.proof.family.text.split())}. The last move {ending}. {rule.headline}."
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
    period_is_proved = [line.startswith(("or ", "but ")) for line in lines] + [False]
    return [
        f"{'  ' * period_is_proved[i]}{line}{',' if period_is_proved[i + 1] else '.'}"
        for i, line in enumerate(lines)
    ]
