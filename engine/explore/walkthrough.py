"""The losing positions found one by one, from the end of the game backwards, as a class would find them."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from laststone.engine.explore.cells import UNMARKED, Area, Codes, filled, overlap
from laststone.engine.explore.chart import Chart
from laststone.engine.explore.line import Line
from laststone.engine.explore.sheet import Need

MOST_PILES = 1_000


class Reasoning(Enum):
    START = auto()
    STUCK_WINS = auto()
    """Under the misère ending, the piles that allow no move."""
    LOSES = auto()
    REACHED_FROM = auto()
    END = auto()


class Step(NamedTuple):
    reasoning: Reasoning
    pile: int
    winning: tuple[range, ...] = ()
    """The runs of piles that this step shows to be winning."""


class Walkthrough:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.size = min(line.last, MOST_PILES) + 1
        self.steps = [Step(Reasoning.START, 0)]
        self._marked_at = np.zeros(self.size, np.int32)
        self._losing = np.zeros(self.size, np.uint16)
        takes, piles = line.rules.takes, range(self.size)
        spans = takes.spans_up_to(self.size - 1)
        if line.rules.misere:
            self._add(Step(Reasoning.STUCK_WINS, 0, (piles[: takes.smallest],)))
        for pile in piles:
            if not self._marked_at[pile]:
                self._marked_at[pile], self._losing[pile] = len(self.steps), True
                self.steps.append(Step(Reasoning.LOSES, pile))
                runs = (piles[pile + first : pile + last + 1] for first, last in spans)
                if winning := tuple(filter(None, runs)):
                    self._add(Step(Reasoning.REACHED_FROM, pile, winning))
        self.steps.append(Step(Reasoning.END, self.size - 1))

    def _add(self, step: Step) -> None:
        for run in step.winning:
            marks = self._marked_at[run.start : run.stop]
            marks[marks == 0] = len(self.steps)
        self.steps.append(step)

    def codes(self, numbers: range, step: int) -> Codes:
        """What is marked once the step with that index is made."""
        piles = self.line.piles(numbers)
        codes = filled(len(piles), UNMARKED)
        if known := overlap(piles, range(self.size)):
            part = slice(known.start, known.stop)
            codes[: len(known)] = np.where(self._marked_at[part] <= step, self._losing[part], UNMARKED)
        return np.flip(codes) if self.line.counts_up else codes


class PartChart(Chart):
    """A chart that shows only what a walkthrough has marked so far."""

    def __init__(self, walkthrough: Walkthrough, index: int, width: int) -> None:
        super().__init__(walkthrough.line, width)
        self.walkthrough, self.index, self.step = walkthrough, index, walkthrough.steps[index]

    @property
    def is_at_end(self) -> bool:
        return self.step.reasoning is Reasoning.END

    def _codes_of(self, numbers: range, nim: bool) -> Codes:
        return self.walkthrough.codes(numbers, self.index)

    def needs(self, area: Area, nim: bool) -> list[Need]:
        return []
