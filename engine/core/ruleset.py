"""The seam: all that the rest of the program may ask about the rules of a game, and about who wins it."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import InputError, NotKnownError
from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.messages import Message
from laststone.engine.core.period import Period
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Move, Position, Turn, memory_of, with_pile
from laststone.engine.core.settings import Setting
from laststone.engine.core.winning_moves import WinningMoves
from laststone.engine.core.work import Progress
from laststone.engine.takes.offer import Offer

if TYPE_CHECKING:
    from laststone.engine.charts.findings import Findings


class Ruleset(Protocol):
    """One game's rules, as an immutable value. A family inherits the defaults, and replaces what differs."""

    misere: bool
    """Whether the last move loses."""

    @property
    @abstractmethod
    def written(self) -> Mapping[Setting, str]:
        """The settings that make these rules, in one form for good: saves and progress hold them."""

    @abstractmethod
    def offer(self, position: Position, pile: int) -> Offer: ...

    @abstractmethod
    def in_words(self, picture: Picture, piles: int) -> Message:
        """What a move may do."""

    @abstractmethod
    def solver(self, position: Position, progress: Progress | None = None) -> "Solver":
        """A solver that covers the position, after as much work as it takes, or `NotKnownError`."""

    @abstractmethod
    def instant_solver(self, position: Position) -> "Solver | None":
        """The same, if it can be had without keeping anybody waiting."""

    @property
    def least_pile(self) -> int:
        """The smallest pile that allows a move."""
        return 1

    @property
    def ends_at_zero(self) -> bool:
        """Whether every game goes on until nothing is left."""
        return self.least_pile == 1

    @property
    def pile_count(self) -> int | None:
        """Where the rules are for just that many piles."""
        return None

    def check_start(self, piles: Position) -> None:
        """Raises one of the engine's errors unless a game can start from there."""
        if self.pile_count not in (None, len(piles)):
            raise InputError(
                "This game is played on one pile, not {count}."
                if self.pile_count == 1
                else "This game is played on {wanted} piles, not {count}.",
                wanted=self.pile_count or 0,
                count=len(piles),
            )

    @property
    def looks_back(self) -> bool:
        """Whether the last take decides what is allowed. Positions then remember it."""
        return False

    def following(self, piles: Position, take: int) -> Position:
        """Those piles, just after that take."""
        raise InputError("In this game, the last take makes no difference.")

    def as_start(self, position: Position) -> "tuple[Ruleset, Position] | None":
        """A fresh game that plays just like this position, unless the moves before still matter."""
        return None if memory_of(position) else (self, position)

    def memory_in_words(self, position: Position) -> Message | None:
        """What the last take means for the next."""
        return None

    def own_takes(self, pile: int) -> str:
        """In brief, where the piles differ in them."""
        return ""

    def resized(self, position: Position, pile: int, size: int) -> Position | None:
        """What a mark at that size of a pile speaks of. None if that depends on the way there."""
        if not self.looks_back:
            return with_pile(position, pile, size)
        if size == position[pile]:
            return position
        move = self.move_leaving(position, pile, size)
        return self.after(position, move) if self.is_legal(position, move) else None

    def live_piles(self, position: Position) -> list[int]:
        """Each `pile` that some legal move has."""
        return [pile for pile in range(len(position)) if self.offer(position, pile).above(0)]

    def move_taking(self, position: Position, pile: int, take: int) -> Move:
        """What a typed take means, legal or not."""
        return Move(pile, take)

    def move_leaving(self, position: Position, pile: int, size: int) -> Move:
        """What a click on that size of a pile means, legal or not."""
        return self.move_taking(position, pile, position[pile] - size)

    def ways_to_take(self, position: Position, pile: int, take: int) -> Iterable[Move]:
        return [self.move_taking(position, pile, take)]

    def moves(self, position: Position) -> Iterator[Move]:
        for pile in self.live_piles(position):
            for take in self.offer(position, pile).rising():
                yield from self.ways_to_take(position, pile, take)

    def random_move(self, position: Position, random: Random) -> Move:
        pile = random.choice(self.live_piles(position))
        return self.move_taking(position, pile, self.offer(position, pile).pick(random))

    def is_legal(self, position: Position, move: Move) -> bool:
        return 0 <= move.pile < len(position) and self.offer(position, move.pile).holds(move.take)

    def objection(self, position: Position, move: Move, picture: Picture) -> Message | None:
        """Why the move is not allowed, or None if it is."""
        try:
            if self.is_legal(position, move):
                return None
        except NotKnownError as error:
            return error.message
        return picture.objection(self.offer(position, move.pile), move.take)

    def after(self, position: Position, move: Move) -> Position:
        return with_pile(position, move.pile, position[move.pile] - move.take)

    def turn(self, position: Position, move: Move) -> Turn:
        return Turn(position, move, self.after(position, move))

    def write_move(self, move: Move) -> tuple[int, ...]:
        """The numbers that a save or a code holds beside the pile: the take, and any that say more."""
        return (move.take,)

    def read_move(self, pile: int, numbers: Sequence[int]) -> Move:
        if len(numbers) > 1:
            raise InputError("“{text}” is not a move.", text=".".join(map(str, numbers))[:40])
        return Move(pile, numbers[0])

    @property
    def charted_piles(self) -> tuple[int, ...]:
        """The numbers of piles, of 1 and 2, for which Explore has a chart."""
        return (1, 2) if self.pile_count is None else (min(self.pile_count, 2),)

    def findings(self) -> "Findings":
        """Where Explore starts from. A subclass of `Findings` gives it nim values, periods or speed."""
        # This imports NumPy, which Play must not wait for.
        from laststone.engine.charts.findings import Findings

        return Findings(self)

    def losing_piles(self, piles: range, progress: Progress | None) -> Iterable[int]:
        """The single piles among these that lose at the start. The call does the work, or raises."""
        solver = self.solver((piles[-1],), progress).widened((piles[-1],), Budget(progress))
        return (pile for pile in piles if solver.is_losing((pile,)))

    def nim_values(self, piles: range, progress: Progress | None) -> Iterable[int]:
        """Of single piles in normal play. The call does the work, or raises."""
        raise no_nim_values()

    def period(self, progress: Progress | None, *, nim: bool) -> Period | None:
        """Of single piles: proved, or None if there is provably none, or `NotKnownError`."""
        if nim:
            raise no_nim_values()
        return known_period(self.solver((MAX_NUMBER,), progress).outcome_period)

    def sample(self, piles: int, least: int, top: int, random: Random) -> Position:
        """A start with piles up to `top`, of which the last has at least `least`."""
        others = (random.randint(self.least_pile, top) for _ in range(piles - 1))
        return (*others, random.randint(max(least, self.least_pile), top))

    def first_sizes(self, plain: int) -> Iterable[int]:
        """Sizes of one pile, each more likely than the last to have a few losing positions below it."""
        return (plain << doublings for doublings in range(4))


def no_nim_values() -> InputError:
    return InputError("In this game, a pile has no nim value of its own.")


def known_period(period: Period | None) -> Period:
    if period is None:
        raise NotKnownError("No period is known for this game.")
    return period


class Reason(NamedTuple):
    pattern: Message
    """Where the position stands. True whoever reads it."""
    advice: Message | None = None
    """Addressed to the player to move."""
    nim_values: tuple[int, ...] = ()
    """One for each pile, where the reason rests on them."""
    idea: Message | None = None
    """The heart of it, in one sentence for a child. True whoever reads it."""
    names: tuple[Message, ...] = ()
    """What has each of the nim values, where that is not a numbered pile."""


class Groups(NamedTuple):
    """A strategy that can be seen: leave whole groups of `size`, above `aside` stones that are kept apart."""

    size: int
    aside: int = 0


class Solver(Protocol):
    """Answers at once for every position that it covers: the one it was made for, and all that follow."""

    rules: Ruleset

    @abstractmethod
    def covers(self, position: Position) -> bool: ...

    def widened(self, position: Position, budget: Budget) -> "Solver":
        """One that also covers every start with no more piles than this, and none larger."""
        return self

    @abstractmethod
    def is_losing(self, position: Position) -> bool: ...

    @abstractmethod
    def winning_moves(self, position: Position) -> WinningMoves: ...

    @abstractmethod
    def reason(self, position: Position, move: Move | None, picture: Picture) -> Reason:
        """The game's own idea, in a position that allows a move. Its advice follows the winning `move`."""

    def nudge(self, position: Position, picture: Picture) -> Message | None:
        """A hint that points to that idea, and not to the move."""
        return None

    def length(self, position: Position) -> int | None:
        """Moves left by both players, when the winner hurries and the loser holds out, if worked out."""
        return None

    def groups(self, position: Position) -> Groups | None:
        return None

    @property
    def outcome_period(self) -> Period | None:
        """The proved period of one pile's outcomes."""
        return None

    def is_simple(self, position: Position) -> bool:
        """Whether a person could work out the position too, however large it is."""
        return False

    def best_move(self, position: Position) -> Move | None:
        """The fastest win where the length of the game is known, and else the first."""
        moves = self.winning_moves(position)
        if self.length(position) is None:
            return next(iter(moves), None)
        return min(moves, key=lambda move: self.length(self.rules.after(position, move)) or 0, default=None)
