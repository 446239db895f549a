"""What a piece can do, found from its menu and from where its moves lead."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Protocol, cast

from laststone.engine.core.moves import Move
from laststone.engine.core.phrasebook import Phrasebook
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.gui.art.pieces import Figure

_FAR_FROM_THE_EDGES = 10**9
_STRAIGHT, _DIAGONAL = {(1, 0), (0, 1)}, {(1, 1)}


class SquareMenu(Protocol):
    """The catalogue pairs the board of squares only with rules whose menu has these methods."""

    def move_to(self, across: int, up: int) -> Move:
        """The move, legal or not, that a click on that square asks for."""

    def furthest_squares(self) -> Iterator[Position]:
        """Where each jump lands, and where each slide ends."""


def _furthest_squares(rules: Ruleset, words: Phrasebook, position: Position) -> Iterator[Position]:
    return cast(SquareMenu, rules.menu(position, words)).furthest_squares()


def furthest_line(rules: Ruleset, words: Phrasebook, position: Position) -> Position:
    """The last column and the last row that one move can reach. A knight may move away from an edge."""
    squares = [position, *_furthest_squares(rules, words, position)]
    return tuple(map(max, zip(*squares, strict=True)))


@lru_cache(maxsize=16)
def figure_of(rules: Ruleset, words: Phrasebook) -> Figure:
    """The chess piece that moves in this way, or else a plain token."""
    far = _FAR_FROM_THE_EDGES
    steps = {(far - across, far - up) for across, up in _furthest_squares(rules, words, (far, far))}
    rook = {(left * far, down * far) for left, down in _STRAIGHT}
    figures = {
        Figure.KING: _STRAIGHT | _DIAGONAL,
        Figure.KNIGHT: {(2, 1), (1, 2), (2, -1), (-1, 2)},
        Figure.ROOK: rook,
        Figure.QUEEN: rook | {(far, far)},
    }
    return next((figure for figure, own in figures.items() if own == steps), Figure.TOKEN)
