"""A run of values as a NumPy array, at the same cost wherever it starts."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from laststone.engine.charts.codes import CEILING, Codes
from laststone.engine.rulesets.subtraction.values.formulas import (
    LongMoveFormula,
    ModulusFormula,
    NimFormula,
    RangeFormula,
    StairsFormula,
)
from laststone.engine.rulesets.subtraction.values.runs import RunValues
from laststone.engine.rulesets.subtraction.values.scaled import Scaled
from laststone.engine.solving.pile_values import PileValues


def value_array(values: PileValues, start: int, count: int) -> Codes:
    """The values of that many piles, which must be within reach, capped at `CEILING`."""
    match values:
        case NimFormula():
            return _stairs(start, count, tread=1)
        case StairsFormula():
            return _stairs(start, count, tread=values.tread)
        case RangeFormula():
            return _cycled(partial(_stairs, tread=values.low), values.low + values.high, start, count)
        case ModulusFormula():
            return _cycled(partial(_stairs, tread=1), values.modulus, start, count)
        case LongMoveFormula():
            return _cycled(partial(_sawtooth, teeth=values.modulus, k=values.k), values.k + 1, start, count)
        case RunValues():
            runs = list(values.runs(start, start + count))
            capped = np.array([min(value, CEILING) for _, _, value in runs], np.uint16)
            return capped.repeat([stop - first for first, stop, _ in runs])
        case Scaled():
            blocks = _blocks_passed(start, count, values.divisor)
            return value_array(values.inner, start // values.divisor, int(blocks[-1]) + 1)[blocks]
    run = np.asarray(values.segment(start, start + count))
    return run.astype(np.uint16) if run.itemsize == 1 else _capped(run)


def _cycled(within_period: Callable[[int, int], Codes], period: int, start: int, count: int) -> Codes:
    phase = start % period
    if period <= count:
        return np.tile(within_period(0, period), count // period + 2)[phase : phase + count]
    head = min(period - phase, count)
    return np.concatenate([within_period(phase, head), within_period(0, count - head)])


def _stairs(start: int, count: int, *, tread: int) -> Codes:
    return _capped(_blocks_passed(start, count, tread) + min(start // tread, CEILING))


def _sawtooth(start: int, count: int, *, teeth: int, k: int) -> Codes:
    run = np.tile(np.arange(teeth, dtype=np.uint16), count // teeth + 2)[start % teeth :][:count]
    if k - start < count:
        run[k - start] = teeth
    return run


def _blocks_passed(start: int, count: int, size: int) -> NDArray[np.int64]:
    """pile div size, less start div size, for each pile; with no number too large for NumPy."""
    short = min(size, count + 1)
    offset = short - min(size - start % size, short)
    return np.arange(offset, offset + count, dtype=np.int64) // short


def _capped(values: NDArray[np.int64]) -> Codes:
    return np.minimum(values, CEILING).astype(np.uint16)
