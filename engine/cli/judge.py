"""The `judge` command."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from laststone.engine.answers.queries import on_line, read_queries
from laststone.engine.cli.options import add_file
from laststone.engine.cli.terminal import Status, read_input, tell
from laststone.engine.core.errors import InputError
from laststone.engine.core.messages import QT_TRANSLATE_NOOP

SUMMARY = "Answer a judge's input: a count, then that many pairs."
EXAMPLES = """\
  laststone-cli judge bash input.txt
  echo 2 23 2 4 3 | laststone-cli judge bash"""

_Pairs = Iterable[tuple[int, int]]


# The formulas are written out here, as a call for each of a million pairs would double the time.
def _bash(pairs: _Pairs) -> list[str]:
    return ["first" if n % (m + 1) else "second" for n, m in pairs]


def _misere_bash(pairs: _Pairs) -> list[str]:
    return ["second" if n % (m + 1) == 1 else "first" for n, m in pairs]


def _one_two_k(pairs: _Pairs) -> list[str]:
    return ["Alice" if (n % 3 if k % 3 else (r := n % (k + 1)) % 3 or r == k) else "Bob" for n, k in pairs]


_JUDGES = {"bash": _bash, "bash-misere": _misere_bash, "1-2-k": _one_two_k}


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
        zero = InputError(QT_TRANSLATE_NOOP("engine", "The second number is a take of 0. The least is 1."))
        raise on_line(queries.lines[ks.index(0)], zero)
    if ks:
        print("\n".join(_JUDGES[options.game](zip(queries.piles, ks, strict=True))))
    return Status.ANSWERED
