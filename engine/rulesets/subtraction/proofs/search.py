"""The search by breaks, for one set of takes. What it finds is a guess until the checker accepts it."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import pairwise
from math import lcm

from laststone.engine.rulesets.subtraction.proofs.budget import (
    MAX_BREAKS,
    MAX_COLUMNS,
    ProofBudget,
    too_intricate,
)
from laststone.engine.rulesets.subtraction.proofs.certificate import Break, Certificate, Jump
from laststone.engine.takes.sets import Span

_FIRST_LOOK_FOR_COLUMNS = 64
_LARGE_CROWD = 1024
_FIRST_LOOK_FOR_ROWS = 24
_HASH_PRIME = 2**61 - 1
_HASH_BASE = 1_000_003


def search(spans: Sequence[Span], budget: ProofBudget, *, nim: bool = False) -> Certificate:
    found: Certificate | int = 1
    while isinstance(found, int):
        found = _Search(spans, found, nim, budget).run()
    return found


class _Search:
    def __init__(self, spans: Sequence[Span], q: int, nim: bool, budget: ProofBudget) -> None:
        self.spans, self.q, self.nim, self.budget = spans, q, nim, budget
        budget.spend(q + sum(min(high - low + 1, q) for low, high in spans))
        # Takes that are q apart read one column, and act as one.
        self.takes = [
            (first, high - (high - first) % q)
            for low, high in spans
            for first in range(low, min(high + 1, low + q))
        ]
        self.largest = max(high for _, high in spans)
        self.values = array("i", [-1 if nim else 1]) * q
        self.queue = list(range(q))
        self.due: dict[int, list[tuple[int, int]]] = {pile: [] for pile in self.queue}
        """For each pile in the queue, the values that come into reach (+1) or go out of it (-1)."""
        self.parts: list[Break | Jump] = []
        self.piles: list[int] = []
        self.changes: list[tuple[int, int]] = []
        self.hashes = [0]
        self.oldest = 0
        """The first break that is still in the window."""

    def run(self) -> Certificate | int:
        """The certificate, or a better number of columns with which to start again."""
        q, values, piles = self.q, self.values, self.piles
        reach: defaultdict[int, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
        windows: dict[int, int] = {}
        crowd, fresh, fresh_due = 0, 0, _FIRST_LOOK_FOR_ROWS
        while self.queue:
            pile = heappop(self.queue)
            column = pile % q
            options = reach[column]
            for value, count in self.due.pop(pile):
                options[value] += count
            value = 1 if options[0] else 0
            while self.nim and options[value]:
                value += 1
            if value == values[column]:
                continue
            if piles and pile - piles[-1] >= MAX_COLUMNS:
                crowd = 0
            self.record(pile, values[column], value, after=pile)
            values[column] = value
            self.parts.append(Break((pile,), value))
            twin = windows.setdefault(self.window(), len(self.parts) - 1)
            if twin < len(self.parts) - 1:
                return self.certificate(twin)
            if len(self.parts) > MAX_BREAKS:
                raise too_intricate()
            crowd, fresh = crowd + 1, fresh + 1
            if (
                crowd % _FIRST_LOOK_FOR_COLUMNS == 0
                and q < (better := self.columns_for(crowd)) <= MAX_COLUMNS
            ):
                return better
            if fresh == fresh_due:
                fresh_due += fresh_due // 2
                if self.jump(fresh):
                    crowd, fresh, fresh_due = 0, 0, _FIRST_LOOK_FOR_ROWS
        return self.certificate(None)

    def certificate(self, twin: int | None) -> Certificate:
        spans = tuple(((low,), (high,)) for low, high in self.spans)
        return Certificate(spans, self.nim, self.q, tuple(self.parts), twin)

    def record(self, pile: int, old: int, new: int, after: int) -> None:
        """Note a break, and queue those of its events that come after a pile."""
        self.budget.spend(len(self.takes) + 1)
        gap = pile - self.piles[-1] if self.piles else 0
        self.hashes.append((self.hashes[-1] * _HASH_BASE + hash((gap, old, new))) % _HASH_PRIME)
        self.piles.append(pile)
        self.changes.append((old, new))
        for first, last in self.takes:
            for event, value, count in (pile + first, new, 1), (pile + last, old, -1):
                if event > after and (self.nim or value == 0):
                    if event not in self.due:
                        self.due[event] = []
                        heappush(self.queue, event)
                    self.due[event].append((value, count))

    def window(self) -> int:
        """A hash of the window at the last break."""
        pile = self.piles[-1]
        while self.piles[self.oldest] <= pile - self.largest:
            self.oldest += 1
        later = len(self.piles) - self.oldest - 1
        breaks = self.hashes[-1] - self.hashes[self.oldest + 1] * pow(_HASH_BASE, later, _HASH_PRIME)
        column = pile % self.q
        values = (self.values[column:] + self.values[:column]).tobytes()
        return hash((breaks % _HASH_PRIME, self.changes[self.oldest], values))

    def columns_for(self, crowd: int) -> int:
        """Looks at half the crowd whenever it has doubled. A large one may hide a pattern in short bursts."""
        if crowd.bit_count() == 1:
            return lcm(self.q, self.repeat(crowd // 2))
        return lcm(self.q, self.repeat(_FIRST_LOOK_FOR_COLUMNS)) if crowd > _LARGE_CROWD else self.q

    def repeat(self, count: int) -> int:
        """The distance at which that many of the last breaks repeat, or 1."""
        piles = self.piles[-count - 1 :]
        if piles[-1] - piles[0] > 3 * self.q:
            shape = list(zip((b - a for a, b in pairwise(piles)), self.changes[-count:], strict=True))
            for length in range(1, count // 2 + 1):
                if shape[length : length + 8] == shape[:8] and shape[length:] == shape[:-length]:
                    return piles[length] - piles[0]
        return 1

    def jump(self, fresh: int) -> bool:
        """Skip ahead, if the last of the fresh breaks form rows that drift."""
        piles, changes = self.piles, self.changes
        for length in range(1, fresh // 3 + 1):
            step = piles[-1] - piles[-1 - length]
            if step % self.q or step != piles[-1 - length] - piles[-1 - 2 * length]:
                continue
            rows = 3
            while rows * length <= fresh and piles[-rows * length] + self.largest > piles[-length - 1]:
                rows += 1
            size = rows * length
            self.budget.spend(size // 16)
            if size > fresh or changes[length - size :] != changes[-size:-length]:
                continue
            steps = [b - a for a, b in zip(piles[-size:-length], piles[length - size :], strict=True)]
            if steps[length:] != steps[:-length] or any(step % self.q for step in steps):
                continue
            steps = steps[:length] * rows
            if piles[-length - 1] < self.q or (skipped := self.rows_until_events_meet(steps)) < 2 * rows:
                return False
            moved = [pile + skipped * step for pile, step in zip(piles[-size:], steps, strict=True)]
            self.queue.clear()
            self.due.clear()
            for pile, change in zip(moved, changes[-size:], strict=True):
                self.record(pile, *change, after=moved[-1])
            self.parts.append(Jump(length, rows, (skipped,)))
            return True
        return False

    def rows_until_events_meet(self, steps: list[int]) -> int:
        """0 if they never do: such rows are a period, which the windows will show."""
        offsets = {0, *(end for take in self.takes for end in take)}
        self.budget.spend(len(steps) * len(offsets) // 4)
        breaks = zip(self.piles[-len(steps) :], steps, strict=True)
        events = sorted({(pile + offset, step) for pile, step in breaks for offset in offsets})
        meetings = (
            0 if later == pile else (later - pile - 1) // (step - later_step)
            for (pile, step), (later, later_step) in pairwise(events)
            if later == pile or step > later_step
        )
        return min(meetings, default=0)
