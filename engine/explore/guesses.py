"""The cells that a class takes to be losing, marked on a chart whose answers are hidden."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from laststone.engine.charts.codes import (
    ABSENT,
    GUESSED,
    GUESSED_RIGHT,
    GUESSED_WRONG,
    NOT_KNOWN,
    UNMARKED,
    Codes,
)
from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.work import Progress, part_of
from laststone.engine.explore.cells import Area
from laststone.engine.explore.layout import Layout, Spot
from laststone.engine.explore.wording import named_place

_Place = tuple[tuple[int, ...], int | None]
"""Numbers and k, which unlike a cell outlast a change of the row width."""
_IN_WORDS = {
    UNMARKED: phrase("Is {place} losing? Click it, or press Space, to mark it as a guess."),
    GUESSED: phrase("{place} is marked as a guess."),
    GUESSED_RIGHT: phrase("Right: {place} is losing."),
    GUESSED_WRONG: phrase("Not this one: {place} is winning. Can you find the move?"),
    NOT_KNOWN: phrase("Whether {place} is losing is not known."),
}


class Guesses(NamedTuple):
    marks: Mapping[_Place, int] = {}

    def code_at(self, spot: Spot) -> int:
        return self.marks.get((spot.numbers, spot.k), UNMARKED)

    def toggled(self, spot: Spot) -> "Guesses":
        marks = dict(self.marks)
        if marks.pop((spot.numbers, spot.k), None) is None:
            marks[spot.numbers, spot.k] = GUESSED
        return Guesses(marks)

    def spots(self, layout: Layout) -> list[Spot]:
        return list(filter(None, (layout.spot(layout.cell_of(*place)) for place in self.marks)))

    def codes(self, layout: Layout, area: Area) -> Codes:
        codes = np.where(layout.codes(area, False) == ABSENT, np.uint16(ABSENT), np.uint16(UNMARKED))
        for place, code in self.marks.items():
            if area.holds(cell := layout.cell_of(*place)):
                codes[cell.row - area.rows.start, cell.column - area.columns.start] = code
        return codes

    def in_words(self, spot: Spot) -> Message:
        return Message(_IN_WORDS[self.code_at(spot)], place=named_place(spot))

    @property
    def score(self) -> Message:
        codes = list(self.marks.values())
        return Message("Right guesses: {right} of {all}.", right=codes.count(GUESSED_RIGHT), all=len(codes))


def checked_guesses(spots: Sequence[Spot], progress: Progress) -> Guesses:
    marks = {}
    for index, spot in enumerate(spots):
        findings = spot.findings.solved(spot.position, False, part_of(progress, index / len(spots), 0))
        solver = findings.solver(spot.position, nim=False)
        verdict = solver and (GUESSED_RIGHT if solver.is_losing(spot.position) else GUESSED_WRONG)
        marks[spot.numbers, spot.k] = verdict or NOT_KNOWN
    return Guesses(marks)
