"""The base of the rulesets in which a move takes a number of stones from one pile, and their menu."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, takewhile
from random import Random
from typing import cast

from laststone.engine.core.errors import InputError, NotKnownError
from laststone.engine.core.menu import MoveMenu, PileMenu
from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move, WrittenMove
from laststone.engine.core.positions import Position, PositionWithMemory, with_pile
from laststone.engine.core.ruleset import Ruleset, Solver
from laststone.engine.core.settings import Setting, ending_name
from laststone.engine.take_games.menu import OfferMenu
from laststone.engine.take_games.take import Take
from laststone.engine.take_games.words import TakeWords
from laststone.engine.takes.in_words import takes_in_words
from laststone.engine.takes.offer import Offer
from laststone.engine.takes.sets import ANY, Takes

_MOST_TRIED = 200


class TakeRules(Ruleset):
    """A move takes stones from one pile. A subclass gives each pile's `offer`, of up to 10^100 takes."""

    @abstractmethod
    def offer(self, position: Position, pile: int) -> Offer:
        """The takes that the pile with this index allows just now."""

    def live_piles(self, position: Position) -> list[int]:
        """The indexes of the piles that allow a move."""
        return [pile for pile in range(len(position)) if self.offer(position, pile).above(0)]

    def has_moves(self, position: Position) -> bool:
        return bool(self.live_piles(position))

    def moves_taking(self, position: Position, pile: int, take: int) -> Iterable[Take]:
        """The moves that take so many from that pile: just one, unless it matters which stones go."""
        return [Take(pile, take)]

    def moves(self, position: Position) -> Iterator[Take]:
        for pile in self.live_piles(position):
            for take in self.offer(position, pile).rising():
                yield from self.moves_taking(position, pile, take)

    def random_move(self, position: Position, random: Random) -> Take:
        pile = random.choice(self.live_piles(position))
        return Take(pile, self.offer(position, pile).pick(random))

    def is_legal(self, position: Position, move: Take) -> bool:
        """Raises `NotKnownError` for a take that is too large to be proved prime."""
        return 0 <= move.pile < len(position) and self.offer(position, move.pile).holds(move.take)

    def after(self, position: Position, move: Take) -> Position:
        piles = with_pile(position, move.pile, position[move.pile] - move.take)
        return PositionWithMemory(piles, [move.take]) if self.last_move_matters else piles

    def position_after_take(self, piles: Position, take: int) -> Position:
        """These piles unchanged, remembering that take as the last. `InputError` if no rule needs it."""
        if not self.last_move_matters:
            raise last_take_is_irrelevant()
        return PositionWithMemory(piles, [take])

    def take_leaving(self, position: Position, pile: int, size: int) -> int:
        """The take, legal or not, that brings the pile down to that size."""
        return position[pile] - size

    def objection(self, position: Position, move: Take, words: TakeWords) -> Message:
        """Why a move that is not legal is refused."""
        return words.objection(self.offer(position, move.pile), move.take)

    def pile_rule(self, pile: int) -> str:
        """That pile's takes as typed, such as "1, 3, 4". Empty if all piles have the same."""
        return ""

    def menu(self, position: Position, words: TakeWords) -> MoveMenu:
        return TakeMenu(position, words, self)

    def write_move(self, position: Position, move: Take) -> WrittenMove:
        return WrittenMove(move.pile, (move.take,))

    def read_move(self, position: Position, written: WrittenMove) -> Take | None:
        if written.pile is None or len(written.numbers) != 1:
            return None
        move = Take(written.pile, *written.numbers)
        return move if self.is_legal(position, move) else None

    def win_in_sight(self, solver: Solver, position: Position, rounds: int) -> Move | None:
        """A winning move that leaves fewer stones than that many rounds use up."""
        sight = rounds * self._stones_in_a_round(position)

        def is_near(move: Move) -> bool:
            return sum(self.after(position, cast(Take, move))) < sight

        if sight > _MOST_TRIED:
            return next(filter(is_near, solver.winning_moves(position).last_of_each_run()), None)
        # Trying the few ends is quicker than walking through what may be very many takes.
        moves = (
            move
            for pile in self.live_piles(position)
            for take in islice(self.offer(position, pile).falling(), sight)
            for move in islice(takewhile(is_near, self.moves_taking(position, pile, take)), _MOST_TRIED)
        )
        return next((move for move in moves if solver.is_losing(self.after(position, move))), None)

    def _stones_in_a_round(self, position: Position) -> int:
        """About how many stones a move and its reply use up, by the smallest takes: m + 1 for 1 to m."""
        takes = self.offer(position, self.live_piles(position)[0]).takes
        reply = takes.first(2)[-1] if takes.endless else takes.spans[0][1]
        return takes.smallest + reply + (takes.smallest - 1) * (len(position) - 1)


def last_take_is_irrelevant() -> InputError:
    return InputError("In this game, the last take makes no difference.")


class FixedTakeRules(TakeRules):
    """Rules with one set of `takes` for all piles. A take must fit in its pile."""

    takes: Takes

    @property
    def written(self) -> Mapping[Setting, str]:
        return {Setting.TAKES: str(self.takes), Setting.ENDING: ending_name(self.misere)}

    @property
    def least_pile(self) -> int:
        return self.takes.smallest

    def offer(self, position: Position, pile: int) -> Offer:
        return Offer(self.takes, position[pile])

    def live_piles(self, position: Position) -> list[int]:
        return [index for index, pile in enumerate(position) if pile >= self.takes.smallest]

    def in_words(self, words: TakeWords, piles: int) -> Message:
        return words.say(words.rule, piles, takes=takes_in_words(self.takes))


@dataclass(frozen=True)
class TakeMenu(OfferMenu, PileMenu):
    """The ways are the piles, and the numbers are the takes."""

    rules: TakeRules

    @property
    def ways(self) -> list[int]:
        return self.rules.live_piles(self.position)

    def offer(self, way: int) -> Offer:
        return self.rules.offer(self.position, way)

    def move_for(self, way: int, number: int) -> Take:
        return Take(way, number)

    def choice_of(self, move: Take) -> tuple[int, int]:
        return move.pile, move.take

    def move_leaving(self, pile: int, size: int) -> Take:
        return Take(pile, self.rules.take_leaving(self.position, pile, size))

    def landing(self, move: Take) -> tuple[int, int]:
        return move.pile, max(self.rules.after(self.position, move)[move.pile], 0)

    def allows(self, move: Take) -> bool:
        try:
            return self.rules.is_legal(self.position, move)
        except NotKnownError:
            return False

    def objection(self, move: Take) -> Message | None:
        try:
            is_legal = self.rules.is_legal(self.position, move)
        except NotKnownError as error:
            return error.message
        return None if is_legal else self.rules.objection(self.position, move, self.words)

    def is_limited(self, pile: int) -> bool:
        return self.offer(pile).takes != ANY

    def barred_size(self, pile: int) -> int | None:
        barred = self.offer(pile).barred
        return self.position[pile] - barred if barred else None

    def pile_rule(self, pile: int) -> str:
        return self.rules.pile_rule(pile)
