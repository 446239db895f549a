"""What Explore is told of rows and rings, when the last move wins."""

from laststone.engine.charts.findings import PatternInWords
from laststone.engine.charts.periodic import NimValueFindings
from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.picture import Picture


class RowFindings(NimValueFindings):
    def pattern(self, picture: Picture) -> PatternInWords | None:
        period = self.periods.get(False)
        if not (period and period.period == 1 and (solver := self.rules.instant_solver((period.preperiod,)))):
            return super().pattern(picture)
        always = (
            phrase("From {start} on, whoever goes second wins.")
            if solver.is_losing((period.preperiod,))
            else phrase("From {start} on, whoever goes first wins.")
        )
        return PatternInWords(Message(always, start=period.preperiod))
