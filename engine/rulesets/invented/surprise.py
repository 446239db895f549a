"""Surprise me: a piece, drawn at random, whose pattern of traps is rich."""

from itertools import product
from random import Random

import numpy as np

from laststone.engine.core.budget import Budget
from laststone.engine.rulesets.invented.diagonals import solve_piece
from laststone.engine.rulesets.invented.pieces import PAD, Piece

_CANDIDATES = 20
_VIEW = range(40, 140)
"""The squares that are judged, across and up. Near the edges, even a dull pattern is uneven."""
_TILE = 7
_STARTS = range(19, 11, -1)


def surprising_piece(random: Random) -> Piece:
    """The richest of a few pieces with three or four jumps. It takes a few hundredths of a second."""
    pieces = (Piece.of(jumps=random.sample(PAD, random.randint(3, 4))) for _ in range(_CANDIDATES))
    return max(pieces, key=richness)


def winning_start(piece: Piece, *, misere: bool) -> tuple[int, int]:
    """A square from which the first player wins, far enough from the corner for a game of several jumps."""
    last = _STARTS[0]
    values = solve_piece(piece, last, 2 * last, Budget(), misere=misere)
    squares = sorted(product(_STARTS, _STARTS), key=sum, reverse=True)
    return next((square for square in squares if values.get(square)), (last, last))


def richness(piece: Piece) -> int:
    """How many different 7 by 7 tiles its pattern holds. Stripes have a few, and a knight's blocks 16."""
    last = _VIEW[-1]
    traps = solve_piece(piece, last, 2 * last, Budget(), misere=False).block((_VIEW, _VIEW)) == 0
    count = len(_VIEW) - _TILE + 1
    tiles = np.zeros((count, count), np.int64)
    for row, column in np.ndindex(_TILE, _TILE):
        tiles = tiles << 1 | traps[row : row + count, column : column + count]
    return len(np.unique(tiles))
