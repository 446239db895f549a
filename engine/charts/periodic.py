"""What Explore can be told of any rules that have periods or nim values."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self, cast

from laststone.engine.charts.findings import Findings, KnowsNimValues, Patch, PatternInWords, Region
from laststone.engine.charts.sums import codes_of_sums
from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import LastStoneError
from laststone.engine.core.messages import Message, sentences
from laststone.engine.core.period import Period
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position, with_pile
from laststone.engine.core.ruleset import Solver
from laststone.engine.core.work import Progress
from laststone.engine.solving.pile_by_pile import PileByPile, SumSolver


@dataclass(frozen=True, eq=False)
class PeriodFindings(Findings):
    """Findings that also ask the rules for their periods, and keep the answers."""

    _periods: Mapping[bool, Period | None] = field(default_factory=dict)

    @property
    def periods(self) -> Mapping[bool, Period | None]:
        return self._periods

    def proved(self, nim: bool, progress: Progress) -> Self:
        if nim in self._periods:
            return self
        try:
            period = self.rules.period(progress, nim=nim)
        except LastStoneError:
            period = None
        return replace(self, _periods={**self._periods, nim: period})

    def pattern(self, picture: Picture) -> PatternInWords | None:
        pattern = super().pattern(picture) if False in self._periods else None
        if pattern and self.rules.last_move_matters:
            start = Message("Each position is taken as the start of a game, with no move made yet.")
            return PatternInWords(sentences(pattern.result, start))
        return pattern


class NimValueFindings(PeriodFindings):
    """For rules whose solvers can give the `nim_values` of a position's piles."""

    has_nim_values = True

    def with_region_solved(self, region: Region, nim: bool, progress: Progress) -> Self:
        """Several piles are asked about one at a time, and their values added."""
        corner = tuple(run[-1] for run in region)
        found = self.solved(corner, True, progress) if region[1:] else self
        solver = cast(KnowsNimValues | None, found.solver(corner, nim=True))
        if not (solver and region[1:]):
            return Findings.with_region_solved(found, region, nim, progress)
        values = [
            [solver.nim_values(with_pile(corner, index, pile))[index] for pile in run]
            for index, run in enumerate(region)
        ]
        return replace(found, patch=Patch(region, nim, codes_of_sums(values, nim=nim)))


class SumFindings(NimValueFindings):
    """For `PileByPile` rules in normal play."""

    def solver(self, position: Position, nim: bool) -> SumSolver | None:
        solver = cast(SumSolver | None, super().solver(position, nim))
        return solver if solver and (solver.has_nim_values or not nim) else None

    def _solve(self, position: Position, nim: bool, progress: Progress) -> Solver:
        rules = cast(PileByPile, self.rules)
        return rules.sum_solver(position, Budget(progress), nim=nim or len(position) > 1)
