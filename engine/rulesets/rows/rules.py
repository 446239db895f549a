"""The moves of rows and rings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_NUMBER, MAX_PILES_ON_BOARD, MAX_ROW_TABLE, MISERE_ROW_FACTOR
from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.period import Period
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Move, Position, memory_of
from laststone.engine.core.ruleset import Ruleset, Solver, known_period
from laststone.engine.core.settings import Setting, SettingError, Settings, ending_name
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.parsing.numbers import parse_positive
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.parsing.tokens import excerpt
from laststone.engine.rulesets.rows.runs import PlacedMove, Run, place_of, runs_of, with_runs
from laststone.engine.rulesets.rows.solver import RowSolver
from laststone.engine.solving.search import instant_search, search
from laststone.engine.takes.in_words import takes_in_words
from laststone.engine.takes.offer import Offer
from laststone.engine.takes.sets import Takes

if TYPE_CHECKING:
    from laststone.engine.charts.findings import Findings
    from laststone.engine.rulesets.rows.values import RowValues


@dataclass(frozen=True)
class RowRules(Ruleset):
    """The takes are finite. With `ring`, each pile of the start is a ring, which its first move opens."""

    takes: Takes
    misere: bool = False
    ring: bool = False

    @property
    def written(self) -> Mapping[Setting, str]:
        return {
            Setting.TAKES: str(self.takes),
            Setting.ENDING: ending_name(self.misere),
            Setting.TWIST: "ring" if self.ring else "rows",
        }

    @property
    def least_pile(self) -> int:
        return self.takes.smallest

    def offer(self, position: Position, pile: int) -> Offer:
        return Offer(self.takes, position[pile])

    def live_piles(self, position: Position) -> list[int]:
        return [pile for pile, length in enumerate(position) if length >= self.takes.smallest]

    def rings(self, position: Position) -> list[bool]:
        """For each pile, whether it is still closed."""
        sizes = memory_of(position)[1::3] or position
        return [self.ring and length == size for length, size in zip(position, sizes, strict=True)]

    def as_start(self, position: Position) -> tuple[Ruleset, Position] | None:
        if memory_of(position) and not any(self.rings(position)):
            return replace(self, ring=False), tuple(position)
        return super().as_start(position)

    def sample(self, piles: int, least: int, top: int, random: Random) -> Position:
        """With room on the board for a row to be split."""
        return super().sample(min(piles, MAX_PILES_ON_BOARD - 1), least, top, random)

    def places(self, position: Position, pile: int, take: int) -> int:
        """In how many ways so many can be taken."""
        length = position[pile]
        return length if self.ring and take < length and self.rings(position)[pile] else length - take + 1

    def move_taking(self, position: Position, pile: int, take: int) -> Move:
        return PlacedMove(pile, take)

    def ways_to_take(self, position: Position, pile: int, take: int) -> Iterable[Move]:
        return (PlacedMove(pile, take, at) for at in range(1, self.places(position, pile, take) + 1))

    def random_move(self, position: Position, random: Random) -> Move:
        move = super().random_move(position, random)
        return PlacedMove(
            move.pile, move.take, random.randint(1, self.places(position, move.pile, move.take))
        )

    def is_legal(self, position: Position, move: Move) -> bool:
        return super().is_legal(position, move) and 0 < place_of(move) <= self.places(
            position, move.pile, move.take
        )

    def objection(self, position: Position, move: Move, picture: Picture) -> Message | None:
        if self.is_legal(position, move):
            return None
        if move.take not in self.takes:
            return picture.objection(Offer(self.takes, MAX_NUMBER), move.take)
        if place_of(move) < 1:
            return Message("There is nothing to take there.")
        return Message("There are not {take} side by side there.", take=move.take)

    def after(self, position: Position, move: Move) -> Position:
        (length, base, size, offset), left = runs_of(position)[move.pile], place_of(move) - 1
        beyond = (offset + left + move.take) % size
        if self.ring and length == size:
            parts = [Run(length - move.take, base, size, beyond)]
        else:
            parts = [Run(left, base, size, offset), Run(length - left - move.take, base, size, beyond)]
        return with_runs(position, move.pile, [part for part in parts if part.length] or parts[:1])

    def write_move(self, move: Move) -> tuple[int, ...]:
        return move.take, place_of(move)

    def read_move(self, pile: int, numbers: Sequence[int]) -> Move:
        return PlacedMove(pile, *numbers) if len(numbers) <= 2 else super().read_move(pile, numbers)

    def in_words(self, picture: Picture, piles: int) -> Message:
        plain = (
            phrase("Take {takes} side by side from one ring.")
            if self.ring
            else phrase("Take {takes} side by side from one row.")
        )
        return picture.say(
            picture.rule if picture.asks_where else plain, piles, takes=takes_in_words(self.takes)
        )

    def instant_solver(self, position: Position) -> Solver | None:
        if self.misere:
            return instant_search(self, position, key=self._shape, sequels=self._next_shapes)
        values = self._first_values
        return RowSolver(self, values) if values.reaches(max(position)) else None

    def solver(self, position: Position, progress: Progress | None = None) -> Solver:
        if self.misere:
            if max(position) > (limit := MISERE_ROW_FACTOR * (self.least_pile + 1)):
                raise NotKnownError(
                    "When the last move loses, rows and rings are searched, and only up to {limit} long.",
                    limit=limit,
                )
            return search(self, position, progress, key=self._shape, sequels=self._next_shapes)
        return RowSolver(self, self.values(max(position), progress))

    def nim_values(self, piles: range, progress: Progress | None) -> Iterable[int]:
        return map(partial(self.values(piles[-1], progress).of, ring=self.ring), piles)

    def period(self, progress: Progress | None, *, nim: bool) -> Period | None:
        if self.misere and not nim:
            return known_period(None)
        return known_period(self.values(MAX_NUMBER, progress).least_period(ring=self.ring, nim=nim))

    def findings(self) -> "Findings":
        from laststone.engine.rulesets.rows.row_findings import RowFindings

        return super().findings() if self.misere else RowFindings(self)

    def values(self, longest: int, progress: Progress | None = None) -> "RowValues":
        from laststone.engine.rulesets.rows.values import tabulate

        if (values := self._first_values).reaches(longest):
            return values
        values = tabulate(self.takes, min(longest, MAX_ROW_TABLE), progress or no_progress)
        if not values.reaches(longest):
            raise NotKnownError(
                "Rows of up to {limit} show no period that can be proved, so longer ones are not known.",
                limit=MAX_ROW_TABLE,
            )
        return values

    @property
    def _first_values(self) -> "RowValues":
        # The table needs NumPy, which start-up does without.
        from laststone.engine.rulesets.rows.values import first_values

        return first_values(self.takes)

    def _shape(self, position: Position) -> Position:
        """Neither order nor place matters to who wins. A ring is written as a negative length."""
        least = self.takes.smallest
        if not self.ring:
            return tuple(sorted(length for length in position if length >= least))
        piles = zip(position, self.rings(position), strict=True)
        return tuple(sorted(-length if is_ring else length for length, is_ring in piles if length >= least))

    def _next_shapes(self, shape: Position) -> Iterator[Position]:
        least = self.takes.smallest
        for length in set(shape):
            others = list(shape)
            others.remove(length)
            for take in Offer(self.takes, abs(length)).rising():
                rest = abs(length) - take
                for left in range(rest // 2 + 1 if length > 0 else 1):
                    parts = [left, rest - left] if left >= least else [rest - left] * (rest - left >= least)
                    yield tuple(sorted(others + parts))


def row_rules(settings: Settings) -> RowRules:
    k = settings.read(Setting.K, parse_positive) if Setting.K in settings else None
    takes = settings.read(Setting.TAKES, lambda text: TakesFamily(text).at(k))
    if takes.endless:
        clash = phrase("Rows and rings need a list of takes that ends, such as 1, 2. “{takes}” is endless.")
        raise SettingError(Setting.TAKES, Message(clash, takes=excerpt(str(takes))))
    return RowRules(takes, settings.misere, settings[Setting.TWIST] == "ring")
