"""The views that Explore offers of a game, and the layout of each."""

from enum import Enum, auto

from laststone.engine.core.positions import Position
from laststone.engine.explore.cells import Cell
from laststone.engine.explore.chart import Chart
from laststone.engine.explore.family import Family
from laststone.engine.explore.layout import Layout
from laststone.engine.explore.pairs import Pairs
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.findings import findings_for
from laststone.engine.rulesets.variants import Setup

TakesByK = tuple[TakesFamily, range]


class View(Enum):
    TRAPS = auto()
    EVERY_K = auto()
    VALUES = auto()


def views_of(setup: Setup) -> list[View]:
    findings = findings_for(setup.rules)
    has_every_k = findings.takes is not None and len(setup.start) == 1
    # When the last move loses, nim values do not tell the traps.
    has_values = findings.has_nim_values and not setup.rules.misere
    return [
        view for view, is_offered in zip(View, (True, has_every_k, has_values), strict=True) if is_offered
    ]


def layout_for(setup: Setup, position: Position, view: View, width: int, family: TakesByK | None) -> Layout:
    """`position` says how many piles there are. The values of one pile are laid out as a single column."""
    findings = findings_for(setup.rules)
    if view is View.EVERY_K and family:
        return Family(findings, setup.picture, *family)
    if len(position) > 1:
        return Pairs(findings, setup.picture, tuple(position[2:]))
    if view is View.VALUES:
        return Chart(findings.proved_at_once(nim=True), setup.picture, 1)
    return Chart(findings, setup.picture, width)


def cell_of_position(layout: Layout, setup: Setup, position: Position) -> Cell:
    """Among rows for each k, it is in the row of the game's own takes, if that is one of the first."""
    numbers = tuple(map(setup.picture.numbering.shown, position))
    games = layout.games_in(range(30))
    return layout.cell_of(numbers, next((k for k, game in games.items() if game.rules == setup.rules), None))
