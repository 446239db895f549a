"""The traps of a piece, worked out a whole diagonal at a time.

The diagonal a + b = d is one integer, with a bit for each a. A step of x left and y down wins from the traps
of diagonal d - x - y, shifted by x. Whatever is not won is a trap.
"""

from collections import deque
from dataclasses import dataclass
from typing import TYPE_CHECKING

from laststone.engine.core.budget import Budget
from laststone.engine.rulesets.invented.moves import Part
from laststone.engine.rulesets.invented.pieces import Piece, Step
from laststone.engine.rulesets.invented.values import UNKNOWN, Box, PartValues

if TYPE_CHECKING:
    from laststone.engine.rulesets.invented.values import Block

_DIAGONALS_A_REPORT = 256
_MOST_INSTANT_SHIFTS = 5_000


@dataclass(frozen=True, eq=False)
class Diagonals(PartValues):
    traps: list[int]
    last_a: int
    """No square further right was worked out."""

    def get(self, part: Part) -> int | None:
        a, b = part
        if a + b >= len(self.traps) or a > self.last_a:
            return None
        return 0 if self.traps[a + b] >> a & 1 else 1

    def block(self, box: Box) -> "Block":
        import numpy as np

        across, up = box
        width, first = len(across), across.start + up.start
        known = self.traps[first : first + width + len(up) - 1]
        mask, size = (1 << width) - 1, (width + 7) // 8
        packed = b"".join([(~traps >> across.start & mask).to_bytes(size, "little") for traps in known])
        bits = np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little").reshape(-1, 8 * size)
        skewed = np.full((width + len(up) - 1, width), UNKNOWN, np.int8)
        skewed[: len(known)] = bits[:, :width]
        skewed[:, max(min(self.last_a + 1 - across.start, width), 0) :] = UNKNOWN
        # The square (a, b) lies in row a + b, so a step in a goes down a row as well as along it.
        squares = np.lib.stride_tricks.as_strided(skewed, (len(up), width), (width, width + 1))
        return squares.astype(np.int32)


def solve_piece(piece: Piece, last_a: int, last_diagonal: int, budget: Budget, *, misere: bool) -> Diagonals:
    """Every square up to that column and that diagonal, and all that can follow from them."""
    if budget.is_instant and last_diagonal * len(piece.steps) > _MOST_INSTANT_SHIFTS:
        raise budget.exhausted()
    steps = [step for step in piece.steps if max(step.square) <= last_diagonal]
    if any(step.left < 0 for step in steps):
        last_a = last_diagonal
    jumps = [(step.left, step.left + step.down) for step in steps if not step.slides]
    # For each slide, the latest diagonals of the squares that are a trap or have one behind them.
    slides = [(step.left, deque([0] * (step.left + step.down))) for step in steps if step.slides]
    traps: list[int] = []
    squares = 0
    for diagonal in range(last_diagonal + 1):
        if diagonal % _DIAGONALS_A_REPORT == 0:
            budget.progress(diagonal / (last_diagonal + 1))
        if diagonal <= last_a:
            squares = squares << 1 | 1
        won = 0
        for left, drop in jumps:
            if drop <= diagonal:
                won |= traps[-drop] << left if left >= 0 else traps[-drop] >> -left
        behind = [_shifted(earlier.popleft(), left) & squares for left, earlier in slides]
        for reached in behind:
            won |= reached
        if misere:
            won |= _stuck(steps, diagonal, squares)
        traps.append(squares ^ (won & squares))
        for (_, earlier), reached in zip(slides, behind, strict=True):
            earlier.append(reached | traps[-1])
    return Diagonals(traps, last_a)


def _shifted(bits: int, left: int) -> int:
    return bits << left if left >= 0 else bits >> -left


def _stuck(steps: list[Step], diagonal: int, squares: int) -> int:
    """The squares of a diagonal that allow no move."""
    free = 0
    for left, down, _ in steps:
        least, most = max(left, 0), min(diagonal - down, diagonal, squares.bit_length())
        if least <= most:
            free |= (2 << most) - (1 << least)
    return squares & ~free
