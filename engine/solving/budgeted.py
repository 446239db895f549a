"""A base for rules that have one way to solve, however long it may take."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset, Solver
from laststone.engine.core.work import Progress

if TYPE_CHECKING:
    from laststone.engine.charts.findings import Findings


class Budgeted(Ruleset):
    @abstractmethod
    def solver_within(self, position: Position, budget: Budget) -> Solver: ...

    def solver(self, position: Position, progress: Progress | None = None) -> Solver:
        return self.solver_within(position, Budget(progress))

    def instant_solver(self, position: Position) -> Solver | None:
        try:
            return self.solver_within(position, Budget(instant=True))
        except NotKnownError:
            return None

    def findings(self) -> "Findings":
        # This imports NumPy, which Play must not wait for.
        from laststone.engine.charts.periodic import PeriodFindings

        return PeriodFindings(self)
