"""Everything that the Explore tab shows."""

from enum import Enum, auto
from typing import NamedTuple

from laststone.engine.core.charting import Pattern
from laststone.engine.core.messages import Message
from laststone.engine.core.period import Period
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.explore.cells import Cell
from laststone.engine.explore.chart import Chart
from laststone.engine.explore.layout import Layout, Spot
from laststone.engine.explore.walkthrough import Walkthrough
from laststone.engine.rulesets.variants import Setup


class View(Enum):
    CHART = auto()
    FAMILY = auto()
    PAIRS = auto()


def views_of(rules: Ruleset) -> list[View]:
    one, two = (piles in rules.charted_piles for piles in (1, 2))
    has_family = one and rules.findings().takes is not None
    return [view for view, offered in zip(View, (one, has_family, two), strict=True) if offered]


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
    layout: Layout
    """What is known of it grows behind the scenes, and each time a new snapshot is sent."""
    current: Cell
    chart: Chart | None = None
    """The layout again, in the view that wraps one pile in rows."""
    walk: Walkthrough | None = None
    """And again, while that is being worked out step by step."""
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
    def nim(self) -> bool:
        return self.colours_by_nim and self.layout.findings.has_nim_values and not self.walk

    @property
    def described(self) -> Cell:
        return self.pointed or self.current

    @property
    def period(self) -> Period | None:
        """A chart's proved period: that of its colours, unless a sentence speaks of verdicts."""
        return self.chart.findings.periods.get(self.nim and not self.revealed) if self.chart else None

    @property
    def flagged(self) -> Cell | None:
        spot = self.test.counterexample
        return self.layout.cell_of(spot.numbers, spot.k) if spot and not self.walk else None
