"""The traps as a list: the first few for the rule card, and all those of a cube of three piles."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from laststone.engine.charts.codes import NOT_KNOWN, Codes
from laststone.engine.charts.findings import Findings, Region
from laststone.engine.core.positions import Position
from laststone.engine.core.work import Progress
from laststone.engine.explore.layout import Spot

MOST_SINGLES, MOST_PAIRS = 12, 6
PILES_SEARCHED, PAIRS_SEARCHED = 300, 24
_SMALL_CUBE = 8


def _solved_codes(findings: Findings, region: Region, progress: Progress) -> Codes:
    if findings.lacks(region, nim=False):
        findings = findings.with_region_solved(region, False, progress)
    return findings.codes(region, nim=False)


def _fixed(piles: Position) -> Region:
    return tuple(range(pile, pile + 1) for pile in piles)


def first_traps(like: Spot, progress: Progress) -> list[tuple[int, ...]]:
    """The numbers of the first traps on the spot's map. Of pairs that mirror each other, one is given."""
    numbering = like.picture.numbering
    if len(like.numbers) == 1:
        piles = numbering.shown_range(range(min(numbering.last + 1, PILES_SEARCHED)))
        codes = _solved_codes(like.findings, (piles,), progress)[:: numbering.direction]
        return [(int(number),) for number in np.flatnonzero(codes == 1)[:MOST_SINGLES]]
    side = range(PAIRS_SEARCHED)
    codes = _solved_codes(like.findings, (side, side, *_fixed(like.position[2:])), progress)
    is_trap = codes.reshape(len(side), -1) == 1
    is_mirrored = (is_trap == is_trap.T).all()
    pairs = [(a, b) for b, a in np.argwhere(is_trap).tolist() if a <= b or not is_mirrored]
    return [*sorted(pairs, key=lambda pair: (max(pair), pair))[:MOST_PAIRS]]


class Cube(NamedTuple):
    """The traps in which each of three piles is below `side`."""

    side: int
    traps: NDArray[np.intp]
    """A row of three piles for each."""


def traps_in_cube(findings: Findings, others: Position, side: int, progress: Progress) -> Cube | None:
    """`others` are the piles after the third. The cube is halved until all of it is known, if it can be."""
    if side > 2 * _SMALL_CUBE and not findings.rules.instant_solver((side - 1,) * 3 + others):
        side = 2 * _SMALL_CUBE
    while side >= _SMALL_CUBE:
        codes = _solved_codes(findings, (range(side),) * 3 + _fixed(others), progress)
        if NOT_KNOWN not in codes:
            return Cube(side, np.argwhere(codes.reshape(side, side, side) == 1)[:, ::-1])
        side //= 2
    return None
