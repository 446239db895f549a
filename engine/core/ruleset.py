"""All that the rest of the program may ask about the rules of a game, and about who wins it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import islice
from random import Random
from typing import NamedTuple

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import InputError, NotKnownError
from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.menu import ListedMenu, MoveMenu
from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move, OwnMove, Turn, WrittenMove
from laststone.engine.core.period import Period
from laststone.engine.core.phrasebook import OwnWords, Phrasebook
from laststone.engine.core.positions import Position, memory_of
from laststone.engine.core.settings import Setting
from laststone.engine.core.winning_moves import MoveRun, WinningMoves, count_moves
from laststone.engine.core.work import Progress

_MOST_RUNS_COUNTED = 10**6


class Ruleset(ABC):
    """One game's rules, as an immutable, hashable value.

    The defaults go through all the legal moves. A family with too many to list replaces them.
    """

    misere: bool
    """Whether the player who makes the last move loses."""

    @property
    @abstractmethod
    def written(self) -> Mapping[Setting, str]:
        """The settings that make these rules. Saves and progress hold the text, so it must never change."""

    @abstractmethod
    def in_words(self, words: OwnWords, piles: int) -> Message:
        """Tells a player what a move may do, in a game of that many piles."""

    # Moves.

    @abstractmethod
    def moves(self, position: Position) -> Iterator[Move]:
        """Every legal move, always in the same order."""

    @abstractmethod
    def after(self, position: Position, move: OwnMove) -> Position:
        """The position that a legal move leaves."""

    def turn(self, position: Position, move: Move) -> Turn:
        return Turn(position, move, self.after(position, move))

    def has_moves(self, position: Position) -> bool:
        """Whether the game goes on from here."""
        return any(self.moves(position))

    def is_legal(self, position: Position, move: OwnMove) -> bool:
        return move in self.moves(position)

    def random_move(self, position: Position, random: Random) -> Move:
        """Any legal move. The game must not be over."""
        return random.choice(list(self.moves(position)))

    def win_in_sight(self, solver: "Solver", position: Position, rounds: int) -> Move | None:
        """A winning move, if the game is within about that many rounds of its end. Weak opponents use it."""
        move, length = solver.best_move(position), solver.length(position)
        if length is None:
            return move if move and not self.has_moves(self.after(position, move)) else None
        return move if length <= 2 * rounds else None

    def menu(self, position: Position, words: OwnWords) -> MoveMenu:
        """The moves, arranged for a player to pick from. A board asks for it often, so it must be quick."""
        return _listed_menu(self, position, words)

    def write_move(self, position: Position, move: OwnMove) -> WrittenMove:
        """A legal move as numbers, for a save, a code or an answer."""
        return WrittenMove(None, tuple(self.after(position, move)))

    def read_move(self, position: Position, written: WrittenMove) -> Move | None:
        """The legal move for which `write_move` gives those numbers, or None."""
        return next(
            (move for move in self.moves(position) if self.write_move(position, move) == written), None
        )

    # Positions.

    @property
    def pile_count(self) -> int | None:
        """The number of piles that the game must have, or None if it can have any."""
        return None

    @property
    def least_pile(self) -> int:
        """The smallest single pile that allows a move. Override it unless that is 1."""
        return 1

    @property
    def ends_at_zero(self) -> bool:
        """Whether every game goes on until no stone is left, so that there is a last stone to play for."""
        return self.least_pile == 1

    @property
    def last_move_matters(self) -> bool:
        """Whether the move just made limits the next, so that the same piles may win or lose."""
        return False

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

    def check_start_on_board(self, piles: Position) -> None:
        """As `check_start`, for a game that is to be played, and not only solved."""
        self.check_start(piles)

    def as_new_game(self, position: Position) -> "tuple[Ruleset, Position] | None":
        """Rules and a start that play just like this position, or None if earlier moves still matter."""
        return None if memory_of(position) else (self, position)

    def memory_in_words(self, position: Position) -> Message | None:
        """Tells a player how the last move limits the next, if it does."""
        return None

    def sizes_for_beginners(self, usual: int) -> Iterable[int]:
        """Candidates for the largest pile in easy exercises. The first with losing piles below it is used."""
        return (usual << doublings for doublings in range(4))

    # Who wins.

    @abstractmethod
    def solver_within(self, position: Position, budget: Budget) -> "Solver":
        """A solver that covers the position. Raises `NotKnownError` if the budget does not allow one."""

    def solver(self, position: Position, progress: Progress | None = None) -> "Solver":
        """`solver_within` the full budget, which may take seconds."""
        return self.solver_within(position, Budget(progress))

    def instant_solver(self, position: Position) -> "Solver | None":
        """`solver_within` a few milliseconds' work, or None. The window may call it directly."""
        try:
            return self.solver_within(position, Budget(instant=True))
        except NotKnownError:
            return None

    def solver_for_starts(self, sizes: tuple[range, ...], progress: Progress | None) -> "Solver":
        """A solver for every start whose piles have those sizes."""
        largest = tuple(run[-1] for run in sizes)
        return self.solver(largest, progress).covering_smaller_starts(largest, Budget(progress))

    def losing_piles(self, piles: range, progress: Progress | None) -> Iterable[int]:
        """Those sizes that lose as the start of a one-pile game. The call does the work, or raises."""
        solver = self.solver_for_starts((piles,), progress)
        return (pile for pile in piles if solver.is_losing((pile,)))

    def nim_values(self, piles: range, progress: Progress | None) -> Iterable[int]:
        """The nim value of each single pile, in normal play. The call does the work, or raises."""
        raise no_nim_values()

    def period(self, progress: Progress | None, *, nim: bool) -> Period | None:
        """The proved period of one pile's outcomes, or with `nim` of its nim values.

        None if there is provably no period. Raises `NotKnownError` if neither is proved.
        """
        if nim:
            raise no_nim_values()
        return period_or_not_known(self.solver((MAX_NUMBER,), progress).outcome_period)


@lru_cache(maxsize=16)
def _listed_menu(rules: Ruleset, position: Position, words: Phrasebook) -> ListedMenu:
    turns = (rules.turn(position, move) for move in rules.moves(position))
    return ListedMenu(position, turns, words, rules.in_words(words, len(position)))


def no_nim_values() -> InputError:
    return InputError("In this game, a pile has no nim value of its own.")


def period_or_not_known(period: Period | None) -> Period:
    """The period itself. In place of None it raises `NotKnownError`."""
    if period is None:
        raise NotKnownError("No period is known for this game.")
    return period


class Reason(NamedTuple):
    """Why a position is won or lost."""

    pattern: Message
    """How the position fits the game's pattern. It does not say "you", so either player may read it."""
    advice: Message | None = None
    """What to do about it, addressed to the player to move."""
    nim_values: tuple[int, ...] = ()
    """One for each pile, where the reason rests on them."""
    idea: Message | None = None
    """The game's strategy, in one sentence for a child."""
    value_names: tuple[Message, ...] = ()
    """A label for each of `nim_values`, where "Pile 1" and so on would not do."""


class Groups(NamedTuple):
    """A strategy that can be drawn: leave whole groups of `size` stones, and `aside` stones apart."""

    size: int
    aside: int = 0


class Solver(ABC):
    """Says at once who wins each position that it covers: the one it was made for, and all that follow."""

    rules: Ruleset

    @abstractmethod
    def covers(self, position: Position) -> bool:
        """Whether the other methods may be asked about this position."""

    def covering_smaller_starts(self, position: Position, budget: Budget) -> "Solver":
        """A solver that also covers every start with no more piles than this one, and no larger pile."""
        return self

    @abstractmethod
    def is_losing(self, position: Position) -> bool:
        """Whether the player to move loses against best play."""

    def is_winning_move(self, position: Position, move: Move) -> bool:
        return self.rules.is_legal(position, move) and self.is_losing(self.rules.after(position, move))

    def winning_runs(self, position: Position) -> Iterable[MoveRun]:
        """The winning moves, in order. This tries each legal move, so a game with very many replaces it."""
        rules = self.rules
        return (
            MoveRun.of(move) for move in rules.moves(position) if self.is_losing(rules.after(position, move))
        )

    def count_winning_moves(self, position: Position) -> int | None:
        """None where they cannot all be counted."""
        runs = iter(self.winning_runs(position))
        count = count_moves(islice(runs, _MOST_RUNS_COUNTED))
        return None if any(runs) else count

    def winning_moves(self, position: Position) -> WinningMoves:
        # Unlike closures, these can be pickled.
        return WinningMoves(
            partial(self.winning_runs, position),
            partial(self.count_winning_moves, position),
            partial(self.is_winning_move, position),
        )

    def clearest_win(self, position: Position) -> Move | None:
        """The winning move that best shows the strategy, or None for no preference."""
        return None

    def best_move(self, position: Position) -> Move | None:
        """The winning move to teach: the fastest, else the clearest, else the first. None if none wins."""
        moves = self.winning_moves(position)
        if self.length(position) is None:
            return self.clearest_win(position) or next(iter(moves), None)
        return min(moves, key=lambda move: self.length(self.rules.after(position, move)) or 0, default=None)

    def length(self, position: Position) -> int | None:
        """How many moves are left when the winner hurries and the loser holds out. None if not worked out."""
        return None

    @abstractmethod
    def reason(self, position: Position, move: OwnMove | None, words: OwnWords) -> Reason:
        """Explains a position that allows a move. `move` is its `best_move`, which the advice follows."""

    def nudge(self, position: Position, words: OwnWords) -> Message | None:
        """A first hint, which points to the game's idea and does not give the move away."""
        return None

    def losing_positions_in_brief(self, position: Position, words: OwnWords) -> Message | None:
        """What the losing positions have in common, if a few words can say it: "a multiple of 4"."""
        return None

    def groups(self, position: Position) -> Groups | None:
        """The groups to draw the stones in, where the strategy is to leave whole groups."""
        return None

    @property
    def outcome_period(self) -> Period | None:
        """The period of one pile's outcomes, if this solver has proved one."""
        return None

    def is_workable_by_hand(self, position: Position) -> bool:
        """Whether a person could work out who wins too, by a short rule, however large the position is."""
        return False
