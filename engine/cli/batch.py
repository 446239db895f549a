"""The `batch` command."""

from argparse import ArgumentParser, Namespace

from laststone.engine.batch.answers import answer_queries, answer_rows
from laststone.engine.batch.piles import read_positions
from laststone.engine.batch.queries import read_queries
from laststone.engine.cli.game import game_from, rules_from
from laststone.engine.cli.options import add_file, add_game, add_k
from laststone.engine.cli.terminal import Status, progress_line, read_input, tell, write_lines
from laststone.engine.core.errors import InputError
from laststone.engine.formats.csv_writing import csv_chunks

SUMMARY = "Answer a file of queries for any game, as CSV."
EXAMPLES = """\
  laststone-cli batch --take 2,5,7 starts.txt               one n a line
  laststone-cli batch --take 1,4,k pairs.csv                pairs 'n k', as the takes use k
  laststone-cli batch --take any --piles games.txt          several piles a line
  laststone-cli batch --take any --piles --counted in.txt   a judge's input for Nim"""


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    add_k(parser)
    parser.add_argument("--piles", action="store_true", help="each line is one query of several piles")
    parser.add_argument(
        "--counted",
        action="store_true",
        help="the first number is the count of queries; with --piles, each query's piles have a count too",
    )
    add_file(parser)


def run(options: Namespace) -> Status:
    game = game_from(options)
    if options.piles or options.k_value is not None or not game.uses_k:
        # A mistake in the takes is pointed out before any input is waited for.
        rules = rules_from(options)
        if not options.piles and rules.pile_count not in (None, 1):
            raise InputError(f"This game is played on {rules.pile_count} piles, so it needs --piles.")
        game = game._replace(at=lambda _: rules, uses_k=False)
    if options.piles:
        queries = read_positions(read_input(options.file), counted=options.counted)
    else:
        queries = read_queries(read_input(options.file), pairs=game.uses_k, counted=options.counted)
    tell(*queries.notes, *queries.doubts)
    if queries.doubts:
        counts = "" if options.counted else ", and --counted reads counts"
        tell(f"If that is not what you meant: --piles reads several piles a query{counts}.")
    with progress_line() as progress:
        answers = answer_queries(game, queries, progress=progress)
    write_lines(csv_chunks(answer_rows(queries, answers, by_position=options.moves is not None)))
    unknown = [index for index, answer in enumerate(answers) if answer.reason]
    if not unknown:
        return Status.ANSWERED
    tell(f"Line {queries.lines[unknown[0]]}: {answers[unknown[0]].reason}")
    tell(f"Unknown: {len(unknown)} of {len(answers)}.")
    return Status.NOT_KNOWN
