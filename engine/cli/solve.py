"""The `solve` command."""

import json
from argparse import ArgumentParser, Namespace
from itertools import islice

from laststone.engine.batch.piles import read_position
from laststone.engine.cli.game import picture_from, rules_as_read, rules_from
from laststone.engine.cli.options import add_game, add_json, add_k, parsed
from laststone.engine.cli.terminal import Status, progress_line, read_input, tell
from laststone.engine.core.arguments import as_position
from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_PILES
from laststone.engine.core.messages import format_number, listed
from laststone.engine.core.positions import Position, memory_of
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting
from laststone.engine.parsing.numbers import parse_number, parse_positive, refuse_leading_zero
from laststone.engine.parsing.tokens import Tokens
from laststone.engine.solving.solution import Outcome, Solution, solution_of
from laststone.engine.take_games.rules import TakeRules, last_take_is_irrelevant
from laststone.engine.takes.sets import ANY

SUMMARY = "Say who wins a position, by which moves, and why."
EXAMPLES = """\
  laststone-cli solve 14 --take 1..3
  laststone-cli solve 1e18 --take 1,3,4 --json
  laststone-cli solve 3 5 7 --take any --misere
  laststone-cli solve 30 --take 1,2,k --k 6
  laststone-cli solve 5 7 --take 1..4 --take 1..5
  laststone-cli solve 20 --game fibonacci-nim --last 3
  laststone-cli solve 9 3 --moves "a,b -> a-2i,b+i; a,b -> a+i,b-2i"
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
    parser.add_argument("--last", metavar="T", help="the take just made, in a game that remembers it")
    parser.add_argument("--counted", action="store_true", help="with -, the first number counts the piles")
    add_json(parser)


def run(options: Namespace) -> Status:
    rules = rules_from(options)
    piles = _piles(options.piles, counted=options.counted)
    rules.check_start(piles)
    if options.last is not None:
        piles = _following(rules, piles, parsed("--last", options.last, parse_positive))
    with progress_line() as progress:
        solution = solution_of(rules, piles, picture_from(options), progress)
    print(_in_json(rules, piles, solution) if options.json else _in_words(options, rules, piles, solution))
    return Status.ANSWERED


def _following(rules: Ruleset, piles: Position, take: int) -> Position:
    try:
        if not isinstance(rules, TakeRules):
            raise last_take_is_irrelevant()
        return rules.position_after_take(piles, take)
    except InputError as error:
        raise InputError("--last: {cause}", cause=error.message) from None


def _piles(texts: list[str], *, counted: bool) -> Position:
    if texts == ["-"]:
        piles, notes = read_position(read_input("-"), counted=counted)
        tell(*notes)
        return as_position(piles)
    if counted:
        raise InputError("--counted is about standard input, so give - in place of the piles.")
    first, *others = texts
    return (parsed("PILE", first, parse_number), *(parsed("PILE", text, _later_pile) for text in others))


def _later_pile(text: str) -> int:
    # Unquoted, 1 000 000 arrives as three piles.
    refuse_leading_zero(Tokens(text).peek())
    return parse_number(text)


def _in_json(rules: Ruleset, piles: Position, solution: Solution) -> str:
    written = rules.written
    is_invented = Setting.MOVES in written
    # An invented game's move is the whole position that it leaves, which may be long.
    most = min(_MOST_LISTED_MOVES, MAX_PILES // len(piles)) if is_invented else _MOST_LISTED_MOVES
    moves = islice(solution.winning_moves, most)
    game = (
        {"moves": written[Setting.MOVES]} if is_invented else {"takes": written.get(Setting.TAKES, str(ANY))}
    )
    return json.dumps(
        {
            "outcome": solution.outcome,
            "winning_move_count": solution.winning_moves.count_if_known,
            "winning_moves": [rules.write_move(piles, move).in_answer for move in moves],
            "length": solution.length,
            "piles": piles,
            **game,
        }
    )


def _in_words(options: Namespace, rules: Ruleset, piles: Position, solution: Solution) -> str:
    verdict = "The player to move wins." if solution.outcome is Outcome.WIN else "The player to move loses."
    if solution.length:
        moves = "1 move" if solution.length == 1 else f"{format_number(solution.length)} moves"
        verdict += f" With best play the game lasts {moves}."
    read = f"{'Pile' if len(piles) == 1 else 'Piles'}: {listed(piles)}. {rules_as_read(options, rules)}"
    if memory_of(piles):
        read += f" {rules.memory_in_words(piles)}"
    return f"{read}\n{verdict}\n{solution.reason}"
