"""One moment of the grid, ready to be painted on the screen or on a page."""

from collections import Counter
from functools import cached_property

from laststone.engine.charts.codes import has_verdict
from laststone.engine.core.messages import format_number
from laststone.engine.explore.cells import Area, distinct
from laststone.gui.appearance.theme import Theme
from laststone.gui.boards.paint import number_width
from laststone.gui.explore.painting.cell_styles import Palette
from laststone.gui.explore.painting.frame import Frame
from laststone.gui.explore.painting.labels import last_digits
from laststone.gui.explore.snapshot import Snapshot

_MOST_NUMBERED = 1_200
_SMALLEST_NUMBER = 10
_AS_WIDE_AS_LAST_DIGITS = 10_000


class GridDrawing:
    def __init__(self, snapshot: Snapshot, frame: Frame, theme: Theme) -> None:
        self.snapshot, self.frame, self.theme = snapshot, frame, theme
        layout, area = snapshot.layout, frame.area
        self.codes = (
            snapshot.guesses.codes(layout, area) if snapshot.is_blank else layout.codes(area, snapshot.nim)
        )
        self.codes_seen = distinct(self.codes)
        top = max(filter(has_verdict, self.codes_seen), default=0) >> 1
        self.palette = Palette(theme, top if snapshot.nim else None, stresses_wins=bool(snapshot.walk))

    @cached_property
    def numbering(self) -> tuple[int, bool] | None:
        """The font size of the numbers in the cells, and whether only their last digits fit."""
        frame, layout = self.frame, self.snapshot.layout
        least = (38 if self.snapshot.nim else 18) if self.snapshot.chart else 44
        largest = layout.largest_number(frame.area)
        if largest is None or frame.cell_height < least or self.codes.size > _MOST_NUMBERED:
            return None
        wanted = max(frame.cell_height * (0.22 if self.snapshot.nim else 0.36), _SMALLEST_NUMBER + 1)
        for sample, cut in ((max(largest, 10), False), (_AS_WIDE_AS_LAST_DIGITS, True)):
            size = int(min(wanted, (frame.cell_width * 0.9 - 4) / number_width(sample, 1)))
            if size >= _SMALLEST_NUMBER:
                return size, cut
        return None

    def number_text(self, number: int) -> str:
        return last_digits(number) if self.numbering and self.numbering[1] else format_number(number)

    @cached_property
    def before_period(self) -> list[Area]:
        chart, period = self.snapshot.chart, self.snapshot.period
        return chart.areas_of(range(period.preperiod)) if chart and period else []

    @cached_property
    def usual_period(self) -> int | None:
        """The period that most of a family's rows in view share."""
        if not (self.frame.labels_every_row and self.snapshot.revealed):
            return None
        games, nim = self.snapshot.layout.games_in(self.frame.area.rows).values(), self.snapshot.nim
        counts = Counter(period.period for game in games if (period := game.periods.get(nim)))
        return next((period for period, rows in counts.most_common(1) if 2 * rows > len(games)), None)

    @cached_property
    def lit_rows(self) -> set[int] | None:
        """Those of the chosen case of a rule. None where no rows stand apart."""
        finding, layout = self.snapshot.finding, self.snapshot.layout
        if not (finding and finding.case and finding.case.condition and layout.has_periods_beside):
            return None
        return {row for row in self.frame.area.rows if layout.row_label(row) in finding.case.ks}

    def shows_any(self, areas: list[Area]) -> bool:
        return any(not area.within(self.frame.area).is_empty for area in areas)
