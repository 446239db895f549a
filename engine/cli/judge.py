"""The `judge` command."""

from argparse import ArgumentParser, Namespace

from laststone.engine.batch.cells import on_line
from laststone.engine.batch.queries import read_queries
from laststone.engine.cli.options import add_file
from laststone.engine.cli.terminal import Status, read_input, tell
from laststone.engine.core.errors import InputError
from laststone.engine.rulesets.by_k import typed_rules

SUMMARY = "Answer a judge's input: a count, then that many pairs."
EXAMPLES = """\
  laststone-cli judge bash input.txt
  echo 2 23 2 4 3 | laststone-cli judge bash"""

_JUDGES = {
    "bash": (typed_rules("1..k"), "first", "second"),
    "bash-misere": (typed_rules("1..k", misere=True), "first", "second"),
    "1-2-k": (typed_rules("1,2,k"), "Alice", "Bob"),
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "game",
        type=str.lower,
        choices=_JUDGES,
        help="bash and bash-misere read pairs 'n m' and print first or second; "
        "1-2-k reads pairs 'n k' and prints Alice or Bob",
    )
    add_file(parser)


def run(options: Namespace) -> Status:
    queries = read_queries(read_input(options.file), pairs=True)
    tell(*queries.notes)
    ks = queries.ks or ()
    if not all(ks):
        zero = InputError("The second number is a take of 0. The least is 1.")
        raise on_line(queries.lines[ks.index(0)], zero)
    game, first, second = _JUDGES[options.game]
    if ks and game.formula:
        print("\n".join([second if take == 0 else first for take in game.formula(queries.piles, ks)]))
    return Status.ANSWERED
