"""Turns what the user asks of Explore into one snapshot."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from laststone.engine.charts.findings import Findings
from laststone.engine.core.errors import LastStoneError, TextError
from laststone.engine.core.work import Progress
from laststone.engine.explore.cells import Area, Cell
from laststone.engine.explore.chart import Chart
from laststone.engine.explore.checking import check
from laststone.engine.explore.family import Family
from laststone.engine.explore.guesses import Guesses, checked_guesses
from laststone.engine.explore.layout import Layout, Scope, Spot
from laststone.engine.explore.pairs import Pairs
from laststone.engine.explore.proving import Verdict, prove_if_possible, rule_of
from laststone.engine.explore.rule_words import verdict_in_words
from laststone.engine.explore.walkthrough import Walkthrough
from laststone.engine.parsing.claims import parse_claim
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.catalogue import setup_at
from laststone.engine.rulesets.findings import findings_for
from laststone.engine.rulesets.proved_rules import Rule
from laststone.engine.rulesets.variants import Setup
from laststone.gui.explore.background import Background
from laststone.gui.explore.snapshot import Finding, Snapshot, Testing, View, first_view
from laststone.gui.jobs import JobRunner

_FIRST_WIDTH = 10


class ExploreController(QObject):
    changed = Signal(object)
    """Carries the `Snapshot`."""
    restarted = Signal()
    """The layout has little to do with the last one, so the grid should not keep its place."""
    sought = Signal(object)
    """Carries a `Cell` to be brought into view."""
    play_wanted = Signal(object)

    def __init__(self, parent: QObject, setup: Setup) -> None:
        super().__init__(parent)
        self.background = Background(self)
        self.background.advanced.connect(self._advance)
        self.background.found.connect(self._adopt)
        self._tester = JobRunner(self)
        self._tester.progressed.connect(self._report_test)
        self._tester.finished.connect(self._take_test)
        self._marker = JobRunner(self)
        self._marker.finished.connect(self._take_checked)
        self._finder = JobRunner(self)
        self._finder.progressed.connect(lambda fraction: self._take_finding(Finding(progress=fraction)))
        self._finder.finished.connect(self._take_rule)
        self._finder.failed.connect(lambda reason: self._take_finding(Finding(refusal=reason)))
        self._paused = True
        self._width = _FIRST_WIDTH
        self._family: tuple[TakesFamily, range] | None = None
        self.snapshot = self._first_snapshot(setup, first_view(setup))

    def show_game(self, setup: Setup, view: View, family: tuple[TakesFamily, range] | None) -> None:
        old, old_family, self._family = self.snapshot, self._family_key, family
        if setup.variant is not old.setup.variant:
            self._width = _FIRST_WIDTH
        new = self._first_snapshot(setup, view)
        keeps_place = (
            (view, setup.variant, new.layout.rows) == (old.view, old.setup.variant, old.layout.rows)
            and new.layout.spot(old.current) is not None
            and not old.walk
        )
        # Another game is another puzzle, so its answers are hidden again.
        is_same_game = setup.variant is old.setup.variant and (
            setup.rules == old.setup.rules or view is old.view is View.FAMILY
        )
        is_same_chart = keeps_place and (setup.rules, self._family_key) == (old.setup.rules, old_family)
        self.background.stop()
        for runner in (self._tester, self._marker, self._finder):
            runner.cancel()
        self._publish(
            new._replace(
                current=old.current if keeps_place else new.current,
                revealed=old.revealed and is_same_game,
                guesses=old.guesses if is_same_chart else new.guesses,
                colours_by_nim=old.colours_by_nim,
                shows_remainders=old.shows_remainders,
                is_projecting=old.is_projecting,
            )
        )
        if old.finding and is_same_game and new.has_provable_rule:
            self.find_rule()
        if not keeps_place:
            self.restarted.emit()

    @property
    def family_text(self) -> str | None:
        return self._family[0].text if self._family else None

    @property
    def _family_key(self) -> tuple[str, range] | None:
        return self._family and (self._family[0].text, self._family[1])

    def _first_snapshot(self, setup: Setup, view: View) -> Snapshot:
        findings, chart = findings_for(setup.rules), None
        if view is View.FAMILY and self._family:
            layout: Layout = Family(findings, setup.picture, *self._family)
        elif view is View.PAIRS:
            layout = Pairs(findings, setup.picture)
        else:
            layout = chart = Chart(findings.proved_at_once(nim=False), setup.picture, self._width)
        return Snapshot(setup, view, layout, layout.first_cell(setup.start), chart)

    def set_width(self, width: int) -> None:
        chart, walk = self.snapshot.chart, self.snapshot.walk
        if chart and width != chart.columns:
            self._width, walk = width, walk and walk.wrapped(width)
            self._rearrange(walk or chart.wrapped(width), walk)

    def fit_width_to_period(self) -> None:
        if period := self.snapshot.period:
            self.set_width(period.period)

    def _rearrange(self, chart: Chart, walk: Walkthrough | None) -> None:
        spot = self.snapshot.layout.spot(self.snapshot.current)
        current = chart.cell_of(spot.numbers if spot else (0,))
        self._publish(
            self.snapshot._replace(layout=chart, chart=chart, walk=walk, current=current, pointed=None)
        )

    def colour_by_nim(self, nim: bool) -> None:
        self._publish(self.snapshot._replace(colours_by_nim=nim))

    def reveal(self, revealed: bool) -> None:
        if not revealed:
            self.close_finding()
        self._publish(self.snapshot._replace(revealed=revealed))

    def take_over(self, earlier: Snapshot) -> None:
        if (earlier.view, earlier.setup.rules) == (self.snapshot.view, self.snapshot.setup.rules):
            self._publish(self.snapshot._replace(revealed=earlier.revealed, guesses=earlier.guesses))

    def toggle_guess(self) -> None:
        if self.snapshot.is_blank and (spot := self.snapshot.layout.spot(self.snapshot.current)):
            self._set_guesses(self.snapshot.guesses.toggled(spot))

    def clear_guesses(self) -> None:
        self._set_guesses(Guesses())

    def _set_guesses(self, guesses: Guesses) -> None:
        self._marker.cancel()
        self._publish(self.snapshot._replace(guesses=guesses, is_checked=False))

    def check_guesses(self) -> None:
        self._marker.start(partial(checked_guesses, self.snapshot.guesses.spots(self.snapshot.layout)))

    def _take_checked(self, guesses: Guesses) -> None:
        self._publish(self.snapshot._replace(guesses=guesses, is_checked=True))

    def find_rule(self) -> None:
        self.snapshot = self.snapshot._replace(revealed=True)
        self._finder.start(partial(rule_of, self.snapshot.layout.scope))

    def close_finding(self) -> None:
        self._finder.cancel()
        self._take_finding(None)

    def _take_rule(self, rule: Rule) -> None:
        self._take_finding(Finding(rule=rule))

    def choose_case(self, index: int) -> None:
        if finding := self.snapshot.finding:
            self._take_finding(finding._replace(chosen=index))

    def _light_current_row(self) -> None:
        finding, spot = self.snapshot.finding, self.snapshot.layout.spot(self.snapshot.current)
        if finding and finding.rule and spot and spot.k is not None:
            cases = enumerate(finding.rule.cases)
            self.choose_case(next((index for index, case in cases if spot.k in case.ks), finding.chosen))

    def _take_finding(self, finding: Finding | None) -> None:
        self._publish(self.snapshot._replace(finding=finding))

    def set_projecting(self, projecting: bool) -> None:
        self._publish(self.snapshot._replace(is_projecting=projecting))

    def show_remainders(self, shown: bool) -> None:
        self._publish(self.snapshot._replace(shows_remainders=shown))

    def walk_through(self, walking: bool) -> None:
        chart = self.snapshot.chart
        if not chart or walking == bool(self.snapshot.walk):
            return
        if walking:
            self.reveal(False)
            self._show_step(Walkthrough(chart.findings, chart.picture, self._width))
        else:
            self._rearrange(Chart(chart.findings, chart.picture, self._width), None)

    def step(self, change: int) -> None:
        if walk := self.snapshot.walk:
            self._show_step(walk.stepped_on(change))

    def _show_step(self, walk: Walkthrough) -> None:
        current = walk.cell_of((walk.picture.numbering.shown(walk.step.pile),))
        self._publish(
            self.snapshot._replace(layout=walk, chart=walk, walk=walk, current=current, pointed=None)
        )
        # What the step marks comes into view too, where that leaves room for the cell that it starts from.
        furthest = max((run[-1] for run in walk.step.winning), default=walk.step.pile)
        ahead = min(furthest, walk.step.pile + 2 * self._width)
        self.sought.emit(walk.cell_of((walk.picture.numbering.shown(ahead),)))
        self.sought.emit(current)

    def point_at(self, cell: Cell | None) -> None:
        cell = cell if cell and self.snapshot.layout.spot(cell) and not self.snapshot.walk else None
        if cell != self.snapshot.pointed:
            self._publish(self.snapshot._replace(pointed=cell))

    def select(self, cell: Cell) -> None:
        if not self.snapshot.walk and self.snapshot.layout.can_select(cell):
            self._publish(self.snapshot._replace(current=cell, pointed=None))
            self._light_current_row()
            self.sought.emit(cell)

    def go_to(self, numbers: tuple[int, ...]) -> None:
        self.walk_through(False)
        layout, current = self.snapshot.layout, self.snapshot.current
        self.select(layout.cell_of(numbers, layout.row_label(current.row)))

    def look_at(self, area: Area, shows_periods: bool) -> None:
        """The grid calls this after each snapshot and each move."""
        if not (self._paused or area.is_empty):
            self.background.serve(self.snapshot, area, periods=shows_periods)

    def _adopt(self, k: int | None, findings: Findings) -> None:
        self.snapshot.layout.adopt(k, findings)

    def test_rule(self, rule: str, last: int | None) -> None:
        self._tester.start(partial(_test, self.snapshot.layout.scope, rule, last))

    def _report_test(self, fraction: float) -> None:
        self._take_test(Testing(progress=fraction))

    def drop_test(self) -> None:
        self._tester.cancel()
        if self.snapshot.test != Testing():
            self._take_test(Testing())

    def _take_test(self, test: Testing) -> None:
        self._publish(self.snapshot._replace(test=test))
        if flagged := self.snapshot.flagged:
            self.select(flagged)

    def play_from_current(self) -> None:
        self._play_from(self.snapshot.layout.spot(self.snapshot.current))

    def play_from_counterexample(self) -> None:
        self._play_from(self.snapshot.test.counterexample)

    def _play_from(self, spot: Spot | None) -> None:
        if spot:
            self.play_wanted.emit(
                setup_at(self.snapshot.setup, spot.findings.rules, spot.position, spot.k or None)
            )

    def pause(self) -> None:
        self._paused = True
        self.background.stop()
        if self.snapshot.test.progress is not None:
            self.drop_test()
        if self._finder.busy:
            self.close_finding()

    def resume(self) -> None:
        self._paused = False
        self._advance(None)

    def _advance(self, progress: float | None) -> None:
        self._publish(self.snapshot._replace(progress=progress))

    def _publish(self, snapshot: Snapshot) -> None:
        layout = snapshot.layout
        if (spot := layout.spot(snapshot.described)) and not self.background.busy:
            layout.adopt(spot.k, spot.findings.solved_at_once(spot.position, snapshot.nim))
        pattern = layout.findings.pattern(layout.picture) if snapshot.tells_pattern else None
        self.snapshot = snapshot._replace(pattern=pattern)
        self.changed.emit(self.snapshot)


def _test(scope: Scope, rule: str, last: int | None, progress: Progress) -> Testing:
    try:
        claim = parse_claim(rule, scope.variables)
        if last is None:
            verdict = prove_if_possible(claim, scope, progress)
        else:
            verdict = Verdict.of(check(claim, scope, last, progress))
    except TextError as error:
        return Testing(error.message, is_refusal=True, offset=error.offset)
    except LastStoneError as error:
        return Testing(error.message, is_refusal=True)
    found = verdict.counterexample
    return Testing(
        verdict_in_words(verdict, scope, claim), found.spot if found else None, reading=claim.reading
    )
