"""The traps found one by one from the end of the game, each striking out all that can reach it."""

from collections import defaultdict
from enum import Enum, auto
from itertools import islice, product
from typing import NamedTuple

from laststone.engine.charts.findings import Findings, as_cell
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.work import Progress, part_of
from laststone.engine.explore.cells import Cell
from laststone.engine.explore.layout import Layout, Spot
from laststone.engine.explore.marks import Mark

LARGEST_PILE = 300
LARGEST_OF_TWO = 31
_MOST_WINNING_MOVES = 1_000
_FEWEST_HALVED = 8


class Reasoning(Enum):
    START = auto()
    FINDS_TRAP = auto()
    STRIKES_OUT = auto()
    """All that can reach the trap just found."""
    SOLVED = auto()
    """No trap, for a reason that lies off the map: the game is over, or the winning move leaves the map."""
    END = auto()
    NUMBERS_GROW = auto()
    """The only step, in a game whose end does not lie at the small numbers."""
    NOT_KNOWN = auto()
    """The only step, where not even the first cell can be worked out."""


class Step(NamedTuple):
    reasoning: Reasoning
    spot: Spot
    struck_out: tuple[tuple[int, ...], ...] = ()
    """The numbers of the cells that this step shows to be no traps."""


class Walkthrough(NamedTuple):
    steps: list[Step]
    at: int = 0

    @property
    def step(self) -> Step:
        return self.steps[self.at]

    @property
    def is_at_end(self) -> bool:
        return self.step is self.steps[-1]

    def stepped_on(self, change: int) -> "Walkthrough":
        return self._replace(at=min(max(self.at + change, 0), len(self.steps) - 1))

    def marks_on(self, layout: Layout) -> dict[Cell, Mark]:
        """What is marked once the present step is made."""
        marks: dict[tuple[int, ...], Mark] = {}
        for step in self.steps[: self.at + 1]:
            if step.reasoning is Reasoning.FINDS_TRAP:
                marks[step.spot.numbers] = Mark.TRAP
            marks |= dict.fromkeys(
                step.struck_out, Mark.JUST_STRUCK_OUT if step is self.step else Mark.STRUCK_OUT
            )
        return {layout.cell_of(numbers): mark for numbers, mark in marks.items()}


def _positions_up_to(top: int, like: Position) -> list[Position]:
    if len(like) == 1:
        return [(pile,) for pile in range(top + 1)]
    pairs = sorted(product(range(top + 1), repeat=2), key=lambda pair: (sum(pair), pair))
    return [(*pair, *like[2:]) for pair in pairs]


def work_out(findings: Findings, picture: Picture, like: Position, progress: Progress) -> Walkthrough:
    """For a map of one pile, or of the first two piles of `like`. It goes as far as the game is known."""
    top = LARGEST_OF_TWO if like[1:] else min(picture.numbering.last, LARGEST_PILE)
    # One search of the farthest position does for all. Creeping up to the limit would take hundreds.
    while True:
        positions = _positions_up_to(top, like)
        findings = findings.solved(positions[-1], False, part_of(progress, 0, 0))
        if findings.solver(positions[-1], nim=False) or top < _FEWEST_HALVED:
            break
        top //= 2
    spots: dict[Position, Spot] = {}
    traps: set[Position] = set()
    reaching: defaultdict[Position, dict[tuple[int, ...], None]] = defaultdict(dict)
    for index, position in enumerate(positions):
        progress(index / len(positions))
        findings = findings.solved(position, False, part_of(progress, index / len(positions), 0))
        spot = Spot(findings, picture, tuple(map(picture.numbering.shown, position)))
        if not (solver := findings.solver(position, nim=False)):
            break
        spots[position] = spot
        if solver.is_losing(position):
            traps.add(position)
            continue
        for move in islice(solver.winning_moves(position), _MOST_WINNING_MOVES):
            left = findings.rules.after(position, move)
            if sum(left) > sum(position):
                return Walkthrough([Step(Reasoning.NUMBERS_GROW, spot)])
            if after := as_cell(findings.rules, left):
                reaching[after][spot.numbers] = None

    if not spots:
        return Walkthrough([Step(Reasoning.NOT_KNOWN, spot)])
    steps, marked = [Step(Reasoning.START, spots[positions[0]])], set[tuple[int, ...]]()
    for position, each in spots.items():
        if position in traps:
            steps.append(Step(Reasoning.FINDS_TRAP, each))
            if struck_out := tuple(reaching[position]):
                steps.append(Step(Reasoning.STRIKES_OUT, each, struck_out))
                marked.update(struck_out)
        elif each.numbers not in marked:
            steps.append(Step(Reasoning.SOLVED, each, (each.numbers,)))
    return Walkthrough([*steps, Step(Reasoning.END, next(reversed(spots.values())))])
