"""How large the positions of each level are, for any game."""

from laststone.engine.core.errors import InputError
from laststone.engine.core.ruleset import Solver
from laststone.engine.exercises.picker import Picker

LEVELS = 5

_TWELFTHS_FOR_ONE_PILE = (12, 20, 35, 60, 100)
_SIZES_FOR_SEVERAL_PILES = (5, 7, 10, 15, 24)


def level_sizes(picker: Picker) -> list[int]:
    """The size to pick at, for each level. Raises `InputError` for a count that allows no move."""
    rules, start, limit = picker.rules, picker.setup.start, picker.largest_size
    if limit < (1 if picker.rises else rules.least_pile):
        raise no_exercises()
    if picker.rises:
        return evenly(limit // 2, limit)
    if len(start) > 1:
        sizes = [size * rules.least_pile for size in _SIZES_FOR_SEVERAL_PILES]
    else:
        first = _first_size(picker)
        sizes = [first * twelfths // 12 for twelfths in _TWELFTHS_FOR_ONE_PILE]
        if sizes[-1] > limit:
            sizes = evenly(first, limit)
    if picker.own_size > sizes[-1] and (solver := picker.solver(start)) and solver.is_workable_by_hand(start):
        three_moves = 3 * picker.setup.menu_at(start).largest_number(0)
        sizes[-2:] = max(sizes[-2], three_moves if three_moves < picker.own_size else 0), picker.own_size
    return [min(size, limit) for size in sizes]


def evenly(first: int, last: int) -> list[int]:
    return [first + (last - first) * level // (LEVELS - 1) for level in range(LEVELS)]


def no_exercises() -> InputError:
    return InputError("This game allows no move, so it has no exercises.")


def _first_size(picker: Picker) -> int:
    """A small size that has a few traps below it, so that both answers can come up."""
    rules, limit = picker.rules, picker.largest_size
    plain = min(max(_TWELFTHS_FOR_ONE_PILE[0], 4 * rules.least_pile), limit)
    for size in (min(size, limit) for size in rules.sizes_for_beginners(plain)):
        if not (picker.cover((size,)) and (solver := picker.solver((size,)))):
            break
        if size == limit or _has_two_traps(solver, size):
            return size
    return plain


def _has_two_traps(solver: Solver, size: int) -> bool:
    pile = size + 1
    for _ in range(2):
        if not solver.covers((pile - 1,)):
            return False
        move = next(iter(solver.winning_moves((pile - 1,))), None)
        pile = sum(solver.rules.after((pile - 1,), move)) if move else pile - 1
        if pile < solver.rules.least_pile:
            return False
    return True
