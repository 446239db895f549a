"""The `solve` command."""

import json
from argparse import ArgumentParser, Namespace
from itertools import islice

from laststone.engine.cli.options import add_game, add_json, parsed, rules_from
from laststone.engine.cli.terminal import Status, progress_line
from laststone.engine.messages import format_number
from laststone.engine.parsing.numbers import parse_number, refuse_leading_zero
from laststone.engine.parsing.tokens import Tokens
from laststone.engine.solution import Outcome, Solution, solve

SUMMARY = "Say who wins a position, by which moves, and why."
EXAMPLES = """\
  laststone-cli solve 14 --take 1..3
  laststone-cli solve 10^18 --take 1,3,4 --json
  laststone-cli solve 3 5 7 --take any --misere"""

_MOST_LISTED_MOVES = 1_000


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("piles", nargs="+", metavar="PILE", help="the stones in a pile, from 0 to 10^100")
    add_game(parser)
    add_json(parser)


def run(options: Namespace) -> Status:
    first, *others = options.piles
    piles = [parsed("PILE", first, parse_number), *(parsed("PILE", text, _later_pile) for text in others)]
    rules = rules_from(options)
    with progress_line() as progress:
        solution = solve(rules, piles, progress=progress)
    print(_in_json(solution) if options.json else _in_words(solution))
    return Status.ANSWERED


def _later_pile(text: str) -> int:
    # Unquoted, 1 000 000 arrives as three piles.
    refuse_leading_zero(Tokens(text).peek())
    return parse_number(text)


def _in_json(solution: Solution) -> str:
    moves = islice(solution.winning_moves, _MOST_LISTED_MOVES)
    return json.dumps(
        {
            "outcome": solution.outcome,
            "winning_move_count": solution.winning_moves.count,
            "winning_moves": [{"pile": move.pile + 1, "take": move.take} for move in moves],
            "length": solution.length,
        }
    )


def _in_words(solution: Solution) -> str:
    verdict = "The player to move wins." if solution.outcome is Outcome.WIN else "The player to move loses."
    if solution.length:
        moves = "1 move" if solution.length == 1 else f"{format_number(solution.length)} moves"
        verdict += f" With best play the game lasts {moves}."
    return f"{verdict}\n{solution.reason}"
