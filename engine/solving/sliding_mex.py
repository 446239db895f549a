"""The mex, or least value that no move reaches, for moves that come in long runs."""

from collections.abc import Collection, Sequence

from laststone.engine.core.budget import Budget


class SlidingMex:
    """Counts the values in each run of smaller piles. From one pile to the next, only its ends change."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._runs: dict[int, range] = {}
        self._counts = [0]
        self._is_reached = bytearray(2)

    def mex(self, values: Sequence[int], runs: Sequence[range], others: Collection[int] = ()) -> int:
        """The least number that is neither the value of a pile in the runs, nor among `others`."""
        self._counts.append(0)
        self._is_reached.append(0)
        steps = 1 + len(others) + 4 * len(runs)
        for index, new in enumerate(runs):
            old, self._runs[index] = self._runs.get(index, range(0)), new
            for first, second, change in ((old, new, -1), (new, old, 1)):
                for pile in _outside(first, second):
                    value = values[pile]
                    self._counts[value] += change
                    self._is_reached[value] = self._counts[value] > 0
                    steps += 1
        self._budget.spend(steps)
        least = self._is_reached.find(0)
        while least in others:
            least = self._is_reached.find(0, least + 1)
        return least


def _outside(run: range, other: range) -> Sequence[int]:
    if not other:
        return run
    return [*range(run.start, min(run.stop, other.start)), *range(max(run.start, other.stop), run.stop)]
