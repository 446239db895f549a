"""The map of an exercise: only the positions that it asks about, with nothing solved."""

from collections.abc import Sequence

from laststone.engine.charts.findings import Findings
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.explore.cells import Area
from laststone.engine.explore.chart import Chart
from laststone.engine.explore.pairs import Pairs
from laststone.gui.map.view import MapView, Viewport, wrapped_stretch


def view_of_cells(rules: Ruleset, picture: Picture, cells: Sequence[Position], width: int) -> MapView:
    """The cells are a run of single piles, to be wrapped at `width`, or a rectangle of the first two."""
    first, last = min(cells), max(cells)
    across, *up = (range(low, high + 1) for low, high in zip(first[:2], last[:2], strict=True))
    if up:
        return MapView(Pairs(Findings(rules), picture, first[2:], Area(up[0], across)), Viewport(len(up[0])))
    numbers = picture.numbering.shown_range(across)
    chart = Chart(Findings(rules), picture, min(width, len(numbers)), numbers)
    return MapView(chart, Viewport(len(chart.whole.rows), wrapped_stretch(picture)))
