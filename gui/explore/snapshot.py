"""Everything that the Explore tab shows."""

from enum import Enum, auto
from typing import NamedTuple

from laststone.engine.charts.findings import PatternInWords
from laststone.engine.core.messages import Message
from laststone.engine.core.period import Period
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.explore.cells import Cell
from laststone.engine.explore.chart import Chart
from laststone.engine.explore.guesses import Guesses
from laststone.engine.explore.layout import Layout, Spot
from laststone.engine.explore.walkthrough import Walkthrough
from laststone.engine.rulesets.findings import findings_for
from laststone.engine.rulesets.proved_rules import Case, Rule
from laststone.engine.rulesets.variants import Setup


class View(Enum):
    CHART = auto()
    FAMILY = auto()
    PAIRS = auto()


def views_of(rules: Ruleset) -> list[View]:
    one = rules.pile_count in (None, 1)
    two = rules.pile_count != 1 and not rules.last_move_matters
    has_family = one and findings_for(rules).takes is not None
    return [view for view, offered in zip(View, (one, has_family, two), strict=True) if offered]


def first_view(setup: Setup) -> View:
    views = views_of(setup.rules)
    return View.PAIRS if len(setup.start) > 1 and View.PAIRS in views else views[0]


class Testing(NamedTuple):
    """How the last test of a rule stands."""

    answer: Message | None = None
    counterexample: Spot | None = None
    is_refusal: bool = False
    offset: int | None = None
    """Where in the rule the mistake is."""
    progress: float | None = None
    """Set while the test runs."""
    reading: Message | None = None
    """How the rule was read."""


class Finding(NamedTuple):
    """How the search for the game's own rule stands."""

    progress: float | None = None
    """Set while it runs."""
    rule: Rule | None = None
    chosen: int = 0
    """Which of the rule's cases is lit."""
    refusal: Message | None = None

    @property
    def case(self) -> Case | None:
        return self.rule.cases[self.chosen] if self.rule else None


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
    guesses: Guesses = Guesses()
    """Shown in place of the answers."""
    is_checked: bool = False
    """Whether the guesses have just been checked."""
    finding: Finding | None = None
    """Set while Find the rule is open."""
    pattern: PatternInWords | None = None
    """Set once it is both revealed and found."""
    shows_remainders: bool = False
    is_projecting: bool = False
    test: Testing = Testing()
    progress: float | None = None
    """Of work that has gone on long enough to be noticed."""

    @property
    def is_blank(self) -> bool:
        return not (self.revealed or self.walk)

    @property
    def nim(self) -> bool:
        return self.colours_by_nim and self.layout.findings.has_nim_values and self.revealed

    @property
    def lists_periods(self) -> bool:
        """Beside the rows. A rule that is being found says more, and needs the room."""
        return self.layout.has_periods_beside and self.revealed and not self.finding

    @property
    def tells_pattern(self) -> bool:
        return bool(self.chart and self.revealed and not (self.nim or self.finding))

    @property
    def has_provable_rule(self) -> bool:
        return self.layout.findings.takes is not None and self.view is not View.PAIRS

    @property
    def described(self) -> Cell:
        return self.pointed or self.current

    @property
    def period(self) -> Period | None:
        """A chart's proved period: that of its colours."""
        return self.chart.findings.periods.get(self.nim) if self.chart and self.revealed else None

    @property
    def flagged(self) -> Cell | None:
        spot = self.test.counterexample
        is_here = spot and not (self.walk or self.finding) and self.layout.scope.holds(spot)
        return self.layout.cell_of(spot.numbers, spot.k) if spot and is_here else None
