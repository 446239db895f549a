"""The moves of a whole position, sorted by the position that each leaves, and without repeats."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from itertools import dropwhile, groupby, takewhile

from laststone.engine.core.positions import Position
from laststone.engine.rulesets.invented.moves import Change, Moves, Numbers, Part, Run

_PILES_COMPARED = 8


def parts_of(moves: Moves, position: Position) -> list[Part]:
    """Each pile in a game of one number, and otherwise the whole. A map may leave out a third, as 0."""
    width = len(moves.letters)
    return list(zip(position)) if width == 1 else [(*position, *[0] * (width - len(position)))]


def changes_in_order(
    moves: Moves, position: Position, runs_of: Callable[[int, Part], Iterable[Run]]
) -> Iterator[Change]:
    """One by one, the moves in the runs that `runs_of` gives for each part's index and the part."""
    parts = list(enumerate(parts_of(moves, position)))

    def changes(index: int, part: Part) -> Iterator[Change]:
        following = position[index + len(part) : index + len(part) + _PILES_COMPARED]

        def place(left: Numbers) -> Numbers:
            return left + following

        merged = heapq.merge(*(run.rising() for run in runs_of(index, part)), key=place)
        return (Change(index, len(part), left) for left, _ in groupby(merged))

    if len(parts) == 1:
        yield from changes(*parts[0])
        return

    def lowers(change: Change) -> bool:
        return change.numbers[0] < position[change.index]

    # Lowering an earlier pile sorts before any move on a later one, and raising it sorts after.
    for each in parts:
        yield from takewhile(lowers, changes(*each))
    for each in reversed(parts):
        yield from dropwhile(lowers, changes(*each))
