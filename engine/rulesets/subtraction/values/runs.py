"""Values worked out run by run, for takes so large that no table holds them but whose values seldom change.

With takes 1 and 5..10^18, piles 0, 2 and 4 lose and the next 10^18 win: six runs in all.
This is tried beside the proof by breaks, as it follows a pattern through several times more changes,
and still answers for the piles that it has passed when no period turns up.
"""

from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, islice

from laststone.engine.core.period import Period
from laststone.engine.core.work import Progress
from laststone.engine.solving.periods import distance_to_earlier_window
from laststone.engine.solving.pile_values import PileValues
from laststone.engine.takes.sets import Span, Takes

_EVENTS_A_STEP = 2_000
_BYTES_A_RUN = 128


class RunValues(PileValues):
    """For a finite set of takes. `starts` has one more entry than `values`: where the last run stops."""

    def __init__(self, takes: Takes, starts: Sequence[int], values: Sequence[int], *, nim: bool) -> None:
        self.takes, self.has_nim_values = takes, nim
        self._starts, self._values = starts, values
        self._period: Period | None = None
        self._cycle = range(0)
        self.reach = starts[-1] - 1

    @property
    def events(self) -> int:
        """The work that went into these runs, in the unit of `most_events`."""
        return 2 * len(self.takes.spans) * len(self._starts)

    @property
    def bytes_held(self) -> int:
        return _BYTES_A_RUN * len(self._starts)

    @staticmethod
    def work_out(takes: Takes, most_events: int, *, nim: bool, progress: Progress) -> "RunValues":
        """Finds runs until a period is proved or the work is used up. A run costs two events a span."""
        most_runs = most_events // (2 * len(takes.spans)) + 2
        starts: list[int] = []
        values: list[int] = []

        def report(_: float = 0) -> None:
            progress(len(starts) / most_runs)

        changes, wanted = _changes(takes.spans, nim, report), 16
        while True:
            for start, value in islice(changes, min(wanted, most_runs) - len(starts)):
                starts.append(start)
                values.append(value)
            runs = RunValues(takes, starts, values[:-1], nim=nim)
            runs._prove_period(report)
            if runs.reach is None or wanted >= most_runs:
                break
            wanted *= 2
        if nim and runs.nim_period:
            outcomes = RunValues.work_out(takes, runs.events, nim=False, progress=lambda _: progress(1))
            runs.outcome_period = outcomes.outcome_period
        return runs

    def _prove_period(self, progress: Progress) -> None:
        starts, window = self._starts, self.takes.spans[-1][1]
        first_in_window = bisect_right(starts, starts[-1] - window) - 1
        if first_in_window < 1:
            return
        kinds: dict[tuple[int, int], int] = {}
        pattern = array("I")
        for index, value in enumerate(self._values):
            pattern.append(kinds.setdefault((value, starts[index + 1] - starts[index]), len(kinds)))
            if index % _EVENTS_A_STEP == 0:
                progress(1)
        distance = distance_to_earlier_window(pattern, len(pattern) - first_in_window, progress)
        if distance is None:
            return
        same = first_in_window - distance
        while same and pattern[same - 1] == pattern[same - 1 + distance]:
            same -= 1
        period, preperiod = starts[same + distance] - starts[same], starts[same]
        # The two runs before differ, but if only in length, the repetition starts within the shorter.
        if same and self._values[same - 1] == self._values[same - 1 + distance]:
            preperiod = max(starts[same - 1], starts[same - 1 + distance] - period)
        self._period, self.reach = Period(preperiod, period), None
        self._cycle = range(same, same + distance)
        if self.has_nim_values:
            self.nim_period = self._period
        else:
            self.outcome_period = self._period

    def runs(self, start: int, stop: int) -> Iterator[tuple[int, int, int]]:
        """The start, stop and value of each run, cut down to range(start, stop)."""
        starts, offset = self._starts, 0
        if self._period and start >= starts[self._cycle.stop]:
            offset = start - starts[self._cycle.start]
            offset -= offset % self._period.period
        index = bisect_right(starts, start - offset) - 1
        while start < stop:
            end = min(starts[index + 1] + offset, stop)
            yield start, end, self._values[index]
            start, index = end, index + 1
            if self._period and index == self._cycle.stop:
                index, offset = self._cycle.start, offset + self._period.period

    def value(self, pile: int) -> int:
        return next(self.runs(pile, pile + 1))[2]

    def losing(self, start: int, stop: int) -> Iterator[int]:
        return (
            pile for first, end, value in self.runs(start, stop) if not value for pile in range(first, end)
        )

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        for first, last in self.takes.spans:
            runs = list(self.runs(max(pile - last, 0), pile - first + 1))
            yield from (
                (pile - stop + 1, pile - start) for start, stop, held in reversed(runs) if held == value
            )


def _changes(spans: Sequence[Span], nim: bool, report: Callable[[], None]) -> Iterator[tuple[int, int]]:
    """Each pile whose value differs from the one before it, with that value, for ever."""
    # An event is a pile at which a run comes into the sight of a span, or leaves it.
    events: list[tuple[int, int, int]] = []
    in_sight = Counter[int]()
    # Every value below the next unused one that is out of sight is in this heap.
    unseen, unused = [0], count(1)
    pile, previous, handled = 0, None, count(1)
    while True:
        while unseen and in_sight[unseen[0]]:
            heappop(unseen)
        if not unseen:
            unseen.append(next(unused))
        value = unseen[0] if nim else int(in_sight[0] > 0)
        if value != previous:
            yield pile, value
            for first, last in spans:
                heappush(events, (pile + first, value, 1))
                if previous is not None:
                    heappush(events, (pile + last, previous, -1))
            previous = value
        pile = events[0][0]
        while events and events[0][0] == pile:
            _, seen, change = heappop(events)
            in_sight[seen] += change
            if not in_sight[seen]:
                heappush(unseen, seen)
            if next(handled) % _EVENTS_A_STEP == 0:
                report()
