"""The `table` command."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from itertools import chain, cycle, islice

from laststone.engine.cli.game import pile_count_from, rules_from
from laststone.engine.cli.options import add_game, add_k, add_piles, parsed
from laststone.engine.cli.terminal import Status, progress_line, write_lines
from laststone.engine.core.errors import InputError
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset, Solver
from laststone.engine.core.work import Progress
from laststone.engine.formats.csv_writing import Row, csv_chunks
from laststone.engine.parsing.numbers import parse_number

SUMMARY = "List the outcomes of a run of piles, or of all positions of 2 or 3 piles, as CSV."
EXAMPLES = """\
  laststone-cli table --take 1,3,4 --to 20 --nim-values
  laststone-cli table --take squares --to 1e6 --losing
  laststone-cli table --take 1..n/2 --to 40
  laststone-cli table --take any --piles 3 --to 7 --losing
  laststone-cli table --game wythoff --to 20 --losing"""

_LINES_A_WRITE = 4096
_LONGEST_KEPT_PERIOD = 10**6


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    add_k(parser)
    add_piles(parser)
    parser.add_argument("--to", dest="last", required=True, metavar="N", help="the last pile")
    parser.add_argument("--from", dest="first", default="0", metavar="N", help="the first pile (default: 0)")
    columns = parser.add_mutually_exclusive_group()
    columns.add_argument("--nim-values", action="store_true", help="add each pile's normal-play nim value")
    columns.add_argument("--losing", action="store_true", help="print only the losing positions, one a line")


def run(options: Namespace) -> Status:
    rules = rules_from(options)
    pile_count = pile_count_from(options, rules)
    first, last = parsed("--from", options.first, parse_number), parsed("--to", options.last, parse_number)
    if first > last:
        raise InputError("The range runs backwards, from {first} to {last}.", first=first, last=last)
    if options.nim_values and pile_count > 1:
        raise InputError(f"--nim-values lists single piles, and these positions have {pile_count}.")
    sizes = range(first, last + 1)
    with progress_line() as progress:
        if pile_count > 1:
            text = csv_chunks(_several_piles(rules, sizes, pile_count, progress, only_losing=options.losing))
        elif options.losing:
            text = csv_chunks(zip(rules.losing_piles(sizes, progress)))
        else:
            text = _one_pile(rules, sizes, progress, nim=options.nim_values)
    write_lines(text)
    return Status.ANSWERED


def _outcome(solver: Solver, position: Position) -> str:
    return "loss" if solver.is_losing(position) else "win"


def _one_pile(rules: Ruleset, piles: range, progress: Progress | None, *, nim: bool) -> Iterator[str]:
    """The text, in pieces of whole lines. The call does the solving, or raises."""
    # Nim values come first, as their table gives the outcomes too.
    values = rules.nim_values(piles, progress) if nim else None
    outcomes = _outcomes(rules.solver_for_starts((piles,), progress), piles)
    if values is None:
        return chain(["n,outcome\n"], _numbered_lines(piles, outcomes))
    cells = map("{},{}".format, outcomes, values)
    return chain(["n,outcome,nim_value\n"], _numbered_lines(piles, cells))


def _numbered_lines(piles: range, cells: Iterator[str]) -> Iterator[str]:
    """One format string numbers many lines at once, which is several times faster than `csv`."""
    for start in piles[::_LINES_A_WRITE]:
        some = range(start, min(start + _LINES_A_WRITE, piles.stop))
        template = "%d," + "\n%d,".join(islice(cells, len(some))) + "\n"
        yield template % tuple(some)


def _outcomes(solver: Solver, piles: range) -> Iterator[str]:
    """Of single piles. Once a proved period is worked out it is repeated, past the last pile too."""

    def worked_out(some: range) -> Iterator[str]:
        return (_outcome(solver, (pile,)) for pile in some)

    period = solver.outcome_period
    if period is None or period.period > _LONGEST_KEPT_PERIOD:
        return worked_out(piles)
    before = max(period.preperiod - piles.start, 0)
    return chain(worked_out(piles[:before]), cycle(worked_out(piles[before : before + period.period])))


def _several_piles(
    rules: Ruleset, sizes: range, pile_count: int, progress: Progress | None, *, only_losing: bool
) -> Iterator[Row]:
    largest = (sizes[-1],) * pile_count
    rules.check_start(largest)
    solver = rules.solver_for_starts((sizes,) * pile_count, progress)

    def outcome(position: Position) -> str:
        nonlocal solver
        # With takes that depend on the pile, smaller piles may allow moves that the largest do not.
        if not solver.covers(position):
            solver = rules.solver(position)
        return _outcome(solver, position)

    positions = _positions(sizes, pile_count)
    if only_losing:
        return (position for position in positions if outcome(position) == "loss")
    header = (*"abc"[:pile_count], "outcome")
    return chain([header], ((*position, outcome(position)) for position in positions))


def _positions(sizes: range, pile_count: int) -> Iterable[Position]:
    """As `itertools.product`, which would first list the range, however long."""
    if pile_count == 0:
        return [()]
    return ((*start, size) for start in _positions(sizes, pile_count - 1) for size in sizes)
