"""The cells that a class has marked as traps or as no traps, while the answers are hidden."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from laststone.engine.core.messages import Message
from laststone.engine.core.work import Progress, part_of
from laststone.engine.explore.cells import Cell
from laststone.engine.explore.layout import Layout, Spot
from laststone.engine.explore.marks import Mark

Place = tuple[tuple[int, ...], int | None]
"""Numbers and k, which unlike a cell outlast a change of the row width or of the slice."""


class Guesses(NamedTuple):
    marks: Mapping[Place, Mark] = {}
    score: Message | None = None
    """Set from when they are checked until one is changed."""

    def mark_at(self, spot: Spot) -> Mark:
        return self.marks.get((spot.numbers, spot.k), Mark.PLAIN)

    def after_click(self, spot: Spot) -> "Guesses":
        marks = {**self.marks, (spot.numbers, spot.k): self.mark_at(spot).after_click()}
        return Guesses({place: mark for place, mark in marks.items() if mark is not Mark.PLAIN})

    def on(self, layout: Layout) -> dict[Cell, Mark]:
        """Those that lie on this layout."""
        cells = ((layout.cell_holding(*place), mark) for place, mark in self.marks.items())
        return {cell: mark for cell, mark in cells if cell}

    def traps(self, k: int | None) -> list[tuple[int, ...]]:
        """The numbers of those guessed to be traps in the game with that k."""
        return sorted(numbers for (numbers, own), mark in self.marks.items() if mark.says_trap and own == k)

    def checked(self, spots: Sequence[Spot], progress: Progress, *, says_which: bool) -> "Guesses":
        """With a score for these spots. Without `says_which`, it does not show which guesses are right."""
        marks = {}
        for index, spot in enumerate(spots):
            findings = spot.findings.solved(spot.position, False, part_of(progress, index / len(spots), 0))
            solver = findings.solver(spot.position, nim=False)
            mark = self.mark_at(spot).checked(solver.is_losing(spot.position)) if solver else Mark.NOT_KNOWN
            marks[spot.numbers, spot.k] = mark
        right = sum(mark in (Mark.RIGHT_TRAP, Mark.RIGHT_SAFE) for mark in marks.values())
        known = sum(mark is not Mark.NOT_KNOWN for mark in marks.values())
        score = Message("Right guesses: {right} of {all}.", right=right, all=known)
        return Guesses({**self.marks, **marks} if says_which else self.marks, score)
