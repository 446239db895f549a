"""What Explore is told of rows and rings, when the last move wins."""

from functools import reduce
from operator import xor
from typing import ClassVar, cast

from laststone.engine.core.positions import Position
from laststone.engine.rulesets.rows.solver import RowSolver
from laststone.engine.solving.charting import PeriodFindings


class RowFindings(PeriodFindings):
    has_nim_values: ClassVar[bool] = True

    def nim_value(self, position: Position) -> int | None:
        solver = cast(RowSolver | None, self.solver(position, nim=True))
        return reduce(xor, solver.nim_values(position)) if solver else None
