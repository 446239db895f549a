"""What a piece can do, found from its menu and from where its moves lead."""

from collections.abc import Iterator
from functools import lru_cache

from laststone.engine.core.phrasebook import Phrasebook
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.gui.art.pieces import Figure

_FAR_FROM_THE_EDGES = 10**9
_STRAIGHT, _DIAGONAL = {(1, 0), (0, 1)}, {(1, 1)}


def _longest_moves(rules: Ruleset, words: Phrasebook, position: Position) -> Iterator[Position]:
    """The square that each way of moving leads to, when it is followed as far as it goes."""
    menu = rules.menu(position, words)
    return (rules.after(position, menu.move_for(way, menu.largest_number(way))) for way in menu.ways)


def furthest_line(rules: Ruleset, words: Phrasebook, position: Position) -> Position:
    """The last column and the last row that one move can reach. A knight may move away from an edge."""
    squares = [position, *_longest_moves(rules, words, position)]
    return tuple(map(max, zip(*squares, strict=True)))


@lru_cache(maxsize=16)
def figure_of(rules: Ruleset, words: Phrasebook) -> Figure:
    """The chess piece that moves in this way, or else a plain token."""
    far = _FAR_FROM_THE_EDGES
    steps = {(far - across, far - up) for across, up in _longest_moves(rules, words, (far, far))}
    rook = {(left * far, down * far) for left, down in _STRAIGHT}
    figures = {
        Figure.KING: _STRAIGHT | _DIAGONAL,
        Figure.KNIGHT: {(2, 1), (1, 2), (2, -1), (-1, 2)},
        Figure.ROOK: rook,
        Figure.QUEEN: rook | {(far, far)},
    }
    return next((figure for figure, own in figures.items() if own == steps), Figure.TOKEN)
