"""Everything that the Explore tab shows of a game. The rule card has a snapshot of its own."""

from typing import NamedTuple

from laststone.engine.charts.style import ChartStyle, chart_style
from laststone.engine.core.positions import Position
from laststone.engine.explore.cells import Cell
from laststone.engine.explore.guesses import Guesses
from laststone.engine.explore.layout import Layout, Spot
from laststone.engine.explore.showpieces import Showpiece
from laststone.engine.explore.trap_lists import Cube
from laststone.engine.explore.views import View
from laststone.engine.explore.walkthrough import Walkthrough
from laststone.engine.rulesets.variants import Setup
from laststone.gui.map.cell_art import has_art
from laststone.gui.map.view import MapView, SomeKs, Viewport, wrapped_stretch


class Snapshot(NamedTuple):
    setup: Setup
    position: Position
    """What the map opened on: the position in play, or else the game's start."""
    view: View
    layout: Layout
    """What is known of it grows behind the scenes, and each time a new snapshot is sent."""
    current: Cell
    visit: int = 0
    """It changes whenever the map should open afresh, and not keep its place and zoom."""
    pointed: Cell | None = None
    flagged: Cell | None = None
    lit_ks: SomeKs | None = None
    revealed: bool = False
    may_answer: bool = True
    """False where a lesson hides the answers."""
    guesses: Guesses = Guesses()
    walk: Walkthrough | None = None
    cube: Cube | None = None
    showpiece: Showpiece | None = None
    cells: int | None = None
    """How many cells high the map is until the user zooms, where a pattern matters more than a position."""

    @property
    def style(self) -> ChartStyle:
        return chart_style(self.layout.picture)

    @property
    def nim(self) -> bool:
        return self.view is View.VALUES

    @property
    def shows_traps(self) -> bool:
        return (self.revealed or self.nim) and not self.walk

    @property
    def is_guessing(self) -> bool:
        return not (self.shows_traps or self.walk)

    @property
    def is_plot(self) -> bool:
        return self.nim and len(self.position) == 1

    @property
    def has_cloud(self) -> bool:
        return self.view is View.TRAPS and len(self.position) > 2

    @property
    def spot(self) -> Spot | None:
        """The current one. There is none in a row whose k makes no game."""
        return self.layout.spot(self.current)

    @property
    def described(self) -> Spot | None:
        return self.layout.spot(self.pointed or self.current)

    @property
    def map_view(self) -> MapView:
        marks = self.guesses.on(self.layout) if self.is_guessing else {}
        return MapView(
            self.layout,
            self._viewport,
            self.walk.marks_on(self.layout) if self.walk else marks,
            shows_traps=self.shows_traps,
            shows_values=self.nim,
            current=self.current,
            pointed=self.pointed,
            moves_from=None if self.walk or self.nim else self.pointed or self.current,
            flagged=self.flagged,
            lit_ks=self.lit_ks,
            can_rewrap=True,
        )

    @property
    def _viewport(self) -> Viewport:
        """As close up as it can be, while showing the way from the position to the end of the game."""
        layout, picture = self.layout, self.layout.picture
        if self.cells:
            return Viewport(self.cells)
        if self.is_plot:
            period = layout.findings.periods.get(True)
            return Viewport(40 if period and period.preperiod + 3 * period.period <= 40 else 200)
        if layout.has_periods_beside:
            return Viewport(min(max(layout.whole.rows.stop, 12), 22))
        if not layout.is_wrapped:
            largest = max(self.position[:2])
            return Viewport(min(max(largest + 3, 10), 32) if largest < 32 else 16)
        rows, stretch = layout.cell_of(self.position).row + 1, wrapped_stretch(picture)
        if layout.whole.rows.stop <= 12:
            return Viewport(max(layout.whole.rows.stop, 4), stretch)
        return Viewport(min(max(rows, 3), 4) if has_art(picture.name) else 6, stretch)


def first_width(setup: Setup, position: Position) -> int:
    """Ten, as on a hundred square. A few piles are drawn larger, in rows of seven."""
    return 7 if has_art(setup.picture.name) and position[0] < 28 else 10
