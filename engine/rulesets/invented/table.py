"""Every part up to some size, solved in order.

It serves games whose moves all lead back in the table, by the first number, then the second, then the third.
"""

from array import array
from dataclasses import dataclass
from itertools import pairwise
from math import prod

import numpy as np
from numpy.typing import NDArray

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import NotKnownError, TextError
from laststone.engine.core.limits import MAX_MOVES_TABLE
from laststone.engine.parsing.rules.many_numbers import OneAtATime
from laststone.engine.rulesets.invented.many_moves import Column, DoesNotFit, TooManyMoves, moves_from
from laststone.engine.rulesets.invented.moves import Moves, Part
from laststone.engine.rulesets.invented.values import UNKNOWN, Box, PartValues, value_from

_MOVES_A_BATCH = 1 << 16
_MOST_PARTS_A_BATCH = 1 << 13
_FEW_MOVES = 48
"""Up to this many a part, Python finds a value sooner than NumPy does."""
_STEPS_A_PART = 2
_MOVES_A_STEP = 10


@dataclass(frozen=True, eq=False)
class Table(PartValues):
    values: NDArray[np.int32]
    """Indexed by a part's numbers."""

    def get(self, part: Part) -> int | None:
        try:
            value: int = self.values.item(part)
        except (IndexError, OverflowError, ValueError):
            return None
        return None if value == UNKNOWN else value

    def block(self, box: Box) -> NDArray[np.int32]:
        block = np.full([len(run) for run in box], UNKNOWN, np.int32)
        known = self.values[tuple(slice(run.start, run.stop) for run in box)]
        block[tuple(map(slice, known.shape))] = known
        return block.T


def solve_table(moves: Moves, largest: Part, budget: Budget, *, misere: bool) -> Table | None:
    """The parts up to the largest, or as many of the first as the budget allows. None if they do not fit."""
    shape = tuple(number + 1 for number in largest)
    if (size := prod(shape)) > MAX_MOVES_TABLE:
        return None
    # The last entry stays 0. It is the second part of every move that does not split.
    values = array("i", [UNKNOWN]) * size + array("i", [0])
    done, count = 0, 64
    while done < size:
        parts = range(done, min(done + count, size))
        try:
            sources, firsts, seconds = moves_from(moves, parts, shape)
            budget.spend(_STEPS_A_PART * len(parts) + len(sources) // _MOVES_A_STEP)
        except TooManyMoves:
            if count == 1:
                return None
            count = max(count // 16, 1)
            continue
        except (DoesNotFit, OneAtATime, TextError):
            return None
        except NotKnownError:
            break
        _fill(values, parts, sources, firsts, seconds if moves.splits else None, misere=misere)
        done = parts.stop
        count = max(min(count * _MOVES_A_BATCH // (len(sources) + 1), 2 * count, _MOST_PARTS_A_BATCH), 1)
    return Table(np.frombuffer(values, np.int32)[:size].reshape(shape))


def _fill(
    values: "array[int]",
    parts: range,
    sources: Column,
    firsts: Column,
    seconds: Column | None,
    *,
    misere: bool,
) -> None:
    ends = np.searchsorted(sources, np.arange(parts.start, parts.stop + 1)).tolist()
    stretches = zip(parts, pairwise(ends), strict=True)
    if len(sources) <= _FEW_MOVES * len(parts) and seconds is None:
        targets, value_at = firsts.tolist(), values.__getitem__
        for part, (start, stop) in stretches:
            values[part] = value_from(set(map(value_at, targets[start:stop])), misere=misere)
        return
    known = np.frombuffer(values, np.int32)
    for part, (start, stop) in stretches:
        options = known[firsts[start:stop]]
        if seconds is not None:
            options ^= known[seconds[start:stop]]
        missing = int(np.bincount(options, minlength=stop - start + 1).argmin())
        values[part] = int(start == stop or missing > 0) if misere else missing
