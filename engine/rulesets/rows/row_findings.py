"""What Explore is told of rows and rings, when the last move wins."""

from functools import reduce
from operator import xor
from typing import ClassVar, cast

from laststone.engine.charts.findings import Pattern
from laststone.engine.charts.periodic import PeriodFindings
from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.rulesets.rows.solver import RowSolver


class RowFindings(PeriodFindings):
    has_nim_values: ClassVar[bool] = True

    def nim_value(self, position: Position) -> int | None:
        solver = cast(RowSolver | None, self.solver(position, nim=True))
        return reduce(xor, solver.nim_values(position)) if solver else None

    def pattern(self, picture: Picture) -> Pattern | None:
        period = self.periods.get(False)
        if not (period and period.period == 1 and (solver := self.rules.instant_solver((period.preperiod,)))):
            return super().pattern(picture)
        always = (
            phrase("From {start} on, whoever goes second wins.")
            if solver.is_losing((period.preperiod,))
            else phrase("From {start} on, whoever goes first wins.")
        )
        return Pattern(Message(always, start=period.preperiod))
