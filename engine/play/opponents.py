"""The computer's choice of move, at each level."""

from enum import Enum
from random import Random

from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.moves import Move
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Solver


class Level(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"

    @property
    def title(self) -> Message:
        return Message(_TITLES[self])

    @property
    def character(self) -> Message:
        return Message(_CHARACTERS[self][0])

    @property
    def habit(self) -> Message:
        """How it plays."""
        return Message(_CHARACTERS[self][1])

    @property
    def harder(self) -> "Level | None":
        return {Level.EASY: Level.MEDIUM, Level.MEDIUM: Level.PERFECT}.get(self)


_TITLES = {Level.EASY: phrase("Easy"), Level.MEDIUM: phrase("Medium"), Level.PERFECT: phrase("Perfect")}
_CHARACTERS = {
    Level.EASY: (phrase("Chick"), phrase("Chick is still learning, and only sees a win at the very end.")),
    Level.MEDIUM: (phrase("Fox"), phrase("Fox plays carelessly at first, and never slips near the end.")),
    Level.PERFECT: (
        phrase("Owl"),
        phrase("Owl never misses a win. From the right start, you can still beat it."),
    ),
}
_ROUNDS_IN_SIGHT = {Level.EASY: 1, Level.MEDIUM: 3}


def choose_move(solver: Solver, position: Position, level: Level, random: Random) -> Move:
    """A legal move. The game must not be over."""
    if level is Level.PERFECT:
        return _perfect_move(solver, position, random)
    rules = solver.rules
    return rules.win_in_sight(solver, position, _ROUNDS_IN_SIGHT[level]) or rules.random_move(
        position, random
    )


def _perfect_move(solver: Solver, position: Position, random: Random) -> Move:
    rules, winning, length = solver.rules, solver.winning_moves(position), solver.length(position)
    if length is None:
        return solver.clearest_win(position) or (
            winning.pick(random) if winning else rules.random_move(position, random)
        )
    moves = winning or rules.moves(position)
    return random.choice([move for move in moves if solver.length(rules.after(position, move)) == length - 1])
