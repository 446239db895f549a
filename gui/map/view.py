"""What a map is told to show."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.explore.cells import Cell
from laststone.engine.explore.layout import Layout
from laststone.engine.explore.marks import Mark
from laststone.gui.map.cell_art import has_art

PARTS = 1 << 16
"""A viewport's corner is measured in this fraction of a cell."""


class SomeKs(Protocol):
    def __contains__(self, k: int, /) -> bool: ...


class Viewport(NamedTuple):
    """Which part of a layout is in view, and how large. Its corner is a Python integer, of any size."""

    rows: int = 12
    """How many rows fill the height, until `size` is set."""
    stretch: float = 1
    """The most that a large cell's width may be, for its height."""
    size: float | None = None
    """The height of a cell in pixels, once the user has zoomed."""
    column: int = 0
    row: int = 0


class MapView(NamedTuple):
    layout: Layout
    viewport: Viewport = Viewport()
    marks: Mapping[Cell, Mark] = {}
    shows_traps: bool = False
    """Whether cells show what the layout's findings know. Otherwise those are never read."""
    shows_values: bool = False
    """With `shows_traps`: whether cells are coloured by nim value."""
    current: Cell | None = None
    """Where the piece stands, and the keys are."""
    pointed: Cell | None = None
    moves_from: Cell | None = None
    """The cell whose moves are drawn."""
    flagged: Cell | None = None
    """A cell to draw the eye to, such as a counterexample."""
    lit_ks: SomeKs | None = None
    """Where each row has its own k: the rows that are not dimmed."""
    can_rewrap: bool = False
    """Whether a wrapped map has a handle on its edge."""
    is_bare: bool = False
    """For a thumbnail or a poster: the pattern alone, from edge to edge."""

    def position_in(self, cell: Cell) -> Position | None:
        spot = self.layout.spot(cell)
        return spot.position if spot else None

    def cell_of(self, position: Position) -> Cell | None:
        return self.layout.cell_holding(tuple(map(self.layout.picture.numbering.shown, position)))

    def with_marks(self, marks: Mapping[Position, Mark]) -> "MapView":
        """The same view with these marks only. Positions that are not on the map are left out."""
        cells = ((self.cell_of(position), mark) for position, mark in marks.items())
        return self._replace(marks={cell: mark for cell, mark in cells if cell})


def wrapped_stretch(picture: Picture) -> float:
    """Cells that hold a drawing stand tall, and those that hold only a number may lie wide."""
    return 0.86 if has_art(picture.name) else 1.6
