"""The `solve` command."""

import json
from argparse import ArgumentParser, Namespace
from itertools import islice

from laststone.engine.answers.piles import read_position
from laststone.engine.answers.solution import Outcome, Solution, solve
from laststone.engine.cli.options import add_game, add_json, add_k, parsed, rules_as_read, rules_from
from laststone.engine.cli.terminal import Status, progress_line, read_input, tell
from laststone.engine.core.messages import format_number, listed
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting
from laststone.engine.parsing.numbers import parse_number, refuse_leading_zero
from laststone.engine.parsing.tokens import Tokens

SUMMARY = "Say who wins a position, by which moves, and why."
EXAMPLES = """\
  laststone-cli solve 14 --take 1..3
  laststone-cli solve 1e18 --take 1,3,4 --json
  laststone-cli solve 3 5 7 --take any --misere
  laststone-cli solve 30 --take 1,2,k --k 6
  echo 3 5 7 | laststone-cli solve - --take any"""

_MOST_LISTED_MOVES = 1_000


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "piles",
        nargs="+",
        metavar="PILE",
        help="the stones in a pile, from 0 to 1e100; or - to read the piles from standard input",
    )
    add_game(parser)
    add_k(parser)
    add_json(parser)


def run(options: Namespace) -> Status:
    rules = rules_from(options)
    piles = _piles(options.piles)
    with progress_line() as progress:
        solution = solve(rules, piles, progress=progress)
    print((_in_json if options.json else _in_words)(rules, piles, solution))
    return Status.ANSWERED


def _piles(texts: list[str]) -> Position:
    if texts == ["-"]:
        piles, notes = read_position(read_input("-"))
        tell(*notes)
        return piles
    first, *others = texts
    return (parsed("PILE", first, parse_number), *(parsed("PILE", text, _later_pile) for text in others))


def _later_pile(text: str) -> int:
    # Unquoted, 1 000 000 arrives as three piles.
    refuse_leading_zero(Tokens(text).peek())
    return parse_number(text)


def _in_json(rules: Ruleset, piles: Position, solution: Solution) -> str:
    moves = islice(solution.winning_moves, _MOST_LISTED_MOVES)
    return json.dumps(
        {
            "outcome": solution.outcome,
            "winning_move_count": solution.winning_moves.count,
            "winning_moves": [{"pile": move.pile + 1, "take": move.take} for move in moves],
            "length": solution.length,
            "piles": piles,
            "takes": rules.written[Setting.TAKES],
        }
    )


def _in_words(rules: Ruleset, piles: Position, solution: Solution) -> str:
    verdict = "The player to move wins." if solution.outcome is Outcome.WIN else "The player to move loses."
    if solution.length:
        moves = "1 move" if solution.length == 1 else f"{format_number(solution.length)} moves"
        verdict += f" With best play the game lasts {moves}."
    read = f"{'Pile' if len(piles) == 1 else 'Piles'}: {listed(piles)}. {rules_as_read(rules)}"
    return f"{read}\n{verdict}\n{solution.reason}"
