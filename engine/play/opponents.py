"""The computer's choice of move, at each level."""

from enum import Enum
from itertools import islice, takewhile
from random import Random

from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.positions import Move, Position
from laststone.engine.core.ruleset import Ruleset, Solver

_MOST_TRIED = 200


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
    sight = _ROUNDS_IN_SIGHT[level] * _round_size(solver.rules, position)
    return _win_in_sight(solver, position, sight) or solver.rules.random_move(position, random)


def _win_in_sight(solver: Solver, position: Position, sight: int) -> Move | None:
    """A winning move that leaves fewer stones than that."""
    rules = solver.rules

    def is_near(move: Move) -> bool:
        return sum(rules.after(position, move)) < sight

    if sight > _MOST_TRIED:
        return next(filter(is_near, solver.winning_moves(position).largest()), None)
    # Trying the few ends is quicker than walking through what may be very many takes.
    moves = (
        move
        for pile in rules.live_piles(position)
        for take in islice(rules.offer(position, pile).falling(), sight)
        for move in islice(takewhile(is_near, rules.ways_to_take(position, pile, take)), _MOST_TRIED)
    )
    return next((move for move in moves if solver.is_losing(rules.after(position, move))), None)


def _perfect_move(solver: Solver, position: Position, random: Random) -> Move:
    rules, winning, length = solver.rules, solver.winning_moves(position), solver.length(position)
    if length is None:
        return winning.pick(random) if winning else rules.random_move(position, random)
    moves = winning or rules.moves(position)
    return random.choice([move for move in moves if solver.length(rules.after(position, move)) == length - 1])


def _round_size(rules: Ruleset, position: Position) -> int:
    """The stones that a move and its reply use up: m + 1 in the Bash game. Far-off takes are ignored."""
    takes = rules.offer(position, rules.live_piles(position)[0]).takes
    reply = takes.first(2)[-1] if takes.endless else takes.spans[0][1]
    return takes.smallest + reply + (takes.smallest - 1) * (len(position) - 1)
