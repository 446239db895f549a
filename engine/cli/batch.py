"""The `batch` command."""

from argparse import ArgumentParser, Namespace

from laststone.engine.batch import answer_queries, csv_lines
from laststone.engine.cli.options import add_file, add_game, parsed, rules_from
from laststone.engine.cli.terminal import Status, load_queries, progress_line, tell, write_lines
from laststone.engine.parsing.takes import TakesFamily

SUMMARY = "Answer a file of queries for any game, as CSV."
EXAMPLES = """\
  laststone-cli batch --take 2,5,7 piles.txt     one n a line
  laststone-cli batch --take 1,4,k pairs.csv     pairs 'n k', as the takes use k"""


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--counted", action="store_true", help="the first number is the count of queries")
    add_file(parser)


def run(options: Namespace) -> Status:
    family = parsed("--take", options.take, TakesFamily)
    if not family.uses_k:
        # A mistake in the takes is pointed out before any input is waited for.
        rules_from(options)
    queries = load_queries(options.file, pairs=family.uses_k, counted=options.counted)
    with progress_line() as progress:
        answers = answer_queries(family, queries, misere=options.misere, progress=progress)
    write_lines(csv_lines(answers, pairs=family.uses_k))
    unknown = [index for index, answer in enumerate(answers) if answer.reason]
    if not unknown:
        return Status.ANSWERED
    tell(f"Line {queries.lines[unknown[0]]}: {answers[unknown[0]].reason}")
    tell(f"Unknown: {len(unknown)} of {len(answers)}.")
    return Status.NOT_KNOWN
