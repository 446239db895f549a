"""The `period` command."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from laststone.engine.cli.game import one_pile_rules, rules_as_read
from laststone.engine.cli.options import add_game, add_json, add_k
from laststone.engine.cli.terminal import Status, progress_line
from laststone.engine.core.errors import LastStoneError
from laststone.engine.core.messages import format_number
from laststone.engine.core.period import Period

SUMMARY = "Prove where the outcomes and the nim values of a game start to repeat."
EXAMPLES = """\
  laststone-cli period --take 2,4,7
  laststone-cli period --take 1,4,k --k 10 --json
  laststone-cli period --take 1..5 --twist no-repeat"""


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    add_k(parser)
    add_json(parser)


def run(options: Namespace) -> Status:
    rules = one_pile_rules(options)
    # Where the outcomes have no proved period, the nim values cannot have one.
    with progress_line() as progress:
        outcomes = rules.period(progress, nim=False)
    try:
        with progress_line() as progress:
            values = rules.period(progress, nim=True)
        about_values = _in_words("Nim values", values)
    except LastStoneError as error:
        values, about_values = None, f"Nim values: {error}"
    if options.json:
        print(json.dumps({"outcome": outcomes and asdict(outcomes), "nim": values and asdict(values)}))
    else:
        print(rules_as_read(options, rules), _in_words("Outcomes", outcomes), about_values, sep="\n")
    return Status.ANSWERED


def _in_words(subject: str, period: Period | None) -> str:
    if period is None:
        return f"{subject} never repeat."
    length, start = format_number(period.period), format_number(period.preperiod)
    return f"{subject} repeat with period {length}, from {start} on."
