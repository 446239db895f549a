"""Which way of solving an invented game is used: a piece's diagonals, a table, or a search."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import CircleError, NotKnownError
from laststone.engine.core.limits import MAX_DIAGONAL
from laststone.engine.core.on_first_use import on_first_use
from laststone.engine.rulesets.invented.diagonals import solve_piece
from laststone.engine.rulesets.invented.moves import Moves, Part
from laststone.engine.rulesets.invented.pieces import piece_of
from laststone.engine.rulesets.invented.reachable import Search
from laststone.engine.rulesets.invented.values import Box, PartValues, Reached

_solve_table = on_first_use("laststone.engine.rulesets.invented.table:solve_table")
_STEPS_BEFORE_A_TABLE = 50_000
"""A search this short is over before NumPy is loaded."""


class Worked(NamedTuple):
    values: PartValues
    refusal: NotKnownError | None = None
    """Why some of the parts that were asked for have no value."""


def values_of(moves: Moves, parts: Sequence[Part], budget: Budget, *, misere: bool) -> PartValues:
    """Of those parts and all that can follow. Raises `NotKnownError`, which may be a `CircleError`."""
    largest = tuple(map(max, zip(*parts, strict=True)))
    piece = piece_of(moves)
    if piece and sum(largest) <= MAX_DIAGONAL:
        return solve_piece(piece, largest[0], sum(largest), budget, misere=misere)

    def searched(budget: Budget) -> Reached:
        search = Search(moves, budget, misere=misere)
        for part in parts:
            search.solve(part)
        return Reached(search.found)

    if budget.is_instant:
        return searched(budget)
    try:
        return searched(Budget(lambda _: budget.progress(0), steps=_STEPS_BEFORE_A_TABLE))
    except CircleError:
        raise
    except NotKnownError:
        table: PartValues | None = _solve_table(moves, largest, budget.afresh(), misere=misere)
    if table and table.get(largest) is not None:
        return table
    try:
        # A game that has outgrown its table can only be answered if little of it is reached.
        return searched(budget.afresh(divided_by=4) if table else budget)
    except NotKnownError:
        if piece:
            raise _past_the_board() from None
        raise


def values_in(moves: Moves, box: Box, budget: Budget, *, misere: bool) -> Worked:
    """Of every part in a box, or of as many as can be worked out."""
    largest = tuple(run[-1] for run in box)
    if piece := piece_of(moves):
        is_near = sum(run.start for run in box) <= MAX_DIAGONAL
        last = min(sum(largest), MAX_DIAGONAL) if is_near else 0
        diagonals = solve_piece(piece, largest[0], last, budget, misere=misere)
        return Worked(diagonals, _past_the_board() if last < sum(largest) else None)
    if not budget.is_instant:
        table: PartValues | None = _solve_table(moves, largest, budget.afresh(), misere=misere)
        if table:
            return Worked(table, budget.exhausted() if table.get(largest) is None else None)
    search, circle = Search(moves, budget, misere=misere), None
    for part in _parts_in(box):
        try:
            search.solve(part)
        except CircleError as error:
            circle = circle or error
        except NotKnownError as error:
            return Worked(Reached(search.found), circle or error)
    return Worked(Reached(search.found), circle)


def _parts_in(box: Box) -> Iterator[Part]:
    """As `itertools.product`, which would first list each range, however long."""
    if not box:
        return iter([()])
    return ((*start, number) for start in _parts_in(box[:-1]) for number in box[-1])


def _past_the_board() -> NotKnownError:
    return NotKnownError(
        "These moves are worked out until the two numbers add up to {limit}.", limit=MAX_DIAGONAL
    )
