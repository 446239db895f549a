"""The one ruleset of every written or drawn game."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice
from random import Random

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import InputError, NotKnownError
from laststone.engine.core.menu import MoveMenu
from laststone.engine.core.messages import Message, sentences
from laststone.engine.core.moves import Move, WrittenMove
from laststone.engine.core.period import Period
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset, Solver, no_nim_values
from laststone.engine.core.settings import Setting, Settings, ending_name
from laststone.engine.core.work import Progress
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.rulesets.families import subtraction_rules
from laststone.engine.rulesets.invented.menus import NumbersMenu
from laststone.engine.rulesets.invented.methods import values_in, values_of
from laststone.engine.rulesets.invented.moves import Change, Moves, Part, Run
from laststone.engine.rulesets.invented.order import changes_in_order, parts_of
from laststone.engine.rulesets.invented.piece_menu import PieceMenu
from laststone.engine.rulesets.invented.pieces import Piece, piece_of
from laststone.engine.rulesets.invented.reader import read_moves
from laststone.engine.rulesets.invented.solver import PartsSolver, WholeSolver
from laststone.engine.rulesets.invented.takes import takes_of
from laststone.engine.rulesets.invented.values import Box, PartValues
from laststone.engine.rulesets.invented.words import InventedWords, PieceWords

_MOST_LINES_TOLD = 4
_MOST_LOOKS_AHEAD = 200
_MOST_PILES_MADE = 60


@dataclass(frozen=True)
class InventedRules(Ruleset):
    """A game of one number is played on any number of piles, and a move changes one of them.

    >>> rules = InventedRules(read_moves("n -> i and n - i if 2i < n"))
    >>> [rules.after((7, 2), move) for move in rules.moves((7, 2))]
    [(1, 6, 2), (2, 5, 2), (3, 4, 2)]
    >>> list(rules.losing_piles(range(30), None))
    [0, 1, 2, 4, 7, 10, 20, 23, 26]
    """

    written_moves: Moves
    misere: bool = False

    @cached_property
    def piece(self) -> Piece | None:
        """The jumps and slides, if that is all that the moves are."""
        return piece_of(self.written_moves)

    @property
    def written(self) -> Mapping[Setting, str]:
        moves = self.written_moves
        k = {} if moves.k is None else {Setting.K: str(moves.k)}
        return {Setting.MOVES: moves.text, Setting.ENDING: ending_name(self.misere), **k}

    def in_words(self, words: InventedWords, piles: int) -> Message:
        if self.piece and isinstance(words, PieceWords):
            return self.piece.in_words
        lines, has_piles = self.written_moves.lines, piles > 1 and not self.pile_count
        if len(lines) > _MOST_LINES_TOLD:
            return Message("The game has {count} kinds of move.", count=len(lines))
        return sentences(Message("Choose one pile.") if has_piles else None, *(line.words for line in lines))

    # Moves.

    def _runs(self, part: Part) -> Iterator[Run]:
        return (run for _, run in self.written_moves.runs(part))

    def moves(self, position: Position) -> Iterator[Change]:
        return changes_in_order(self.written_moves, position, lambda _, part: self._runs(part))

    def after(self, position: Position, move: Change) -> Position:
        return move.made_on(position)

    def has_moves(self, position: Position) -> bool:
        return any(_has_moves(self.written_moves, part) for part in parts_of(self.written_moves, position))

    def is_legal(self, position: Position, move: Move) -> bool:
        parts = parts_of(self.written_moves, position)
        if not (isinstance(move, Change) and move.index in range(len(parts)) and move.width == len(parts[0])):
            return False
        return any(run.index_of(move.numbers) is not None for run in self._runs(parts[move.index]))

    def random_move(self, position: Position, random: Random) -> Change:
        parts = parts_of(self.written_moves, position)
        index = random.choice(
            [index for index, part in enumerate(parts) if _has_moves(self.written_moves, part)]
        )
        run = random.choice(list(self._runs(parts[index])))
        return Change(index, len(parts[index]), run.at(random.randrange(run.size)))

    def win_in_sight(self, solver: Solver, position: Position, rounds: int) -> Move | None:
        looks = iter(range(_MOST_LOOKS_AHEAD, -1, -1))

        def quick_win(here: Position, rounds: int) -> Move | None:
            moves = islice(solver.winning_moves(here), _MOST_LOOKS_AHEAD)
            return next(
                (move for move in moves if is_soon_lost(solver.rules.after(here, move), rounds)), None
            )

        def is_soon_lost(here: Position, rounds: int) -> bool:
            for reply in self.moves(here):
                left = self.after(here, reply)
                # Under the misère ending, the loser's own move ends the game.
                is_answered = next(looks, 0) and (
                    not self.has_moves(left) or (rounds > 1 and quick_win(left, rounds - 1))
                )
                if not is_answered:
                    return False
            return True

        return quick_win(position, rounds)

    def menu(self, position: Position, words: InventedWords) -> MoveMenu:
        if self.piece and isinstance(words, PieceWords):
            return PieceMenu(self.piece, position)
        return _numbers_menu(self.written_moves, position, words)

    def read_move(self, position: Position, written: WrittenMove) -> Change | None:
        left, width = written.numbers, len(self.written_moves.letters)
        count = width + len(left) - len(position)
        changes = (
            Change(index, width, left[index : index + count]) for index in range(len(position) + 1 - width)
        )
        alike = (change for change in changes if written.pile is None and change.made_on(position) == left)
        return next((change for change in alike if self.is_legal(position, change)), None)

    # Positions.

    @property
    def pile_count(self) -> int | None:
        count = len(self.written_moves.letters)
        return count if count > 1 else None

    @property
    def ends_at_zero(self) -> bool:
        return False

    def check_start(self, piles: Position) -> None:
        if self.pile_count not in (None, len(piles)):
            raise InputError(
                "These moves need {wanted} numbers ({letters}), not {count}.",
                wanted=self.pile_count or 0,
                letters=", ".join(self.written_moves.letters),
                count=len(piles),
            )
        # This raises if there are too many choices to try.
        list(self.written_moves.tries(max(parts_of(self.written_moves, piles))))

    def check_start_on_board(self, piles: Position) -> None:
        self.check_start(piles)
        runs = (run for part in parts_of(self.written_moves, piles) for run in self._runs(part))
        if (most := max((run.copies for run in runs), default=1)) > _MOST_PILES_MADE:
            raise InputError(
                "A move from here makes {count} piles. On a board it may make at most {limit}.",
                count=most,
                limit=_MOST_PILES_MADE,
            )

    # Who wins.

    def solver_within(self, position: Position, budget: Budget) -> Solver:
        moves, parts = self.written_moves, sorted(set(parts_of(self.written_moves, position)))
        if not budget.is_instant:
            self.check_start(position if self.pile_count is None else parts[0])
        # The piles' own values are worked out in any case, since that finds a circle.
        values = values_of(moves, parts, budget, misere=self.misere)
        if self.is_searched_whole(len(position)):
            return WholeSolver.of(self, moves, position, budget)
        return PartsSolver(self, moves, values)

    def is_searched_whole(self, piles: int) -> bool:
        """Whether positions of that many piles cannot be judged by the values of their parts."""
        return self.misere and not self.pile_count and (piles > 1 or self.written_moves.splits)

    def box_of_parts(self, sizes: tuple[range, ...]) -> Box:
        """The parts of all the positions whose numbers have those sizes."""
        if self.pile_count:
            return (*sizes, *[range(1)] * (self.pile_count - len(sizes)))
        return (range(min(run.start for run in sizes), max(run.stop for run in sizes)),)

    def solver_for_starts(self, sizes: tuple[range, ...], progress: Progress | None) -> Solver:
        values = self._all_values(self.box_of_parts(sizes), progress)
        if self.is_searched_whole(len(sizes)):
            return super().solver_for_starts(sizes, progress)
        return PartsSolver(self, self.written_moves, values)

    def nim_values(self, piles: range, progress: Progress | None) -> Iterable[int]:
        if self.pile_count:
            raise no_nim_values()
        values = replace(self, misere=False)._all_values((piles,), progress)
        return (values.get((pile,)) or 0 for pile in piles)

    def _all_values(self, box: Box, progress: Progress | None) -> PartValues:
        values, refusal = values_in(self.written_moves, box, Budget(progress), misere=self.misere)
        if refusal:
            raise refusal
        return values

    def period(self, progress: Progress | None, *, nim: bool) -> Period | None:
        if not (takes := takes_of(self.written_moves)):
            raise NotKnownError(
                "A period is proved only where every move takes a fixed amount, as in n -> n - 3."
            )
        rules: Ruleset = subtraction_rules(
            Settings({Setting.TAKES: takes, Setting.ENDING: ending_name(self.misere)})
        )
        return rules.period(progress, nim=nim)


@lru_cache(maxsize=256)
def _has_moves(moves: Moves, part: Part) -> bool:
    return any(moves.runs(part))


_numbers_menu = lru_cache(maxsize=16)(NumbersMenu)


def invented_rules(settings: Settings) -> InventedRules:
    k = settings.read(Setting.K, parse_number) if Setting.K in settings else None
    return InventedRules(settings.read(Setting.MOVES, lambda text: read_moves(text, k)), settings.misere)


def picture_of(rules: InventedRules) -> str:
    """A piece is played on a board, and any other game as piles."""
    return "piece" if rules.piece else "numbers"
