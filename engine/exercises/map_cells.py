"""The part of the map on which an exercise asks for the traps."""

from collections.abc import Iterable
from itertools import islice

from laststone.engine.core.numbering import ROW
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.exercises.picker import Picker

_LONGEST_SIDE = 13
_THIRD_PILES = (1, 2, 3, 0)
_TRAPS_FOR_A_PATTERN = 3
_MOST_MOVES_TRIED = 40


def cells_of_pairs(across: range, up: range, others: Iterable[int]) -> tuple[Position, ...]:
    """The first pile lies across, and the second up. They are in the order of reading."""
    fixed = tuple(others)
    return tuple((x, y, *fixed) for y in reversed(up) for x in across)


def two_halves(rules: Ruleset, start: Position) -> Position | None:
    """Two equal piles, where a move can split the one pile of this start.

    In Skittles no single row is a trap, so its traps must be looked for among pairs of rows.
    """
    afters = (rules.after(start, move) for move in islice(rules.moves(start), _MOST_MOVES_TRIED))
    splits = len(start) == 1 and any(len(after) == 2 and all(after) for after in afters)
    return ((start[0] - 1) // 2,) * 2 if splits else None


def cells_for_worksheet(picker: Picker, easy_size: int, largest: Position) -> tuple[Position, ...]:
    """All up to the `largest` position or, where those are too many, some near the end of the game."""
    traps = (picker.pick(each, winnable=False, needs=picker.is_plain) for each in (easy_size, max(largest)))
    trap = next(filter(None, traps), None)
    if trap is None:
        largest = two_halves(picker.rules, largest) or largest
        trap = (0,) * len(largest)
    return _pairs(picker, largest, trap) if largest[1:] else _single_piles(picker, largest[0], trap[0])


def _single_piles(picker: Picker, largest: int, trap: int) -> tuple[Position, ...]:
    if picker.rises:
        return tuple((pile,) for pile in range(max(trap - ROW, largest), max(trap, largest) + ROW))
    numbering = picker.setup.picture.numbering
    count = largest + 1 if largest <= ROW * ROW else numbering.most_to_mark
    piles = numbering.piles_to_mark(trap, count, from_the_end=trap < count)
    return tuple((pile,) for pile in piles if pile <= largest)


def _pairs(picker: Picker, largest: Position, trap: Position) -> tuple[Position, ...]:
    """The corner of the map, with later piles that put a few traps in it. Failing that, round the trap."""
    across, up = (range(min(pile + 1, _LONGEST_SIDE)) for pile in largest[:2])
    if picker.rises or not picker.rules.has_moves((across[-1], up[-1], *(0 for _ in largest[2:]))):
        across, up = (range(max(pile + 1 - ROW, 0), pile + 1) for pile in trap[:2])
        return cells_of_pairs(across, up, trap[2:])

    def traps_among(cells: tuple[Position, ...]) -> int:
        picker.cover(max(cells))
        return min(sum(map(picker.is_trap, cells)), _TRAPS_FOR_A_PATTERN)

    choices = dict.fromkeys(tuple(min(pile, most) for pile in largest[2:]) for most in _THIRD_PILES)
    return max((cells_of_pairs(across, up, others) for others in choices), key=traps_among)
