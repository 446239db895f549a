"""The `table` command."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import chain

from laststone.engine.cli.game import one_pile_rules
from laststone.engine.cli.options import add_game, add_k, parsed
from laststone.engine.cli.terminal import Status, progress_line, write_csv
from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import InputError
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.work import Progress
from laststone.engine.formats.csv_writing import Row
from laststone.engine.parsing.numbers import parse_number

SUMMARY = "List the outcomes of a run of piles, as CSV."
EXAMPLES = """\
  laststone-cli table --take 1,3,4 --to 20 --nim-values
  laststone-cli table --take squares --to 1e6 --losing
  laststone-cli table --take 1..n/2 --to 40"""


def configure(parser: ArgumentParser) -> None:
    add_game(parser, any_family=True)
    add_k(parser)
    parser.add_argument("--to", dest="last", required=True, metavar="N", help="the last pile")
    parser.add_argument("--from", dest="first", default="0", metavar="N", help="the first pile (default: 0)")
    columns = parser.add_mutually_exclusive_group()
    columns.add_argument("--nim-values", action="store_true", help="add each pile's normal-play nim value")
    columns.add_argument("--losing", action="store_true", help="print only the losing piles, one a line")


def run(options: Namespace) -> Status:
    rules = one_pile_rules(options)
    first, last = parsed("--from", options.first, parse_number), parsed("--to", options.last, parse_number)
    if first > last:
        raise InputError("The range runs backwards, from {first} to {last}.", first=first, last=last)
    with progress_line() as progress:
        if options.losing:
            rows: Iterator[Row] = zip(rules.losing_piles(range(first, last + 1), progress))
        else:
            rows = _rows(rules, first, last, options.nim_values, progress)
    write_csv(rows)
    return Status.ANSWERED


def _rows(rules: Ruleset, first: int, last: int, nim: bool, progress: Progress | None) -> Iterator[Row]:
    # Nim values come first, as their table gives the outcomes too.
    piles = range(first, last + 1)
    values = rules.nim_values(piles, progress) if nim else None
    is_losing = rules.solver((last,), progress).covering_smaller_starts((last,), Budget(progress)).is_losing
    outcomes = ("loss" if is_losing((pile,)) else "win" for pile in piles)
    if values is None:
        return chain([("n", "outcome")], zip(piles, outcomes, strict=True))
    return chain([("n", "outcome", "nim_value")], zip(piles, outcomes, values, strict=True))
