"""A stored game is loaded by playing it again, so an illegal one cannot get in."""

from collections.abc import Sequence

from laststone.engine.core.errors import InputError
from laststone.engine.core.game import Game
from laststone.engine.core.moves import WrittenMove
from laststone.engine.rulesets.variants import Setup

MAX_STORED_MOVES = 50_000


def refuse_too_many_moves(count: int) -> None:
    if count > MAX_STORED_MOVES:
        raise InputError("It has more than the limit of {limit} moves.", limit=MAX_STORED_MOVES)


def replay(setup: Setup, written: Sequence[WrittenMove]) -> Game:
    rules, position, moves = setup.rules, setup.start, []
    for number, each in enumerate(written, 1):
        if (move := rules.read_move(position, each)) is None:
            raise InputError("Move {number} is against the rules.", number=number)
        moves.append(move)
        position = rules.after(position, move)
    return Game(rules, setup.start, tuple(moves), len(moves))


def written_moves(game: Game) -> list[WrittenMove]:
    """All of them, the undone ones too."""
    return list(map(game.rules.write_move, game.positions, game.moves))
