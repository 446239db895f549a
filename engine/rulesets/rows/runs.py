"""Pieces that keep their places on the table, for games in which a move leaves a gap.

The pieces of the start are numbered from 1, on through all its rows. Each pile of a later position
is a run of neighbours, and the position remembers where each run lies.
"""

from dataclasses import dataclass
from itertools import accumulate
from operator import ne
from typing import NamedTuple

from laststone.engine.core.positions import Position, PositionWithMemory, memory_of
from laststone.engine.take_games.take import Take


@dataclass(frozen=True, order=True)
class PlacedMove(Take):
    """A take of neighbours, at a place in its row."""

    at: int = 1
    """The place of its first piece in the pile, from 1."""


class Run(NamedTuple):
    """Pieces that stand side by side with no gap: one pile of a position."""

    length: int
    base: int
    """How many pieces the rows before its own held at the start."""
    size: int
    """How many its own row held."""
    offset: int
    """The places before it in that row. In a ring, it may run on past the last place to the first."""

    def number(self, at: int) -> int:
        """The number painted on the piece at that place in the run, counted from 1."""
        return self.base + (self.offset + at - 1) % self.size + 1

    def place(self, number: int) -> int | None:
        """Where in the run the piece with that number is, if it is."""
        if not self.base < number <= self.base + self.size:
            return None
        at = (number - self.base - 1 - self.offset) % self.size + 1
        return at if at <= self.length else None


def runs_of(position: Position) -> list[Run]:
    if memory := memory_of(position):
        return list(map(Run, position, memory[::3], memory[1::3], memory[2::3]))
    return [
        Run(size, base, size, 0)
        for size, base in zip(position, accumulate(position, initial=0), strict=False)
    ]


def with_runs(position: Position, pile: int, parts: list[Run]) -> Position:
    """The parts in the place of that pile."""
    memory = memory_of(position) or [number for run in runs_of(position) for number in run[1:]]
    return PositionWithMemory(
        (*position[:pile], *(part.length for part in parts), *position[pile + 1 :]),
        (*memory[: 3 * pile], *(number for part in parts for number in part[1:]), *memory[3 * pile + 3 :]),
    )


def move_from(position: Position, number: int, take: int) -> PlacedMove:
    """Taking so many, from the piece with that number on. Its `at` is 0 if there is no such piece."""
    for pile, run in enumerate(runs_of(position)):
        if at := run.place(number):
            return PlacedMove(pile, take, 1 if take == run.size else at)
    return PlacedMove(0, take, 0)


def ends_of(position: Position, move: PlacedMove) -> tuple[int, int]:
    """The numbers of the first and the last piece that a legal move takes."""
    run, at = runs_of(position)[move.pile], move.at
    return run.number(at), run.number(at + move.take - 1)


def mirror_ends(position: Position) -> tuple[int, int] | None:
    """Two places that face each other, if what is left of a single row or ring is its own mirror image."""
    runs = [run for run in runs_of(position) if run.length]
    if not runs or len(runs) % 2 or len({run.base for run in runs}) > 1:
        return None
    runs.sort(key=lambda run: run.offset)
    first, size = runs[0], runs[0].size
    for twin in reversed(runs[1:]):
        across = first.offset + twin.offset + twin.length
        images = [((across - run.offset - run.length) % size, run.length) for run in runs]
        own = [(run.offset, run.length) for run in runs]
        if sorted(images) == own and all(map(ne, images, own)):
            return first.number(1), twin.number(twin.length)
    return None
