"""Turns what the user asks of the map into one snapshot."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from laststone.engine.charts.findings import Findings
from laststone.engine.core.errors import InputError
from laststone.engine.core.positions import Position
from laststone.engine.explore.cells import Area, Cell
from laststone.engine.explore.chart import Chart
from laststone.engine.explore.guesses import Guesses
from laststone.engine.explore.layout import Spot
from laststone.engine.explore.pairs import Pairs
from laststone.engine.explore.showpieces import Showpiece
from laststone.engine.explore.trap_lists import Cube, traps_in_cube
from laststone.engine.explore.views import TakesByK, View, cell_of_position, layout_for
from laststone.engine.explore.walkthrough import Walkthrough, work_out
from laststone.engine.rulesets.catalogue import setup_at
from laststone.engine.rulesets.findings import findings_for
from laststone.engine.rulesets.variants import Setup
from laststone.gui.explore.background import Background
from laststone.gui.explore.snapshot import Snapshot, first_width
from laststone.gui.jobs import JobRunner
from laststone.gui.map.view import SomeKs

CUBE_SIDE = 32
"""Twice this, if a pile would not fit."""
_CELLS_OF_AN_INVENTION = {"piece": 96, "numbers": 26}


class ExploreController(QObject):
    changed = Signal(object)
    """Carries the `Snapshot`."""
    game_changed = Signal()
    """The map now shows other rules, or another view of them."""
    sought = Signal(object)
    """Carries a `Cell` to be brought into view."""
    play_wanted = Signal(object)
    play_refused = Signal(object)
    """Carries the `Message` that says why no game can start from there."""

    def __init__(self, parent: QObject, setup: Setup) -> None:
        super().__init__(parent)
        self.background = Background(self)
        self.background.advanced.connect(self._refresh)
        self.background.found.connect(self._adopt)
        self._checker, self._walker, self._cuber = JobRunner(self), JobRunner(self), JobRunner(self)
        self._checker.finished.connect(self._set_guesses)
        self._walker.finished.connect(self._show_step)
        self._cuber.finished.connect(self._take_cube)
        self._is_paused = True
        self._width = first_width(setup, setup.start)
        self._cube_asked_for: object = None
        self.family: TakesByK | None = None
        layout = layout_for(setup, setup.start, View.TRAPS, self._width, None)
        current = cell_of_position(layout, setup, setup.start)
        self.snapshot = Snapshot(setup, setup.start, View.TRAPS, layout, current)

    @property
    def busy(self) -> bool:
        return any(each.busy for each in (self.background, self._checker, self._walker, self._cuber))

    # The game.

    def show_game(
        self,
        setup: Setup,
        view: View = View.TRAPS,
        family: TakesByK | None = None,
        *,
        position: Position | None = None,
        showpiece: Showpiece | None = None,
        is_invention: bool = False,
    ) -> None:
        """While only its settings change, a game keeps its place, its zoom and whether the traps show.

        Whoever makes an invention is asking for its pattern, so its traps show, and from further away.
        """
        old, old_rules = self.snapshot, self._rules_key(self.snapshot.setup)
        is_same_variant = setup.variant is old.setup.variant
        is_same_start = is_same_variant and (setup.start, setup.picture) == (
            old.setup.start,
            old.setup.picture,
        )
        position = position or (old.position if is_same_start and not showpiece else setup.start)
        if not is_same_variant or setup.picture.name != old.setup.picture.name:
            self._width = first_width(setup, position)
        self.family = family
        layout = layout_for(setup, position, view, self._width, family)
        keeps_place = (
            is_same_variant
            and (view, len(position), setup.picture) == (old.view, len(old.position), old.setup.picture)
            and layout.can_select(old.current)
            and not showpiece
        )
        keeps_cell = keeps_place and position == old.position
        keeps_guesses = is_same_variant and (self._rules_key(setup), len(position)) == (
            old_rules,
            len(old.position),
        )
        cells = showpiece.cells if showpiece else old.cells if keeps_place else None
        if is_invention and len(position) > 1:
            cells = cells or _CELLS_OF_AN_INVENTION.get(setup.picture.name)
        self._stop_jobs()
        self._cube_asked_for = None
        self._publish(
            Snapshot(
                setup,
                position,
                view,
                layout,
                old.current if keeps_cell else cell_of_position(layout, setup, position),
                visit=old.visit + (not keeps_place),
                # Another game is another puzzle, so its answers are hidden again.
                revealed=bool(showpiece)
                or (is_invention and old.may_answer)
                or (old.revealed and is_same_variant),
                may_answer=old.may_answer,
                guesses=old.guesses if keeps_guesses else Guesses(),
                showpiece=showpiece,
                cells=cells,
            )
        )
        if keeps_place and not keeps_cell:
            self.sought.emit(self.snapshot.current)
        self.game_changed.emit()

    def _rules_key(self, setup: Setup) -> object:
        """Equal for two maps that have the same traps."""
        return setup.rules, setup.picture, self.family and (self.family[0].text, self.family[1])

    def set_width(self, width: int) -> None:
        old, spot = self.snapshot.layout, self.snapshot.spot
        if isinstance(old, Chart) and spot and width != old.width and not self.snapshot.is_plot:
            self._width, chart = width, Chart(old.findings, old.picture, width)
            self._change(layout=chart, current=chart.cell_of(spot.numbers), pointed=None, flagged=None)

    def set_other_piles(self, others: Position) -> None:
        """Shows the slice in which the piles after the second are these."""
        old = self.snapshot.layout
        if isinstance(old, Pairs) and others != old.others:
            self.background.stop()
            self._walker.cancel()
            self._change(layout=Pairs(old.findings, old.picture, others), walk=None, flagged=None)

    # Guesses and answers.

    def reveal(self, revealed: bool) -> None:
        self._walker.cancel()
        self._change(revealed=revealed and self.snapshot.may_answer, walk=None)

    def allow_answers(self, allowed: bool) -> None:
        self.snapshot = self.snapshot._replace(may_answer=allowed)
        if not allowed:
            self.snapshot = self.snapshot._replace(showpiece=None)
            self.reveal(False)
        self._refresh()

    def take_over(self, earlier: Snapshot) -> None:
        if (earlier.view, earlier.setup.rules) == (self.snapshot.view, self.snapshot.setup.rules):
            self._change(revealed=earlier.revealed, guesses=earlier.guesses, cells=earlier.cells)

    def mark(self, cell: Cell) -> None:
        if self.snapshot.is_guessing and (spot := self.snapshot.layout.spot(cell)):
            self._set_guesses(self.snapshot.guesses.after_click(spot))

    def clear_guesses(self) -> None:
        self._set_guesses(Guesses())

    def check_guesses(self) -> None:
        layout, guesses = self.snapshot.layout, self.snapshot.guesses
        spots = [*filter(None, map(layout.spot, guesses.on(layout)))]
        self._checker.start_and_wait_briefly(
            partial(guesses.checked, spots, says_which=self.snapshot.may_answer)
        )

    def _set_guesses(self, guesses: Guesses) -> None:
        self._checker.cancel()
        self._change(guesses=guesses)

    def walk_through(self, walking: bool) -> None:
        self.reveal(self.snapshot.revealed and not walking)
        if walking and self.snapshot.view is View.TRAPS and (spot := self.snapshot.spot):
            self._walker.start_and_wait_briefly(partial(work_out, spot.findings, spot.picture, spot.position))

    def step(self, change: int) -> None:
        if self.snapshot.walk:
            self._show_step(self.snapshot.walk.stepped_on(change))

    def _show_step(self, walk: Walkthrough) -> None:
        layout, step = self.snapshot.layout, walk.step
        self._change(walk=walk, current=layout.cell_of(step.spot.numbers), pointed=None, flagged=None)
        # The first cells that it strikes out come into view too, if there is room for both.
        for numbers in (*step.struck_out[:10][-1:] * layout.is_wrapped, step.spot.numbers):
            self.sought.emit(layout.cell_of(numbers))

    # Looking around.

    def point_at(self, cell: Cell | None) -> None:
        cell = cell if cell and self.snapshot.layout.spot(cell) and not self.snapshot.walk else None
        if cell != self.snapshot.pointed:
            self._change(pointed=cell)

    def select(self, cell: Cell) -> None:
        if not self.snapshot.walk and self.snapshot.layout.can_select(cell):
            self._change(current=cell, pointed=None)
            self.sought.emit(cell)

    def go_to(self, numbers: tuple[int, ...], k: int | None = None) -> None:
        """Without a k, it stays in the same row."""
        self.reveal(self.snapshot.revealed)
        self.set_other_piles(numbers[2:])
        layout, current = self.snapshot.layout, self.snapshot.current
        self.select(layout.cell_of(numbers, layout.row_label(current.row) if k is None else k))

    def flag(self, spot: Spot | None) -> None:
        """Goes to a counterexample and rings it, if it is on the map."""
        if spot and self.snapshot.layout.scope.holds(spot):
            self.go_to(spot.numbers, spot.k)
            self._change(flagged=self.snapshot.current)
            self.sought.emit(self.snapshot.current)
        elif self.snapshot.flagged:
            self._change(flagged=None)

    def light_rows(self, ks: SomeKs | None) -> None:
        if ks is not self.snapshot.lit_ks:
            self._change(lit_ks=ks)

    def look_at(self, area: Area, *, periods: bool) -> None:
        """The map calls this after each snapshot and each move. Hidden answers are not worked out."""
        if self.snapshot.shows_traps and not (self._is_paused or area.is_empty):
            self.background.serve(self.snapshot, area, periods=periods)

    def play_from(self, spot: Spot | None) -> None:
        if not spot:
            return
        try:
            setup = setup_at(self.snapshot.setup, spot.findings.rules, spot.position, spot.k or None)
        except InputError as error:
            self.play_refused.emit(error.message)
        else:
            self.play_wanted.emit(setup)

    def play_from_current(self) -> None:
        self.play_from(self.snapshot.spot)

    # Work behind the scenes.

    def pause(self) -> None:
        self._is_paused = True
        if self._cuber.busy:
            self._cube_asked_for = None
        self._stop_jobs()

    def resume(self) -> None:
        self._is_paused = False
        self._refresh()

    def _stop_jobs(self) -> None:
        self.background.stop()
        for runner in (self._checker, self._walker, self._cuber):
            runner.cancel()

    def _adopt(self, k: int | None, findings: Findings) -> None:
        self.snapshot.layout.adopt(k, findings)

    def _ask_for_cube(self) -> None:
        snapshot, spot = self.snapshot, self.snapshot.spot
        if self._is_paused or not (spot and snapshot.has_cloud and snapshot.shows_traps):
            return
        if (others := spot.position[3:]) != self._cube_asked_for:
            self._cube_asked_for, self.snapshot = others, snapshot._replace(cube=None)
            side = CUBE_SIDE * (1 + (max(snapshot.position[:3]) >= CUBE_SIDE))
            self._cuber.start(partial(traps_in_cube, findings_for(snapshot.setup.rules), others, side))

    def _take_cube(self, cube: Cube | None) -> None:
        self._change(cube=cube)

    def _refresh(self) -> None:
        self._publish(self.snapshot)

    def _change(self, **changes: object) -> None:
        self._publish(self.snapshot._replace(**changes))  # type: ignore[arg-type]

    def _publish(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        if snapshot.shows_traps and not self.background.busy and (spot := snapshot.described):
            snapshot.layout.adopt(spot.k, spot.findings.solved_at_once(spot.position, snapshot.nim))
        self._ask_for_cube()
        self.changed.emit(self.snapshot)
