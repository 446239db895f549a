"""How much work one answer may take. It is counted, so a slow machine knows as much as a fast one."""

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_SEARCHED_MOVES, MAX_STEPS
from laststone.engine.core.work import Progress, no_progress

_INSTANT_STEPS = 20_000
_INSTANT_MOVES = 4_000
_STEPS_A_REPORT = 2_000


class Budget:
    """A count of the work left for one answer. An `instant` one allows only a few milliseconds' worth."""

    def __init__(
        self, progress: Progress | None = None, *, instant: bool = False, steps: int = MAX_STEPS
    ) -> None:
        self.progress, self.is_instant = progress or no_progress, instant
        self.moves = _INSTANT_MOVES if instant else MAX_SEARCHED_MOVES
        """How many moves an exhaustive search may try."""
        self._limit = _INSTANT_STEPS if instant else steps
        self._spent = self._reported = 0

    def spend(self, steps: int) -> None:
        """Raises `NotKnownError` when the budget runs out."""
        self._spent += steps
        if self._spent > self._limit:
            raise self.exhausted()
        if self._spent - self._reported > _STEPS_A_REPORT:
            self._reported = self._spent
            self.report()

    def afresh(self, divided_by: int = 1) -> "Budget":
        """Another of this size, or a fraction of it, for a second way to the same answer."""
        return Budget(self.progress, instant=self.is_instant, steps=self._limit // divided_by)

    def report(self) -> None:
        """Tells `progress` how much is spent, which gives it a chance to cancel."""
        self.progress(min(self._spent / self._limit, 1))

    def exhausted(self) -> NotKnownError:
        """The error to raise when the work is more than this budget allows."""
        return NotKnownError(
            "No rule was found for so large a position, and work on it stops after {limit} steps.",
            limit=self._limit,
        )
