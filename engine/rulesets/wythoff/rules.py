"""The rules of Wythoff's game, and its menu."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import InputError
from laststone.engine.core.menu import ButtonText
from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move, WrittenMove
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset, Solver
from laststone.engine.core.settings import Setting, Settings, ending_name
from laststone.engine.rulesets.wythoff.moves import BOTH, WAYS, WythoffMove, most_to_take
from laststone.engine.rulesets.wythoff.solver import WythoffSolver
from laststone.engine.rulesets.wythoff.words import TwoPileWords
from laststone.engine.take_games.menu import OfferMenu
from laststone.engine.takes.offer import Offer
from laststone.engine.takes.sets import ANY

_STONES_IN_A_ROUND = 3


@dataclass(frozen=True)
class WythoffRules(Ruleset):
    misere: bool = False

    pile_count = 2

    @property
    def written(self) -> Mapping[Setting, str]:
        return {Setting.TAKES: str(ANY), Setting.ENDING: ending_name(self.misere), Setting.TWIST: "wythoff"}

    def in_words(self, words: TwoPileWords, piles: int) -> Message:
        return words.say(words.rule)

    def check_start(self, piles: Position) -> None:
        if len(piles) != 2:
            raise InputError("Wythoff’s game needs exactly two numbers, such as 11, 9.")

    def moves(self, position: Position) -> Iterator[WythoffMove]:
        for way in WAYS:
            yield from (WythoffMove.by(way, take) for take in range(1, most_to_take(position, way) + 1))

    def after(self, position: Position, move: WythoffMove) -> Position:
        return position[0] - move.first, position[1] - move.second

    def is_legal(self, position: Position, move: WythoffMove) -> bool:
        return move.is_straight and min(self.after(position, move)) >= 0

    def random_move(self, position: Position, random: Random) -> WythoffMove:
        way = random.choice([way for way in WAYS if most_to_take(position, way)])
        return WythoffMove.by(way, random.randint(1, most_to_take(position, way)))

    def win_in_sight(self, solver: Solver, position: Position, rounds: int) -> Move | None:
        turns = (solver.rules.turn(position, move) for move in solver.winning_moves(position))
        return next((turn.move for turn in turns if sum(turn.after) < rounds * _STONES_IN_A_ROUND), None)

    def menu(self, position: Position, words: TwoPileWords) -> "WythoffMenu":
        return WythoffMenu(position, words)

    def write_move(self, position: Position, move: WythoffMove) -> WrittenMove:
        """Saves and codes give a move from both piles as one from a third."""
        return WrittenMove(move.way, (move.take,), "both" if move.way == BOTH else "")

    def read_move(self, position: Position, written: WrittenMove) -> WythoffMove | None:
        if written.pile is None or written.pile not in WAYS or len(written.numbers) != 1:
            return None
        move = WythoffMove.by(written.pile, *written.numbers)
        return move if self.is_legal(position, move) else None

    def solver_within(self, position: Position, budget: Budget) -> WythoffSolver:
        self.check_start(position)
        return WythoffSolver(self)


@dataclass(frozen=True)
class WythoffMenu(OfferMenu):
    """The ways are the first pile, the second, and both."""

    words: TwoPileWords

    @property
    def ways(self) -> list[int]:
        return [way for way in WAYS if most_to_take(self.position, way)]

    @property
    def way_buttons(self) -> Mapping[int, ButtonText]:
        return dict(enumerate(self.words.way_buttons))

    def offer(self, way: int) -> Offer:
        return Offer(ANY, most_to_take(self.position, way))

    def move_for(self, way: int, number: int) -> WythoffMove:
        return WythoffMove.by(way, number)

    def move_to(self, across: int, up: int) -> WythoffMove:
        """The move, legal or not, that a click on that square of the queen's board asks for."""
        return WythoffMove(self.position[0] - across, self.position[1] - up)

    def furthest_squares(self) -> Iterator[Position]:
        """Where each of the queen's lines ends."""
        longest = (WythoffMove.by(way, most_to_take(self.position, way)) for way in self.ways)
        return (WythoffRules().after(self.position, move) for move in longest)

    def choice_of(self, move: WythoffMove) -> tuple[int, int]:
        return move.way, move.take

    def allows(self, move: WythoffMove) -> bool:
        return WythoffRules().is_legal(self.position, move)

    def objection(self, move: WythoffMove) -> Message | None:
        if not move.is_straight:
            return Message(self.words.rule if any(move.takes) else self.words.below_one)
        return None if self.allows(move) else self.words.objection(self.offer(move.way), move.take)


def wythoff_rules(settings: Settings) -> WythoffRules:
    return WythoffRules(settings.misere)
