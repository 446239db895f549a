"""The losing positions found one by one, from the end of the game backwards, as a class would find them."""

from copy import copy

import numpy as np

from laststone.engine.charts.codes import UNMARKED, Codes, filled, overlap
from laststone.engine.charts.findings import Findings, Reasoning, Region, WalkStep
from laststone.engine.core.picture import Picture
from laststone.engine.explore.cells import Area
from laststone.engine.explore.chart import Chart

MOST_PILES = 1_000


class Walkthrough(Chart):
    """A chart that shows only what is marked once the step at `index` is made."""

    def __init__(self, findings: Findings, picture: Picture, width: int) -> None:
        self._piles = range(min(picture.numbering.last, MOST_PILES) + 1)
        last = self._piles[-1]
        super().__init__(findings.solved_at_once((last,), nim=False), picture, width)
        self.index = 0
        self.steps = [WalkStep(Reasoning.START, 0), *findings.walk(last + 1), WalkStep(Reasoning.END, last)]
        self._marked_at = np.zeros(last + 1, np.int32)
        for index in range(len(self.steps) - 2, 0, -1):
            step = self.steps[index]
            for run in step.winning or [range(step.pile, step.pile + 1)]:
                self._marked_at[run.start : run.stop] = index

    def stepped_on(self, change: int) -> "Walkthrough":
        later = copy(self)
        later.index = min(max(self.index + change, 0), len(self.steps) - 1)
        return later

    @property
    def step(self) -> WalkStep:
        return self.steps[self.index]

    @property
    def is_at_end(self) -> bool:
        return self.step.reasoning is Reasoning.END

    def region(self, area: Area) -> Region:
        return (overlap(super().region(area)[0], self._piles),)

    def _codes_of(self, piles: range, nim: bool) -> Codes:
        codes = filled(len(piles), UNMARKED)
        if known := overlap(piles, self._piles):
            marked = self._marked_at[known.start : known.stop] <= self.index
            codes[: len(known)] = np.where(marked, super()._codes_of(known, nim), UNMARKED)
        return codes
