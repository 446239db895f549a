"""Turns what the user asks of Explore into one snapshot."""

from typing import cast

from PySide6.QtCore import QObject, Signal

from laststone.engine.explore.cells import Area, Cell
from laststone.engine.explore.chart import Chart
from laststone.engine.explore.family import Family
from laststone.engine.explore.line import Line
from laststone.engine.explore.pairs import Pairs
from laststone.engine.explore.pattern import pattern_of
from laststone.engine.explore.sheet import Sheet, Spot
from laststone.engine.explore.walkthrough import PartChart, Walkthrough
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.catalogue import setup_at
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.rulesets.variants import Setup
from laststone.gui.explore.background import Background
from laststone.gui.explore.rule_tester import RuleTester
from laststone.gui.explore.snapshot import RuleTest, Snapshot, View

_FIRST_WIDTH = 10
_FIRST_SCREEN = 40


class ExploreController(QObject):
    changed = Signal(object)
    """Carries the `Snapshot`."""
    restarted = Signal()
    """The sheet has little to do with the last one, so the grid should not keep its place."""
    sought = Signal(object)
    """Carries a `Cell` to be brought into view."""
    play_wanted = Signal(object)

    def __init__(self, parent: QObject, setup: Setup) -> None:
        super().__init__(parent)
        self.background = Background(self)
        self.background.advanced.connect(self._advance)
        self._tester = RuleTester(self)
        self._tester.reported.connect(self._take_test)
        self._paused = True
        self._width = _FIRST_WIDTH
        self._family: tuple[TakesFamily, range] | None = None
        view = View.PAIRS if len(setup.start) > 1 else View.CHART
        sheet = self._sheet_for(setup, view)
        self.snapshot = Snapshot(setup, view, sheet, _first_cell(setup, sheet))

    def show_game(self, setup: Setup, view: View, family: tuple[TakesFamily, range] | None) -> None:
        old, self._family = self.snapshot, family
        if setup.variant is not old.setup.variant:
            self._width = _FIRST_WIDTH
        sheet = self._sheet_for(setup, view)
        keeps_place = (
            (view, setup.variant, sheet.rows) == (old.view, old.setup.variant, old.sheet.rows)
            and sheet.spot(old.current) is not None
            and not old.walk
        )
        self.background.stop()
        self._tester.stop()
        current = old.current if keeps_place else _first_cell(setup, sheet)
        self._publish(
            Snapshot(
                setup,
                view,
                sheet,
                current,
                colours_by_nim=old.colours_by_nim,
                shows_remainders=old.shows_remainders,
            )
        )
        if not keeps_place:
            self.restarted.emit()

    @property
    def family_text(self) -> str | None:
        return self._family[0].text if self._family else None

    def _sheet_for(self, setup: Setup, view: View) -> Sheet:
        if view is View.FAMILY and self._family:
            return Family(*self._family, setup.rules.misere, setup.picture)
        if view is View.PAIRS:
            return Pairs(cast(Rules, setup.rules))
        line = Line(cast(Rules, setup.rules), setup.picture)
        line.prove_at_once(nim=False)
        return Chart(line, self._width)

    def set_width(self, width: int) -> None:
        old, walk = self.snapshot.sheet, self.snapshot.walk
        if isinstance(old, Chart) and width != old.columns:
            self._width = width
            self._rearrange(
                PartChart(walk.walkthrough, walk.index, width) if walk else Chart(old.line, width)
            )

    def fit_width_to_period(self) -> None:
        if period := self.snapshot.period:
            self.set_width(period.period)

    def _rearrange(self, chart: Chart) -> None:
        spot = self.snapshot.sheet.spot(self.snapshot.current)
        current = chart.cell_of(spot.numbers if spot else (0,))
        self._publish(self.snapshot._replace(sheet=chart, current=current, pointed=None))

    def colour_by_nim(self, nim: bool) -> None:
        self._publish(self.snapshot._replace(colours_by_nim=nim))

    def reveal(self, revealed: bool) -> None:
        self._publish(self.snapshot._replace(revealed=revealed))

    def show_remainders(self, shown: bool) -> None:
        self._publish(self.snapshot._replace(shows_remainders=shown))

    def walk_through(self, walking: bool) -> None:
        sheet = self.snapshot.sheet
        if not isinstance(sheet, Chart) or walking == bool(self.snapshot.walk):
            return
        if walking:
            self.snapshot = self.snapshot._replace(revealed=False)
            self._show_step(Walkthrough(sheet.line), 0)
        else:
            self._rearrange(Chart(sheet.line, self._width))

    def step(self, change: int) -> None:
        if walk := self.snapshot.walk:
            self._show_step(
                walk.walkthrough, min(max(walk.index + change, 0), len(walk.walkthrough.steps) - 1)
            )

    def _show_step(self, walkthrough: Walkthrough, index: int) -> None:
        chart = PartChart(walkthrough, index, self._width)
        current = chart.cell_of((chart.line.picture.shown(chart.step.pile),))
        self._publish(self.snapshot._replace(sheet=chart, current=current, pointed=None))
        # What the step marks comes into view too, where that leaves room for the cell that it starts from.
        furthest = max((run[-1] for run in chart.step.winning), default=chart.step.pile)
        ahead = min(furthest, chart.step.pile + 2 * self._width)
        self.sought.emit(chart.cell_of((chart.line.picture.shown(ahead),)))
        self.sought.emit(current)

    def point_at(self, cell: Cell | None) -> None:
        cell = cell if cell and self.snapshot.sheet.spot(cell) and not self.snapshot.walk else None
        if cell != self.snapshot.pointed:
            self._publish(self.snapshot._replace(pointed=cell))

    def select(self, cell: Cell) -> None:
        sheet = self.snapshot.sheet
        # A family's row with no game must not trap the keys, so it can be selected.
        if not self.snapshot.walk and (
            sheet.spot(cell) or (isinstance(sheet, Family) and sheet.whole.holds(cell))
        ):
            self._publish(self.snapshot._replace(current=cell, pointed=None))
            self.sought.emit(cell)

    def go_to(self, numbers: tuple[int, ...]) -> None:
        self.walk_through(False)
        sheet, current = self.snapshot.sheet, self.snapshot.current
        self.select(
            sheet.cell_of(numbers, sheet.row_label(current.row) if isinstance(sheet, Family) else None)
        )

    def look_at(self, area: Area, shows_periods: bool) -> None:
        """The grid calls this after each snapshot and each move."""
        snapshot = self.snapshot
        if self._paused or area.is_empty:
            return
        spot = None if snapshot.walk else snapshot.sheet.spot(snapshot.described)
        need = spot.need(snapshot.nim) if spot else None
        self.background.serve(snapshot.sheet, area, snapshot.nim, periods=shows_periods, spot=need)

    def test_rule(self, rule: str, last: int | None) -> None:
        self._tester.start(self.snapshot.sheet, rule, last)

    def drop_test(self) -> None:
        self._tester.stop()
        if self.snapshot.test != RuleTest():
            self._take_test(RuleTest())

    def _take_test(self, test: RuleTest) -> None:
        self._publish(self.snapshot._replace(test=test))
        if flagged := self.snapshot.flagged:
            self.select(flagged)

    def play_from_current(self) -> None:
        self._play_from(self.snapshot.sheet.spot(self.snapshot.current))

    def play_from_counterexample(self) -> None:
        self._play_from(self.snapshot.test.counterexample)

    def _play_from(self, spot: Spot | None) -> None:
        if spot:
            self.play_wanted.emit(
                setup_at(self.snapshot.setup, spot.line.rules, spot.position, spot.k or None)
            )

    def pause(self) -> None:
        self._paused = True
        self.background.stop()
        if self.snapshot.test.progress is not None:
            self.drop_test()

    def resume(self) -> None:
        self._paused = False
        self._advance(None)

    def _advance(self, progress: float | None) -> None:
        self._publish(self.snapshot._replace(progress=progress))

    def _publish(self, snapshot: Snapshot) -> None:
        sheet = snapshot.sheet
        if not snapshot.walk and (spot := sheet.spot(snapshot.described)) and not self.background.busy:
            spot.need(snapshot.nim).meet_at_once()
        pattern = pattern_of(sheet.line) if snapshot.revealed and isinstance(sheet, Chart) else None
        self.snapshot = snapshot._replace(pattern=pattern)
        self.changed.emit(self.snapshot)


def _first_cell(setup: Setup, sheet: Sheet) -> Cell:
    """The game's own start, if that is near."""
    start = tuple(map(setup.picture.shown, setup.start))
    if isinstance(sheet, Chart) and len(start) == 1 and start[0] < _FIRST_SCREEN:
        return sheet.cell_of(start)
    return sheet.cell_of((0,))
