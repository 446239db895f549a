"""The moves of thousands of parts at once, by NumPy. A part is known by its index in a table."""

from collections.abc import Iterator
from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from laststone.engine.core.errors import TextError
from laststone.engine.core.limits import MAX_PILES
from laststone.engine.parsing.arithmetic import Expression
from laststone.engine.parsing.rules.many_numbers import ManyNumbers, OneAtATime
from laststone.engine.rulesets.invented.choices import LARGEST, Choice, Digits, Divisors, Listed, Spans
from laststone.engine.rulesets.invented.linear import Linear, outline
from laststone.engine.rulesets.invented.moves import Line, Moves
from laststone.engine.takes.endless import AnyNumber

Column = NDArray[np.int64]

_FAR = 2**40
"""Past any choice that a table has room for."""
_MOST_MOVES_A_BATCH = 1 << 21
_LARGEST_SIEVED = 500_000


class DoesNotFit(Exception):
    """The game needs the search of what can be reached."""


class TooManyMoves(DoesNotFit):
    """Fewer parts must be asked about at once."""


class _Rows(NamedTuple):
    """Many tries of one line: the index of the part that each is from, and the values of the letters."""

    source: Column
    letters: dict[str, Column]

    def picked(self, rows: Any) -> "_Rows":
        return _Rows(self.source[rows], {name: values[rows] for name, values in self.letters.items()})

    @property
    def variables(self) -> Any:
        return {
            name: ManyNumbers(values, max(int(values.max(initial=0)), -int(values.min(initial=0))))
            for name, values in self.letters.items()
        }

    def column(self, number: Any) -> Column:
        if isinstance(number, ManyNumbers):
            return number.values
        if abs(number) > _FAR:
            raise DoesNotFit
        return np.full(len(self.source), number, np.int64)

    def evaluated(self, expressions: list[Expression]) -> list[Column]:
        variables = self.variables
        return [self.column(expression(variables)) for expression in expressions]


def moves_from(moves: Moves, parts: range, shape: tuple[int, ...]) -> tuple[Column, Column, Column]:
    """For each move from those parts, in order: the index of its part, and of the two that it leaves."""
    source = np.arange(parts.start, parts.stop, dtype=np.int64)
    numbers = np.unravel_index(source, shape)
    rows = _Rows(source, {**dict(zip(moves.letters, numbers, strict=True)), LARGEST: np.max(numbers, axis=0)})
    found = [_moves_by(line, rows, shape) for line in moves.lines]
    if len(found) == 1:
        return found[0]
    sources, firsts, seconds = map(np.concatenate, zip(*found, strict=True))
    order = np.argsort(sources, kind="stable")
    return sources[order], firsts[order], seconds[order]


def _moves_by(line: Line, rows: _Rows, shape: tuple[int, ...]) -> tuple[Column, Column, Column]:
    is_exact = False
    for choice in line.choices:
        rows, is_exact = _with_choice(line, choice, rows)
    if line.condition and not is_exact:
        rows = rows.picked(rows.evaluated([line.condition])[0] != 0)
    after, source = rows.evaluated(list(line.after)), rows.source
    copies = rows.evaluated([line.copies])[0] if line.copies else None
    if copies is not None or not is_exact:
        allowed = np.min(after, axis=0) >= 0
        if copies is not None:
            allowed &= copies > 0
            copies = copies[allowed]
        after, source = [column[allowed] for column in after], source[allowed]
    nothing = np.full(len(source), prod(shape), np.int64)
    if len(shape) > 1:
        try:
            after = [np.ravel_multi_index(tuple(after), shape)]
        except ValueError:
            raise DoesNotFit from None
    if any((column >= source).any() for column in after):
        raise DoesNotFit
    if copies is not None:
        if copies.max(initial=0) > MAX_PILES:
            raise DoesNotFit
        return source, np.where(copies % 2, after[0], nothing), nothing
    return source, after[0], after[1] if after[1:] else nothing


def _with_choice(line: Line, choice: Choice, rows: _Rows) -> tuple[_Rows, bool]:
    """A row for each value of the choice that is in bounds, and whether all those are sure to be allowed."""
    bounds, after = outline(
        line.after, line.condition, rows.variables, choice.letter, (OneAtATime, TextError)
    )
    low, high = _allowed(bounds, rows)
    found = list(_members(choice, rows, low, high))
    picked, values = found[0] if len(found) == 1 else map(np.concatenate, zip(*found, strict=True))
    if len(found) > 1:
        order = np.argsort(picked, kind="stable")
        picked, values = picked[order], values[order]
    if choice is line.choices[-1]:
        rows = _Rows(rows.source, {name: each for name, each in rows.letters.items() if name != LARGEST})
    rows = rows.picked(picked)
    return _Rows(rows.source, {**rows.letters, choice.letter: values}), after is not None


def _allowed(bounds: list[Linear], rows: _Rows) -> tuple[Column, Column]:
    """For each row, the least and the largest choice that make none of the numbers negative."""
    low, high = rows.column(-_FAR), rows.column(_FAR)
    for bound in bounds:
        base, slope = rows.column(bound.base), rows.column(bound.slope)
        room = base // np.maximum(np.abs(slope), 1)
        low = np.where(slope > 0, np.maximum(low, -room), low)
        high = np.where(slope < 0, np.minimum(high, room), high)
        high[(slope == 0) & (base < 0)] = -_FAR - 1
    return low, high


def _members(choice: Choice, rows: _Rows, low: Column, high: Column) -> Iterator[tuple[Column, Column]]:
    """Pairs of a row's index and a value that may be chosen there, in batches that are sorted by row."""

    def span(first: Column, last: Column) -> tuple[Column, Column]:
        if max(np.abs(first).max(initial=0), np.abs(last).max(initial=0)) > _FAR:
            raise DoesNotFit
        return _counted_up(np.maximum(first, low), np.minimum(last, high) + 1)

    def in_bounds(picked: Column, values: Column) -> tuple[Column, Column]:
        keep = (low[picked] <= values) & (values <= high[picked])
        return picked[keep], values[keep]

    match choice.values:
        case Listed(takes):
            yield from (span(rows.column(first), rows.column(last)) for first, last in takes.spans)
            largest = rows.letters[LARGEST]
            for part in takes.endless:
                if isinstance(part, AnyNumber):
                    yield span(rows.column(1), largest)
                    continue
                pool = np.fromiter(part.members(int(largest.max(initial=0))), np.int64)
                stops = np.searchsorted(pool, np.minimum(high, largest), "right")
                picked, places = _counted_up(np.searchsorted(pool, low), stops)
                yield picked, pool[places]
        case Spans(ends):
            yield from (span(*rows.evaluated(list(pair))) for pair in ends)
        case Divisors(of, is_proper):
            numbers = np.maximum(rows.evaluated([of])[0], 0)
            if (top := int(numbers.max(initial=0))) > _LARGEST_SIEVED:
                raise DoesNotFit
            divisors, starts = _sieve(min(1 << top.bit_length(), _LARGEST_SIEVED))
            picked, places = _counted_up(starts[numbers], starts[numbers + 1] - is_proper)
            yield in_bounds(picked, divisors[places].astype(np.int64))
        case Digits(of):
            numbers = np.abs(rows.evaluated([of])[0])
            for place in range(len(str(numbers.max(initial=0)))):
                picked = np.flatnonzero((numbers >= 10**place) | (place == 0))
                yield in_bounds(picked, numbers[picked] // 10**place % 10)


def _counted_up(starts: Column, stops: Column) -> tuple[Column, Column]:
    """For each row, every number in range(start, stop): the rows' indexes, and the numbers."""
    counts = np.maximum(stops - starts, 0)
    if counts.sum(dtype=np.float64) > _MOST_MOVES_A_BATCH:
        raise TooManyMoves
    picked = np.repeat(np.arange(len(counts)), counts)
    return picked, np.arange(len(picked)) + np.repeat(starts - np.cumsum(counts) + counts, counts)


@lru_cache(maxsize=1)
def _sieve(top: int) -> tuple[NDArray[np.int32], Column]:
    """The divisors of 0 to `top`, each number's in rising order, and where each number's start."""
    sizes = np.arange(1, top + 1)
    counts = top // sizes
    divisors = np.repeat(sizes, counts)
    multiples = divisors * (np.arange(1, len(divisors) + 1) - np.repeat(np.cumsum(counts) - counts, counts))
    pairs = np.sort(multiples << 32 | divisors)
    return pairs.astype(np.int32), np.searchsorted(pairs, np.arange(top + 2) << 32)
