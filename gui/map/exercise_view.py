"""The map of an exercise: only the positions that it asks about, with nothing solved."""

from collections.abc import Sequence

from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.gui.map.view import MapView, view_of_pairs, view_of_piles


def view_of_cells(rules: Ruleset, picture: Picture, cells: Sequence[Position], width: int) -> MapView:
    """The cells are a run of single piles, to be wrapped at `width`, or a rectangle of the first two."""
    first, last = min(cells), max(cells)
    across, *up = (range(low, high + 1) for low, high in zip(first[:2], last[:2], strict=True))
    if up:
        return view_of_pairs(rules, picture, across, up[0], first[2:])
    return view_of_piles(rules, picture, across, width=width)
