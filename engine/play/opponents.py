"""The computer's choice of move, at each level."""

from collections.abc import Sequence
from enum import Enum
from itertools import islice
from random import Random

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.core.takes import ANY, Span
from laststone.engine.rulesets.subtraction.lengths import game_length
from laststone.engine.rulesets.subtraction.rules import Move, Position, Rules, after, live_piles
from laststone.engine.rulesets.subtraction.solver import Solver

# Of very many takes, the computer picks from this many of the smallest.
_SAMPLED_TAKES = 200
# An endless set may have more winning moves than can ever be looked through.
_MOST_ENDLESS_SPANS = 2_000


class Level(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"

    @property
    def title(self) -> Message:
        return Message(_TITLES[self])

    @property
    def harder(self) -> "Level | None":
        return {Level.EASY: Level.MEDIUM, Level.MEDIUM: Level.PERFECT}.get(self)


_TITLES = {
    Level.EASY: QT_TRANSLATE_NOOP("engine", "Easy"),
    Level.MEDIUM: QT_TRANSLATE_NOOP("engine", "Medium"),
    Level.PERFECT: QT_TRANSLATE_NOOP("engine", "Perfect"),
}
_ROUNDS_IN_SIGHT = {Level.EASY: 1, Level.MEDIUM: 3}


def choose_move(solver: Solver, position: Position, level: Level, random: Random) -> Move:
    """A legal move. The game must not be over."""
    if level is Level.PERFECT:
        return _perfect_move(solver, position, random)
    sight = _ROUNDS_IN_SIGHT[level] * _round_size(solver.rules, position)
    return _win_in_sight(solver, position, sight) or _random_move(solver.rules, position, random)


def _win_in_sight(solver: Solver, position: Position, sight: int) -> Move | None:
    """A winning move that leaves fewer stones than that."""
    least = sum(position) - sight + 1
    if sight > _SAMPLED_TAKES:
        spans = islice(
            solver.winning_spans(position), _MOST_ENDLESS_SPANS if solver.rules.takes.endless else None
        )
        return next((Move(pile, last) for pile, (_, last) in spans if last >= least), None)
    # Trying the few ends is quicker than walking through what may be very many takes.
    moves = (
        Move(pile, take) for pile, size in enumerate(position) for take in range(size, max(least, 1) - 1, -1)
    )
    legal = (move for move in moves if solver.rules.takes.surely_holds(move.take))
    return next((move for move in legal if solver.is_losing(after(position, move))), None)


def best_winning_move(solver: Solver, position: Position) -> Move | None:
    """The fastest win where the length of the game is known, and else the first."""
    moves = solver.winning_moves(position)
    if game_length(solver.rules, position) is None:
        return next(iter(moves), None)
    return min(moves, key=lambda move: game_length(solver.rules, after(position, move)) or 0, default=None)


def _perfect_move(solver: Solver, position: Position, random: Random) -> Move:
    rules, winning = solver.rules, solver.winning_moves(position)
    length = game_length(rules, position)
    if length is not None:
        (pile,) = live_piles(rules, position)
        spans = rules.takes.spans_up_to(position[pile])
        moves = winning or (Move(pile, take) for first, last in spans for take in range(first, last + 1))
        return random.choice(
            [move for move in moves if game_length(rules, after(position, move)) == length - 1]
        )
    if winning:
        pile, span = random.choice(list(islice(solver.winning_spans(position), _SAMPLED_TAKES)))
        return Move(pile, random.randint(*span))
    return _random_move(rules, position, random)


def _round_size(rules: Rules, position: Position) -> int:
    """The stones that a move and its reply use up: m + 1 in the Bash game. Far-off takes are ignored."""
    takes = rules.takes
    reply = takes.first(2)[-1] if takes.endless else takes.spans[0][1]
    return takes.smallest + reply + (takes.smallest - 1) * (len(position) - 1)


def _random_move(rules: Rules, position: Position, random: Random) -> Move:
    pile = random.choice(live_piles(rules, position))
    limit = position[pile]
    if rules.takes.endless and rules.takes != ANY:
        return Move(
            pile, random.choice([take for take in rules.takes.first(_SAMPLED_TAKES) if take <= limit])
        )
    return Move(pile, _random_member(rules.takes.spans_up_to(limit), random))


def _random_member(spans: Sequence[Span], random: Random) -> int:
    # Exact integers: weights as floats would lose the small spans beside one of 10^18.
    index = random.randrange(sum(last - first + 1 for first, last in spans))
    for first, last in spans[:-1]:
        if index <= last - first:
            return first + index
        index -= last - first + 1
    return spans[-1][0] + index
