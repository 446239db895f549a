"""A stored game is loaded by playing it again, so an illegal one cannot get in."""

from collections.abc import Sequence

from laststone.engine.core.errors import InputError
from laststone.engine.core.game import Game
from laststone.engine.rulesets.variants import Setup

MAX_STORED_MOVES = 50_000


def refuse_too_many_moves(count: int) -> None:
    if count > MAX_STORED_MOVES:
        raise InputError("It has more than the limit of {limit} moves.", limit=MAX_STORED_MOVES)


def replay(setup: Setup, written: Sequence[tuple[int, Sequence[int]]]) -> Game:
    """From the pile and the numbers of each move."""
    rules, position = setup.rules, setup.start
    moves = [rules.read_move(pile, numbers) for pile, numbers in written]
    for number, move in enumerate(moves, 1):
        if not rules.is_legal(position, move):
            raise InputError(
                "Move {number}, a take of {take}, is against the rules.", number=number, take=move.take
            )
        position = rules.after(position, move)
    return Game(rules, setup.start, tuple(moves), len(moves))
