"""Everything that the Explore tab shows."""

from enum import Enum, auto
from typing import NamedTuple

from laststone.engine.core.messages import Message
from laststone.engine.core.period import Period
from laststone.engine.explore.cells import Cell
from laststone.engine.explore.chart import Chart
from laststone.engine.explore.pattern import Pattern
from laststone.engine.explore.sheet import Sheet, Spot
from laststone.engine.explore.walkthrough import PartChart
from laststone.engine.rulesets.variants import Setup


class View(Enum):
    CHART = auto()
    FAMILY = auto()
    PAIRS = auto()


class RuleTest(NamedTuple):
    """How the last test of a rule stands."""

    answer: Message | None = None
    counterexample: Spot | None = None
    is_refusal: bool = False
    offset: int | None = None
    """Where in the rule the mistake is."""
    progress: float | None = None
    """Set while the test runs."""


class Snapshot(NamedTuple):
    setup: Setup
    view: View
    sheet: Sheet
    """What is known of it grows behind the scenes, and each time a new snapshot is sent."""
    current: Cell
    pointed: Cell | None = None
    colours_by_nim: bool = False
    revealed: bool = False
    pattern: Pattern | None = None
    """Set once it is both revealed and found."""
    shows_remainders: bool = False
    test: RuleTest = RuleTest()
    progress: float | None = None
    """Of work that has gone on long enough to be noticed."""

    @property
    def walk(self) -> PartChart | None:
        return self.sheet if isinstance(self.sheet, PartChart) else None

    @property
    def nim(self) -> bool:
        return self.colours_by_nim and not self.walk

    @property
    def described(self) -> Cell:
        return self.pointed or self.current

    @property
    def period(self) -> Period | None:
        """A chart's proved period: that of its colours, unless a sentence speaks of verdicts."""
        if not isinstance(self.sheet, Chart):
            return None
        return self.sheet.line.periods.get(self.nim and not self.revealed)

    @property
    def flagged(self) -> Cell | None:
        spot = self.test.counterexample
        return self.sheet.cell_of(spot.numbers, spot.k) if spot and not self.walk else None
